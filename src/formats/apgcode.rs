//! Catagolue's codes, such as `xq4_153`: strips 5 rows high, with a character for each column.

use super::Input;
use super::text::{after, natural, unexpected};
use crate::message::excerpt;
use crate::pattern::{RunCollector, Tree};
use crate::{Cells, Pattern, Result, error, refuse};

const STRIP_ROWS: i64 = 5;

pub(super) fn read(input: &Input) -> Result<Pattern> {
    let mut lines = input.body.clone();
    let (number, code) = lines.next_filled().unwrap_or((1, ""));
    if let Some((number, line)) = lines.next_filled() {
        return Err(unexpected(line, number));
    }
    let tree = decode(code, input.options.memory_mib).map_err(|error| error.at_line(number))?;
    Ok(Cells::Plane(tree).into())
}

fn decode(code: &str, memory_mib: u64) -> Result<Tree> {
    let malformed = || {
        error!(
            "\"{code}\" is not an apgcode such as xq4_153",
            code = excerpt(code)
        )
    };
    let is_kind = |kinds: [&str; 3]| kinds.iter().any(|kind| after(code, kind).is_some());
    if is_kind(["yl", "zz", "ov"]) {
        refuse!(
            "the apgcode {code} only names a kind of pattern, and holds no cells",
            code = excerpt(code)
        );
    }
    let (prefix, strips) = code
        .split_once('_')
        .filter(|_| is_kind(["xs", "xp", "xq"]))
        .ok_or_else(malformed)?;
    let tree = RunCollector::gather(memory_mib, &mut |runs| {
        let mut digits = strips.chars().map(|c| c.to_digit(36).ok_or_else(malformed));
        let (mut top, mut col) = (0, 0);
        while let Some(digit) = digits.next() {
            match digit? {
                // The letters w, x, y and z.
                32 => col += 2,
                33 => col += 3,
                34 => col += 4 + i64::from(digits.next().ok_or_else(malformed)??),
                35 => (top, col) = (top + STRIP_ROWS, 0),
                column => {
                    for row in (0..STRIP_ROWS).filter(|row| column >> row & 1 == 1) {
                        runs.add(top + row, col, 1)?;
                    }
                    col += 1;
                }
            }
        }
        Ok(())
    })?;
    let (stated, found) = (
        natural(&prefix[2..]).map_err(|_| malformed())?,
        tree.population(),
    );
    if after(prefix, "xs").is_some() && found != stated.into() {
        refuse!(
            "the apgcode promises {stated} cells, but holds {found}: it may be cut off",
            stated,
            found
        );
    }
    Ok(tree)
}
