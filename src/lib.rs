//! A Game of Life laboratory: any B/S rule, with all cells at once or one by one.
//!
//! Start at [`World`]. [`reference`](mod@reference) defines what every engine must compute.

mod chance;
#[doc(hidden)]
pub mod check;
mod dense;
mod error;
pub mod fate;
pub mod formats;
mod geometry;
#[doc(hidden)]
pub mod image;
mod kernel;
pub mod limits;
pub mod message;
pub mod pattern;
mod plane;
pub mod reference;
mod rule;
#[doc(hidden)]
pub mod session;
mod setup;
mod shading;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod world;

pub use error::{Error, Remedy, Result};
pub use geometry::{Rect, Size};
pub use pattern::{About, Bitmap, Cells, Pattern, Snapshot};
pub use plane::Engine;
pub use rule::Rule;
pub use setup::{Alpha, Edges, Order, Seed, Settings, Setup, parse_steps};
pub use world::{Options, World};
