//! Side by side, the sweep and the inspector, for the page's worker.

use super::convert;
use super::session::PageSession;
use super::session_values::{Outcome, object, setup};
use crate::session::{LONGEST_SWEPT_SIDE, Session, Side};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// The side that the page means by a flag.
pub fn side(second: bool) -> Side {
    if second { Side::Second } else { Side::First }
}

/// What the page shows of a comparison, or `null`.
pub fn comparison(session: &Session) -> JsValue {
    if !session.is_comparing() {
        return JsValue::NULL;
    }
    let world = session.side(Side::Second);
    let differing = session.differing().unwrap_or(None);
    object(&[
        ("setup", setup(world.setup())),
        ("population", world.population().into()),
        ("firstDifference", session.first_difference().into()),
        ("differing", differing.map(|count| count as f64).into()),
    ])
}

#[wasm_bindgen]
impl PageSession {
    /// Starts a comparison, or starts it again with these changes to the second side.
    pub fn compare(&mut self, changes: JsValue) -> Outcome<()> {
        Ok(self.session.compare(convert::options(&changes)?.settings)?)
    }

    /// Leaves the first side alone.
    #[wasm_bindgen(js_name = stopComparing)]
    pub fn stop_comparing(&mut self) -> Outcome<()> {
        Ok(self.session.stop_comparing()?)
    }

    /// As `shade`, for the second side or for the cells that differ.
    #[wasm_bindgen(js_name = shadeCompared)]
    pub fn shade_compared(
        &mut self,
        differences: bool,
        top: i64,
        left: i64,
        rows: usize,
        cols: usize,
        shift: u32,
    ) -> Outcome<Uint8Array> {
        let (session, bytes) = self.with_buffer(rows, cols)?;
        if differences {
            session.shade_differences(top, left, cols, shift, bytes)?;
        } else {
            (session.side(Side::Second)).shade(top, left, rows, cols, shift, bytes)?;
        }
        Ok(super::view(bytes))
    }

    /// The longest side of a board that can be swept.
    #[wasm_bindgen(js_name = longestSweptSide)]
    pub fn longest_swept_side(&self) -> usize {
        LONGEST_SWEPT_SIDE
    }

    /// The round being swept. `path` has four bytes for each turn: row, column, present value,
    /// and whether that is a neighbour of the current cell.
    #[wasm_bindgen(
        unchecked_return_type = "{path: Uint8Array, turn: number, canGoBack: boolean} | null"
    )]
    pub fn round(&self) -> Outcome<JsValue> {
        let Some(round) = self.session.round()? else {
            return Ok(JsValue::NULL);
        };
        let (board, mut path) = (round.after(round.turn), Vec::new());
        let neighbours = round.neighbours();
        for &(row, col) in &round.path {
            let near = neighbours.contains(&Some((row, col))).into();
            path.extend_from_slice(&[row as u8, col as u8, board.get(row, col).into(), near]);
        }
        Ok(object(&[
            ("path", Uint8Array::from(&path[..]).into()),
            ("turn", round.turn.into()),
            ("canGoBack", round.can_go_back.into()),
        ]))
    }

    /// Moves the sweep forwards or backwards.
    #[wasm_bindgen(js_name = sweepBy)]
    pub fn sweep_by(&mut self, cells: i32) -> Outcome<()> {
        Ok(self.session.sweep_by(cells)?)
    }

    /// What the library needs to inspect a cell of one side, unless that is off the board.
    #[wasm_bindgen(js_name = packAround)]
    pub fn pack_around(&self, second: bool, row: i64, col: i64) -> Outcome<Option<Vec<u8>>> {
        Ok(self.session.pack_around(side(second), row, col)?)
    }
}
