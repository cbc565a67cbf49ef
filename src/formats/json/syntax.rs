//! Just enough JSON, read in place: a general parser would weigh on the page's first load.

use crate::formats::text::{Lines, unexpected};
use crate::{Error, Result, error, limits};
use std::borrow::Cow;

fn fault(text: &Lines) -> Error {
    match text.current() {
        "" => error!("the JSON ends too soon: it may be cut off"),
        rest => unexpected(rest, text.number),
    }
}

/// Moves past `mark`, or refuses what stands in its place.
pub(super) fn expect(text: &mut Lines, mark: &str) -> Result<()> {
    text.eat(mark).then_some(()).ok_or_else(|| fault(text))
}

/// Calls `item` at each item between two brackets.
pub(super) fn list<'a>(
    text: &mut Lines<'a>,
    [open, close]: [&str; 2],
    item: &mut dyn FnMut(&mut Lines<'a>) -> Result<()>,
) -> Result<()> {
    expect(text, open)?;
    while !text.eat(close) {
        item(text)?;
        if !text.eat(",") {
            return expect(text, close);
        }
    }
    Ok(())
}

/// The text of a string, a number or a word.
pub(super) fn scalar<'a>(text: &mut Lines<'a>) -> Result<Cow<'a, str>> {
    if !text.eat("\"") {
        let word =
            text.advance_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '+' | '.'));
        return if word.is_empty() {
            Err(fault(text))
        } else {
            Ok(word.into())
        };
    }
    let mut units = Vec::new();
    loop {
        units.extend(
            text.advance_while(|c| !matches!(c, '"' | '\\' | '\n'))
                .encode_utf16(),
        );
        let (len, unit) = match text.rest.as_bytes() {
            [b'"', ..] => break,
            [b'\\', b'u', ..] => {
                let digits = text.rest.get(2..6);
                (
                    6,
                    digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()),
                )
            }
            [b'\\', b'b' | b'f' | b'n' | b'r' | b't', ..] => (2, Some(b' '.into())),
            [b'\\', byte @ (b'"' | b'\\' | b'/'), ..] => (2, Some((*byte).into())),
            _ => (0, None),
        };
        units.push(unit.ok_or_else(|| fault(text))?);
        text.advance(len);
    }
    text.advance(1);
    Ok(String::from_utf16_lossy(&units).into())
}

/// Moves past a value that stands inside `depth` brackets.
pub(super) fn skip_value(text: &mut Lines, depth: usize) -> Result<()> {
    text.skip_blanks();
    match text.rest.as_bytes().first() {
        Some(b'[' | b'{') if depth >= limits::BRACKET_DEPTH => {
            Err(crate::formats::matrix::too_deep())
        }
        Some(b'[') => list(text, ["[", "]"], &mut |text| skip_value(text, depth + 1)),
        Some(b'{') => list(text, ["{", "}"], &mut |text| {
            scalar(text)?;
            expect(text, ":")?;
            skip_value(text, depth + 1)
        }),
        _ => scalar(text).map(drop),
    }
}
