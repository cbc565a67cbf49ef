//! Run-length encoding: `#` lines, `x = 3, y = 3, rule = B3/S23`, then `bo$2bo$3o!`.

mod body;
mod writer;

pub(super) use writer::write;

use super::Input;
use super::golly::{self, Header};
use super::text::{Lines, after, is_integer, natural, two_fields, unexpected};
use crate::pattern::RunCollector;
use crate::{Bitmap, Cells, Pattern, Result, Size, limits, message};
use body::Body;

/// What is known before the first cell.
#[derive(Default)]
struct Preamble {
    header: Header,
    /// The row and column of the header box's top-left cell.
    corner: Option<(i64, i64)>,
    /// The height and width that the header claims, which only serve to centre the pattern.
    extent: (u64, u64),
    has_rule: bool,
}

pub(super) fn read(input: &mut Input) -> Result<Pattern> {
    let mut preamble = Preamble::default();
    for (number, line) in input.tagged_head() {
        (preamble.tagged_line(&line[1..])).map_err(|error| error.at_line(number))?;
    }
    let mut text = input.body.clone();
    loop {
        text.skip_blanks();
        let number = text.number;
        if !(preamble.item(&mut text)).map_err(|error| error.at_line(number))? {
            break;
        }
    }
    let mut body = Body::new(text, preamble.header.has_history);
    let cells = match preamble.header.size {
        Some(size) => on_board(&mut body, &preamble, size)?,
        None => {
            let corner = preamble.corner.unwrap_or_default();
            Cells::Plane(RunCollector::gather(
                input.options.memory_mib,
                &mut |runs| body.runs(corner, |row, col, len| runs.add(row, col, len)),
            )?)
        }
    };
    if body.has_boundary {
        input.notes.push(message!(
            "the boundary cells of LifeHistory were read as dead, so the pattern may evolve otherwise than in Golly"
        ));
    }
    Ok(preamble.header.with_cells(cells))
}

fn on_board(body: &mut Body, preamble: &Preamble, size: Size) -> Result<Cells> {
    let place = golly::board_rect(size);
    let centred = |length: u64| -((length / 2) as i64);
    let (rows, cols) = preamble.extent;
    let corner = preamble.corner.unwrap_or((centred(rows), centred(cols)));
    let mut board = Bitmap::new(size)?;
    body.runs(corner, |row, col, len| {
        if !place.contains(row, col) || len > place.right().abs_diff(col) {
            return Err(golly::off_the_board(size));
        }
        let (row, col) = (row - place.top, col - place.left);
        board.set_run(row as usize, col as usize, len as usize);
        Ok(())
    })?;
    Ok(Cells::Board(board))
}

impl Preamble {
    /// Takes one `key = value` or one `#` line, unless the cells start here.
    fn item(&mut self, text: &mut Lines) -> Result<bool> {
        if text.eat("#") {
            let (_, line) = text.next().unwrap_or_default();
            self.tagged_line(line)?;
        } else if eat_key(text, "x") {
            self.extent.1 = side(text)?;
        } else if eat_key(text, "y") {
            self.extent.0 = side(text)?;
        } else if !self.has_rule && eat_key(text, "rule") {
            self.has_rule = true;
            self.rule(text)?;
        } else {
            return Ok(text.eat(",") || text.eat(";"));
        }
        Ok(true)
    }

    /// The rule runs to the end of its line, unless the cells follow on the same one.
    fn rule(&mut self, text: &mut Lines) -> Result<()> {
        let line = text.current();
        let whole = line.trim().trim_end_matches([',', ';']);
        if !line.contains(['$', '!']) {
            let outcome = self.header.set_rule(whole);
            if outcome.is_ok() || !whole.ends_with(['b', 'o']) {
                text.advance(line.len());
                return outcome;
            }
        }
        text.skip_blanks();
        let word = text.advance_while(|c| !c.is_whitespace());
        self.header.set_rule(word.trim_end_matches([',', ';']))
    }

    fn tagged_line(&mut self, line: &str) -> Result<()> {
        let (tag, rest) = golly::split_tag(line);
        let position = two_fields(rest).filter(|(x, y)| is_integer(x) && is_integer(y));
        match (tag, position) {
            ("P" | "p" | "R" | "r", Some((x, y))) => self.set_corner(x, y),
            ("r", _) => self.header.set_rule(rest),
            // Life 1.05 and macrocell files give their rule so, and it must not pass for a comment.
            ("R", _) if rest.contains('/') && !rest.trim().contains(' ') => {
                self.header.set_rule(rest)
            }
            _ if tag.eq_ignore_ascii_case("CXRLE") => self.extended(rest),
            _ => self.header.add_remark(line),
        }
    }

    fn extended(&mut self, pairs: &str) -> Result<()> {
        let mut text = Lines::new(pairs);
        loop {
            if eat_key(&mut text, "Pos") {
                let x = number(&mut text);
                text.eat(",");
                self.set_corner(x, number(&mut text))?;
            } else if eat_key(&mut text, "Gen") {
                text.skip_blanks();
                (self.header).set_generation(text.advance_while(|c| !c.is_whitespace()))?;
            } else if text.advance_while(|c| !c.is_whitespace()).is_empty() {
                return Ok(());
            }
        }
    }

    fn set_corner(&mut self, x: &str, y: &str) -> Result<()> {
        self.corner = Some(golly::position(x, y)?);
        Ok(())
    }
}

/// Moves past `key =`, if that is what follows.
fn eat_key(text: &mut Lines, key: &str) -> bool {
    text.skip_blanks();
    let value = after(text.rest, key).and_then(|rest| rest.trim_start().strip_prefix('='));
    (value.map(|value| text.advance(text.rest.len() - value.len()))).is_some()
}

fn number<'a>(text: &mut Lines<'a>) -> &'a str {
    text.skip_blanks();
    text.advance_while(|c| c.is_ascii_digit() || matches!(c, '-' | '+'))
}

fn side(text: &mut Lines) -> Result<u64> {
    match number(text) {
        "" => Err(unexpected(text.current(), text.number)),
        digits => match natural(digits)? {
            side if side > 1 << limits::TREE_LEVEL => Err(limits::off_the_plane()),
            side => Ok(side),
        },
    }
}

/// Whether a header starts here. One with a fault counts, lest its rule be skipped as a title.
pub(super) fn starts_header(line: &str) -> bool {
    let mut text = Lines::new(line);
    let mut has_side = || {
        let has_key = eat_key(&mut text, "x") || eat_key(&mut text, "y");
        let has_number = !number(&mut text).is_empty();
        text.advance_while(|c| matches!(c, ' ' | '\t' | ',' | ';'));
        has_key.then_some(has_number)
    };
    match has_side() {
        Some(has_number) => {
            (has_number && has_side().is_some())
                || (line.contains("rule") && !line.contains(['[', '%']))
        }
        None => false,
    }
}

/// Whether a line is `rule = …` and no more.
pub(super) fn is_rule_line(line: &str) -> bool {
    let mut text = Lines::new(line);
    eat_key(&mut text, "rule") && !text.rest.trim().contains(' ')
}
