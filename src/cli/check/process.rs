//! Runs the user's command within limits of time and output, and leaves none of its children.

use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use tempfile::TempDir;
use vida::check::{Feed, Program, Ran, Trial};
use vida::message::excerpt;
use vida::{Result, error, message, refuse};

const MOST_OUTPUT: u64 = 4 << 20;
const SHRINKING: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(2);

pub struct Process<'a> {
    command: &'a str,
    feed: Feed,
    timeout: Duration,
    runs: usize,
    /// When shrinking must end, once it has begun.
    deadline: Option<Instant>,
    has_hung: bool,
    /// The program is in a group of its own, which Ctrl-C does not reach.
    interrupted: Arc<AtomicBool>,
}

impl<'a> Process<'a> {
    pub fn new(command: &'a str, feed: Feed, timeout: Duration) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        for signal in [
            signal_hook::consts::SIGINT,
            signal_hook::consts::SIGTERM,
            signal_hook::consts::SIGHUP,
        ] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted)).map_err(cannot_run)?;
        }
        Ok(Self {
            command,
            feed,
            timeout,
            runs: 0,
            deadline: None,
            has_hung: false,
            interrupted,
        })
    }

    fn spawn(&self, trial: &Trial) -> io::Result<(Child, Option<TempDir>)> {
        let mut command = shell(self.command);
        let mut input = trial.text(self.feed);
        let mut folder = None;
        if self.feed == Feed::Data {
            let (root, here) = stand_in_folder()?;
            fs::write(here.join("data"), &input)?;
            command.current_dir(here);
            input = format!("{}\n", trial.steps);
            folder = Some(root);
        }
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Ok((command.spawn()?, folder))
    }
}

impl Program for Process<'_> {
    fn run(&mut self, trial: &Trial) -> Result<Ran> {
        let (mut child, _folder) = self.spawn(trial).map_err(cannot_run)?;
        self.runs += 1;
        let flooded = Arc::new(AtomicBool::new(false));
        let output = collect(child.stdout.take(), &flooded);
        let errors = collect(child.stderr.take(), &flooded);
        let end = Instant::now() + self.timeout;
        let is_set = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
        let status = loop {
            let status = child.try_wait().ok().flatten();
            if status.is_some()
                || is_set(&flooded)
                || is_set(&self.interrupted)
                || Instant::now() > end
            {
                break status;
            }
            thread::sleep(POLL);
        };
        stop(&mut child);
        if is_set(&self.interrupted) {
            refuse!("the check was interrupted");
        }
        // A child that left the group may hold the pipes open for ever.
        let [output, errors] = [output, errors].map(|pipe| pipe.recv_timeout(self.timeout).ok());
        if is_set(&flooded) {
            return Ok(Ran::Failed(message!(
                "The program printed more than 4 MiB, and was stopped."
            )));
        }
        let (Some(status), Some(output)) = (status, output) else {
            self.has_hung = true;
            return Ok(Ran::Failed(message!(
                "The program was still running after {seconds} s, and was stopped. If it is only slow, raise --timeout.",
                seconds = self.timeout.as_secs()
            )));
        };
        let errors = String::from_utf8_lossy(errors.as_deref().unwrap_or_default());
        let last = errors
            .trim()
            .lines()
            .last()
            .map(excerpt)
            .unwrap_or_default();
        Ok(match status.code() {
            Some(0) => Ran::Printed(output),
            Some(126 | 127) if self.runs == 1 => return Err(cannot_run(last)),
            _ if last.is_empty() => {
                Ran::Failed(message!("The program crashed ({status}).", status))
            }
            _ => Ran::Failed(message!(
                "The program crashed ({status}), and said: {last}",
                status,
                last
            )),
        })
    }

    fn may_shrink(&mut self) -> bool {
        let now = Instant::now();
        // A run that may hang again starts only if it can end in time.
        let wait = if self.has_hung {
            self.timeout
        } else {
            Duration::ZERO
        };
        now + wait < *self.deadline.get_or_insert(now + SHRINKING)
    }
}

fn cannot_run(reason: impl std::fmt::Display) -> vida::Error {
    error!("the command cannot be run: {reason}", reason)
}

fn collect(
    pipe: Option<impl Read + Send + 'static>,
    flooded: &Arc<AtomicBool>,
) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    let flooded = Arc::clone(flooded);
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let read = pipe.map(|pipe| pipe.take(MOST_OUTPUT + 1).read_to_end(&mut bytes));
        flooded.fetch_or(
            matches!(read, Some(Ok(len)) if len as u64 > MOST_OUTPUT),
            Ordering::Relaxed,
        );
        sender.send(bytes)
    });
    receiver
}

/// A temporary folder with links to all in the current one but `data` and `data.mat`, so that the
/// command finds its own files and the user's `data` is never touched. Its parent stands in for `..`.
fn stand_in_folder() -> io::Result<(TempDir, PathBuf)> {
    let (root, current) = (TempDir::new()?, env::current_dir()?);
    let here = root
        .path()
        .join(current.file_name().unwrap_or("work".as_ref()));
    fs::create_dir(&here)?;
    for (from, to) in [(&*current, &*here), (&current.join(".."), root.path())] {
        for entry in fs::read_dir(from).into_iter().flatten().flatten() {
            let name = entry.file_name().to_ascii_lowercase();
            let place = to.join(entry.file_name());
            if name != "data" && name != "data.mat" && !place.exists() {
                link(&entry.path(), &place)?;
            }
        }
    }
    Ok((root, here))
}

#[cfg(unix)]
fn link(original: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, place)
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(&mut command, 0).args(["-c", line]);
    command
}

#[cfg(unix)]
fn stop(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // The group is gone already if all its members have ended.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.wait();
}

/// Windows keeps symbolic links for administrators, so there only files are linked, where they can be.
#[cfg(windows)]
fn link(original: &Path, place: &Path) -> io::Result<()> {
    let _ = fs::hard_link(original, place);
    Ok(())
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(command.arg("/C"), line);
    command
}

#[cfg(windows)]
fn stop(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None)) {
        let _ = Command::new("taskkill")
            .args(["/T", "/F", "/PID", &child.id().to_string()])
            .output();
        let _ = child.kill();
    }
}
