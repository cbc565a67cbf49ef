//! Builds a tree from pieces of tiles that come in any sequence.

use super::{EMPTY, NodeId, Tree, TreeBuilder, level_covering, root_rect};
use crate::{Rect, Result};

/// The level of a tile, which is as wide as a word.
const TILE_LEVEL: u8 = 6;

impl TreeBuilder {
    /// The tree of `pieces`. Each lies in one tile of the tree's grid of 64 by 64, whose top-left
    /// cell is `corner_of` it; `draw` adds its cells to the tile's rows.
    pub(crate) fn gather<T>(
        mut self,
        pieces: &mut [T],
        corner_of: &impl Fn(&T) -> (i64, i64),
        draw: &impl Fn(&T, &mut [u64; 64]),
    ) -> Result<Tree> {
        let tiles = pieces
            .iter()
            .map(corner_of)
            .map(|(top, left)| Rect::new(top, left, 64, 64));
        let Some(bounds) = tiles.reduce(Rect::union) else {
            return Ok(Tree::default());
        };
        let level = level_covering(bounds, TILE_LEVEL + 1)?;
        let root = root_rect(level);
        let id = self.square(
            &mut ([0; 64], EMPTY),
            pieces,
            (root.top, root.left),
            level,
            corner_of,
            draw,
        )?;
        self.finish(id)
    }

    /// The square of `level` at `top, left`, which holds exactly `pieces`.
    /// A long run makes the same tile over and over, so the `last` one is kept with its id.
    fn square<T>(
        &mut self,
        last: &mut ([u64; 64], NodeId),
        mut pieces: &mut [T],
        (top, left): (i64, i64),
        level: u8,
        corner_of: &impl Fn(&T) -> (i64, i64),
        draw: &impl Fn(&T, &mut [u64; 64]),
    ) -> Result<NodeId> {
        if pieces.is_empty() {
            return Ok(EMPTY);
        }
        if level == TILE_LEVEL {
            let mut rows = [0; 64];
            pieces.iter().for_each(|piece| draw(piece, &mut rows));
            if rows != last.0 {
                *last = (rows, self.tile(&rows, 0, 0, level)?);
            }
            return Ok(last.1);
        }
        let half = 1 << (level - 1);
        self.divide(top, left, level, &mut |builder, top, left| {
            // The quarters come in reading order, so the pieces of earlier ones are gone.
            let mut inside = 0;
            for at in 0..pieces.len() {
                let corner = corner_of(&pieces[at]);
                if corner.0 < top + half && corner.1 < left + half {
                    pieces.swap(inside, at);
                    inside += 1;
                }
            }
            let (quarter, rest) = std::mem::take(&mut pieces).split_at_mut(inside);
            pieces = rest;
            builder.square(last, quarter, (top, left), level - 1, corner_of, draw)
        })
    }
}
