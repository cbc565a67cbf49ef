//! The engines, through `World`, against pictures and against `reference`.

mod board;
mod chance;
mod fate;
mod plane;
#[path = "../support/mod.rs"]
mod support;
mod world;
