//! Running the binary with pipes for its input and output.

#[cfg(unix)]
pub(crate) mod pty;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_noughts");

pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    /// The lines of stdout that start with `prefix`.
    pub(crate) fn lines(&self, prefix: &str) -> Vec<&str> {
        let lines = self.out.lines();
        lines.filter(|line| line.starts_with(prefix)).collect()
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub(crate) fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

/// The main variation of a file, as cell numbers.
pub(crate) fn moves(path: impl AsRef<Path>) -> serde_json::Value {
    let path = path.as_ref().to_str().unwrap();
    run(&["show", "--json", path], "").json()["moves"].clone()
}

pub(crate) fn run_in(data: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).env("NOUGHTS_DATA", data).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly leave before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
