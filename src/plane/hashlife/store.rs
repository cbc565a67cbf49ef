//! The squares that HashLife knows, each stored once.

use super::leaf::Leaf;
use super::memo::Memo;
use super::pool::{EMPTY, Id, Keyed, Pool, TAG_BIT};
use crate::plane::engine::Stop;
use std::cell::Cell;

/// North-west, north-east, south-west, south-east.
pub type Quad = [Id; 4];

#[derive(Clone, Default)]
pub struct Node {
    pub quad: Quad,
    /// The population once it is counted, if it fits; else 0.
    pub population: Cell<u32>,
}

/// The low bits pick a shard, and the high half a place in it.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let first = a.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let second = b.wrapping_mul(0xd6e8_feb8_6659_fd93);
    let mixed =
        (first ^ second.rotate_left(32) ^ (first >> 29)).wrapping_mul(0xff51_afd7_ed55_8ccd);
    mixed ^ (mixed >> 58)
}

#[inline(always)]
pub fn hash_quad(&[nw, ne, sw, se]: &Quad) -> u64 {
    let pair = |low: Id, high: Id| u64::from(low) | u64::from(high) << 32;
    mix(pair(nw, ne), pair(sw, se))
}

impl Keyed for Node {
    const TAG: Id = 0;

    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        self.quad == other.quad
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        hash_quad(&self.quad)
    }
}

impl Keyed for Leaf {
    const TAG: Id = TAG_BIT;

    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        self == other
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.words();
        mix(mix(a, b), mix(d, c))
    }
}

pub struct Store {
    pub leaves: Pool<Leaf>,
    pub nodes: Pool<Node>,
    pub memo: Memo,
    /// The memory that is left.
    pub room: usize,
}

impl Store {
    pub fn new(mut room: usize) -> Result<Self, Stop> {
        Ok(Self {
            leaves: Pool::new(&mut room)?,
            nodes: Pool::new(&mut room)?,
            memo: Memo::new(&mut room)?,
            room,
        })
    }

    #[inline]
    pub fn leaf(&mut self, leaf: &Leaf) -> Result<Id, Stop> {
        if *leaf == Leaf::default() {
            return Ok(EMPTY);
        }
        self.leaves.intern(*leaf, &mut self.room)
    }

    #[inline(never)]
    pub fn node(&mut self, quad: Quad) -> Result<Id, Stop> {
        if quad == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        let population = Cell::new(0);
        self.nodes.intern(Node { quad, population }, &mut self.room)
    }

    #[inline(always)]
    pub fn quad(&self, id: Id) -> Quad {
        self.nodes[id].quad
    }

    #[inline(always)]
    pub fn four_leaves(&self, [nw, ne, sw, se]: Quad) -> [&Leaf; 4] {
        [
            &self.leaves[nw],
            &self.leaves[ne],
            &self.leaves[sw],
            &self.leaves[se],
        ]
    }

    /// The sixteen quarters of four nodes, in reading order.
    #[inline(always)]
    pub fn sixteenths(&self, [nw, ne, sw, se]: Quad) -> [Id; 16] {
        let (a, b, c, d) = (self.quad(nw), self.quad(ne), self.quad(sw), self.quad(se));
        [
            a[0], a[1], b[0], b[1], a[2], a[3], b[2], b[3], c[0], c[1], d[0], d[1], c[2], c[3],
            d[2], d[3],
        ]
    }
}

/// The 2 by 2 part of a square `grid` that starts at `row, col`.
#[inline(always)]
pub fn quad_at<const N: usize>(grid: &[Id; N], row: usize, col: usize) -> Quad {
    let side = const { N.isqrt() };
    let at = row * side + col;
    [grid[at], grid[at + 1], grid[at + side], grid[at + side + 1]]
}
