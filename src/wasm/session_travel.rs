//! The session's methods for getting about.

use super::convert;
use super::session::PageSession;
use super::session_values::{Outcome, rect};
use crate::parse_steps;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl PageSession {
    /// How many steps are left to a generation, after a return to the start if it has passed.
    #[wasm_bindgen(js_name = headFor)]
    pub fn head_for(&mut self, generation: &str) -> Outcome<u64> {
        Ok(self.session.head_for(parse_steps(generation)?)?)
    }

    /// The part of the plane that a board of this size would take its cells from.
    #[wasm_bindgen(js_name = boardOnPlane, unchecked_return_type = "{top: bigint, left: bigint}")]
    pub fn board_on_plane(&self, size: JsValue) -> Outcome<JsValue> {
        Ok(rect(self.session.board_on_plane(convert::size(&size)?)?))
    }
}
