//! Steps a world, with a bar on standard error when that is a terminal and the run is long.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};
use vida::{Result, World};

/// A shorter wait needs no bar.
const QUIET: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(200);

/// The progress of one run, which may be taken in several stretches.
pub struct Progress {
    done: u64,
    steps: u64,
    /// When the bar is next drawn; never, without a terminal.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(steps: u64) -> Self {
        Self {
            done: 0,
            steps,
            due: io::stderr().is_terminal().then(|| Instant::now() + QUIET),
            bar: None,
        }
    }

    /// Takes exactly `steps` steps.
    pub fn step(&mut self, world: &mut World, mut steps: u64) -> Result<()> {
        while let Some(due) = self.due.filter(|_| steps > 0) {
            let taken = world.advance(steps, &mut || Instant::now() < due)?;
            steps -= taken;
            self.done += taken;
            if Instant::now() >= due {
                self.draw();
                self.due = Some(Instant::now() + REDRAW);
            }
        }
        world.step(steps)
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn draw(&mut self) {
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(
                "{wide_bar} {human_pos} of {human_len} steps, {elapsed}",
            );
            ProgressBar::new(self.steps).with_style(style.expect("the template is valid"))
        });
        bar.set_position(self.done);
        bar.tick();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
