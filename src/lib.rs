//! A Game of Life laboratory: any B/S rule, with all cells at once or one by one.

mod error;
pub mod formats;
mod geometry;
pub mod limits;
pub mod message;
pub mod pattern;
mod rule;
mod setup;

pub use error::{Error, Remedy, Result};
pub use geometry::{Rect, Size};
pub use pattern::{About, Bitmap, Cells, Pattern, Snapshot};
pub use rule::Rule;
pub use setup::{Alpha, Edges, Order, Seed, Settings, Setup, parse_steps};
