//! Files that the first release wrote.

use std::fs;

use crate::support::run;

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
