//! A child process that is spoken to in lines, and that cannot hang us or outlive us.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use scene::Refusal;

/// The longest line that is read, in bytes. A reply of whole odds for Death's two touches is 10 MB.
const MAX_LINE: u64 = 64 << 20;
/// How much of the end of standard error is kept, in bytes.
const ERROR_TAIL: usize = 1500;
/// How long a child that has closed its output gets to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// A program and its arguments. It is run as given, never through a shell.
#[derive(Clone, Debug)]
pub struct Command {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    /// How long it may take over one line.
    pub timeout: Duration,
}

type Child = Mutex<Box<dyn ChildWrapper>>;

/// Every child that has been started, or `None` once we are on our way out.
static CHILDREN: Mutex<Option<Vec<Weak<Child>>>> = Mutex::new(Some(Vec::new()));

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every subject's process and all that it started, and allows no new one. Call it before leaving in haste.
pub fn kill_every_child_for_good() {
    kill(lock(&CHILDREN).take());
}

/// The same, but new ones may be started.
pub(crate) fn kill_every_child() {
    kill(lock(&CHILDREN).as_mut().map(std::mem::take));
}

fn kill(children: Option<Vec<Weak<Child>>>) {
    for child in children.into_iter().flatten().filter_map(|child| child.upgrade()) {
        let _ = lock(&child).start_kill();
    }
}

pub struct Process {
    child: Arc<Child>,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
    timeout: Duration,
}

impl Process {
    pub fn start(command: &Command) -> Result<Self, Refusal> {
        let (program, arguments) = command.words.split_first().expect("a command has a program");
        let mut wrapped = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);

        let mut children = lock(&CHILDREN);
        let children =
            children.as_mut().ok_or(Refusal::CouldNotSetUp("the run was interrupted".to_owned()))?;
        let cannot_run = |error| Refusal::CouldNotSetUp(format!("cannot run {}: {error}", program.display()));
        let mut child = wrapped.spawn().map_err(cannot_run)?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(mut input), Some(output), Some(error_output)) = pipes else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&child));

        // A thread for each pipe, since any of them may block for good.
        let (requests, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (read, replies) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let length = output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).unwrap_or(0);
                if length == 0 || read.send(line).is_err() || length as u64 == MAX_LINE {
                    break;
                }
            }
        });
        let errors = Arc::new(Mutex::new(Vec::new()));
        let error_reader = thread::spawn({
            let errors = errors.clone();
            move || keep_tail(error_output, &errors)
        });
        Ok(Self { child, requests, replies, errors, error_reader, timeout: command.timeout })
    }

    /// Sends a line, and waits for one.
    pub fn exchange(&mut self, line: String) -> Result<String, Refusal> {
        let _ = self.requests.send(line + "\n");
        match self.replies.recv_timeout(self.timeout) {
            Ok(line) if line.len() as u64 == MAX_LINE => {
                Err(Refusal::Crashed(self.explain(&format!("it sent a line of over {} MB", MAX_LINE >> 20))))
            }
            Ok(line) => Ok(String::from_utf8_lossy(&line).into_owned()),
            Err(RecvTimeoutError::Timeout) => {
                Err(Refusal::TimedOut(self.explain(&format!("it gave no answer in {:?}", self.timeout))))
            }
            Err(RecvTimeoutError::Disconnected) => {
                let status = wait_briefly(|| lock(&self.child).try_wait().ok().flatten());
                let how = status.map_or("closed its output".to_owned(), |status| format!("ended ({status})"));
                Err(Refusal::Crashed(self.explain(&format!("it {how} without answering"))))
            }
        }
    }

    /// Kills it, and adds its last standard error to the cause.
    pub fn explain(&mut self, cause: &str) -> String {
        let _ = lock(&self.child).start_kill();
        wait_briefly(|| self.error_reader.is_finished().then_some(()));
        match String::from_utf8_lossy(&lock(&self.errors)).trim() {
            "" => cause.to_owned(),
            errors => {
                format!(
                    "{cause}\nits standard error ends:\n{}",
                    crate::present::text::indent(errors).trim_end()
                )
            }
        }
    }
}

fn wait_briefly<T>(mut ready: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match ready() {
            None if start.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
            result => return result,
        }
    }
}

fn keep_tail(mut pipe: impl Read, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        let mut tail = lock(tail);
        tail.extend_from_slice(&chunk[..length]);
        let surplus = tail.len().saturating_sub(ERROR_TAIL);
        tail.drain(..surplus);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut child = lock(&self.child);
        let _ = child.start_kill();
        let _ = child.wait();
    }
}
