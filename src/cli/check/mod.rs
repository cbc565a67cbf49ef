//! `vida check`: the verdict on what a program printed, or on the program itself.

mod json;
mod process;
mod text;

use super::{Outcome, Stop, input, tell};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use vida::check::{self, Exercise, Feed, Report};
use vida::{Result, message, refuse};

#[derive(clap::Args)]
pub struct Arguments {
    /// What programs printed; - or nothing for standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["run", "test_board", "feed"])]
    files: Vec<PathBuf>,
    /// conway or zigzag
    #[arg(long)]
    exercise: Exercise,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Run this shell command on many boards. It is not sandboxed
    #[arg(long, value_name = "COMMAND", conflicts_with = "test_board")]
    run: Option<String>,
    /// How the program takes its input: judge, matrix or data [default: judge for zigzag, matrix for conway]
    #[arg(long)]
    feed: Option<Feed>,
    /// How long one run of the program may take [default: 5, and 30 under --feed data]
    #[arg(long, value_name = "SECONDS", requires = "run", value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: Option<u64>,
    /// Print a start on which every known mistake shows
    #[arg(long)]
    test_board: bool,
    /// Print the square test board, which also shows swapped rows and columns
    #[arg(long, requires = "test_board")]
    square: bool,
}

pub fn run(arguments: &Arguments) -> Outcome<ExitCode> {
    let exercise = arguments.exercise;
    let feed = arguments.feed.unwrap_or(exercise.feed());
    let (output, status) = if arguments.test_board {
        (test_board(arguments, feed), 0)
    } else if let Some(command) = &arguments.run {
        // MATLAB is slow to start, and its exercise pauses after each board.
        let seconds = arguments
            .timeout
            .unwrap_or(if feed == Feed::Data { 30 } else { 5 });
        let mut program = process::Process::new(command, feed, Duration::from_secs(seconds))?;
        let (tried, failure) = check::examine(exercise, feed, &mut program)?;
        let write = if arguments.json {
            json::examination
        } else {
            text::examination
        };
        (
            write(tried, failure.as_ref(), feed),
            u8::from(failure.is_some()),
        )
    } else if arguments.files.len() > 1 {
        class(arguments)
    } else {
        let file = arguments
            .files
            .first()
            .map_or(Path::new("-"), PathBuf::as_path);
        let report = report(file, exercise).map_err(|error| match file.to_str() {
            Some("-") => error,
            _ => error.in_file(&name(file)),
        })?;
        let write = if arguments.json {
            json::transcript
        } else {
            text::transcript
        };
        (write(&report), u8::from(report.difference.is_some()))
    };
    // The verdict stands even if nobody reads it to the end.
    match io::stdout()
        .write_all(output.as_bytes())
        .map_err(Stop::from)
    {
        Ok(()) | Err(Stop::ClosedPipe) => Ok(status.into()),
        Err(stop) => Err(stop),
    }
}

fn name(file: &Path) -> String {
    file.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn report(file: &Path, exercise: Exercise) -> Result<Report> {
    let bytes = match file.to_str() {
        Some("-")
            if io::IsTerminal::is_terminal(&io::stdin())
                && std::env::args().all(|argument| argument != "-") =>
        {
            refuse!("name a file with the program's output, or - to paste it, or use --run")
        }
        Some("-") => input::standard_input()?,
        _ => input::file(file)?,
    };
    check::check(&bytes, exercise)
}

/// A row for each file. One that cannot be read does not stop the others.
fn class(arguments: &Arguments) -> (String, u8) {
    let widths = arguments
        .files
        .iter()
        .map(|file| name(file).chars().count());
    let width = widths.max().unwrap_or(0);
    let (mut output, mut status) = (String::new(), 0);
    for file in &arguments.files {
        let report = report(file, arguments.exercise);
        status = status.max(match &report {
            Ok(report) => u8::from(report.difference.is_some()),
            Err(error) => {
                tell(&error.clone().in_file(&name(file)).to_string());
                2
            }
        });
        output += &if arguments.json {
            json::row(&file.to_string_lossy(), &report)
        } else {
            format!("{:width$}  {}\n", name(file), text::row(&report))
        };
    }
    (output, status)
}

fn test_board(arguments: &Arguments, feed: Feed) -> String {
    let trials = check::test_boards(arguments.exercise, feed);
    let trial = &trials[if arguments.square {
        trials.len() - 1
    } else {
        0
    }];
    if arguments.json {
        return json::trial(trial, feed);
    }
    // The file `data` cannot hold the steps, so there the advice is part of the result.
    if feed == Feed::Data || io::IsTerminal::is_terminal(&io::stdout()) {
        tell(&trial.instructions(feed).to_string());
        if trial.start.rows() != trial.start.cols() {
            tell(
                &message!("Swapped rows and columns need a square board: add --square for one.")
                    .to_string(),
            );
        }
    }
    trial.text(feed)
}
