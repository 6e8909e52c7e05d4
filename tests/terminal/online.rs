//! Terminal against terminal, in a room.

use crate::support::pty::{DOWN, LEFT, Pty, RIGHT, UP};

fn link(pty: &mut Pty) -> String {
    let screen = pty.see("this computer only").see("▀▀").screen().contents();
    let mut words = screen.split_whitespace();
    words.find(|word| word.contains("/rooms/")).unwrap().into()
}

/// Two clients share one data folder, as they do when one person tries both sides.
#[test]
fn full_screen_hosts_line_mode_joins_and_a_seat_is_remembered() {
    let data = tempfile::tempdir().unwrap();
    let env = [("NOUGHTS_DATA", data.path().to_str().unwrap())];
    let mut ann = Pty::start_with(
        &[
            "host",
            "--listen",
            "127.0.0.1:0",
            "--name",
            "Ann",
            "--clock",
            "9+1",
        ],
        &env,
    );
    let link = &link(&mut ann);

    let mut shy = Pty::start(&["join", link, "--plain"]);
    shy.see("What are you called?").keys("\x03").exit();

    let mut bob = Pty::start_with(&["join", link, "--plain"], &env);
    bob.see("What are you called?")
        .keys("Bob\r")
        .see("You are O");
    ann.see("O Bob")
        .see("9:00 connected")
        .keys("1")
        .see("Next: O");
    bob.see("X (Ann) played 1.")
        .keys("1\r")
        .see("Cell 1 is taken by X");
    assert!(bob.keys("quit\r").end().success());
    ann.see("disconnected");

    let mut bob = Pty::start_with(&["join", link], &env);
    bob.see("Next: O (Bob)").keys("5").see("Next: X").keys("u");
    ann.see("asks to take a move back")
        .keys("y")
        .see("Next: O")
        .keys("d");
    bob.see("offers a draw")
        .keys("n")
        .see("declined the draw")
        .keys("w")
        .see("once it has ended")
        .keys("x\r");
    ann.see("Winner: X (Ann)")
        .see("O (Bob) resigned.")
        .keys("w")
        .see("(proven)")
        .keys("\r");
    bob.see("wants a rematch").keys("y").see("Next: X (Bob)");
    assert!(ann.keys("q").end().success());
    bob.see("The host has left.").see("out of reach");
}

#[test]
fn the_setup_page_hosts_joins_and_goes_back_to_a_room() {
    let data = tempfile::tempdir().unwrap();
    let env = [
        ("NOUGHTS_DATA", data.path().to_str().unwrap()),
        ("NOUGHTS_LISTEN", "127.0.0.1:0"),
    ];
    let mut ann = Pty::start_with(&[], &env);
    ann.see("a friend online").keys(LEFT).see("Your name");
    ann.keys(&format!("{DOWN}Ann{DOWN}{DOWN}{RIGHT}\r"));
    let link = link(&mut ann);

    let mut bob = Pty::start(&[]);
    bob.see("Players").keys(&format!("{LEFT}{DOWN}{DOWN}"));
    bob.keys(&format!("{link}a\r")).see("there is no room");
    bob.keys("\x7f\r").see("Next: X").keys("r");
    bob.keys(&format!("{}\r", "W".repeat(40)))
        .see("WW…")
        .keys("5");
    ann.see("Next: O (Ann)")
        .signal(nix::sys::signal::SIGHUP)
        .exit();
    bob.see("The host has left.").keys("d").see("will be sent");

    let mut ann = Pty::start_with(&[], &env);
    ann.see("Last room").keys(UP).keys("\r");
    ann.see("offers a draw").keys("y");
    bob.see("Draw");
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let refused = crate::support::run(&["join", "http://127.0.0.1:1/game"], "");
    assert_eq!(refused.code, Some(2));
    assert!(refused.err.contains("ends in /rooms/ and an id"));
}

#[test]
fn the_setup_page_keeps_a_room_to_this_computer_unless_the_host_opens_it() {
    let mut host = Pty::start(&[]);
    host.see("a friend online")
        .keys(LEFT)
        .see("This computer only");
    host.keys("\r").see("It works on this computer only.");
}
