//! One row a line, with the cells parted by blanks or by nothing, perhaps below a size line.

use super::{cell, comment, reading, sheet};
use crate::formats::rows::{self, Rows};
use crate::formats::text::{Lines, fields, is_digits, words};
use crate::formats::{Format, Input, Reading};
use crate::{Bitmap, Result, limits};

/// The widest board's row, at more bytes a cell than any program prints.
const LONGEST_ROW: usize = 64 * limits::BOARD_SIDE as usize;

pub(in crate::formats) fn read(input: &mut Input) -> Result<Reading> {
    let mut below = input.body.clone();
    let first = below.next_filled();
    if let Some((number, _)) = first.filter(|(_, line)| line.len() > LONGEST_ROW) {
        return Err(rows::too_long(number));
    }
    let square = |line: &str| {
        let side = line.parse().ok().filter(|_| !line.starts_with('0'))?;
        let (_, row) = below.clone().next_filled()?;
        (side > 2 && fields(row).nth(1).is_some()).then_some((side, side))
    };
    let stated = first
        .and_then(|(number, line)| Some((number, rows::size_line(line).or_else(|| square(line))?)));
    let (board, format) = match stated {
        // `1 1` is a row like any other, and `1 2` a faulty one unless one row follows it.
        Some((number, size @ (rows, cols)))
            if rows.min(cols) > 0 && (rows > 1 || (cols > 1 && has_one_row(below.clone()))) =>
        {
            let (board, format) = read_rows(below, input)?;
            rows::check_size(&board, size, number)?;
            (board, format)
        }
        _ => read_rows(input.body.clone(), input)?,
    };
    reading(input, board, format)
}

fn has_one_row(mut lines: Lines) -> bool {
    lines.next_filled().is_some() && lines.next_filled().is_none()
}

fn read_rows(lines: Lines, input: &mut Input) -> Result<(Bitmap, Format)> {
    if let Some(separator) = sheet::separator(lines.clone()) {
        let has_title = !input.head.rest.trim().is_empty();
        let format = if separator == '\t' {
            Format::Matrix
        } else {
            Format::Csv
        };
        return Ok((
            sheet::read(lines, separator, has_title, &mut input.notes)?,
            format,
        ));
    }
    let mut rows = Rows::default();
    for (number, line) in lines.filter(|(_, line)| !is_aside(line)) {
        push_row(&mut rows, line, number)?;
    }
    Ok((rows.finish()?, Format::Matrix))
}

/// Whether a line is a comment, or the prompt that a console shows after a matrix.
pub(super) fn is_aside(line: &str) -> bool {
    let is_prompt =
        |line: &str| line == ">>" || (line.starts_with("octave:") && line.ends_with('>'));
    comment(line).is_some() || is_prompt(line.trim())
}

/// Adds the row on one line, if it is not blank.
pub(super) fn push_row(rows: &mut Rows, line: &str, number: usize) -> Result<()> {
    let line = line.trim().trim_end_matches(';');
    let bare = line.trim_matches('"');
    if is_digits(bare) {
        for at in 0..bare.len() {
            rows.push(cell(&bare[at..=at], number)?, number)?;
        }
    } else {
        for value in words(bare) {
            rows.push(cell(value, number)?, number)?;
        }
    }
    rows.end_row(number)
}
