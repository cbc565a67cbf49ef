//! Decides a text's format by its content, and finds where its board starts.
//!
//! The text is read from the top. Comments and prose are passed over, and the first line that can
//! only be part of a board decides.

mod line;
mod numbers;

use super::text::{Lines, after};
use super::{Format, Input, ReadOptions, link, rows};
use crate::message::excerpt;
use crate::{Error, Result, error, message};
use line::Line;

/// Which reader a text needs. A format may come in several layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Link,
    Json,
    Rle,
    Macrocell,
    Life105,
    Life106,
    Apgcode,
    Plaintext,
    Grid,
    Judge,
    /// Rows of numbers.
    Table,
    /// A literal in brackets.
    Brackets,
    /// A console's blocks of columns.
    Console,
    /// Octave's text file.
    Octave,
}

/// The layout of `text`, and its parts above and from the board.
pub(super) fn find_board<'a>(
    text: &'a str,
    options: &'a ReadOptions,
) -> Result<(Layout, Input<'a>)> {
    refuse_markup(text)?;
    let (found, body) = match (first_board(text), options.from) {
        (Some((layout, body)), _) => (Some(layout), body),
        (None, Some(_)) => (None, Lines::new(text)),
        (None, None) => return Err(no_board(text)),
    };
    let mut input = Input {
        head: Lines::new(&text[..text.len() - body.rest.len()]),
        body,
        options,
        notes: Vec::new(),
    };
    let layout = match (options.from, found) {
        (Some(format), _) => chosen(format, found)?,
        (None, Some(Layout::Grid)) => symbols_layout(&input),
        (None, Some(Layout::Table)) => numbers::layout(input.body.clone())?,
        (None, found) => found.ok_or_else(|| no_board(text))?,
    };
    note_title(&mut input);
    Ok((layout, input))
}

fn chosen(format: Format, found: Option<Layout>) -> Result<Layout> {
    Ok(match format {
        Format::Rle => Layout::Rle,
        Format::Cells => Layout::Plaintext,
        Format::Life105 => Layout::Life105,
        Format::Life106 => Layout::Life106,
        Format::Mc => Layout::Macrocell,
        Format::Grid => Layout::Grid,
        Format::Judge => Layout::Judge,
        Format::Json => Layout::Json,
        Format::Link => Layout::Link,
        Format::Apgcode => Layout::Apgcode,
        Format::Mat if found == Some(Layout::Octave) => Layout::Octave,
        Format::Matrix | Format::Csv | Format::Matlab => match found {
            Some(layout @ (Layout::Brackets | Layout::Console | Layout::Octave)) => layout,
            _ => Layout::Table,
        },
        Format::Mat | Format::Summary => return Err(error!("this is not a MAT file")),
    })
}

/// The first layout that a line gives away, and the text from where that board starts.
fn first_board(text: &str) -> Option<(Layout, Lines<'_>)> {
    let mut lines = Lines::new(text);
    // Rules of dashes and rows of commas belong to a board or to a title: what follows them tells.
    let mut undecided: Option<(Layout, Lines)> = None;
    let mut undecided_rows = 0;
    // Where space means dead, blank lines are rows.
    let mut after_words = lines.clone();
    loop {
        let here = lines.clone();
        let Some((_, line)) = lines.next() else {
            return undecided.or_else(|| line::header_in_comment(text));
        };
        let start = |layout| match layout {
            Layout::Grid => after_words.clone(),
            _ => here.clone(),
        };
        match line::classify(line, lines.rest) {
            Line::Blank => {}
            Line::Words if undecided_rows > 2 => return undecided,
            Line::Words => (undecided, undecided_rows, after_words) = (None, 0, lines.clone()),
            Line::Undecided(layout) => {
                undecided = undecided
                    .filter(|(earlier, _)| *earlier == layout)
                    .or(Some((layout, start(layout))));
                undecided_rows += 1;
            }
            Line::Board(layout, _)
                if undecided
                    .as_ref()
                    .is_some_and(|(earlier, _)| *earlier == layout || undecided_rows > 2) =>
            {
                return undecided;
            }
            Line::Board(Layout::Table, _)
                if rows::size_line(line).is_some() && starts_grid(lines.clone()) =>
            {
                return Some((Layout::Grid, here));
            }
            Line::Board(layout, offset) => {
                let mut body = start(layout);
                body.advance(offset);
                return Some((layout, body));
            }
        }
    }
}

fn starts_grid(mut lines: Lines) -> bool {
    let mut kinds = lines.by_ref().map(|(_, line)| line::classify(line, ""));
    matches!(
        kinds.find(|kind| *kind != Line::Blank),
        Some(Line::Board(Layout::Grid, _) | Line::Undecided(Layout::Grid))
    )
}

/// Rows of `.` and `O` are plaintext, which has no board; other symbols make a grid.
fn symbols_layout(input: &Input) -> Layout {
    let body = input.body.rest;
    if input.head.clone().any(|(_, line)| line.starts_with("#P")) {
        return Layout::Life105;
    }
    let has_dots = body.contains('.');
    let is_plain = |(_, line): (usize, &str)| {
        let row = if has_dots { line.trim_end() } else { line };
        row.starts_with('!') || row.bytes().all(|byte| matches!(byte, b'.' | b'O' | b'*'))
    };
    if input.body.clone().all(is_plain) && (body.contains('O') || !body.contains('*')) {
        Layout::Plaintext
    } else {
        Layout::Grid
    }
}

fn note_title(input: &mut Input) {
    let is_title = |(_, line): &(usize, &str)| {
        !line.trim().is_empty() && !line.trim_start().starts_with(['#', '%'])
    };
    let mut titles = input.head.clone().filter(is_title);
    let Some((line, title)) = titles.next() else {
        return;
    };
    let title = excerpt(title.trim().trim_end_matches([',', ';']));
    input.notes.push(match titles.last() {
        None => message!("skipped the title on line {line}: \"{title}\"", line, title),
        Some((last, _)) => message!(
            "skipped the title on lines {line} to {last}: \"{title}\"",
            line,
            last,
            title
        ),
    });
}

fn refuse_markup(text: &str) -> Result<()> {
    let mut lines = Lines::new(text);
    let tags = [
        "!doctype", "html", "head", "body", "meta", "title", "script", "div", "h1", "p>", "pre",
        "?xml", "!--",
    ];
    // A saved response may start with the server's own lines.
    let starts = std::iter::from_fn(|| lines.next_filled()).take(if text.starts_with("HTTP/") {
        50
    } else {
        1
    });
    if starts
        .filter_map(|(_, line)| line.strip_prefix('<'))
        .any(|tag| tags.iter().any(|name| after(tag, name).is_some()))
    {
        return Err(error!(
            "this is a web page (HTML), not a pattern: the download may have failed, so save the pattern's own file"
        ));
    }
    Ok(())
}

fn no_board(text: &str) -> Error {
    match Lines::new(text).next_filled() {
        None => error!("the input is empty"),
        Some((_, line)) if after(line, "http").is_some() && line.contains("://") => link::no_fragment(),
        Some((number, line)) => error!(
            "no board was found in this text, which starts \"{start}\": vida reads RLE, plaintext, 0/1 matrices and more",
            start = excerpt(line)
        )
        .at_line(number),
    }
}
