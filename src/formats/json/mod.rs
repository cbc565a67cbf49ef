//! One JSON object: the summary's keys, and `cells` as `[row, col]` pairs.

mod syntax;

use super::remarks::{self, Remark, plain};
use super::summary::{Fact, Summary};
use super::text::{Lines, integer, natural};
use super::{Input, output};
use crate::pattern::{RunCollector, Tree};
use crate::{Bitmap, Cells, Pattern, Result, Size, Snapshot, error, limits, message, refuse};
use syntax::{expect, list, scalar, skip_value};

pub(super) fn read(input: &mut Input) -> Result<Pattern> {
    let mut text = input.body.clone();
    let mut object = Object {
        pattern: Cells::Plane(Tree::default()).into(),
        sides: [None; 2],
        cells: None,
    };
    list(&mut text, ["{", "}"], &mut |text| object.member(text))
        .map_err(|error| error.at_line(text.number))?;
    if let Some((line, _)) = text.next_filled() {
        (input.notes).push(message!(
            "only the first board was read, not what follows on line {line}",
            line
        ));
    }
    let Some(mut cells) = object.cells else {
        refuse!("this JSON object has no \"cells\": a list of [row, col] pairs");
    };
    let mut pattern = object.pattern;
    pattern.cells = match object.sides {
        [Some(rows), Some(cols)] => {
            let mut board = Bitmap::new(Size::new(rows, cols)?)?;
            pairs(&mut cells, &mut |row, col| {
                let (row, col) = board.size().locate(row, col)?;
                board.set(row, col, true);
                Ok(())
            })?;
            Cells::Board(board)
        }
        [None, None] => {
            let fill = &mut |runs: &mut RunCollector| {
                pairs(&mut cells.clone(), &mut |row, col| runs.add(row, col, 1))
            };
            Cells::Plane(RunCollector::gather(input.options.memory_mib, fill)?)
        }
        _ => refuse!("a board needs both \"rows\" and \"cols\""),
    };
    Ok(pattern)
}

struct Object<'a> {
    pattern: Pattern,
    sides: [Option<u64>; 2],
    /// Where the cells start. They are read last, since the size may come after them.
    cells: Option<Lines<'a>>,
}

impl<'a> Object<'a> {
    fn member(&mut self, text: &mut Lines<'a>) -> Result<()> {
        let key = scalar(text)?;
        expect(text, ":")?;
        if text.eat("null") {
            return Ok(());
        }
        let (settings, about) = (&mut self.pattern.settings, &mut self.pattern.about);
        match &*key {
            "generation" => {
                self.pattern.generation = limits::generation_after(0, natural(&scalar(text)?)?)?;
            }
            "rule" => settings.rule = Some(scalar(text)?.parse()?),
            "order" => settings.order = Some(scalar(text)?.parse()?),
            "edges" => settings.edges = Some(scalar(text)?.parse()?),
            "seed" => settings.seed = Some(scalar(text)?.parse()?),
            "alpha" => settings.alpha = Some(scalar(text)?.parse()?),
            "rows" => self.sides[0] = Some(natural(&scalar(text)?)?),
            "cols" => self.sides[1] = Some(natural(&scalar(text)?)?),
            "name" => remarks::add(about, Remark::Name, &scalar(text)?)?,
            "author" => remarks::add(about, Remark::Author, &scalar(text)?)?,
            "comments" => list(text, ["[", "]"], &mut |text| {
                remarks::add(about, Remark::Comment, &scalar(text)?)
            })?,
            other => {
                if other == "cells" {
                    self.cells = Some(text.clone());
                }
                skip_value(text, 1)?;
            }
        }
        Ok(())
    }
}

fn pairs(text: &mut Lines, add: &mut dyn FnMut(i64, i64) -> Result<()>) -> Result<()> {
    let not_a_pair = |_| error!("each of the \"cells\" must be a pair, [row, col]");
    list(text, ["[", "]"], &mut |text| {
        expect(text, "[").map_err(not_a_pair)?;
        let row = integer(&scalar(text)?)?;
        expect(text, ",").map_err(not_a_pair)?;
        let col = integer(&scalar(text)?)?;
        expect(text, "]").map_err(not_a_pair)?;
        add(row, col)
    })
    .map_err(|error| error.at_line(text.number))
}

pub(super) fn write(snapshot: &Snapshot) -> Result<String> {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let mut text = String::from("{");
    for (key, fact) in Summary::of(snapshot).facts() {
        let value = match fact {
            Fact::Number(number) => number,
            Fact::Text(words) => quoted(&words),
        };
        text += &format!("\"{key}\":{value},");
    }
    if !snapshot.about.comments.is_empty() {
        text += "\"comments\":[";
        for comment in &snapshot.about.comments {
            text += &(quoted(&plain(comment)) + ",");
        }
        text.pop();
        text += "],";
    }
    text += "\"cells\":[";
    output::push_cells(&mut text, &snapshot.cells, |text, row, col| {
        text.push('[');
        output::push_pair(text, row, ',', col);
        text.push_str("],");
    })?;
    text.truncate(text.trim_end_matches(',').len());
    Ok(text + "]}\n")
}
