//! The endless plane. It holds and shows a pattern, but has no engine to step it.

use crate::pattern::Tree;
use crate::setup::named_enum;
use crate::shading::Shading;
use crate::{Bitmap, Rect, Remedy, Result, Rule, error};

named_enum! {
    /// What steps the endless plane.
    Engine {
        /// Whichever is faster, as the run goes.
        Auto = "auto",
        /// Bit-packed tiles, for chaotic patterns.
        Tiles = "tiles",
        /// HashLife, for regular ones.
        HashLife = "hashlife",
    }
}

pub struct Plane(Tree);

fn needs_board<T>() -> Result<T> {
    Err(
        error!("this pattern has no board: give a size, such as 64x64")
            .with_remedy(Remedy::GiveSize),
    )
}

impl Plane {
    pub fn new(tree: &Tree, _: Rule, _: Engine, _: u64) -> Result<Self> {
        Ok(Self(tree.clone()))
    }
    pub fn tree(&self) -> Result<Tree> {
        Ok(self.0.clone())
    }
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
    pub fn population(&self) -> u128 {
        self.0.population()
    }
    pub fn bounds(&self) -> Option<Rect> {
        self.0.bounds()
    }
    pub fn is_still(&self) -> bool {
        self.population() == 0
    }
    pub fn window(&self, rect: Rect) -> Result<Bitmap> {
        self.0.window(rect)
    }
    pub fn paste(&mut self, _: i64, _: i64, _: &Bitmap) -> Result<()> {
        needs_board()
    }
    pub fn shade(&self, shading: &mut Shading) {
        self.0.leaves(shading.rect, &mut |top, left, bits| {
            for (row, byte) in (top..).zip(bits.to_le_bytes()) {
                shading.add_bits(row, left, byte.into());
            }
        });
    }
    pub fn advance(&mut self, _: &mut u64, _: u64, _: &mut dyn FnMut() -> bool) -> Result<()> {
        needs_board()
    }
}
