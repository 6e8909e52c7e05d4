//! Suspending, and a terminal that goes away.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::Command,
    sync::mpsc,
    thread,
};

use nix::{
    fcntl::{FcntlArg, FdFlag, fcntl},
    pty::{Winsize, openpty},
    sys::signal::Signal,
};

use crate::support::{
    BINARY,
    pty::{PATIENCE, Pty},
};

#[test]
fn suspending_gives_the_terminal_back_and_going_on_redraws_the_game() {
    for by_key in [true, false] {
        let mut pty = Pty::start(&["--x", "Ann"]);
        pty.see("Next: X").keys("5").see("Next: O");
        if by_key {
            pty.keys("\x1a");
        } else {
            pty.signal(Signal::SIGTSTP);
        }
        pty.stopped().signal(Signal::SIGCONT);
        pty.see("X (Ann) played 5.").keys("1").see("Next: X");
        assert!(pty.keys("q").end().success());
    }
}

/// The terminal isn't the program's controlling one, so closing it sends no SIGHUP.
#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_program() {
    let size = Winsize {
        ws_row: 24,
        ws_col: 80,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    let pair = openpty(&size, None).unwrap();
    let (master, slave) = (File::from(pair.master), File::from(pair.slave));
    let descriptor = std::os::fd::AsRawFd::as_raw_fd(&master);
    fcntl(descriptor, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
    let data = tempfile::tempdir().unwrap();
    let mut child = Command::new("setsid")
        .args(["--wait", BINARY, "--x", "Ann"])
        .env("TERM", "xterm")
        .env("NOUGHTS_DATA", data.path())
        .stdin(slave.try_clone().unwrap())
        .stdout(slave)
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    // The status is the first thing drawn that has a colon.
    BufReader::new(master).skip_until(b':').unwrap();
    let (sender, exit) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));
    assert!(!exit.recv_timeout(PATIENCE).unwrap().unwrap().success());
}
