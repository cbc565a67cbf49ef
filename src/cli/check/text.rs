//! Verdicts for people.

use std::ops::Range;
use vida::check::{Board, Difference, Failure, Fault, Feed, Note, Report};
use vida::message::Message;
use vida::{Result, message};

/// The most rows and columns shown: three such boards fit in 80 columns.
const WINDOW: usize = 12;

fn lines(sentences: impl IntoIterator<Item = Message>) -> String {
    sentences
        .into_iter()
        .map(|words| format!("{words}\n"))
        .collect()
}

fn notes(notes: &[Note]) -> String {
    lines(notes.iter().map(|note| note.sentence.clone()))
}

fn joined(paragraphs: impl IntoIterator<Item = String>) -> String {
    let filled: Vec<_> = paragraphs
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect();
    filled.join("\n")
}

pub fn transcript(report: &Report) -> String {
    let mut paragraphs = vec![lines([report.summary()]), lines(report.understood.clone())];
    if let Some(wrong) = &report.difference {
        paragraphs.push(side_by_side(wrong));
        paragraphs.push(lines([wrong.sentence.clone(), wrong.place.clone()]));
        paragraphs.push(lines([match report.causes.len() {
            0 => message!("None of the known mistakes reproduces all the boards."),
            1 => message!("One known mistake reproduces all the boards:"),
            _ => message!("Each of these mistakes reproduces all the boards, the likeliest first:"),
        }]));
    }
    paragraphs.extend(report.causes.iter().map(|cause| {
        let (id, advice) = (cause.id(), cause.advice());
        format!(
            "{} ({id})\n  {}\n  {}\n",
            advice.title, advice.explanation, advice.look_for
        )
    }));
    paragraphs.push(notes(&report.notes));
    if !report.unrevealed.is_empty() {
        let titles = report
            .unrevealed
            .iter()
            .map(|cause| format!("  {} ({})\n", cause.advice().title, cause.id()));
        let heading = message!(
            "This start could not have revealed these mistakes; --test-board gives one that does:"
        );
        paragraphs.push(lines([heading]) + &titles.collect::<String>());
    }
    joined(paragraphs)
}

fn around(at: usize, side: usize) -> Range<usize> {
    let first = at
        .saturating_sub(WINDOW / 2)
        .min(side.saturating_sub(WINDOW));
    first..side.min(first + WINDOW)
}

fn side_by_side(wrong: &Difference) -> String {
    let rows = around(wrong.cell.0, wrong.before.rows());
    let cols = around(wrong.cell.1, wrong.before.cols());
    let width = (2 * cols.len()).max(9) + 3;
    let line = |[a, b, c]: [String; 3]| format!("{a:width$}{b:width$}{}\n", c.trim_end());
    let headings = [
        message!("before"),
        message!("expected"),
        message!("printed"),
    ];
    let mut text = line(headings.map(|words| words.to_string()));
    for row in rows.clone() {
        let draw = |board: &Board, marks: bool| {
            let cell = |col| {
                let is_marked = marks && wrong.expected.get(row, col) != wrong.actual.get(row, col);
                [
                    if board.get(row, col) { 'O' } else { '.' },
                    if is_marked { '<' } else { ' ' },
                ]
            };
            cols.clone().flat_map(cell).collect()
        };
        text += &line([
            draw(&wrong.before, false),
            draw(&wrong.expected, true),
            draw(&wrong.actual, true),
        ]);
    }
    text += &lines([message!("O is alive, and < points at a difference.")]);
    if (rows.len(), cols.len()) != (wrong.before.rows(), wrong.before.cols()) {
        text += &lines([message!(
            "Only rows {top} to {bottom} and columns {left} to {right} are shown.",
            top = rows.start,
            bottom = rows.end - 1,
            left = cols.start,
            right = cols.end - 1
        )]);
    }
    text
}

/// One file of many.
pub fn row(report: &Result<Report>) -> String {
    let Ok(report) = report else {
        return message!("not read").to_string();
    };
    let mut parts = vec![format!("{:7}", report.verdict())];
    if let Some(wrong) = &report.difference {
        parts.push(
            message!(
                "step {step}, row {row}, column {col}",
                step = wrong.step,
                row = wrong.cell.0,
                col = wrong.cell.1
            )
            .to_string(),
        );
        parts.extend(report.causes.is_empty().then(|| wrong.place.to_string()));
    }
    parts.extend(report.causes.iter().map(|cause| cause.id().to_owned()));
    parts.extend(report.notes.iter().map(|note| format!("({})", note.id)));
    parts.join("  ").trim_end().to_owned()
}

pub fn examination(tried: usize, failure: Option<&Failure>, feed: Feed) -> String {
    let Some(Failure { trial, fault }) = failure else {
        return lines([message!("Correct on all {tried} inputs.", tried)]);
    };
    let verdict = match fault {
        Fault::Cells(report) => transcript(report),
        Fault::Notes(found) => {
            lines([message!("Wrong: the output is not as the exercise asks.")]) + &notes(found)
        }
        Fault::Failed(why) => lines([
            message!("Wrong: the program did not finish properly."),
            why.clone(),
        ]),
    };
    let heading = match feed {
        Feed::Data => message!(
            "The smallest failing input found, as the file \"data\" (steps: {steps}):",
            steps = trial.steps
        ),
        _ => message!("The smallest failing input found:"),
    };
    joined([verdict, lines([heading]) + &trial.text(feed)])
}
