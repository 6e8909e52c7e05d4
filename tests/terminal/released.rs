//! Files that earlier releases wrote.

use std::fs;

use crate::support::{run, run_in};

#[test]
fn its_files_open_and_are_saved_back_byte_for_byte() {
    for (name, status) in [
        ("won.sgf", "Winner: X (Ann) with 1 2 3"),
        ("unfinished.sgf", "Next: O (李)"),
        ("resigned.sgf", "Winner: O (Bob)"),
    ] {
        let released = format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"));
        let copy = tempfile::NamedTempFile::new().unwrap();
        fs::copy(&released, &copy).unwrap();
        let path = copy.path().to_str().unwrap();
        let game = run(&["--load", path, "--save", path], "quit\n");
        assert_eq!(
            (game.lines(status).len(), game.code),
            (1, Some(0)),
            "{name}"
        );
        assert_eq!(fs::read(path).unwrap(), fs::read(released).unwrap());
    }
}

#[test]
fn its_data_folder_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    for name in ["last-game.txt", "puzzles.txt"] {
        let released = format!("{}/tests/released/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::copy(released, data.path().join(name)).unwrap();
    }
    let typed = "game\nprevious\nprevious\nprevious\nquit\n";
    let game = run_in(data.path(), &["--continue"], typed);
    assert_eq!(game.err, "");
    assert!(game.out.contains("to win in 2"));
    assert_eq!(
        game.lines("Back to this game"),
        [
            "Back to this game: 3×3, 2 moves, Bob v Zoë.",
            "Back to this game: 3×3, Zoë won, Zoë v Bob.",
            "Back to this game: 15×15, 3 moves."
        ]
    );
}
