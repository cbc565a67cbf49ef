//! Prints seeded boards and what `reference` makes of them, one JSON object a line,
//! for the Node tests to hold the built wasm to.

#[path = "mod.rs"]
mod support;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use vida::Bitmap;

const CASES: u32 = 800;
const STEPS: u64 = 3;

fn digits(board: &Bitmap) -> String {
    format!("{board:?}")
        .trim_start()
        .replace('O', "1")
        .replace('.', "0")
}

fn main() {
    let mut runner = TestRunner::new(support::seeded(CASES));
    let cases = (support::any_board(), support::any_setup());
    for _ in 0..CASES {
        let (start, setup) = cases.new_tree(&mut runner).unwrap().current();
        let case = serde_json::json!({
            "options": {
                "rule": setup.rule.to_string(),
                "order": setup.order.name(),
                "edges": setup.edges.name(),
                "seed": setup.seed.get(),
                "alpha": setup.alpha.get(),
            },
            "steps": STEPS,
            "start": digits(&start),
            "end": digits(&support::expected(&start, setup, STEPS)),
        });
        println!("{case}");
    }
}
