//! The known mistakes by name, and the variants of each.

use super::mistake::Walk;
use super::{Exercise, Mistake};

macro_rules! causes {
    ($($name:ident $id:literal)*) => {
        /// A known mistake.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause {
            $(#[doc = $id] $name,)*
        }

        impl Cause {
            /// Every cause. Where several fit, the earlier is the likelier.
            pub const ALL: &[Cause] = &[$(Self::$name),*];

            /// The name that scripts rely on.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

causes! {
    NeverUpdated "never-updated"
    InPlaceRows "in-place-rows"
    InPlaceColumns "in-place-columns"
    InPlaceZigzag "in-place-zigzag"
    Simultaneous "simultaneous"
    ZigzagByRows "zigzag-by-rows"
    ZigzagStartsUpwards "zigzag-starts-upwards"
    BorderDead "border-dead"
    BorderFrozen "border-frozen"
    Wraps "wraps"
    WrapsNegativeIndex "wraps-negative-index"
    WrapsFlatArray "wraps-flat-array"
    ClampedEdges "clamped-edges"
    CountsItself "counts-itself"
    IgnoresFirst "ignores-first-row-or-column"
    IgnoresLast "ignores-last-row-or-column"
    WrongNeighbours "wrong-neighbours"
    SkipsGenerations "skips-generations"
    NextNotCleared "next-not-cleared"
    Transposed "transposed"
    WrongRule "wrong-rule"
}

impl Cause {
    /// The ways to make this mistake. The exercise's own order has none, and the variants of
    /// `wrong-rule` are too many to list.
    pub fn variants(self, exercise: Exercise) -> Vec<Mistake> {
        let order =
            |walk| Vec::from_iter((walk != exercise.walk()).then_some(Mistake::Order(walk)));
        match self {
            Self::NeverUpdated => vec![Mistake::Steps(0)],
            Self::InPlaceRows => order(Walk::Rows),
            Self::InPlaceColumns => order(Walk::Columns),
            Self::InPlaceZigzag => order(Walk::Zigzag),
            Self::Simultaneous => order(Walk::Simultaneous),
            Self::ZigzagByRows => order(Walk::ZigzagByRows),
            Self::ZigzagStartsUpwards => order(Walk::ZigzagUpwards),
            Self::BorderDead => vec![Mistake::BorderDead],
            Self::BorderFrozen => vec![Mistake::BorderFrozen],
            Self::Wraps => vec![Mistake::Wraps],
            Self::WrapsNegativeIndex => vec![Mistake::NegativeIndex],
            Self::WrapsFlatArray => [false, true]
                .map(|checks_negative| Mistake::FlatArray { checks_negative })
                .into(),
            Self::ClampedEdges => vec![Mistake::Clamped],
            Self::CountsItself => vec![Mistake::CountsItself],
            Self::IgnoresFirst => ignored_lines(false),
            Self::IgnoresLast => ignored_lines(true),
            Self::WrongNeighbours => wrong_weights(),
            Self::SkipsGenerations => vec![Mistake::Steps(2), Mistake::Steps(3)],
            Self::NextNotCleared => vec![Mistake::Leftovers(1), Mistake::Leftovers(2)],
            Self::Transposed => vec![Mistake::Transposed(1), Mistake::Transposed(0)],
            Self::WrongRule => Vec::new(),
        }
    }
}

fn ignored_lines(last: bool) -> Vec<Mistake> {
    let lines = [(true, true), (true, false), (false, true)].into_iter();
    lines
        .flat_map(|(row, col)| {
            [false, true].map(|subtracts| Mistake::Ignores {
                last,
                row,
                col,
                subtracts,
            })
        })
        .collect()
}

fn wrong_weights() -> Vec<Mistake> {
    // There are eight offsets, so index 8 stands for none.
    let pairs = (0..9).flat_map(|missing| (0..9).map(move |twice| (missing, twice)));
    pairs
        .filter(|(missing, twice)| missing != twice)
        .map(|(missing, twice)| {
            Mistake::Weights(std::array::from_fn(|offset| {
                u8::from(offset != missing) + u8::from(offset == twice)
            }))
        })
        .collect()
}
