//! Which symbols may be the cells, and what a line holds if they are.

use super::lines::Line;
use std::collections::BTreeMap;

/// Two symbols. A space can only be the first.
pub type Pair = [char; 2];

/// A symbol that no text holds: the partner of one that is alone.
pub const ABSENT: char = '\0';

/// A line as cells.
#[derive(Clone, Debug)]
pub struct Row {
    /// Whether each is the second of the pair.
    pub cells: Vec<bool>,
    /// The character of the frame, and whether anything parts the cells. Rows of a board agree on it.
    pub look: (Option<char>, bool),
    /// Words come first, so this is a first row after a prompt, or else no row at all.
    pub follows_words: bool,
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn is_filler(c: char) -> bool {
    matches!(
        c,
        ' ' | '\t' | ',' | ';' | '[' | ']' | '(' | ')' | '\'' | '"'
    )
}

/// The pairs among the symbols that are commonest in lines of few symbols.
pub fn likely_pairs(lines: &[Line]) -> Vec<Pair> {
    const MOST_SYMBOLS: usize = 7;
    let mut votes = BTreeMap::new();
    for line in lines {
        let mut symbols = Vec::new();
        for c in line
            .text
            .chars()
            .rev()
            .filter(|&c| !is_filler(c) && !c.is_control())
        {
            if !symbols.contains(&c) {
                symbols.push(c);
                if symbols.len() > 3 {
                    break;
                }
            }
        }
        let (kept, weight) = if symbols.len() > 3 { (2, 1) } else { (3, 8) };
        for &c in symbols.iter().take(kept) {
            *votes.entry(c).or_insert(0usize) += weight;
        }
    }
    let mut symbols = vec![' ', ABSENT];
    for _ in 0..MOST_SYMBOLS {
        let Some((&c, _)) = votes.iter().max_by_key(|(_, votes)| **votes) else {
            break;
        };
        votes.remove(&c);
        symbols.push(c);
    }
    let later = |at: usize| symbols[at + 1..].iter();
    (symbols.iter().enumerate())
        .flat_map(|(at, &a)| later(at).map(move |&b| [a, b]))
        .collect()
}

/// The cells at the end of a line.
pub fn row(line: &str, pair: Pair) -> Option<Row> {
    if pair[0] == ' ' {
        return row_with_spaces(line, pair[1]);
    }
    let is_cell = |c| pair.contains(&c);
    let body = line.trim_end_matches(|c: char| !is_cell(c) && (is_filler(c) || is_bar(c)));
    // Any other frame shows at both ends.
    let body = match body.chars().next_back() {
        Some(c) if !is_cell(c) && !c.is_alphanumeric() && body.trim_start().starts_with(c) => {
            body.trim_end_matches([c, ' '])
        }
        _ => body,
    };
    let head = body.trim_end_matches(|c| is_cell(c) || is_filler(c) || is_bar(c));
    let tail = &body[head.len()..];
    let first = tail.find(is_cell)?;
    let cells: Vec<bool> = tail
        .chars()
        .filter(|&c| is_cell(c))
        .map(|c| c == pair[1])
        .collect();
    let frame = body[..head.len() + first].chars().find(|&c| !is_filler(c));
    Some(Row {
        look: (frame, tail[first..].chars().count() > cells.len()),
        cells,
        follows_words: head.chars().any(|c| {
            c != ' ' && (Some(c) != frame || c.is_alphanumeric() || !line.trim_end().ends_with(c))
        }),
    })
}

/// A row whose first symbol is a space, so that only its frame or its length gives its width.
fn row_with_spaces(line: &str, symbol: char) -> Option<Row> {
    let is_cell = |c| c == ' ' || c == symbol;
    let is_frame = |c: char| !is_cell(c) && !c.is_alphanumeric() && !c.is_control();
    let frame = line.trim_end().chars().next_back().filter(|&c| is_frame(c));
    let Some(frame) = frame else {
        let head = line.trim_end_matches(is_cell);
        let cells: Vec<bool> = line[head.len()..].chars().map(|c| c == symbol).collect();
        return (!cells.is_empty()).then_some(Row {
            cells,
            look: (None, false),
            follows_words: !head.is_empty(),
        });
    };
    let opening = if frame == ']' { '[' } else { frame };
    let (head, body) = line.trim_end().strip_suffix(frame)?.split_once(opening)?;
    let body = body.trim_matches(frame);
    if body.is_empty()
        || !body
            .chars()
            .all(|c| is_cell(c) || c == ',' || c == opening || c == frame)
    {
        return None;
    }
    let is_table = body.contains([',', frame]);
    let cells = if is_table {
        body.split([',', frame])
            .map(|field| field.contains(symbol))
            .collect()
    } else {
        body.chars().map(|c| c == symbol).collect()
    };
    Some(Row {
        cells,
        look: (Some(frame), is_table),
        follows_words: !head.trim().is_empty(),
    })
}
