//! One cell at a time, for the steps that cannot run on vectors: `random` order, and a line that
//! wraps round to be its own neighbour.

use crate::{Bitmap, Setup, reference};

pub fn step(board: &mut Bitmap, setup: &Setup, generation: u64) {
    let size = board.size();
    for (row, col) in reference::sequence(size, setup, generation) {
        let alive = board.get(row, col);
        let inner = (1..size.rows() - 1).contains(&row) && (1..size.cols() - 1).contains(&col);
        let count = if inner {
            let three = |row: usize| board.bits(row as i64, col as i64 - 1) & 0b111;
            (three(row - 1) | three(row) << 3 | three(row + 1) << 6).count_ones() - u32::from(alive)
        } else {
            reference::count(board, setup.edges, row, col)
        };
        board.set(row, col, setup.rule.next(alive, count));
    }
}
