//! The terminal: it translates arguments and errors, and leaves the rest to the library.

mod check;
mod input;
mod judge;
mod language;
mod neighbours;
mod output;
mod play;
mod progress;
mod run;
mod target;

use clap::Parser;
use language::Language;
use std::io::{self, Write};
use std::process::ExitCode;

/// A Game of Life laboratory: any B/S rule, with all cells at once or one by one.
#[derive(Parser)]
#[command(name = "vida", version)]
enum Command {
    /// Step a board and write the result, or just convert it
    Run(run::Arguments),
    /// Solve the zig-zag exercise, from standard input to standard output
    Judge(judge::Arguments),
    /// Load or type a board, and watch every step
    Play(play::Arguments),
    /// Count a cell's live neighbours: above it, in its row and below it
    #[command(alias = "neighbors")]
    Neighbours(neighbours::Arguments),
    /// Find the first wrong cell in a program's output, and the mistake behind it
    Check(check::Arguments),
}

/// Why a command ends early.
enum Stop {
    /// Bad input or usage.
    Refused(vida::Error),
    /// Whoever read the output has seen enough.
    ClosedPipe,
}

type Outcome<T = ()> = Result<T, Stop>;

impl From<vida::Error> for Stop {
    fn from(error: vida::Error) -> Self {
        Stop::Refused(error)
    }
}

/// A failure to write. Failures to read name their file, and so are worded where they happen.
impl From<io::Error> for Stop {
    fn from(reason: io::Error) -> Self {
        match reason.kind() {
            io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => vida::error!("the output cannot be written: {reason}", reason).into(),
        }
    }
}

pub fn main() -> ExitCode {
    let command = Command::parse();
    let language = match &command {
        Command::Play(arguments) => arguments.language(),
        _ => Language::English,
    };
    let mut status = ExitCode::SUCCESS;
    let outcome = match command {
        Command::Check(arguments) => check::run(&arguments).map(|verdict| status = verdict),
        Command::Run(arguments) => run::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Neighbours(arguments) => neighbours::run(&arguments),
    };
    match outcome {
        Ok(()) | Err(Stop::ClosedPipe) => status,
        Err(Stop::Refused(error)) => {
            tell(&language.error(&error));
            ExitCode::from(2)
        }
    }
}

/// Writes a line to standard error. If even that is closed, there is nobody to tell.
fn tell(words: &str) {
    let _ = writeln!(io::stderr(), "vida: {words}");
}
