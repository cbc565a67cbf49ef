//! The cells in a link: a board, a patch of the plane, or a tree.
//!
//! A bitmap is its height and width, then its rows at 8 cells a byte, where a 0 is followed by the
//! number of further zeros. A tree is its count of nodes and its level, then its root. A leaf is 8
//! bytes; a branch is a byte with two bits for each quarter, and then each quarter that is new, or
//! how many nodes ago it was finished.

use super::bytes::{Reader, damaged, push_number, push_signed};
use crate::pattern::tree::{EMPTY, LEAF_LEVEL, Node, NodeId, Tree, TreeBuilder};
use crate::{Bitmap, Cells, Result, Size, limits};

const BOARD: u8 = 0;
const PATCH: u8 = 1;
const TREE: u8 = 2;

const ABSENT: u8 = 0;
const NEW: u8 = 1;
const REPEATED: u8 = 2;

/// Up to this side, a bitmap may be shorter than the tree, and is quick to try.
const PATCH_SIDE: u64 = 256;

pub(super) fn write(bytes: &mut Vec<u8>, cells: &Cells) {
    let tree = match cells {
        Cells::Board(board) => {
            bytes.push(BOARD);
            return push_bitmap(bytes, board);
        }
        Cells::Plane(tree) => tree,
    };
    let start = bytes.len();
    bytes.push(TREE);
    push_number(bytes, tree.root().into());
    if tree.root() != EMPTY {
        bytes.push(tree.level());
        push_node(bytes, tree.nodes(), tree.root(), &mut 0);
    }
    if let Some(patch) = patch(tree).filter(|patch| patch.len() < bytes.len() - start) {
        bytes.truncate(start);
        bytes.extend(patch);
    }
}

fn patch(tree: &Tree) -> Option<Vec<u8>> {
    let bounds = tree
        .bounds()
        .filter(|rect| rect.rows.max(rect.cols) <= PATCH_SIDE)?;
    let mut bytes = vec![PATCH];
    push_signed(&mut bytes, bounds.top);
    push_signed(&mut bytes, bounds.left);
    push_bitmap(&mut bytes, &tree.window(bounds).ok()?);
    Some(bytes)
}

fn push_bitmap(bytes: &mut Vec<u8>, bitmap: &Bitmap) {
    let size = bitmap.size();
    push_number(bytes, size.rows() as u64);
    push_number(bytes, size.cols() as u64);
    let mut zeros = 0;
    let end_zeros = |bytes: &mut Vec<u8>, zeros: &mut usize| {
        if *zeros > 0 {
            bytes.push(0);
            push_number(bytes, std::mem::take(zeros) as u64 - 1);
        }
    };
    for row in 0..size.rows() {
        for (index, &word) in bitmap.row(row).iter().enumerate() {
            let len = (size.cols().div_ceil(8) - 8 * index).min(8);
            if word == 0 {
                zeros += len;
                continue;
            }
            for &byte in &word.to_le_bytes()[..len] {
                if byte == 0 {
                    zeros += 1;
                } else {
                    end_zeros(bytes, &mut zeros);
                    bytes.push(byte);
                }
            }
        }
    }
    end_zeros(bytes, &mut zeros);
}

/// A tree numbers its nodes in the order in which this walk finishes them, so `finished` is both a
/// count and the newest id.
fn push_node(bytes: &mut Vec<u8>, nodes: &[Node], id: NodeId, finished: &mut NodeId) {
    match nodes[id as usize] {
        Node::Leaf(bits) => bytes.extend(bits.to_le_bytes()),
        Node::Branch(_, quarters) => {
            let kinds = bytes.len();
            bytes.push(0);
            for (corner, quarter) in quarters.into_iter().enumerate() {
                if quarter > *finished {
                    bytes[kinds] |= NEW << (2 * corner);
                    push_node(bytes, nodes, quarter, finished);
                } else if quarter != EMPTY {
                    bytes[kinds] |= REPEATED << (2 * corner);
                    push_number(bytes, (*finished - quarter).into());
                }
            }
        }
    }
    *finished = id;
}

pub(super) fn read(reader: &mut Reader, memory_mib: u64) -> Result<Cells> {
    match reader.byte()? {
        BOARD => Ok(Cells::Board(read_bitmap(reader, limits::BOARD_SIDE)?)),
        PATCH => {
            let (top, left) = (reader.signed()?, reader.signed()?);
            let patch = read_bitmap(reader, PATCH_SIDE)?;
            Ok(Cells::Plane(Tree::from_bitmap(&patch, top, left)?))
        }
        TREE => read_tree(reader, memory_mib).map(Cells::Plane),
        _ => Err(damaged()),
    }
}

fn read_bitmap(reader: &mut Reader, longest_side: u64) -> Result<Bitmap> {
    let size = Size::new(reader.number()?, reader.number()?)?;
    if size.rows().max(size.cols()) as u64 > longest_side {
        return Err(damaged());
    }
    let mut bitmap = Bitmap::new(size)?;
    let stride = size.cols().div_ceil(8) as u64;
    let (mut row, mut at) = (0, 0);
    while row < size.rows() as u64 {
        match reader.byte()? {
            0 => at = reader.number()?.min(limits::BOARD_CELLS) + at + 1,
            byte => {
                bitmap.add_bits(row as i64, 8 * at as i64, byte.into());
                at += 1;
            }
        }
        if at >= stride {
            (row, at) = (row + at / stride, at % stride);
        }
    }
    Ok(bitmap)
}

fn read_tree(reader: &mut Reader, memory_mib: u64) -> Result<Tree> {
    let count = reader.number()?;
    if count == 0 {
        return Ok(Tree::default());
    }
    let level = reader.byte()?;
    if !(LEAF_LEVEL..=limits::TREE_LEVEL).contains(&level) {
        return Err(damaged());
    }
    let mut nodes = Nodes {
        builder: TreeBuilder::expecting(count, memory_mib)?,
        finished: Vec::new(),
        count,
    };
    let root = nodes.read(reader, level)?;
    nodes.builder.finish(root)
}

struct Nodes {
    builder: TreeBuilder,
    /// Each node's id and level.
    finished: Vec<(NodeId, u8)>,
    count: u64,
}

impl Nodes {
    fn read(&mut self, reader: &mut Reader, level: u8) -> Result<NodeId> {
        let id = if level == LEAF_LEVEL {
            self.builder.leaf(reader.word()?)?
        } else {
            let kinds = reader.byte()?;
            let mut quarters = [EMPTY; 4];
            for (corner, quarter) in quarters.iter_mut().enumerate() {
                *quarter = match kinds >> (2 * corner) & 3 {
                    ABSENT => EMPTY,
                    NEW => self.read(reader, level - 1)?,
                    REPEATED => self
                        .earlier(reader.number()?, level - 1)
                        .ok_or_else(damaged)?,
                    _ => return Err(damaged()),
                };
            }
            self.builder.branch(level, quarters)?
        };
        if id == EMPTY || self.finished.len() as u64 == self.count {
            return Err(damaged());
        }
        self.finished.push((id, level));
        Ok(id)
    }

    fn earlier(&self, ago: u64, level: u8) -> Option<NodeId> {
        let &(id, its_level) = self.finished.iter().nth_back(ago.try_into().ok()?)?;
        (its_level == level).then_some(id)
    }
}
