//! Birth and survival rules, and their spellings.

use crate::message::{Message, excerpt};
use crate::{Error, Result, message, refuse};
use std::{fmt, str::FromStr};

/// Which neighbour counts give birth to a dead cell, and which keep a live one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

impl Rule {
    /// B3/S23.
    pub const CONWAY: Rule = Rule::from_masks(0b1000, 0b1100);
    /// B3/S2345678, the rule of the zig-zag exercise.
    pub const ZIGZAG_EXERCISE: Rule = Rule::from_masks(0b1000, 0b1_1111_1100);

    /// The rule in which bit `n` of each mask stands for `n` neighbours. Higher bits than 8 mean nothing.
    pub const fn from_masks(birth: u16, survival: u16) -> Self {
        Self {
            birth: birth & 0x1ff,
            survival: survival & 0x1ff,
        }
    }

    /// The birth and survival masks of [`Rule::from_masks`].
    pub fn masks(self) -> (u16, u16) {
        (self.birth, self.survival)
    }

    /// A cell's next state, for 0 to 8 live neighbours.
    #[inline]
    pub fn next(self, alive: bool, neighbours: u32) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }

    /// Whether empty space comes alive.
    pub fn has_b0(self) -> bool {
        self.next(false, 0)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl FromStr for Rule {
    type Err = Error;

    /// Reads `B3/S23`, `b3s23`, `S23/B3`, `23/3` or `Life`, and names any other kind of rule.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let lower = text.to_ascii_lowercase();
        if let Some(rule) = named(&lower).or_else(|| counted(&lower)) {
            return Ok(rule);
        }
        let rule = excerpt(text);
        match foreign_kind(&lower) {
            Some(kind) => Err(Error::new(
                message!(
                    "the rule {rule} is {kind}, and vida runs only B/S rules such as B3/S23",
                    rule
                )
                .with("kind", kind),
            )),
            None if lower.contains(':') => refuse!(
                "the rule {rule} names a board too: give the rule alone, and set the size and edges apart",
                rule
            ),
            None if lower.contains('9') && counted(&lower.replace('9', "")).is_some() => refuse!(
                "the rule {rule} counts 9 neighbours, but a cell has only 8",
                rule
            ),
            None => refuse!(
                "the rule \"{rule}\" is unknown: write the counts for birth and survival, such as B3/S23",
                rule
            ),
        }
    }
}

fn named(lower: &str) -> Option<Rule> {
    match lower {
        "life" | "conway" | "conway's life" | "lifehistory" => Some(Rule::CONWAY),
        "highlife" => counted("b36/s23"),
        _ => None,
    }
}

fn counted(lower: &str) -> Option<Rule> {
    let mask = |digits: &str| {
        digits.trim().bytes().try_fold(0, |mask, digit| {
            (b'0'..=b'8')
                .contains(&digit)
                .then(|| mask | 1 << (digit - b'0'))
        })
    };
    let lists = |rest: &str, second: char| {
        let (first, last) = rest.split_once(second).unwrap_or((rest, ""));
        let first = first.trim_end();
        mask(first.strip_suffix(['/', '_']).unwrap_or(first)).zip(mask(last))
    };
    let (birth, survival) = if let Some(rest) = lower.strip_prefix('b') {
        lists(rest, 's')?
    } else if let Some(rest) = lower.strip_prefix('s') {
        let (survival, birth) = lists(rest, 'b')?;
        (birth, survival)
    } else {
        // Without letters, survival comes first.
        let (survival, birth) = lower.split_once('/')?;
        mask(birth).zip(mask(survival))?
    };
    Some(Rule::from_masks(birth, survival))
}

/// The family of a rule that other programs run.
fn foreign_kind(lower: &str) -> Option<Message> {
    let numbered = |letter: char| {
        lower
            .strip_prefix(letter)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let suffixed = |letter: char| lower.strip_suffix(letter).and_then(counted).is_some();
    let spelt_with = |letters: &str| {
        lower.contains(|c: char| c.is_ascii_digit())
            && lower
                .chars()
                .all(|c| c.is_ascii_digit() || letters.contains(c))
    };
    Some(if lower.starts_with("map") {
        message!("a MAP rule")
    } else if (numbered('r') && lower.contains(',')) || (spelt_with(",") && lower.contains(',')) {
        message!("a Larger than Life rule")
    } else if numbered('w') {
        message!("a one-dimensional Wolfram rule")
    } else if suffixed('v') {
        message!("a von Neumann rule")
    } else if suffixed('h') {
        message!("a hexagonal rule")
    } else if spelt_with("bs/-cekainyqjrtwzghv")
        && (lower.matches('/').count() == 2 || numbered('g'))
    {
        message!("a Generations rule")
    } else if spelt_with("bs/_-cekainyqjrtwz") && !spelt_with("bs/_-") {
        message!("a Hensel (non-totalistic) rule")
    } else {
        return None;
    })
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (prefix, alive) in [("B", false), ("/S", true)] {
            f.write_str(prefix)?;
            for count in (0..=8).filter(|&count| self.next(alive, count)) {
                write!(f, "{count}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_canonical_rule() {
        for (canonical, spellings) in [
            ("B3/S23", "b3/s23 b3s23 S23/B3 Life 23/3 B3/S32 s23b3"),
            ("B2/S", "B2 /2 B2/ S/B2 b2s"),
            ("B/S012", "012/ S210"),
            ("B013/S24", "B310/S42"),
        ] {
            for spelling in spellings.split(' ') {
                assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), canonical);
            }
        }
    }

    #[test]
    fn other_rules_are_refused_by_name() {
        for (rule, name) in [
            ("B3/S2-i34q", "Hensel"),
            ("345/2/4", "Generations"),
            ("B2/S345/C4", "Generations"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("B2/S34H", "hexagonal"),
            ("B13/S012V", "von Neumann"),
            ("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7o", "MAP"),
            ("W110", "Wolfram"),
            ("B39/S23", "only 8"),
            ("B3/S23:T9,9", "names a board"),
            ("WireWorld", "unknown"),
            ("B3/23", "unknown"),
            ("23", "unknown"),
            ("", "unknown"),
        ] {
            let refusal = rule.parse::<Rule>().unwrap_err().to_string();
            assert!(
                refusal.contains(name) && refusal.contains(rule),
                "{refusal}"
            );
        }
    }
}
