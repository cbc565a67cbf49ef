//! "Check my program" for JavaScript: reports as plain objects.

use super::convert::{bytes, text};
use crate::check::{self, Board, Cause, Difference, Exercise, Feed, Report, Trial};
use crate::message::{Message, Translate};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type CheckExercise = "conway" | "zigzag";
export type Feed = "judge" | "matrix" | "data";
/** An English sentence in another language, with the same {placeholders}; undefined keeps the English. */
export type Translate = (english: string) => string | undefined;
/** One string a row, with "1" for a live cell and "0" for a dead one. */
export type BoardRows = string[];

/** A known mistake. */
export interface Cause {
  id: string;
  title: string;
  explanation: string;
  /** What to look for in the code. */
  lookFor: string;
}

/** The first wrong board. */
export interface Difference {
  before: BoardRows;
  expected: BoardRows;
  actual: BoardRows;
  /** The live neighbours of the first wrong cell, when its turn comes. */
  neighbours: number;
  /** What should happen to that cell, and why. */
  sentence: string;
  /** Where the wrong cells of all the boards lie. */
  where: string;
  /** How many cells of this board are wrong. */
  count: number;
}

export interface CheckReport {
  verdict: "correct" | "wrong";
  /** The verdict as a sentence. */
  summary: string;
  /** The first wrong board; the start is 0. */
  step: number | null;
  /** Its first wrong cell, as a 0-based [row, col]. */
  cell: [number, number] | null;
  difference: Difference | null;
  /** Every known mistake that reproduces all the boards, likeliest first. */
  causes: Cause[];
  notes: { id: "runs-past-stop" | "stops-early" | "layout"; sentence: string }[];
  /** The mistakes that would have printed this correct transcript too. */
  unrevealed: Cause[];
  understood: {
    boards: number;
    rows: number;
    cols: number;
    /** The symbols; null for one that never appears. */
    alive: string | null;
    dead: string | null;
    /** All of the above in words, and then each choice made in reading. */
    sentences: string[];
  };
  /** The start as RLE, with the exercise's rule, order and edges, for World.read. */
  start: string;
}

export interface TestInput {
  /** What the program reads: its standard input, or under the "data" feed the file `data`. */
  text: string;
  steps: number;
  board: BoardRows;
  /** How to give it to the program. */
  instructions: string;
  /** The board as RLE, for World.read. */
  start: string;
}

export interface TestBoard extends TestInput {
  /** When the board is not square: a square one, which reveals swapped rows and columns. */
  second: TestInput | null;
}
"#;

/// Checks what a program printed. Throws an `Error`, translated, if it holds no two boards.
#[wasm_bindgen(unchecked_return_type = "CheckReport")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "CheckExercise")] exercise: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Translate")] translate: JsValue,
) -> Result<JsValue, JsValue> {
    in_language(&translate, &|words| {
        words.report(&check::check(&bytes(&input)?, text(&exercise).parse()?)?)
    })
}

/// A start on which every known mistake shows. `feed` defaults to the exercise's own.
#[wasm_bindgen(js_name = testBoard, unchecked_return_type = "TestBoard")]
pub fn test_board(
    #[wasm_bindgen(unchecked_param_type = "CheckExercise")] exercise: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Feed")] feed: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Translate")] translate: JsValue,
) -> Result<JsValue, JsValue> {
    in_language(&translate, &|words| {
        let exercise: Exercise = text(&exercise).parse()?;
        let feed = if feed.is_undefined() || feed.is_null() {
            exercise.feed()
        } else {
            text(&feed).parse()?
        };
        let trials = check::test_boards(exercise, feed);
        let first = words.trial(&trials[0], exercise, feed)?;
        let second = trials.get(1).map(|next| words.trial(next, exercise, feed));
        set(
            &first,
            "second",
            &second.transpose()?.unwrap_or(JsValue::NULL),
        );
        Ok(first)
    })
}

fn in_language(
    translate: &JsValue,
    work: &dyn Fn(Words) -> crate::Result<JsValue>,
) -> Result<JsValue, JsValue> {
    let look_up = |english: &str| {
        let function = translate.dyn_ref::<Function>()?;
        let found = function.call1(&JsValue::NULL, &english.into());
        found.ok()?.as_string()
    };
    work(Words(&look_up)).map_err(|error| js_sys::Error::new(&error.translated(&look_up)).into())
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    // Setting a property of a fresh plain object cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in entries {
        set(&object, key, value);
    }
    object
}

fn list(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    items.into_iter().collect::<Array>().into()
}

fn rows(board: &Board) -> JsValue {
    list(board.picture(["0", "1"], "").lines().map(JsValue::from))
}

/// Builds values whose sentences are in one language.
struct Words<'a>(Translate<'a>);

impl Words<'_> {
    fn say(&self, message: &Message) -> JsValue {
        message.translated(self.0).into()
    }

    fn causes(&self, causes: &[Cause]) -> JsValue {
        list(causes.iter().map(|cause| {
            let advice = cause.advice();
            object(&[
                ("id", cause.id().into()),
                ("title", self.say(&advice.title)),
                ("explanation", self.say(&advice.explanation)),
                ("lookFor", self.say(&advice.look_for)),
            ])
        }))
    }

    fn difference(&self, difference: &Difference) -> JsValue {
        object(&[
            ("before", rows(&difference.before)),
            ("expected", rows(&difference.expected)),
            ("actual", rows(&difference.actual)),
            ("neighbours", difference.neighbours.into()),
            ("sentence", self.say(&difference.sentence)),
            ("where", self.say(&difference.place)),
            ("count", difference.count().into()),
        ])
    }

    fn report(&self, report: &Report) -> crate::Result<JsValue> {
        let of_difference = |value: &dyn Fn(&Difference) -> JsValue| {
            report.difference.as_ref().map_or(JsValue::NULL, value)
        };
        let symbol = |alive: usize| {
            report.symbols[alive].map_or(JsValue::NULL, |symbol| symbol.to_string().into())
        };
        let sentences = report.understood.iter().map(|words| self.say(words));
        let understood = object(&[
            ("boards", report.boards.into()),
            ("rows", report.start.rows().into()),
            ("cols", report.start.cols().into()),
            ("alive", symbol(1)),
            ("dead", symbol(0)),
            ("sentences", list(sentences)),
        ]);
        let notes = report.notes.iter().map(|note| {
            object(&[
                ("id", note.id.into()),
                ("sentence", self.say(&note.sentence)),
            ])
        });
        let cell = |wrong: &Difference| list([wrong.cell.0.into(), wrong.cell.1.into()]);
        Ok(object(&[
            ("verdict", report.verdict().into()),
            ("summary", self.say(&report.summary())),
            ("step", of_difference(&|wrong| wrong.step.into())),
            ("cell", of_difference(&cell)),
            ("difference", of_difference(&|wrong| self.difference(wrong))),
            ("causes", self.causes(&report.causes)),
            ("notes", list(notes)),
            ("unrevealed", self.causes(&report.unrevealed)),
            ("understood", understood),
            ("start", report.exercise.rle(&report.start)?.into()),
        ]))
    }

    fn trial(&self, trial: &Trial, exercise: Exercise, feed: Feed) -> crate::Result<JsValue> {
        Ok(object(&[
            ("text", trial.text(feed).into()),
            ("steps", trial.steps.into()),
            ("board", rows(&trial.start)),
            ("instructions", self.say(&trial.instructions(feed))),
            ("start", exercise.rle(&trial.start)?.into()),
        ]))
    }
}
