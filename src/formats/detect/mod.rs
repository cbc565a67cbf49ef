//! Decides a text's format by its content, and finds where its board starts.
//!
//! The text is read from the top. Comments and prose are passed over, and the first line that can
//! only be part of a board decides.

mod foreign;
mod line;
mod numbers;

use super::text::Lines;
use super::{Format, Input, ReadOptions, rows, symbols};
use crate::message::excerpt;
use crate::{Result, error, message};
use line::Line;

/// How far down a board may start. Each line is looked at in many ways, so the search needs an end.
const HEAD_LINES: usize = 200_000;
const HEAD_BYTES: usize = 16 << 20;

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
    foreign::refuse_markup(text)?;
    // Chat programs put a fence around code.
    let text = text.trim_end().strip_suffix("\n```").unwrap_or(text);
    let first = first_board(text);
    let head_len = text.len() - first.as_ref().map_or(0, |(_, body)| body.rest.len());
    foreign::refuse_script(&text[..head_len])?;
    let (found, body) = match (first, options.from) {
        (Some((layout, body)), _) => (Some(layout), body),
        (None, Some(_)) => (None, Lines::new(text)),
        (None, None) => return Err(foreign::no_board(text)),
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
        (None, found) => found.ok_or_else(|| foreign::no_board(text))?,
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
    // Where space means dead, blank lines are rows, but for the empty ones below a title.
    let mut after_words = lines.clone();
    while lines.number <= HEAD_LINES && text.len() - lines.rest.len() <= HEAD_BYTES {
        let here = lines.clone();
        let Some((number, line)) = lines.next() else {
            break;
        };
        let start = |layout| match layout {
            Layout::Grid => after_words.clone(),
            _ => here.clone(),
        };
        match line::classify(line, lines.rest) {
            Line::Blank if line.is_empty() && number > 1 && number == after_words.number => {
                after_words = lines.clone();
            }
            Line::Blank => {}
            Line::Words => (undecided, after_words) = (None, lines.clone()),
            Line::Undecided(layout) => {
                undecided.take_if(|(earlier, _)| *earlier != layout);
                undecided.get_or_insert((layout, start(layout)));
            }
            Line::Board(layout, offset) => {
                let mut body = match undecided {
                    Some((earlier, above)) if earlier == layout && belongs(&above, &here) => above,
                    Some(_) => here,
                    None => start(layout),
                };
                body.advance(offset);
                let is_size = layout == Layout::Table && rows::size_line(line).is_some();
                return Some((
                    if is_size && starts_grid(lines) {
                        Layout::Grid
                    } else {
                        layout
                    },
                    body,
                ));
            }
        }
    }
    // One rule of dashes below some words is their underline.
    let is_board = |(_, rows): &(Layout, Lines)| {
        rows.number == 1 || rows.rest.trim().contains('\n') || rows.rest.contains([',', ';'])
    };
    undecided
        .filter(is_board)
        .or_else(|| line::header_in_comment(text))
}

/// Whether the undecided lines from `above` are rows of the board that goes on at `board`.
fn belongs(above: &Lines, board: &Lines) -> bool {
    let width = |line: &str| line.trim().chars().count();
    let (_, first) = above.clone().next_filled().unwrap_or_default();
    match first
        .chars()
        .next()
        .filter(|&symbol| symbols::state(symbol).is_some())
    {
        Some(symbol) => board.rest.contains(symbol) || width(first) == width(board.current()),
        None => true,
    }
}

fn starts_grid(mut lines: Lines) -> bool {
    let (_, line) = lines.next_filled().unwrap_or_default();
    matches!(
        line::classify(line, ""),
        Line::Board(Layout::Grid, _) | Line::Undecided(Layout::Grid)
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
    if input.body.clone().take(HEAD_LINES).all(is_plain)
        && (body.contains('O') || !body.contains('*'))
    {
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
