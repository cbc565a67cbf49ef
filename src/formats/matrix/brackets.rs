//! Literals: MATLAB's `A = [0 1; 1 0];`, numpy's `[[0 1] [1 0]]`, and nested lists.

use super::{cell, not_a_cell, reading, table, too_deep};
use crate::formats::rows::{self, Rows};
use crate::formats::text::{Lines, unexpected};
use crate::formats::{Format, Input, Reading, remarks};
use crate::{Result, Snapshot, error, limits, refuse};

pub(in crate::formats) fn read(input: &Input) -> Result<Reading> {
    let mut text = input.body.clone();
    text.rest = text.rest.trim_end();
    text.advance(opening(text.current()).unwrap_or(0));
    let mut literal = Literal::default();
    literal
        .read(&mut text)
        .map_err(|error| error.at_line(text.number))?;
    let mut board = literal
        .rows
        .finish()
        .map_err(|error| error.at_line(input.body.number))?;
    if is_transposed(text)? {
        board = board.transposed()?;
    }
    let format = if literal.deepest > 1 {
        Format::Matrix
    } else {
        Format::Matlab
    };
    reading(input, board, format)
}

/// Where a bracket opens a list of values, alone or after `A =` or `array(`.
pub(in crate::formats) fn opening(line: &str) -> Option<usize> {
    let opens_values = |&at: &usize| {
        let (before, inside) = (line[..at].trim_end(), line[at + 1..].trim_start());
        let first = inside
            .split([' ', ',', ';', ']', '}', '\t'])
            .next()
            .unwrap_or("");
        (before.is_empty() || before.ends_with(['=', '(']))
            && (first.is_empty()
                || first.starts_with(['[', '{', '%', '#', '.'])
                || super::is_number(first))
    };
    line.match_indices(['[', '{'])
        .map(|(at, _)| at)
        .take(64)
        .find(opens_values)
}

#[derive(Default)]
struct Literal {
    rows: Rows,
    depth: usize,
    deepest: usize,
    /// The depth at which the values stand.
    value_depth: Option<usize>,
    /// How many lists of rows have closed: an array of three dimensions has several.
    boards: usize,
    /// Whether a `;` has ended a row, which only MATLAB allows.
    has_semicolon: bool,
}

impl Literal {
    /// Reads from the first bracket to its partner.
    fn read(&mut self, text: &mut Lines) -> Result<()> {
        loop {
            let Some(mark) = text.rest.chars().next() else {
                refuse!("a bracket is never closed: the matrix may be cut off");
            };
            let mut len = mark.len_utf8();
            self.has_semicolon |= mark == ';';
            match mark {
                '[' | '{' => self.open()?,
                ']' | '}' => {
                    self.close(text.number)?;
                    // Python prints a list for each row, with no brackets around them all.
                    let following = text.rest[len..].trim_start_matches([' ', ',', '\n']);
                    if self.depth == 0 && !(self.deepest == 1 && following.starts_with('[')) {
                        text.advance(len);
                        return Ok(());
                    }
                }
                // Inside inner brackets, a line break only wraps a long row.
                '\n' if self.depth > 1 => {}
                '\n' | ';' => self.rows.end_row(text.number)?,
                '%' | '#' => len = text.current().len(),
                '/' if text.rest.starts_with("//") => len = text.current().len(),
                '.' if text.rest.starts_with("...") => len = self.continuation(text)?,
                _ if mark == ',' || mark.is_whitespace() => {}
                _ => len = self.value(text)?,
            }
            text.advance(len);
        }
    }

    fn open(&mut self) -> Result<()> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > limits::BRACKET_DEPTH {
            return Err(too_deep());
        }
        Ok(())
    }

    fn close(&mut self, line: usize) -> Result<()> {
        if self.value_depth == Some(self.depth) {
            if self.depth > 1 && !self.rows.is_open() {
                refuse!("this row has no cells");
            }
            self.rows.end_row(line)?;
        } else if self.value_depth == Some(self.depth + 1) {
            self.boards += 1;
        }
        self.depth = self.depth.saturating_sub(1);
        Ok(())
    }

    /// The length of MATLAB's `...`, with the rest of its line. In nested lists it is numpy's gap.
    fn continuation(&self, text: &Lines) -> Result<usize> {
        let line = text.current();

        if (self.deepest > 1 && !self.has_semicolon) || line.trim_end().ends_with(']') {
            return Err(not_a_cell("..."));
        }
        Ok(text.rest.len().min(line.len() + 1))
    }

    /// Takes one value, and gives its length.
    fn value(&mut self, text: &Lines) -> Result<usize> {
        let ends =
            |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '[' | ']' | '{' | '}' | '%');
        let value = text.rest.split(ends).next().unwrap_or("");
        let value = value.strip_suffix("...").unwrap_or(value);
        if *self.value_depth.get_or_insert(self.depth) != self.depth || self.boards > 0 {
            refuse!("the brackets do not make one flat matrix, with a list for each row");
        }
        self.rows.push(cell(value, text.number)?, text.number)?;
        Ok(value.len())
    }
}

/// Whether MATLAB's `'` follows the literal. Any further statement could change the board.
fn is_transposed(mut text: Lines) -> Result<bool> {
    let mut is_transposed = false;
    loop {
        text.advance_while(|c| c.is_whitespace() || matches!(c, ')' | ';' | ','));
        if text.rest.is_empty() {
            return Ok(is_transposed);
        } else if text.eat("'") || text.eat(".'") {
            is_transposed = !is_transposed;
        } else if text.eat("dtype") || text.eat("shape") || table::is_aside(text.current()) {
            text.next();
        } else if text.rest.starts_with([']', '}']) {
            return Err(error!("this bracket was never opened").at_line(text.number));
        } else {
            return Err(unexpected(text.current(), text.number));
        }
    }
}

pub(in crate::formats) fn write(snapshot: &Snapshot) -> Result<String> {
    let head = remarks::write(&snapshot.about, ["% Name: ", "% Author: ", "% "]) + "A = [\n";
    Ok(rows::write(&snapshot.cells, head, *b"01", Some(b' '))? + "];\n")
}
