//! Builds a tree from the leaves up.

use super::{EMPTY, LEAF_LEVEL, Node, NodeId, Tree, quarter_corners};
use crate::{Bitmap, Rect, Result, limits};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// What a node costs at the peak: here, in the table, and in the finished tree.
const NODE_BYTES: u64 = 64;

/// Gives equal squares the same id, and the empty square [`EMPTY`].
pub struct TreeBuilder {
    nodes: Vec<Node>,
    ids: HashTable<NodeId>,
    memory_mib: u64,
}

impl TreeBuilder {
    /// A builder that refuses to grow past `memory_mib`.
    pub fn new(memory_mib: u64) -> Self {
        Self {
            nodes: Tree::default().nodes,
            ids: HashTable::new(),
            memory_mib,
        }
    }

    /// A builder for `count` nodes, or a refusal if they cannot fit in `memory_mib`.
    pub(crate) fn expecting(count: u64, memory_mib: u64) -> Result<Self> {
        if count.saturating_mul(NODE_BYTES) >> 20 >= memory_mib {
            return Err(limits::too_large_for_plane(memory_mib));
        }
        Ok(Self::new(memory_mib))
    }

    /// Makes room for about `count` nodes in a new builder, since growing its table costs as much
    /// as filling it. Without the room, the table still grows.
    pub(crate) fn with_room_for(mut self, count: usize) -> Self {
        let most = self.memory_mib.saturating_mul((1 << 20) / NODE_BYTES);
        debug_assert!(self.ids.is_empty());
        let _ = self.ids.try_reserve(most.min(count as u64) as usize, |_| 0);
        self
    }

    /// The leaf with these bits.
    pub fn leaf(&mut self, bits: u64) -> Result<NodeId> {
        if bits == 0 {
            return Ok(EMPTY);
        }
        self.intern(Node::Leaf(bits))
    }

    /// The square of `level` made of four earlier ones of the level below.
    pub fn branch(&mut self, level: u8, quarters: [NodeId; 4]) -> Result<NodeId> {
        if quarters == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        self.intern(Node::Branch(level, quarters))
    }

    /// The square of `level`, 6 at most, at `top, left` of a tile: 64 rows of 64 bits.
    pub fn tile(&mut self, rows: &[u64; 64], top: i64, left: i64, level: u8) -> Result<NodeId> {
        let band = &rows[top as usize..][..1 << level];
        let columns = u64::MAX >> (64 - (1 << level)) << left;
        if band.iter().all(|row| row & columns == 0) {
            return Ok(EMPTY);
        }
        if level == LEAF_LEVEL {
            let bytes = std::array::from_fn(|row| (band[row] >> left) as u8);
            return self.leaf(u64::from_le_bytes(bytes));
        }
        self.divide(top, left, level, &mut |builder, top, left| {
            builder.tile(rows, top, left, level - 1)
        })
    }

    /// The square of `level` at `top, left` of `bitmap`.
    pub(super) fn copy(
        &mut self,
        bitmap: &Bitmap,
        top: i64,
        left: i64,
        level: u8,
    ) -> Result<NodeId> {
        let square = Rect::new(top, left, 1 << level, 1 << level);
        if square.intersection(bitmap.size().rect()).is_none() {
            return Ok(EMPTY);
        }
        if level <= 6 {
            let rows = std::array::from_fn(|row| bitmap.bits(top + row as i64, left));
            return self.tile(&rows, 0, 0, level);
        }
        self.divide(top, left, level, &mut |builder, top, left| {
            builder.copy(bitmap, top, left, level - 1)
        })
    }

    /// The square of `level` at `top, left`, with the quarters that `quarter` builds at their corners.
    pub fn divide(
        &mut self,
        top: i64,
        left: i64,
        level: u8,
        quarter: &mut dyn FnMut(&mut Self, i64, i64) -> Result<NodeId>,
    ) -> Result<NodeId> {
        let mut quarters = [EMPTY; 4];
        for (id, (top, left)) in quarters.iter_mut().zip(quarter_corners(top, left, level)) {
            *id = quarter(self, top, left)?;
        }
        self.branch(level, quarters)
    }

    /// The tree with `root` centred on the plane, less its empty margins and the nodes it does not use.
    pub fn finish(mut self, root: NodeId) -> Result<Tree> {
        let root = self.tightened(root)?;
        drop(self.ids);
        let mut tree = Tree::default();
        tree.nodes
            .try_reserve_exact(self.nodes.len())
            .map_err(|_| limits::out_of_memory())?;
        let mut new_ids = limits::filled(EMPTY, self.nodes.len())?;
        keep(&self.nodes, root, &mut new_ids, &mut tree.nodes);
        tree.nodes.shrink_to_fit();
        Ok(tree)
    }

    /// The smallest branch with the same centre and the same cells.
    fn tightened(&mut self, root: NodeId) -> Result<NodeId> {
        match self.nodes[root as usize] {
            Node::Leaf(0) => Ok(EMPTY),
            Node::Leaf(bits) => {
                let mut rows = [0; 64];
                for (row, byte) in rows[4..].iter_mut().zip(bits.to_le_bytes()) {
                    *row = u64::from(byte) << 4;
                }
                self.tile(&rows, 0, 0, LEAF_LEVEL + 1)
            }
            Node::Branch(level, _) if level == LEAF_LEVEL + 1 => Ok(root),
            Node::Branch(level, quarters) => {
                let mut middle = [EMPTY; 4];
                for (corner, id) in quarters.into_iter().enumerate() {
                    if let Node::Branch(_, mut parts) = self.nodes[id as usize] {
                        middle[corner] = std::mem::replace(&mut parts[3 - corner], EMPTY);
                        if parts != [EMPTY; 4] {
                            return Ok(root);
                        }
                    }
                }
                let inner = self.branch(level - 1, middle)?;
                self.tightened(inner)
            }
        }
    }

    fn intern(&mut self, node: Node) -> Result<NodeId> {
        let Self { nodes, ids, .. } = self;
        let hash = FxBuildHasher.hash_one(node);
        if let Some(&id) = ids.find(hash, |&id| nodes[id as usize] == node) {
            return Ok(id);
        }
        if (nodes.len() as u64 * NODE_BYTES) >> 20 >= self.memory_mib {
            return Err(limits::too_large_for_plane(self.memory_mib));
        }
        nodes.try_reserve(1).map_err(|_| limits::out_of_memory())?;
        let id = nodes.len() as NodeId;
        nodes.push(node);
        let rehash = |&id: &NodeId| FxBuildHasher.hash_one(nodes[id as usize]);
        ids.try_reserve(1, rehash)
            .map_err(|_| limits::out_of_memory())?;
        ids.insert_unique(hash, id, rehash);
        Ok(id)
    }
}

/// Copies a node to `kept` after its quarters, once, which numbers equal trees alike.
fn keep(nodes: &[Node], id: NodeId, new_ids: &mut [NodeId], kept: &mut Vec<Node>) -> NodeId {
    if id != EMPTY && new_ids[id as usize] == EMPTY {
        let mut node = nodes[id as usize];
        if let Node::Branch(_, quarters) = &mut node {
            *quarters = quarters.map(|quarter| keep(nodes, quarter, new_ids, kept));
        }
        new_ids[id as usize] = kept.len() as NodeId;
        kept.push(node);
    }
    new_ids[id as usize]
}
