//! Cells on the plane, as a quadtree in which equal squares are stored once.
//!
//! A node of level `k` is a square of side 2^k. Every root is centred on the same point, that of
//! a macrocell file: its south-east quarter starts at [`CENTRE`]. So files and engines exchange
//! trees without shifting them, and a huge pattern is never expanded.

use super::runs::runs_of_row;
use super::{Bitmap, RunSink};
use crate::{Rect, Result, limits};

mod builder;
mod gather;
pub use builder::TreeBuilder;

/// The `(row, col)` at which the south-east quarter of every root starts.
pub const CENTRE: (i64, i64) = (1, 0);
/// The level of a leaf, which is 8 by 8.
pub const LEAF_LEVEL: u8 = 3;

/// A node's index in its tree.
pub type NodeId = u32;
/// The empty square of any level.
pub const EMPTY: NodeId = 0;

/// One square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// Byte `r` is row `r`, and its bit `c` is column `c`.
    Leaf(u64),
    /// Its level, and its quarters: north-west, north-east, south-west, south-east.
    Branch(u8, [NodeId; 4]),
}

/// The cells that a root of `level` covers.
pub fn root_rect(level: u8) -> Rect {
    let half = 1 << (level - 1);
    Rect::new(CENTRE.0 - half, CENTRE.1 - half, 1 << level, 1 << level)
}

/// The lowest level, no lower than `least`, whose root covers `rect`.
pub fn level_covering(rect: Rect, least: u8) -> Result<u8> {
    (least..=limits::TREE_LEVEL)
        .find(|&level| root_rect(level).covers(rect))
        .ok_or_else(limits::off_the_plane)
}

/// The top-left cells of the quarters of a square of `level` at `top, left`.
pub fn quarter_corners(top: i64, left: i64, level: u8) -> [(i64, i64); 4] {
    let (middle_row, middle_col) = (top + (1 << (level - 1)), left + (1 << (level - 1)));
    [
        (top, left),
        (top, middle_col),
        (middle_row, left),
        (middle_row, middle_col),
    ]
}

/// A pattern on the plane. Its form is canonical: trees with the same cells are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            nodes: vec![Node::Leaf(0)],
        }
    }
}

impl Tree {
    /// The cells of `bitmap`, with its top-left cell at `top, left`.
    pub fn from_bitmap(bitmap: &Bitmap, top: i64, left: i64) -> Result<Tree> {
        let place = Rect {
            top,
            left,
            ..bitmap.size().rect()
        };
        let level = level_covering(place, LEAF_LEVEL + 1)?;
        let root = root_rect(level);
        let mut builder = TreeBuilder::new(u64::MAX);
        let id = builder.copy(bitmap, root.top - top, root.left - left, level)?;
        builder.finish(id)
    }

    /// The nodes by id: [`EMPTY`] first, quarters before their square, and the root last.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The root: a branch, or [`EMPTY`].
    pub fn root(&self) -> NodeId {
        self.nodes.len() as NodeId - 1
    }

    /// The root's level.
    pub fn level(&self) -> u8 {
        match self.nodes[self.root() as usize] {
            Node::Branch(level, _) => level,
            Node::Leaf(_) => LEAF_LEVEL + 1,
        }
    }

    /// How much memory the tree takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
    }

    /// The root's value, computed once for each distinct node. An empty square has `leaf(0)`.
    pub fn fold<T: Copy>(&self, leaf: impl Fn(u64) -> T, branch: impl Fn(u8, [T; 4]) -> T) -> T {
        let mut values = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match *node {
                Node::Leaf(bits) => leaf(bits),
                Node::Branch(level, quarters) => {
                    branch(level, quarters.map(|id| values[id as usize]))
                }
            });
        }
        values[self.root() as usize]
    }

    /// How many cells are alive.
    pub fn population(&self) -> u128 {
        self.fold(
            |bits| bits.count_ones().into(),
            |_, quarters| quarters.iter().sum(),
        )
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        let inside = self.fold(leaf_bounds, |level, quarters| {
            let placed = quarters.into_iter().zip(quarter_corners(0, 0, level));
            placed
                .filter_map(|(rect, (top, left))| Some(rect?.moved(top, left)))
                .reduce(Rect::union)
        })?;
        let root = root_rect(self.level());
        Some(inside.moved(root.top, root.left))
    }

    /// A copy of the cells in `rect`.
    pub fn window(&self, rect: Rect) -> Result<Bitmap> {
        let mut window = Bitmap::new(rect.size()?)?;
        self.leaves(rect, &mut |top, left, bits| {
            for (row, byte) in (top..).zip(bits.to_le_bytes()) {
                window.add_bits(row - rect.top, left - rect.left, byte.into());
            }
        });
        Ok(window)
    }

    /// Gives `visit` the top-left cell and the bits of every leaf with live cells that meets `rect`.
    pub fn leaves(&self, rect: Rect, visit: &mut dyn FnMut(i64, i64, u64)) {
        let root = root_rect(self.level());
        let mut waiting = vec![(self.root(), root.top, root.left, self.level())];
        while let Some((id, top, left, level)) = waiting.pop() {
            let square = Rect::new(top, left, 1 << level, 1 << level);
            if id == EMPTY || square.intersection(rect).is_none() {
                continue;
            }
            match self.nodes[id as usize] {
                Node::Leaf(bits) => visit(top, left, bits),
                Node::Branch(_, quarters) => waiting.extend(
                    (quarters.into_iter().zip(quarter_corners(top, left, level)))
                        .map(|(id, (top, left))| (id, top, left, level - 1)),
                ),
            }
        }
    }

    /// Gives `sink` every longest run of live cells, in reading order, until it fails.
    ///
    /// This expands the tree, so a caller first checks with [`Tree::fold`] that it is small enough.
    pub fn runs(&self, sink: RunSink) -> Result<()> {
        let root = root_rect(self.level());
        self.band_runs(&[(root.left, self.root())], root.top, self.level(), sink)
    }

    /// `band` holds the squares that share their rows, left to right, with their first columns.
    fn band_runs(&self, band: &[(i64, NodeId)], top: i64, level: u8, sink: RunSink) -> Result<()> {
        if band.is_empty() {
            return Ok(());
        }
        if level == LEAF_LEVEL {
            for row in 0..8 {
                let bytes = band
                    .iter()
                    .filter_map(|&(left, id)| match self.nodes[id as usize] {
                        Node::Leaf(bits) => Some((left, bits >> (8 * row) & 0xff)),
                        Node::Branch(..) => None,
                    });
                runs_of_row(top + row, bytes, sink)?;
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (west, top) in [(0, top), (2, top + half)] {
            let mut halves = Vec::new();
            halves
                .try_reserve(2 * band.len())
                .map_err(|_| limits::out_of_memory())?;
            for &(left, id) in band {
                if let Node::Branch(_, quarters) = self.nodes[id as usize] {
                    let pair = [(left, quarters[west]), (left + half, quarters[west + 1])];
                    halves.extend(pair.into_iter().filter(|&(_, id)| id != EMPTY));
                }
            }
            self.band_runs(&halves, top, level - 1, sink)?;
        }
        Ok(())
    }
}

fn leaf_bounds(bits: u64) -> Option<Rect> {
    let last_row = bits.checked_ilog2()? / 8;
    let columns = bits.to_le_bytes().iter().fold(0, |all, row| all | row);
    Some(Rect::spanning(
        (
            (bits.trailing_zeros() / 8).into(),
            columns.trailing_zeros().into(),
        ),
        (last_row.into(), columns.ilog2().into()),
    ))
}
