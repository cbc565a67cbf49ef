//! The run since the last load or edit, as checkpoints from which any generation can be replayed.

use super::moment::Moment;
use std::rc::Rc;

const MOST_MARKS: usize = 64;
/// The start and one more mark are kept whatever their size.
const BUDGET_BYTES: usize = 48 << 20;

#[derive(Clone)]
pub(super) struct Mark {
    pub moment: Rc<Moment>,
    /// The start, or a change of set-up: no replay from an earlier mark leads here.
    pub is_turn: bool,
}

impl Mark {
    pub fn generation(&self) -> u64 {
        self.moment.first.generation
    }
}

#[derive(Clone, Default)]
pub(super) struct Timeline {
    /// By generation, from the start. Empty while the start is the world itself, so that an edit
    /// copies nothing.
    pub marks: Vec<Mark>,
    /// No generation before this can be replayed, as a turn has been forgotten.
    pub floor: u64,
    /// The last generation that the run has reached.
    pub furthest: u64,
    /// Whether the world's next step would leave the recorded run.
    pub strays: bool,
}

impl Timeline {
    /// How many marks lie at or before `generation`.
    fn count_to(&self, generation: u64) -> usize {
        let reached = |mark: &&Mark| mark.generation() <= generation;
        self.marks.iter().take_while(reached).count()
    }

    /// The marks up to `generation`, and those after it.
    pub fn around(&self, generation: u64) -> (&[Mark], &[Mark]) {
        self.marks.split_at(self.count_to(generation))
    }

    /// Forgets what came after `generation`, from which the run will go another way.
    pub fn branch(&mut self, generation: u64) {
        self.marks.truncate(self.count_to(generation));
        self.furthest = generation;
        self.floor = self.floor.min(generation);
        self.strays = true;
    }

    /// Starts a stretch of the run from `moment`.
    pub fn turn(&mut self, moment: Rc<Moment>) {
        let generation = moment.first.generation;
        self.branch(generation);
        self.marks.pop_if(|last| last.generation() == generation);
        self.strays = false;
        self.insert(moment, true);
    }

    /// Adds a mark, unless its generation has one, and thins the rest to the budget.
    pub fn insert(&mut self, moment: Rc<Moment>, is_turn: bool) {
        let now = moment.first.generation;
        let at = self.count_to(now);
        if at > 0 && self.marks[at - 1].generation() == now {
            return;
        }
        self.marks.insert(at, Mark { moment, is_turn });
        while self.marks.len() > MOST_MARKS || (self.marks.len() > 2 && self.bytes() > BUDGET_BYTES)
        {
            let spare = self.least_missed(now);
            self.marks.remove(spare.unwrap_or(1));
            if spare.is_none() {
                self.floor = self.marks[1].generation();
            }
        }
    }

    /// The mark that leaves the smallest gap for its distance from `now`, so that marks lie close
    /// together near the present and ever further apart in the past.
    fn least_missed(&self, now: u64) -> Option<usize> {
        let (mut least, mut found) = (f64::INFINITY, None);
        for (at, mark) in self.marks.iter().enumerate().skip(1) {
            let next = self
                .marks
                .get(at + 1)
                .map_or(self.furthest, Mark::generation);
            let gap = next.abs_diff(self.marks[at - 1].generation());
            let loss = gap as f64 / mark.generation().abs_diff(now).max(1) as f64;
            if !mark.is_turn && loss < least {
                (least, found) = (loss, Some(at));
            }
        }
        found
    }

    /// The same run with only the marks that cannot be made again.
    pub fn outline(&self) -> Timeline {
        let mut outline = self.clone();
        outline.marks.retain(|mark| mark.is_turn);
        outline
    }

    pub fn bytes(&self) -> usize {
        self.marks.iter().map(|mark| mark.moment.bytes()).sum()
    }
}
