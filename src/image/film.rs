//! A run as an animated GIF.

use super::view::View;
use super::{Look, unwritten};
use crate::{Options, Rect, Result, World, limits, refuse};
use gif::{Encoder, Frame, Repeat};

const MOST_FRAMES: u64 = 10_000;
/// Of all frames together, which bounds the time that encoding takes.
const MOST_PIXELS: u64 = 1 << 32;
const MOST_BYTES: usize = 256 << 20;
/// The longest side of a film whose cell size is left open.
const FILM_SIDE: u64 = 1024;
/// How long a frame shows, in hundredths of a second.
const DELAY: u16 = 10;

/// Takes steps for [`gif`], so that the caller can show progress.
type Step<'a> = &'a mut dyn FnMut(&mut World, u64) -> Result<()>;

/// The boards of a film: the start, and those after `every`, 2 `every`, … steps, up to `steps`.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    steps: u64,
    every: u64,
}

impl Run {
    /// Refuses a run of too many frames.
    pub fn new(steps: u64, every: u64) -> Result<Self> {
        if every == 0 {
            refuse!("the interval must be at least 1 step");
        }
        if steps / every >= MOST_FRAMES {
            refuse!(
                "a GIF holds at most {limit} frames: take fewer steps, or a frame every {every} steps",
                limit = MOST_FRAMES,
                every = steps / MOST_FRAMES + 1
            );
        }
        Ok(Self { steps, every })
    }

    fn stretches(self) -> u64 {
        self.steps / self.every
    }

    /// How many steps [`gif`] takes in all. On the plane it runs twice, first to find the frame.
    pub fn work(self, world: &World) -> u64 {
        let passes = if world.size().is_some() { 1 } else { 2 };
        (self.stretches() * self.every).saturating_mul(passes)
    }
}

/// A GIF file that loops over `run`. `options` gives the plane's engine and memory.
pub fn gif(
    mut world: World,
    options: &Options,
    run: Run,
    look: &Look,
    step: Step,
) -> Result<Vec<u8>> {
    limits::generation_after(world.generation(), run.steps)?;
    let mut live = None;
    if world.size().is_none() {
        let start = world.snapshot()?;
        live = reach(world, run, step)?;
        let options = Options {
            engine: options.engine,
            memory_mib: options.memory_mib,
            ..Options::default()
        };
        world = World::new(start.into(), &options)?;
    }
    let view = View::new(world.size(), live, look.cell_size, FILM_SIDE)?;
    let (width, height, frames) = (view.width(), view.height(), run.stretches() + 1);
    if frames * (width * height) as u64 > MOST_PIXELS {
        refuse!(
            "{frames} frames of {width} by {height} pass the limit of 2^32 pixels: take fewer frames, or smaller cells",
            frames,
            width,
            height
        );
    }
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &look.palette())
        .map_err(unwritten)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwritten)?;
    for index in 0..frames {
        if index > 0 {
            step(&mut world, run.every)?;
        }
        let frame = Frame {
            width: width as u16,
            height: height as u16,
            delay: DELAY,
            buffer: view.enlarge(&view.shades(&world)?)?.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(unwritten)?;
        if encoder.get_ref().len() > MOST_BYTES {
            refuse!("the GIF passes the limit of 256 MiB: take fewer frames, or smaller cells");
        }
    }
    encoder.into_inner().map_err(unwritten)
}

/// The smallest rectangle around the live cells of every frame.
fn reach(mut world: World, run: Run, step: Step) -> Result<Option<Rect>> {
    let mut live = world.bounds()?;
    for _ in 0..run.stretches() {
        step(&mut world, run.every)?;
        live = live.into_iter().chain(world.bounds()?).reduce(Rect::union);
    }
    Ok(live)
}
