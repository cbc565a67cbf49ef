//! How a world evolves: rule, order, edges and chance.

use crate::message::{decimal, excerpt};
use crate::{Error, Remedy, Result, Rule, Size, error, limits, refuse};
use std::{fmt, str::FromStr};

/// Declares an enum whose values have fixed names, with `ALL`, `name`, `Display` and `FromStr`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $kind:ident { $($(#[$about:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $kind { $($(#[$about])* $variant,)+ }

        impl $kind {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name in flags, options and files.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::setup::position_of(text, &[$($name),+]).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named_enum;

pub(crate) fn position_of(text: &str, names: &[&str]) -> Result<usize> {
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(text.trim()))
        .ok_or_else(|| {
            error!(
                "\"{text}\" is not one of: {names}",
                text = excerpt(text),
                names = names.join(", ")
            )
        })
}

named_enum! {
    /// The sequence in which the cells change during one step.
    Order {
        /// Every cell reads the previous board.
        Simultaneous = "simultaneous",
        /// In place: column 0 downwards, column 1 upwards, and so on.
        Zigzag = "zigzag",
        /// In place: rows top to bottom, each left to right.
        Rows = "rows",
        /// In place: columns left to right, each downwards.
        Columns = "columns",
        /// In place: every cell once, in a new random sequence each step.
        Random = "random",
        /// Every cell reads the previous board, and takes its new value with probability alpha.
        Async = "async",
    }
}

impl Order {
    /// Whether a cell sees the new values of the cells visited before it.
    pub fn is_in_place(self) -> bool {
        !matches!(self, Order::Simultaneous | Order::Async)
    }

    /// Whether a step depends on the seed.
    pub fn has_chance(self) -> bool {
        matches!(self, Order::Random | Order::Async)
    }
}

named_enum! {
    /// What lies past the board.
    Edges {
        /// Dead cells.
        Dead = "dead",
        /// The opposite side.
        Wrap = "wrap",
        /// There is no board, but an endless plane.
        Infinite = "infinite",
    }
}

/// The source of all chance: a number from 0 to 2^53 - 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// Refuses a number past the limit.
    pub fn new(seed: u64) -> Result<Self> {
        if seed > limits::SEED {
            return Err(Self::refusal(&seed.to_string()));
        }
        Ok(Self(seed))
    }

    /// The number.
    pub fn get(self) -> u64 {
        self.0
    }

    fn refusal(text: &str) -> Error {
        error!(
            "the seed must be a whole number from 0 to 2^53-1, not \"{text}\"",
            text = excerpt(text)
        )
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.trim().parse().map_err(|_| Self::refusal(text))?)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The probability that a cell takes its new value in `async` order: above 0, at most 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alpha(f64);

// It is never NaN.
impl Eq for Alpha {}

impl Alpha {
    /// Refuses a number out of range.
    pub fn new(alpha: f64) -> Result<Self> {
        if alpha > 0.0 && alpha <= 1.0 {
            Ok(Self(alpha))
        } else {
            Err(Self::refusal(&decimal(alpha)))
        }
    }

    /// The number.
    pub fn get(self) -> f64 {
        self.0
    }

    pub(crate) fn refusal(text: &str) -> Error {
        error!(
            "alpha must be above 0 and at most 1, not \"{text}\"",
            text = excerpt(text)
        )
    }
}

impl Default for Alpha {
    fn default() -> Self {
        Self(0.5)
    }
}

impl FromStr for Alpha {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.trim().parse().map_err(|_| Self::refusal(text))?)
    }
}

impl fmt::Display for Alpha {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// A whole set-up. The size is not here: the cells carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Birth and survival.
    pub rule: Rule,
    /// The sequence of updates.
    pub order: Order,
    /// What lies past the board.
    pub edges: Edges,
    /// The source of chance.
    pub seed: Seed,
    /// The probability of an update in `async` order.
    pub alpha: Alpha,
}

impl Setup {
    /// Refuses a set-up that cannot run on a board of `size`, or on the plane if there is none.
    pub fn check(&self, size: Option<Size>) -> Result<()> {
        let refusal = match (self.edges, size) {
            (Edges::Infinite, _) if self.order != Order::Simultaneous => error!(
                "{order} order needs a bounded board: give a size, such as 64x64",
                order = self.order
            ),
            (Edges::Infinite, _) if self.rule.has_b0() => error!(
                "the rule {rule} has B0, which would fill the endless plane: give a size, such as 64x64",
                rule = self.rule
            ),
            (Edges::Infinite, _) => return Ok(()),
            (_, None) => error!(
                "{edges} edges need a bounded board: give a size, such as 64x64",
                edges = self.edges
            ),
            (_, Some(size))
                if self.order == Order::Random
                    && size.area() as u64 > limits::RANDOM_ORDER_CELLS =>
            {
                refuse!(
                    "a board of {size} is too large for random order: the limit is 2^24 cells",
                    size
                )
            }
            _ => return Ok(()),
        };
        Err(refusal.with_remedy(Remedy::GiveSize))
    }
}

/// The part of a set-up that a user or a file states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Birth and survival.
    pub rule: Option<Rule>,
    /// The sequence of updates.
    pub order: Option<Order>,
    /// What lies past the board.
    pub edges: Option<Edges>,
    /// The source of chance.
    pub seed: Option<Seed>,
    /// The probability of an update in `async` order.
    pub alpha: Option<Alpha>,
}

impl Settings {
    /// These settings, with `fallback` where they are silent.
    #[must_use]
    pub fn or(self, fallback: Settings) -> Settings {
        Settings {
            rule: self.rule.or(fallback.rule),
            order: self.order.or(fallback.order),
            edges: self.edges.or(fallback.edges),
            seed: self.seed.or(fallback.seed),
            alpha: self.alpha.or(fallback.alpha),
        }
    }

    /// These settings, with the defaults where they are silent.
    pub fn or_defaults(self, size: Option<Size>) -> Setup {
        Setup {
            rule: self.rule.unwrap_or_default(),
            order: self.order.unwrap_or(Order::Simultaneous),
            edges: self
                .edges
                .unwrap_or(size.map_or(Edges::Infinite, |_| Edges::Dead)),
            seed: self.seed.unwrap_or_default(),
            alpha: self.alpha.unwrap_or_default(),
        }
    }
}

impl From<Setup> for Settings {
    fn from(setup: Setup) -> Self {
        Self {
            rule: Some(setup.rule),
            order: Some(setup.order),
            edges: Some(setup.edges),
            seed: Some(setup.seed),
            alpha: Some(setup.alpha),
        }
    }
}

/// Reads a count of steps or a generation, written as `1000000` or `2^20`.
pub fn parse_steps(text: &str) -> Result<u64> {
    let number = |digits: &str| {
        let digits = digits.trim();
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        whole.then(|| digits.parse().unwrap_or(u64::MAX))
    };
    let steps = match text.split_once('^') {
        Some((base, power)) => number(base)
            .zip(number(power))
            .map(|(base, power)| base.saturating_pow(power.min(64) as u32)),
        None => number(text),
    };
    match steps {
        Some(steps) => limits::generation_after(0, steps),
        None => refuse!(
            "\"{text}\" is not a number of steps: write a whole number, such as 1000 or 2^20",
            text = excerpt(text)
        ),
    }
}
