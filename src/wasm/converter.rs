//! What the library does for vida's own page: any format to packed bytes, and back. It is left out
//! of the library's types, and may change in any release. www/worker/library.js has its types.

use super::convert;
use super::session_values::{self, Outcome, object, words};
use crate::formats::{self, Format};
use crate::session::{self, Exercise, Session};
use crate::{Options, World, parse_steps};
use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;

/// Sets the translations of English sentences.
#[wasm_bindgen(js_name = _translate, skip_typescript)]
pub fn translate(catalogue: Map) {
    session_values::translate(catalogue);
}

/// A file or a link as a pack, and what was understood of it.
#[wasm_bindgen(js_name = _read, skip_typescript)]
pub fn read(input: JsValue, options: JsValue, seed: &str) -> Outcome<JsValue> {
    let (bytes, options) = (convert::bytes(&input)?, convert::options(&options)?);
    let imported = session::import(&bytes, &options, seed.parse()?)?;
    let notes: Array = imported.notes.iter().map(words).collect();
    Ok(object(&[
        ("packed", Uint8Array::from(&imported.packed[..]).into()),
        ("format", imported.format.name().into()),
        (
            "patternRule",
            imported.pattern_rule.map(|rule| rule.to_string()).into(),
        ),
        ("notes", notes.into()),
    ]))
}

/// A packed world as text, and what that format loses of it.
#[wasm_bindgen(js_name = _write, skip_typescript)]
pub fn write(packed: &[u8], format: &str) -> Outcome<JsValue> {
    let format: Format = format.parse()?;
    let snapshot = World::read(packed, &Options::default())?.snapshot()?;
    let loss = formats::losses(&snapshot, format);
    Ok(object(&[
        ("text", formats::write(&snapshot, format)?.into()),
        ("loss", loss.as_ref().map(words).into()),
    ]))
}

/// What happens next to a cell of a packed world, as the protocol's `Inspection`.
#[wasm_bindgen(js_name = _inspect, skip_typescript)]
pub fn inspect(packed: JsValue, row: i64, col: i64) -> Outcome<JsValue> {
    let world = World::read(&convert::bytes(&packed)?, &Options::default())?;
    let found = session::inspect(&world, row, col)?;
    let neighbours = found
        .neighbours
        .iter()
        .map(|neighbour| match neighbour.cell {
            None => JsValue::NULL,
            Some(_) => object(&[
                ("alive", neighbour.alive.into()),
                ("isNew", neighbour.is_new.into()),
            ]),
        });
    let [above, beside, below] = found.counts.map(JsValue::from);
    Ok(object(&[
        ("alive", found.alive.into()),
        ("inPlace", world.setup().order.is_in_place().into()),
        ("neighbours", neighbours.collect::<Array>().into()),
        ("counts", Array::of3(&above, &beside, &below).into()),
        ("sentence", words(&found.sentence)),
    ]))
}

/// What an exercise's program should print for a packed session.
#[wasm_bindgen(js_name = _transcript, skip_typescript)]
pub fn transcript(packed: &[u8], exercise: &str, steps: &str) -> Outcome<String> {
    let exercise = match exercise {
        "zigzag" => Exercise::Zigzag,
        "typed" => Exercise::Typed,
        _ => Exercise::Image,
    };
    Ok(Session::unpack(packed)?.transcript(exercise, parse_steps(steps)?)?)
}
