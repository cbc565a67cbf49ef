//! Cells as plain values: what files hold, and what engines are built from and give back.

mod bitmap;
mod runs;
pub mod tree;

pub use bitmap::Bitmap;
pub(crate) use bitmap::transpose64;
pub use runs::RunCollector;
pub use tree::Tree;

use crate::{Rect, Result, Settings, Setup, Size};

/// Live cells, on a board or on the plane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cells {
    /// A whole board, dead margins included. Its top-left cell is 0, 0.
    Board(Bitmap),
    /// A pattern without a board.
    Plane(Tree),
}

/// Takes one horizontal run of live cells: its row, its first column and its length.
pub type RunSink<'a> = &'a mut dyn FnMut(i64, i64, u64) -> Result<()>;

impl Cells {
    /// The board's size, if there is a board.
    pub fn size(&self) -> Option<Size> {
        match self {
            Cells::Board(bitmap) => Some(bitmap.size()),
            Cells::Plane(_) => None,
        }
    }

    /// How many cells are alive.
    pub fn population(&self) -> u128 {
        match self {
            Cells::Board(bitmap) => bitmap.population().into(),
            Cells::Plane(tree) => tree.population(),
        }
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Cells::Board(bitmap) => bitmap.bounds(),
            Cells::Plane(tree) => tree.bounds(),
        }
    }

    /// A copy of the cells in `rect`. Those off the board are dead.
    pub fn window(&self, rect: Rect) -> Result<Bitmap> {
        match self {
            Cells::Board(bitmap) => bitmap.window(rect),
            Cells::Plane(tree) => tree.window(rect),
        }
    }

    /// Gives `sink` every longest run of live cells, in reading order, until it fails.
    pub fn runs(&self, sink: RunSink) -> Result<()> {
        match self {
            Cells::Board(bitmap) => bitmap.runs(sink),
            Cells::Plane(tree) => tree.runs(sink),
        }
    }

    /// About how much memory the cells take.
    pub fn bytes(&self) -> usize {
        match self {
            Cells::Board(bitmap) => bitmap.bytes(),
            Cells::Plane(tree) => tree.bytes(),
        }
    }
}

/// What a file says about its pattern. All of it is plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// The pattern's name.
    pub name: Option<String>,
    /// Who found or made it.
    pub author: Option<String>,
    /// Any other remarks, a line each.
    pub comments: Vec<String>,
}

/// What a reader finds: cells, and only those settings that the file states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The cells, and the board if the file has one.
    pub cells: Cells,
    /// The settings that the file states or implies.
    pub settings: Settings,
    /// The generation, 0 if the file is silent.
    pub generation: u64,
    /// Name, author and comments.
    pub about: About,
}

impl From<Cells> for Pattern {
    fn from(cells: Cells) -> Self {
        Self {
            cells,
            settings: Settings::default(),
            generation: 0,
            about: About::default(),
        }
    }
}

/// A whole world at one moment: what writers take, and what history keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// A [`Cells::Plane`] exactly when the edges are infinite.
    pub cells: Cells,
    /// The whole set-up.
    pub setup: Setup,
    /// The generation.
    pub generation: u64,
    /// Name, author and comments.
    pub about: About,
}

impl From<Snapshot> for Pattern {
    fn from(snapshot: Snapshot) -> Self {
        Self {
            cells: snapshot.cells,
            settings: snapshot.setup.into(),
            generation: snapshot.generation,
            about: snapshot.about,
        }
    }
}
