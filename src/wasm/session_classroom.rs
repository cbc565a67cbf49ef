//! Side by side, the sweep and the inspector, for the page's worker.

use super::convert;
use super::session::PageSession;
use super::session_values::{Outcome, object, setup, words};
use crate::session::{LONGEST_SWEPT_SIDE, Session, Side};
use js_sys::{Array, Uint8Array};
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

    /// The round being swept. `path` has three bytes for each turn: row, column and present value.
    #[wasm_bindgen(
        unchecked_return_type = "{path: Uint8Array, turn: number, canGoBack: boolean} | null"
    )]
    pub fn round(&self) -> Outcome<JsValue> {
        let Some(round) = self.session.round()? else {
            return Ok(JsValue::NULL);
        };
        let (board, mut path) = (round.after(round.turn), Vec::new());
        for &(row, col) in &round.path {
            path.extend_from_slice(&[row as u8, col as u8, board.get(row, col).into()]);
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

    /// What happens to a cell next, as the protocol's `Inspection`; `null` off the board.
    pub fn inspect(&mut self, second: bool, row: i64, col: i64) -> Outcome<JsValue> {
        let Some(found) = self.session.inspect(side(second), row, col)? else {
            return Ok(JsValue::NULL);
        };
        let neighbours = found.neighbours.iter().map(|neighbour| {
            neighbour.cell.map_or(JsValue::NULL, |(row, col)| {
                object(&[
                    ("row", row.into()),
                    ("col", col.into()),
                    ("alive", neighbour.alive.into()),
                    ("isNew", neighbour.is_new.into()),
                ])
            })
        });
        let [above, beside, below] = found.counts.map(JsValue::from);
        Ok(object(&[
            ("alive", found.alive.into()),
            ("inPlace", {
                let order = self.session.side(side(second)).setup().order;
                order.is_in_place().into()
            }),
            ("neighbours", neighbours.collect::<Array>().into()),
            ("counts", Array::of3(&above, &beside, &below).into()),
            ("sentence", words(&found.sentence)),
        ]))
    }
}
