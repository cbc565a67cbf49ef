//! Pictures of a world: one still, or an animated GIF of a run.

mod film;
mod view;

pub use film::{Run, gif};

use crate::{Order, Result, World};
use view::View;

/// The longest side of a still whose cell size is left open. Any browser's canvas holds its square.
const STILL_SIDE: u64 = 4096;
/// How many colours lie between dead and alive, both included.
const SHADES: usize = 16;

/// How cells are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// Pixels a cell. Without it, the picture gets a handy size, and zooms out if it must.
    pub cell_size: Option<u32>,
    /// Red, green and blue of a dead cell.
    pub dead: [u8; 3],
    /// Those of a live cell.
    pub alive: [u8; 3],
}

impl Look {
    /// The page's dark theme: green in simultaneous order, orange in any other.
    pub fn of(order: Order) -> Self {
        Self {
            cell_size: None,
            dead: [0x14, 0x1b, 0x22],
            alive: match order {
                Order::Simultaneous => [0x4f, 0xdc, 0xc0],
                _ => [0xff, 0xb4, 0x54],
            },
        }
    }

    /// Red, green and blue of each shade, from dead to alive.
    pub fn palette(&self) -> Vec<u8> {
        let last = SHADES - 1;
        let mix = |shade: usize, channel: usize| {
            let (dead, alive) = (self.dead[channel] as usize, self.alive[channel] as usize);
            ((dead * (last - shade) + alive * shade) / last) as u8
        };
        (0..SHADES * 3).map(|at| mix(at / 3, at % 3)).collect()
    }
}

/// Pixels in reading order, each an index into [`Look::palette`].
pub struct Still {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// One shade a pixel.
    pub pixels: Vec<u8>,
}

/// The whole board or, on the plane, the live cells and a margin.
pub fn still(world: &World, look: &Look) -> Result<Still> {
    let live = match world.size() {
        Some(_) => None,
        None => world.bounds()?,
    };
    let view = View::new(world.size(), live, look.cell_size, STILL_SIDE)?;
    Ok(Still {
        width: view.width(),
        height: view.height(),
        pixels: view.enlarge(&view.shades(world)?)?,
    })
}

/// A PNG file of [`still`].
#[cfg(feature = "cli")]
pub fn png(world: &World, look: &Look) -> Result<Vec<u8>> {
    let still = still(world, look)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, still.width as u32, still.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(look.palette());
    let mut writer = encoder.write_header().map_err(unwritten)?;
    writer.write_image_data(&still.pixels).map_err(unwritten)?;
    writer.finish().map_err(unwritten)?;
    Ok(file)
}

fn unwritten(reason: impl std::fmt::Display) -> crate::Error {
    crate::error!("the output cannot be written: {reason}", reason)
}
