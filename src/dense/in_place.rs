//! One cell after another, 256 at a time.
//!
//! While a line is swept, seven neighbours of each cell are already known: the line behind is
//! finished, and the line ahead and the next cell are untouched. Only the cell just visited is open,
//! so each new state is a [`Pending`] function of that one bit, and such functions compose.
//!
//! 1. All 256 stripes are swept together, each cell in terms of the cell before its stripe.
//! 2. The ends of the stripes are solved from the start of the line. One cell that does not care
//!    about its predecessor cuts the chain, so this seldom takes long.
//! 3. Every cell is given the value before its stripe.

use super::grid::Grid;
use super::layout::Layout;
use crate::Rule;
use crate::kernel::{
    Block, Circuit, Count, Job, PARTS, Pending, Vector, full_add, shifted_down, shifted_up,
};
use fearless_simd::{Simd, prelude::*, u64x4};

/// One step, line after line. A wrapping board needs two lines at least.
pub struct Step<'a> {
    pub grid: &'a mut Grid,
    pub rule: Rule,
    /// Whether odd lines are swept from their end.
    pub zigzag: bool,
}

/// A line and the two beside it.
struct Lines<'a> {
    behind: &'a [Block],
    own: &'a mut [Block],
    ahead: &'a [Block],
}

impl Job for Step<'_> {
    type Cells<S: Simd> = Vector<S>;
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, circuit: &impl Circuit<Vector<S>>) {
        let stride = self.grid.layout.stride();
        let mut flips = vec![Block::default(); stride];
        for at in 0..self.grid.lines {
            // The first line sees the last one old, and the last sees the first one new.
            if at < 2 {
                self.grid.wrap_lines();
            }
            let Grid { layout, blocks, .. } = self.grid;
            let (behind, rest) = blocks[at * stride..][..3 * stride].split_at_mut(stride);
            let (own, ahead) = rest.split_at_mut(stride);
            let lines = Lines { behind, own, ahead };
            if self.zigzag && at % 2 == 1 {
                sweep::<S, true>(simd, circuit, self.rule, layout, lines, &mut flips);
            } else {
                sweep::<S, false>(simd, circuit, self.rule, layout, lines, &mut flips);
            }
        }
    }
}

#[inline(always)]
fn sweep<S: Simd, const BACKWARDS: bool>(
    simd: S,
    circuit: &impl Circuit<Vector<S>>,
    rule: Rule,
    layout: &Layout,
    mut lines: Lines,
    flips: &mut [Block],
) {
    let depth = layout.depth;
    let (first, last) = if BACKWARDS {
        (layout.last, (1, 0))
    } else {
        ((1, 0), layout.last)
    };
    let was = |(slot, bit): (usize, usize)| layout.wraps && lines.own[slot].get(bit);
    let (first_was, last_was) = (was(first), was(last));
    // The first cell's predecessor is the copy of the last one. Where that lies in a halo, the
    // stripes do not pass over it, so it enters here.
    let (halo, spot, end) = match BACKWARDS {
        false => (0, Block::FIRST_BIT, depth),
        true if layout.last.0 == depth => (depth + 1, layout.last_bit, 1),
        true => (depth + 1, Block::default(), 1),
    };
    let entry = lines.own[halo].whole(simd) & spot.whole(simd);

    for part in 0..PARTS {
        sweep_stripes::<S, BACKWARDS>(simd, circuit, part, &layout.masks, &mut lines, flips);
    }

    let (ends, open) = (lines.own[end].whole(simd), flips[end].whole(simd));
    let before_stripes = if BACKWARDS {
        solve::<S, true>(shifted_down(ends) | entry, shifted_down(open))
    } else {
        solve::<S, false>(shifted_up(ends) | entry, shifted_up(open))
    };
    for (block, flips) in lines.own[1..=depth].iter_mut().zip(&flips[1..=depth]) {
        block.set_whole(block.whole(simd) ^ (flips.whole(simd) & before_stripes));
    }
    layout.seal(simd, lines.own);

    // Across a wrapping edge, the last cell must see the first one's new value, not its old one.
    if layout.wraps && layout.len > 1 && lines.own[first.0].get(first.1) != first_was {
        let (slot, bit) = last;
        let mut count =
            u32::from(lines.own[slot - 1].get(bit)) + u32::from(lines.own[slot + 1].get(bit));
        for slot in slot - 1..slot + 2 {
            count += u32::from(lines.behind[slot].get(bit)) + u32::from(lines.ahead[slot].get(bit));
        }
        lines.own[slot].set(bit, rule.next(last_was, count));
        layout.seal(simd, lines.own);
    }
}

/// Leaves each cell as a [`Pending`] on the cell before its stripe: the base in the line itself.
#[inline(always)]
fn sweep_stripes<S: Simd, const BACKWARDS: bool>(
    simd: S,
    circuit: &impl Circuit<Vector<S>>,
    part: usize,
    masks: &[Block],
    lines: &mut Lines,
    flips: &mut [Block],
) {
    let own = &mut *lines.own;
    let len = own.len();
    let (behind, ahead) = (&lines.behind[..len], &lines.ahead[..len]);
    let (masks, flips) = (&masks[..len], &mut flips[..len]);
    let (halo, start) = if BACKWARDS {
        (len - 1, len - 2)
    } else {
        (0, 1)
    };
    let mut cell = own[start].part(simd, part);
    let mut left = (
        behind[halo].part(simd, part),
        behind[start].part(simd, part),
    );
    let mut right = (ahead[halo].part(simd, part), ahead[start].part(simd, part));
    let mut visited = Pending {
        base: Vector::splat(simd, 0),
        flips: Vector::splat(simd, u64::MAX),
    };
    for turn in 2..len {
        let next = if BACKWARDS { len - 1 - turn } else { turn };
        let slot = if BACKWARDS { next + 1 } else { next - 1 };
        let after = own[next].part(simd, part);
        let (left_after, right_after) =
            (behind[next].part(simd, part), ahead[next].part(simd, part));
        let count = Count::of_seven(
            full_add(left.0, left.1, left_after),
            after,
            full_add(right.0, right.1, right_after),
        );
        let mut pending = circuit.pending(cell, count);
        let mask = masks[slot].part(simd, part);
        pending.flips &= mask;
        pending.base &= mask;
        if BACKWARDS {
            // The copy of the first cell lies in the sweep's way, past the last one.
            pending.base |= cell & !mask;
        }
        visited = pending.after(visited);
        own[slot].set_part(part, visited.base);
        flips[slot].set_part(part, visited.flips);
        (cell, left, right) = (after, (left.1, left_after), (right.1, right_after));
    }
}

/// Solves `x[i] = base[i] ^ (flips[i] & x[i - 1])` over 256 bits, or its mirror image:
/// by doubling within each word, then from word to word.
#[inline(always)]
fn solve<S: Simd, const BACKWARDS: bool>(mut base: u64x4<S>, mut flips: u64x4<S>) -> u64x4<S> {
    for distances in [&[1, 2][..], &[4, 8, 16, 32]] {
        for &distance in distances {
            if BACKWARDS {
                base ^= flips & (base >> distance);
                flips &= !(!flips >> distance);
            } else {
                base ^= flips & (base << distance);
                flips &= !(!flips << distance);
            }
        }
        if flips.simd_eq(0).all_true() {
            return base;
        }
    }
    let mut solved = base;
    for _ in 1..4 {
        let carries = if BACKWARDS {
            (solved & 1).shift_elements_left::<1>(0)
        } else {
            (solved >> 63).shift_elements_right::<1>(0)
        };
        solved = base ^ (flips & !(carries - 1));
    }
    solved
}
