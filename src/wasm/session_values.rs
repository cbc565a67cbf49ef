//! Rust values as the page takes them: plain objects, and words in the page's language.

// Each of the two modules takes a part of this.
#![allow(dead_code)]

use crate::message::Message;
use crate::{Error, Rect, Remedy};
use js_sys::{Array, Map, Object, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static CATALOGUE: RefCell<Option<Map>> = const { RefCell::new(None) };
}

/// Sets the translations of English sentences.
pub fn translate(catalogue: Map) {
    CATALOGUE.set(Some(catalogue));
}

fn look_up(english: &str) -> Option<String> {
    CATALOGUE.with_borrow(|catalogue| catalogue.as_ref()?.get(&english.into()).as_string())
}

/// A message in the page's language.
pub fn words(message: &Message) -> JsValue {
    message.translated(&look_up).into()
}

/// An object with these properties.
pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        // A plain object takes any property.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// A set-up, as the protocol's `Setup`.
#[cfg(feature = "page")]
pub fn setup(setup: crate::Setup) -> JsValue {
    object(&[
        ("rule", setup.rule.to_string().into()),
        ("order", setup.order.name().into()),
        ("edges", setup.edges.name().into()),
        ("seed", (setup.seed.get() as f64).into()),
        ("alpha", setup.alpha.get().into()),
    ])
}

/// A rectangle, in bigints.
pub fn rect(rect: Rect) -> JsValue {
    object(&[
        ("top", rect.top.into()),
        ("left", rect.left.into()),
        ("rows", rect.rows.into()),
        ("cols", rect.cols.into()),
    ])
}

/// A refusal, thrown as the plain object that the protocol calls `Fault`.
pub struct Fault(Error);

/// The result of a call from the page.
pub type Outcome<T> = Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Fault> for JsValue {
    fn from(Fault(error): Fault) -> Self {
        let (remedy, choices) = match error.remedy() {
            None => (None, Array::new()),
            Some(Remedy::GiveSize) => (Some("give-size"), Array::new()),
            Some(Remedy::CutCells) => (Some("cut-cells"), Array::new()),
            Some(Remedy::PickFormat(names)) => (
                Some("pick-format"),
                names.iter().copied().map(JsValue::from).collect(),
            ),
            Some(Remedy::PickVariable(names)) => (
                Some("pick-variable"),
                names.iter().map(JsValue::from).collect(),
            ),
        };
        object(&[
            ("message", error.translated(&look_up).into()),
            ("remedy", remedy.into()),
            ("choices", choices.into()),
        ])
    }
}
