//! What one line, seen alone, says about a text.

use super::Layout;
use crate::formats::matrix::{bit, brackets, console, is_number, starts_with_sheet_error};
use crate::formats::text::{Lines, after, beginning, fields, is_digits};
use crate::formats::{link, rle, symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Blank,
    /// A comment or a title.
    Words,
    /// A row of this layout, or the decoration of a title.
    Undecided(Layout),
    /// The first line of this layout, which starts at this byte.
    Board(Layout, usize),
}

pub(super) fn classify(whole: &str, following: &str) -> Line {
    let whole = beginning(whole);
    let line = whole.trim();
    if line.is_empty() {
        return if whole.contains('\t') {
            Line::Undecided(Layout::Table)
        } else {
            Line::Blank
        };
    }
    if let Some(layout) = marked(line, following) {
        return Line::Board(layout, 0);
    }
    if starts_with_sheet_error(line) {
        return Line::Board(Layout::Table, 0);
    }
    if line.starts_with('%') || is_hash_comment(line) {
        return Line::Words;
    }
    if let Some(offset) = header_within(whole) {
        return Line::Board(Layout::Rle, offset);
    }
    if is_rle_body(line) {
        Line::Board(Layout::Rle, 0)
    } else if brackets::opening(line).is_some() {
        Line::Board(Layout::Brackets, 0)
    } else if fields(line).next().is_none() {
        Line::Undecided(Layout::Table)
    } else if is_numbers(line) || is_header_row(whole) {
        Line::Board(Layout::Table, 0)
    } else {
        match symbols_or_words(line) {
            // `* * *` and `A = ...` look like rows, but not above a board of another kind.
            Line::Board(..) if is_other_board(following) => Line::Words,
            kind => kind,
        }
    }
}

fn is_other_board(following: &str) -> bool {
    matches!(next_layout(following), Some(layout) if !matches!(layout, Layout::Grid | Layout::Plaintext))
}

fn next_layout(following: &str) -> Option<Layout> {
    match classify(Lines::new(following).next_filled()?.1, "") {
        Line::Board(layout, _) => Some(layout),
        _ => None,
    }
}

/// The layouts that announce themselves.
fn marked(line: &str, following: &str) -> Option<Layout> {
    let version = after(line, "#Life").map(str::trim_start);
    let first_key = line
        .strip_prefix('{')
        .map(|rest| if rest.is_empty() { following } else { rest });
    Some(if after(line, "[M2]").is_some() {
        Layout::Macrocell
    } else if version.is_some_and(|version| version.starts_with("1.05")) {
        Layout::Life105
    } else if version.is_some_and(|version| version.starts_with("1.06")) {
        Layout::Life106
    } else if line.starts_with("# name:") && following.starts_with("# type:") {
        Layout::Octave
    } else if first_key.is_some_and(|key| key.trim_start().starts_with(['"', '}'])) {
        Layout::Json
    } else if rle::starts_header(line)
        || (rle::is_rule_line(line) && next_layout(following) == Some(Layout::Rle))
    {
        Layout::Rle
    } else if link::is_link(line) {
        Layout::Link
    } else if line.starts_with('!') {
        Layout::Plaintext
    } else if console::heading(line).is_some() {
        Layout::Console
    } else if is_apgcode(line) {
        Layout::Apgcode
    } else {
        return None;
    })
}

fn is_apgcode(line: &str) -> bool {
    let Some((prefix, _)) = line.split_once('_') else {
        return false;
    };
    let numbered = |kind| after(prefix, kind).is_some_and(is_digits);
    !line.contains(' ')
        && (["xs", "xp", "xq", "yl"].into_iter().any(numbered) || matches!(prefix, "zz" | "ov"))
}

/// In a grid of `#` and `.`, a row may start with `#` too.
fn is_hash_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_alphabetic())
            || has_word(rest)
            || !is_mostly_symbols(line)
    })
}

/// Where an RLE header starts after other words on its line.
fn header_within(line: &str) -> Option<usize> {
    let mut starts = line.match_indices(['x', 'X']).map(|(at, _)| at);
    starts.rfind(|&at| {
        rle::starts_header(&line[at..]) && (line[at..].contains("rule") || line[at..].contains('$'))
    })
}

/// An RLE file whose lines, comments included, were joined into one.
pub(super) fn header_in_comment(text: &str) -> Option<(Layout, Lines<'_>)> {
    let mut body = Lines::new(text);
    body.skip_blanks();
    let line = body.current();
    let offset = header_within(line).filter(|&offset| line[offset..].contains(['$', '!']))?;
    body.advance(offset);
    Some((Layout::Rle, body))
}

fn is_rle_body(line: &str) -> bool {
    let (runs, ending) = line
        .split_once('!')
        .map_or((line, false), |(runs, _)| (runs, true));
    let has_count = (runs.as_bytes().windows(2))
        .any(|pair| pair[0].is_ascii_digit() && matches!(pair[1], b'b' | b'o'));
    let is_spelt = |letters: &str| {
        runs.chars()
            .all(|c| c.is_ascii_digit() || letters.contains(c))
    };
    let is_two_state = is_spelt("boxy.$ ") || is_spelt("BOXYA.$ ");
    let has_cells = runs.contains(['b', 'o', 'B', 'O', 'A']);
    (is_two_state && has_cells && (ending || has_count || runs.contains('$')))
        || (is_spelt("bo") && runs.contains('b') && runs.contains('o'))
        // A faulty body is still a body, and must not pass for a title.
        || (runs.matches('$').count() > 1 && !runs.contains(' '))
}

/// Whether a line is a row of numbers. One with a slip in it counts, so that it is refused.
fn is_numbers(line: &str) -> bool {
    let values = || line.split('|').flat_map(fields);
    let bits = values().filter(|value| bit(value).is_some()).count();
    let digits = line
        .bytes()
        .filter(|byte| matches!(byte, b'0' | b'1'))
        .count();
    let is_size =
        values().count() == 3 && matches!(values().nth(1), Some("x" | "X" | "×")) && bits < 2;
    values().all(is_number)
        || 2 * bits > values().count()
        || (!has_word(line) && !is_size && values().next().is_some_and(is_number))
        || (2 * digits > line.len() && line.len() > 3 && !line.contains(['-', '/', ':', 'x', '×']))
        || (digits + 1 == line.len() && line.starts_with('0'))
}

/// A spreadsheet's header row starts with an empty corner.
fn is_header_row(line: &str) -> bool {
    let line = line.strip_prefix("\"\"").unwrap_or(line);
    let mut labels = line
        .split([',', ';', '\t'])
        .map(str::trim)
        .filter(|label| !label.is_empty());
    line.starts_with([',', ';', '\t'])
        && (matches!(labels.next(), Some("A" | "a")) || labels.next().is_some())
}

/// Whether two different letters stand together.
fn has_word(line: &str) -> bool {
    let is_letter = |c: char| {
        c.is_ascii_alphabetic()
            || (!c.is_ascii() && !c.is_whitespace() && symbols::state(c).is_none() && c != '×')
    };
    (line.chars().zip(line.chars().skip(1))).any(|(a, b)| a != b && is_letter(a) && is_letter(b))
}

fn is_mostly_symbols(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    2 * marks().filter(|&c| symbols::state(c).is_some()).count() > marks().count()
}

fn symbols_or_words(line: &str) -> Line {
    let is_rule = |mark| line.chars().all(|c| c == mark);
    let is_picture = line
        .chars()
        .all(|c| c.is_whitespace() || symbols::state(c).is_some());
    let has_dead = line.contains(['.', '░', '□']);
    if ['-', '#', '*', '_', '+'].into_iter().any(is_rule) {
        Line::Undecided(Layout::Grid)
    } else if is_mostly_symbols(line)
        && (!has_word(line) || (is_picture && has_dead))
        && !line.contains(|c: char| c.is_ascii_digit() && !has_dead)
    {
        Line::Board(Layout::Grid, 0)
    } else {
        Line::Words
    }
}
