//! The set-up and the counts, as `key: value` lines.

use super::remarks::plain;
use crate::Snapshot;

/// A value, and whether JSON quotes it.
pub(super) enum Fact {
    Number(String),
    Text(String),
}

/// What `summary` and `json` both say, in their order.
pub(super) fn facts(snapshot: &Snapshot) -> Vec<(&'static str, Fact)> {
    let (setup, size) = (snapshot.setup, snapshot.cells.size());
    let side = |side: Option<usize>| side.map_or("null".to_owned(), |side| side.to_string());
    let mut facts = vec![
        ("generation", Fact::Number(snapshot.generation.to_string())),
        (
            "population",
            Fact::Number(snapshot.cells.population().to_string()),
        ),
        ("rule", Fact::Text(setup.rule.to_string())),
        ("order", Fact::Text(setup.order.to_string())),
        ("edges", Fact::Text(setup.edges.to_string())),
        ("rows", Fact::Number(side(size.map(|size| size.rows())))),
        ("cols", Fact::Number(side(size.map(|size| size.cols())))),
        ("seed", Fact::Number(setup.seed.to_string())),
        ("alpha", Fact::Number(setup.alpha.to_string())),
    ];
    for (key, text) in [
        ("name", &snapshot.about.name),
        ("author", &snapshot.about.author),
    ] {
        facts.extend(text.as_deref().map(|text| (key, Fact::Text(plain(text)))));
    }
    facts
}

pub(super) fn write(snapshot: &Snapshot) -> String {
    let mut text = String::new();
    for (key, Fact::Number(value) | Fact::Text(value)) in facts(snapshot) {
        text += &format!("{key}: {value}\n");
    }
    text
}
