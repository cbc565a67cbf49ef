//! Verdicts for scripts: one object a line.

use serde_json::{Value, json};
use vida::Result;
use vida::check::{Cause, Failure, Fault, Feed, Note, Report, Trial};

fn bare(verdict: &str, notes: &[Note]) -> Value {
    let notes: Vec<_> = notes.iter().map(|note| note.id).collect();
    json!({ "verdict": verdict, "step": null, "cell": null, "causes": [], "notes": notes })
}

fn object(report: &Report) -> Value {
    let ids = |causes: &[Cause]| causes.iter().map(|cause| cause.id()).collect();
    let mut object = bare(report.verdict(), &report.notes);
    object["causes"] = ids(&report.causes);
    object["unrevealed"] = ids(&report.unrevealed);
    if let Some(wrong) = &report.difference {
        object["step"] = wrong.step.into();
        object["cell"] = json!(wrong.cell);
    }
    object
}

pub fn transcript(report: &Report) -> String {
    format!("{}\n", object(report))
}

pub fn row(file: &str, report: &Result<Report>) -> String {
    let mut object = match report {
        Ok(report) => object(report),
        Err(error) => json!({ "error": error.to_string() }),
    };
    object["file"] = file.into();
    format!("{object}\n")
}

pub fn examination(tried: usize, failure: Option<&Failure>, feed: Feed) -> String {
    let mut object = match failure.map(|failure| &failure.fault) {
        None => bare("correct", &[]),
        Some(Fault::Cells(report)) => object(report),
        Some(Fault::Notes(notes)) => bare("wrong", notes),
        Some(Fault::Failed(why)) => {
            let mut object = bare("wrong", &[]);
            object["failure"] = why.to_string().into();
            object
        }
    };
    object["tried"] = tried.into();
    object["input"] = json!(failure.map(|failure| failure.trial.text(feed)));
    object["steps"] = json!(failure.map(|failure| failure.trial.steps));
    format!("{object}\n")
}

pub fn trial(trial: &Trial, feed: Feed) -> String {
    format!(
        "{}\n",
        json!({ "input": trial.text(feed), "steps": trial.steps })
    )
}
