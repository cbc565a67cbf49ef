//! Selecting and placing, for the page's worker. A rectangle is `[top, left, rows, cols]`, and a
//! turn has a bit each for transposing, flipping across and flipping down.

use super::session::PageSession;
use super::session_values::{Outcome, rect};
use crate::Rect;
use crate::session::Turn;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

fn area(numbers: &[i64]) -> Rect {
    let [top, left, rows, cols] = numbers.try_into().unwrap_or([0; 4]);
    Rect::new(top, left, rows as u64, cols as u64)
}

fn turn(bits: u8) -> Turn {
    Turn {
        transpose: bits & 1 != 0,
        across: bits & 2 != 0,
        down: bits & 4 != 0,
    }
}

#[wasm_bindgen]
impl PageSession {
    /// Kills the cells of a rectangle.
    pub fn erase(&mut self, selection: &[i64]) -> Outcome<()> {
        Ok(self.session.erase(area(selection))?)
    }

    /// Replaces them with a soup.
    pub fn fill(&mut self, selection: &[i64], density: f64, seed: &str) -> Outcome<()> {
        Ok(self.session.fill(area(selection), density, seed.parse()?)?)
    }

    /// Turns them and moves them.
    pub fn shift(&mut self, selection: &[i64], bits: u8, top: i64, left: i64) -> Outcome<()> {
        Ok(self.session.shift(area(selection), turn(bits), top, left)?)
    }

    /// Packs them for the converter.
    pub fn copy(&self, selection: &[i64]) -> Outcome<Vec<u8>> {
        Ok(self.session.copy(area(selection))?)
    }

    /// Holds a copy of them.
    pub fn lift(&mut self, selection: &[i64]) -> Outcome<()> {
        Ok(self.session.lift(area(selection))?)
    }

    /// Holds the live cells of a pack, and returns where they lay.
    #[wasm_bindgen(
        unchecked_return_type = "{top: bigint, left: bigint, rows: bigint, cols: bigint}"
    )]
    pub fn hold(&mut self, packed: &[u8]) -> Outcome<JsValue> {
        Ok(rect(self.session.hold(packed)?))
    }

    /// Turns the held cells.
    #[wasm_bindgen(js_name = turnHeld)]
    pub fn turn_held(&mut self, bits: u8) -> Outcome<()> {
        Ok(self.session.turn_held(turn(bits))?)
    }

    /// Adds the held cells to the board.
    pub fn stamp(&mut self, top: i64, left: i64) -> Outcome<()> {
        Ok(self.session.stamp(top, left)?)
    }

    /// As `shade`, for the held cells.
    #[wasm_bindgen(js_name = shadeHeld)]
    pub fn shade_held(
        &mut self,
        top: i64,
        left: i64,
        rows: usize,
        cols: usize,
        shift: u32,
    ) -> Outcome<Uint8Array> {
        let (session, bytes) = self.with_buffer(rows, cols)?;
        session.shade_held(top, left, cols, shift, bytes)?;
        Ok(super::view(bytes))
    }
}
