//! A spreadsheet's export or clipboard: an empty cell is dead, and labels may frame the grid.

use super::table::is_aside;
use super::{bit, cell};
use crate::formats::rows::Rows;
use crate::formats::text::{Lines, is_digits};
use crate::message::{Message, excerpt};
use crate::{Bitmap, Result, error, message};

/// The character that parts the cells, unless blanks do.
pub(super) fn separator(mut lines: Lines) -> Option<char> {
    let (_, line) =
        lines.find(|(_, line)| !is_aside(line) && !line.trim_matches(' ').is_empty())?;
    let has_one_value = |cell: &str| cell.split_whitespace().nth(1).is_none();
    // A semicolon may also end a row whose cells are parted otherwise, as in MATLAB.
    let ends_row = line
        .trim_end()
        .strip_suffix(';')
        .is_some_and(|row| !row.contains(';') && bit(row).is_none() && !row.is_empty());
    [';', '\t', ',', '|'].into_iter().find(|&separator| {
        line.contains(separator)
            && !(separator == ';' && ends_row)
            && (line.starts_with(separator) && separator != '\t'
                || line.split(separator).all(has_one_value))
    })
}

#[derive(Clone)]
struct Sheet<'a> {
    lines: Lines<'a>,
    separator: char,
}

impl<'a> Sheet<'a> {
    /// The next row's line number and cells.
    fn row(&mut self) -> Option<(usize, impl Iterator<Item = &'a str> + Clone + use<'a>)> {
        let separator = self.separator;
        let is_row =
            |line: &str| !is_aside(line) && (line.contains(separator) || !line.trim().is_empty());
        let (number, mut line) = self.lines.find(|(_, line)| is_row(line))?;
        if separator != ';' {
            line = line.trim_end_matches([';', ' ']);
        }
        let mut is_quoted = false;
        let cells = line.split(move |c| {
            is_quoted ^= c == '"';
            c == separator && !is_quoted
        });
        Some((
            number,
            cells.map(|cell| cell.trim_matches(|c: char| c == '"' || c.is_whitespace())),
        ))
    }

    /// The rows below a header row, if the sheet has one.
    fn below_header(&self) -> Option<Self> {
        let mut below = self.clone();
        let mut labels = loop {
            let (_, cells) = below.row()?;
            if cells.clone().any(|cell| !cell.is_empty()) {
                break cells;
            }
        };
        labels.next().filter(|corner| corner.is_empty())?;
        let labels = labels.take_while(|label| !label.is_empty());
        let first = labels.clone().next()?;
        let is_name = |label: &str| bit(label).is_none() && label.starts_with(char::is_alphabetic);
        let counts = matches!(first, "0" | "1")
            && (labels.clone().zip(u64::from(first == "1")..))
                .all(|(label, n)| label.parse() == Ok(n));
        let is_header = match labels.clone().last()? {
            _ if !counts => labels.clone().all(is_name),
            // `,0,1` could be cells too, but nobody writes dead cells in two ways.
            "0" | "1" => first == "0" && below.clone().check_index().is_ok(),
            _ => true,
        };
        (is_header && below.clone().row().is_some()).then_some(below)
    }

    /// Refuses a first column that does not count the rows from 0 or 1.
    fn check_index(mut self) -> Result<()> {
        let mut next = None;
        while let Some((number, mut cells)) = self.row() {
            let label = cells.next().unwrap_or("");
            let wanted: u64 = next.unwrap_or((label != "0").into());
            if !is_digits(label) || label.parse() != Ok(wanted) {
                let refusal = error!(
                    "below a header row, the first column must count the rows, but it has \"{label}\" in place of {wanted}",
                    label = excerpt(label),
                    wanted
                );
                return Err(refusal.at_line(number));
            }
            next = Some(wanted + 1);
        }
        Ok(())
    }

    /// Whether every cell is spelt out, zeros too, so that an empty one at a row's end is only a
    /// stray separator. Tabs are blanks, and may also indent.
    fn spells_out_cells(mut self, labels: usize) -> bool {
        let (mut has_zero, mut width) = (false, None);
        while let Some((_, cells)) = self.row() {
            let (mut before, mut filled, mut after) = (0, 0, 0);
            for cell in cells.skip(labels) {
                match (cell, filled) {
                    ("", 0) => before += 1,
                    ("", _) => after += 1,
                    _ if after > 0 => return false,
                    _ => filled += 1,
                }
                has_zero = has_zero || bit(cell) == Some(false);
            }
            let has_margins =
                self.separator != '\t' && self.separator != '|' && (before > 0 || after > 1);
            if has_margins || *width.get_or_insert((before, filled)) != (before, filled) {
                return false;
            }
        }
        has_zero
    }
}

pub(super) fn read(lines: Lines, separator: char, notes: &mut Vec<Message>) -> Result<Bitmap> {
    let mut sheet = Sheet { lines, separator };
    let mut labels = 0;
    if let Some(below) = sheet.below_header() {
        below.clone().check_index()?;
        notes.push(message!(
            "the header row and the first column were read as labels"
        ));
        (sheet, labels) = (below, 1);
    }
    let is_spelt_out = sheet.clone().spells_out_cells(labels);
    let mut rows = Rows::default();
    while let Some((number, cells)) = sheet.row() {
        for value in cells.skip(labels) {
            match value {
                "" if is_spelt_out => {}
                "" => rows.push(false),
                _ => rows.push(cell(value, number)?),
            }
        }
        rows.end_row(number)?;
    }
    rows.finish()
}
