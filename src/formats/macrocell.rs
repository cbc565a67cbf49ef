//! Golly's two-state macrocell: a line for each distinct square. It is never expanded.

use super::golly::{self, Header};
use super::text::{Lines, after, natural, unexpected, words};
use super::{Input, output};
use crate::pattern::tree::{EMPTY, LEAF_LEVEL, Node, NodeId, Tree, TreeBuilder};
use crate::{Cells, Pattern, Result, Snapshot, error, limits, refuse};
use std::borrow::Cow;

pub(super) fn read(input: &Input) -> Result<Pattern> {
    let mut lines = input.body.clone();
    match lines.next_filled() {
        Some((_, line)) if after(line, "[M2]").is_some() => {}
        first => {
            let line = first.map_or(1, |(number, _)| number);
            return Err(error!("a macrocell file starts with [M2]").at_line(line));
        }
    }
    let mut header = Header::default();
    let mut nodes = Nodes {
        builder: TreeBuilder::expecting(most_nodes(&lines), input.options.memory_mib)?,
        numbered: Vec::new(),
    };
    while let Some((number, line)) = lines.next_filled() {
        let outcome = match line.as_bytes()[0] {
            b'#' => tagged_line(&mut header, &line[1..]),
            b'.' | b'*' | b'$' => nodes.add_leaf(line),
            b'0'..=b'9' => nodes.add_branch(line),
            _ => Err(unexpected(line, number)),
        };
        outcome.map_err(|error| error.at_line(number))?;
    }
    let root = nodes.numbered.last().map_or(EMPTY, |&(id, _)| id);
    header.with_tree(nodes.builder.finish(root)?)
}

fn most_nodes(lines: &Lines) -> u64 {
    lines.rest.bytes().filter(|&byte| byte == b'\n').count() as u64
}

fn tagged_line(header: &mut Header, line: &str) -> Result<()> {
    match golly::split_tag(line) {
        ("R" | "r", rule) => header.set_rule(rule),
        ("G" | "g", generation) => header.set_generation(generation),
        _ => header.add_remark(line),
    }
}

struct Nodes {
    builder: TreeBuilder,
    /// The id and level of node 1, node 2 and so on.
    numbered: Vec<(NodeId, u8)>,
}

impl Nodes {
    fn add_leaf(&mut self, line: &str) -> Result<()> {
        let (mut bits, mut row, mut col) = (0u64, 0, 0);
        for byte in line.bytes() {
            match byte {
                b'$' => (row, col) = (row + 1, 0),
                b'.' | b'*' if row < 8 && col < 8 => {
                    bits |= u64::from(byte == b'*') << (8 * row + col);
                    col += 1;
                }
                _ => refuse!("a leaf is at most 8 by 8, and has only the characters . * and $"),
            }
        }
        self.numbered.push((self.builder.leaf(bits)?, LEAF_LEVEL));
        Ok(())
    }

    fn add_branch(&mut self, line: &str) -> Result<()> {
        let malformed = || error!("a node is five numbers: its level and its four quarters");
        let mut numbers = words(line).map(natural);
        let level = match numbers.next().ok_or_else(malformed)?? {
            1 => refuse!("this is a multi-state macrocell file, and vida reads only two states"),
            level if level > limits::TREE_LEVEL.into() => {
                refuse!(
                    "the tree is too deep: level {level} is past the limit of 63",
                    level
                )
            }
            level if level <= LEAF_LEVEL.into() => {
                refuse!("a node's level is at least 4, not {level}", level)
            }
            level => level as u8,
        };
        let mut quarters = [EMPTY; 4];
        for quarter in &mut quarters {
            *quarter = self.quarter(numbers.next().ok_or_else(malformed)??, level - 1)?;
        }
        if numbers.next().is_some() {
            return Err(malformed());
        }
        self.numbered
            .push((self.builder.branch(level, quarters)?, level));
        Ok(())
    }

    fn quarter(&self, node: u64, wanted: u8) -> Result<NodeId> {
        if node == 0 {
            return Ok(EMPTY);
        }
        match usize::try_from(node - 1)
            .ok()
            .and_then(|at| self.numbered.get(at))
        {
            Some(&(id, level)) if level == wanted => Ok(id),
            Some(&(_, level)) => refuse!(
                "node {node} has the wrong size: its level is {level}, but this quarter needs {wanted}",
                node,
                level,
                wanted
            ),
            None => refuse!("node {node} is used before it is defined", node),
        }
    }
}

pub(super) fn write(snapshot: &Snapshot) -> Result<String> {
    let tree = match &snapshot.cells {
        Cells::Plane(tree) => Cow::Borrowed(tree),
        Cells::Board(board) => {
            let place = golly::board_rect(board.size());
            Cow::Owned(Tree::from_bitmap(board, place.top, place.left)?)
        }
    };
    let mut text = format!("[M2] (vida)\n#R {}\n", golly::write_rule(snapshot));
    if snapshot.generation > 0 {
        text += &format!("#G {}\n", snapshot.generation);
    }
    text += &golly::write_remarks(snapshot);
    for node in &tree.nodes()[1..] {
        match *node {
            Node::Leaf(bits) => push_leaf(&mut text, bits),
            Node::Branch(level, quarters) => {
                output::push_natural(&mut text, level.into());
                for quarter in quarters {
                    text.push(' ');
                    output::push_natural(&mut text, quarter.into());
                }
            }
        }
        text.push('\n');
        output::check_text(&text)?;
    }
    Ok(text)
}

fn push_leaf(text: &mut String, mut bits: u64) {
    while bits != 0 {
        let mut row = bits as u8;
        while row != 0 {
            text.push(if row & 1 == 1 { '*' } else { '.' });
            row >>= 1;
        }
        text.push('$');
        bits >>= 8;
    }
}
