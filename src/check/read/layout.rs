//! From rows to boards: which lines belong together, and how large a board is.

use super::lines::Line;
use super::rows::{self, Pair, Row};
use crate::check::Board;
use std::collections::BTreeMap;

/// Rows of one width, each right below the last.
struct Block<'a> {
    line: usize,
    /// What may be its first row, at the end of a prompt.
    lead: Option<&'a [bool]>,
    rows: Vec<&'a [bool]>,
}

/// One way to see boards of one size in the lines.
#[derive(Clone, Debug)]
pub struct Layout {
    pub pair: Pair,
    /// A cell is set where it is the second of the pair.
    pub boards: Vec<Board>,
    /// The line on which each board starts.
    pub lines: Vec<usize>,
    /// The first line of something that looks like a board, but is not of the same size.
    pub misfit: Option<usize>,
    /// How much of the text this accounts for.
    pub weight: usize,
    /// Trailing spaces were lost, so the boards end at their last live row and column.
    pub is_trimmed: bool,
}

/// The layouts that `pair` gives.
pub fn layouts(lines: &[Line], pair: Pair) -> Vec<Layout> {
    let rows: Vec<Option<Row>> = lines
        .iter()
        .map(|line| rows::row(&line.text, pair))
        .collect();
    let mut shapes = BTreeMap::new();
    for row in rows.iter().flatten() {
        let votes = match (row.follows_words, is_uniform(&row.cells)) {
            (true, _) if row.cells.len() < 3 => continue,
            (true, _) => 1,
            (false, true) => 4,
            (false, false) => 8,
        };
        *shapes.entry((row.cells.len(), row.look)).or_insert(0usize) += votes;
    }
    let mut found = Vec::new();
    for _ in 0..3 {
        let Some((&shape, _)) = shapes.iter().max_by_key(|(_, votes)| **votes) else {
            break;
        };
        shapes.remove(&shape);
        let tight = blocks(lines, &rows, shape, false);
        let mut sized = by_height(&tight, pair);
        // Rows that each stand alone are boards of one row, or else double-spaced.
        if tight.iter().all(|block| block.rows.len() <= 1) {
            let loose = by_height(&blocks(lines, &rows, shape, true), pair).into_iter();
            sized.extend(
                loose.filter(|layout| layout.boards.len() > 1 && layout.boards[0].rows() > 1),
            );
        }
        for mut layout in sized {
            layout.misfit = misfit(lines, &rows, &layout);
            found.push(layout);
        }
    }
    found.extend(trimmed(lines, &rows, pair));
    found
}

pub fn is_uniform(cells: &[bool]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

type Shape = (usize, (Option<char>, bool));

fn blocks<'a>(
    lines: &[Line],
    rows: &'a [Option<Row>],
    (width, look): Shape,
    double_spaced: bool,
) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut next = None;
    for (at, row) in rows.iter().enumerate() {
        let Some(row) = row else { continue };
        let line = lines[at].number;
        if row.follows_words && row.cells.len() >= width {
            let lead = Some(&row.cells[row.cells.len() - width..]);
            blocks.push(Block {
                line,
                lead,
                rows: Vec::new(),
            });
        } else if !row.follows_words && (row.cells.len(), row.look) == (width, look) {
            match blocks.last_mut().filter(|_| next == Some(at)) {
                Some(block) => block.rows.push(&row.cells),
                None => blocks.push(Block {
                    line,
                    lead: None,
                    rows: vec![&row.cells],
                }),
            }
        } else {
            continue;
        }
        let skips = double_spaced && lines.get(at + 1).is_some_and(|line| line.text.is_empty());
        next = Some(at + 1 + usize::from(skips));
    }
    blocks
}

/// A layout for each of the two heights that the most rows agree on.
fn by_height(blocks: &[Block], pair: Pair) -> Vec<Layout> {
    let mut heights = BTreeMap::new();
    for block in blocks {
        let height = block.rows.len();
        for height in height.max(1)..=height + usize::from(block.lead.is_some()) {
            *heights.entry(height).or_insert(0) += height;
        }
    }
    let mut found = Vec::new();
    for _ in 0..2 {
        let Some((&height, _)) = heights.iter().max_by_key(|(_, rows)| **rows) else {
            break;
        };
        heights.remove(&height);
        let (mut boards, mut lines, mut weight) = (Vec::new(), Vec::new(), 0);
        for block in blocks {
            let mut rows = block.rows.clone();
            if let Some(lead) = block.lead.filter(|_| rows.len() + 1 == height) {
                rows.insert(0, lead);
                // The end of a heading, such as a run of dashes, can pass for a row.
                weight += usize::from(!is_uniform(lead) && lead.len() > 2) * 4;
            } else if rows.len() == height + 1
                && height > 1
                && is_uniform(rows[height])
                && blocks.len() > 2
            {
                rows.pop();
            }
            // Several boards may follow one another with no line between them.
            if rows.is_empty() || rows.len() % height != 0 || height == 1 && rows.len() > 1 {
                continue;
            }
            weight += 8 * block.rows.len().min(rows.len()) - (rows.len() / height - 1);
            for (at, rows) in rows.chunks(height).enumerate() {
                boards.push(Board::from_fn(height, rows[0].len(), |row, col| {
                    rows[row][col]
                }));
                lines.push(block.line + at * height);
            }
        }
        if !boards.is_empty() {
            found.push(Layout {
                pair,
                boards,
                lines,
                misfit: None,
                weight,
                is_trimmed: false,
            });
        }
    }
    found
}

/// The first line of some rows that are no board, and yet hold half as many cells as one.
fn misfit(lines: &[Line], rows: &[Option<Row>], layout: &Layout) -> Option<usize> {
    let board = &layout.boards[0];
    let mut starts = layout.lines.iter().peekable();
    let (mut to_skip, mut cells, mut first) = (0, 0, None);
    for (line, row) in lines.iter().zip(rows) {
        let Some(row) = row else { continue };
        if to_skip == 0 && starts.next_if(|&&start| start <= line.number).is_some() {
            (to_skip, cells, first) = (board.rows() + usize::from(row.follows_words), 0, None);
        }
        if to_skip > 0 {
            to_skip -= 1;
        } else if !row.follows_words && !is_uniform(&row.cells) && line.number > layout.lines[0] {
            cells += row.cells.len();
            first.get_or_insert(line.number);
            if cells * 2 >= board.cells.len() {
                return first;
            }
        }
    }
    None
}

/// Boards between headings, with a space for a dead cell and no trailing spaces.
fn trimmed(lines: &[Line], rows: &[Option<Row>], pair: Pair) -> Option<Layout> {
    let bare = |at: usize| {
        rows[at]
            .as_ref()
            .filter(|row| !row.follows_words && row.look.0.is_none())
    };
    let filled = || (0..lines.len()).filter_map(bare);
    let width = filled().map(|row| row.cells.len()).max()?;
    let has_trailing_spaces = filled().any(|row| row.cells.last() == Some(&false));
    if pair[0] != ' ' || has_trailing_spaces || filled().all(|row| is_uniform(&row.cells)) {
        return None;
    }
    let all: Vec<usize> = (0..lines.len()).collect();
    let parts = all.split(|&at| bare(at).is_none() && !lines[at].text.is_empty());
    let last_filled = |part: &[usize]| part.iter().rposition(|&at| bare(at).is_some());
    let mut parts: Vec<&[usize]> = parts.filter(|part| !part.is_empty()).collect();
    let bottom = parts.iter().filter_map(|part| last_filled(part)).max()?;
    parts.retain(|part| last_filled(part).is_some() || part.len() > bottom.max(1));
    let top = (parts.iter())
        .filter_map(|part| part.iter().position(|&at| bare(at).is_some()))
        .min()?;
    if parts.len().saturating_mul(bottom + 1).saturating_mul(width) > crate::check::TRANSCRIPT_BYTES
    {
        return None;
    }
    let board = |part: &&[usize]| {
        Board::from_fn(bottom + 1 - top, width, |row, col| {
            let row = part.get(top + row).and_then(|&at| bare(at));
            row.is_some_and(|row| row.cells.get(col) == Some(&true))
        })
    };
    Some(Layout {
        pair,
        boards: parts.iter().map(board).collect(),
        lines: parts.iter().map(|part| lines[part[0]].number).collect(),
        misfit: None,
        weight: 8 * filled().count() - 1,
        is_trimmed: true,
    })
}
