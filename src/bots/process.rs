//! Another program, spoken to in lines. Nothing that it does can block us or outlive its game.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::forfeit::Fault;

/// In bytes.
const LONGEST_LINE: u64 = 64 << 10;
const KEPT_OF_STDERR: usize = 2_000;
/// How many lines may wait to be read, before the program has to.
const WAITING: usize = 16;
/// How long a program gets to leave by itself, once its input is closed.
const PARTING: Duration = Duration::from_millis(500);

type Shared<T> = Arc<Mutex<T>>;

/// Every program that is running. It is `None` once no more may start.
static RUNNING: Mutex<Option<Vec<Shared<Child>>>> = Mutex::new(Some(Vec::new()));

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends them all, and lets no other start.
pub(crate) fn stop_all() {
    for child in lock(&RUNNING).take().into_iter().flatten() {
        kill(&mut lock(&child));
    }
}

/// With whatever it has started. It must not have been waited for, or its id could be another's by now.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    // It may have left already.
    let _ = child.kill();
}

pub(super) struct Process {
    child: Shared<Child>,
    input: Option<ChildStdin>,
    lines: Receiver<Result<String, Fault>>,
    stderr: Shared<VecDeque<u8>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        // Node would obey this, and wrap a number that it prints in colour codes.
        command.env_remove("FORCE_COLOR");
        // In a group of its own, it misses the terminal's Ctrl-C and can be ended with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = lock(&RUNNING);
        let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let child = Arc::new(Mutex::new(child));
        running.push(Arc::clone(&child));
        let (Some(input), Some(output), Some(errors)) = pipes else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&input, true)?;
        let stderr = Shared::default();
        Ok(Self {
            child,
            input: Some(input),
            lines: read_lines(output),
            stderr_reader: keep_end(errors, Arc::clone(&stderr)),
            stderr,
        })
    }

    /// If the program has left, what it printed before that tells more than the failure to write.
    pub(super) fn send(&mut self, text: &str) -> Result<(), Fault> {
        let written = self
            .input
            .as_mut()
            .map(|input| input.write_all(text.as_bytes()));
        match written {
            Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => Err(Fault::Deaf),
            _ => Ok(()),
        }
    }

    /// Whether some of what was sent is still in the pipe. Only Linux tells the writer that.
    pub(super) fn has_unread_input(&self) -> Option<bool> {
        #[cfg(target_os = "linux")]
        return Some(rustix::io::ioctl_fionread(self.input.as_ref()?).ok()? > 0);
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// Its next line that isn't blank, or `None` if there is none by the `deadline`.
    pub(super) fn line(&self, deadline: Instant) -> Result<Option<String>, Fault> {
        match self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(line) => line.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Left),
        }
    }

    /// Why it has said nothing in `time`. An answer that was stuck in its buffer comes out when its input ends.
    pub(super) fn explain_silence(&mut self, time: Duration) -> Fault {
        self.input = None;
        match self.line(Instant::now() + PARTING / 2) {
            Ok(Some(answer)) => Fault::Unflushed(answer, time),
            Ok(None) | Err(_) => Fault::Late(time),
        }
    }

    /// Ends it, and gives the end of its stderr.
    pub(super) fn last_words(&mut self) -> String {
        self.end(Duration::ZERO);
        let deadline = Instant::now() + PARTING;
        while !self.stderr_reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        String::from_utf8_lossy(lock(&self.stderr).make_contiguous()).into_owned()
    }

    fn end(&mut self, patience: Duration) {
        let deadline = Instant::now() + patience;
        self.input = None;
        while Instant::now() < deadline && matches!(self.line(deadline), Ok(Some(_))) {}
        let mut running = lock(&RUNNING);
        let place = running
            .iter()
            .flatten()
            .position(|other| Arc::ptr_eq(other, &self.child));
        if let Some((running, place)) = running.as_mut().zip(place) {
            kill(&mut lock(&running.swap_remove(place)));
        }
        drop(running);
        let _ = lock(&self.child).wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(if self.input.is_some() {
            PARTING
        } else {
            Duration::ZERO
        });
    }
}

fn read_lines(output: impl Read + Send + 'static) -> Receiver<Result<String, Fault>> {
    let (sender, lines) = mpsc::sync_channel(WAITING);
    thread::spawn(move || {
        let (mut output, mut bytes) = (BufReader::new(output), Vec::new());
        // Blank lines count towards the length of the next, so that a flood of them ends too.
        while let Ok(length @ 1..) = (&mut output)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
        {
            let line = if bytes.len() as u64 >= LONGEST_LINE {
                Err(Fault::Flood)
            } else if bytes[bytes.len() - length..].trim_ascii().is_empty() {
                continue;
            } else {
                Ok(String::from_utf8_lossy(&bytes).trim().to_owned())
            };
            bytes.clear();
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

fn keep_end(mut stream: impl Read + Send + 'static, end: Shared<VecDeque<u8>>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut chunk = [0; 8 << 10];
        while let Ok(length @ 1..) = stream.read(&mut chunk) {
            let mut end = lock(&end);
            end.extend(&chunk[..length]);
            let surplus = end.len().saturating_sub(KEPT_OF_STDERR);
            end.drain(..surplus);
        }
    })
}
