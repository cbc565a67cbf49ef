//! A whole world in the fragment of an address, or in a few bytes for browser storage.
//!
//! A link is `#v1.`, the payload in base64url, a dot, and the payload's CRC-32 in hex. It ends in a
//! letter or a digit because chat programs drop the punctuation at the end of an address. A pack is
//! the bytes `89 "vida" 01`, the payload, and its CRC-32. The payload is a byte 0 and the body, or a
//! byte 1 and the deflated body. Version 1 never changes: people keep their links.

mod body;
mod bytes;
mod cells;
mod compared;

pub use compared::{Compared, Parted};

use super::checksum::crc32;
use super::text::{is_digits, words};
use super::{Input, ReadOptions, Reading, binary, output};
use crate::{Error, Result, Snapshot, error, message};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bytes::damaged;
use miniz_oxide::deflate::compress_to_vec;

const VERSION: u8 = 1;
const PACK_MARK: &[u8] = b"\x89vida";
const STORED: u8 = 0;
const DEFLATED: u8 = 1;
/// A longer body is far past what a chat program carries, so speed matters more than size.
const WORTH_SQUEEZING: usize = 1 << 17;

/// The link's fragment, from its `#`, with the second side of a comparison if there is one.
pub fn write(snapshot: &Snapshot, compared: Option<&Compared>) -> Result<String> {
    let stored = body::write(STORED, snapshot, compared);
    output::check(stored.len() as u128)?;
    let level = if stored.len() > WORTH_SQUEEZING { 1 } else { 9 };
    let mut payload = compress_to_vec(&stored[1..], level);
    payload.insert(0, DEFLATED);
    if stored.len() <= payload.len() {
        payload = stored;
    }
    output::check(payload.len() as u128 * 4 / 3 + 16)?;
    let (code, sum) = (URL_SAFE_NO_PAD.encode(&payload), crc32(&payload));
    Ok(format!("#v{VERSION}.{code}.{sum:08x}"))
}

/// All that a link holds, as bytes that are quick to make and that [`read`](super::read) takes.
pub fn pack(snapshot: &Snapshot, compared: Option<&Compared>) -> Result<Vec<u8>> {
    let payload = body::write(STORED, snapshot, compared);
    output::check(payload.len() as u128 + 16)?;
    let sum = crc32(&payload).to_le_bytes();
    Ok([PACK_MARK, &[VERSION], &payload, &sum].concat())
}

pub(super) fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(PACK_MARK)
}

pub(super) fn unpack(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    let (rest, sum) = bytes[PACK_MARK.len()..]
        .split_last_chunk()
        .ok_or_else(damaged)?;
    match rest {
        [VERSION, payload @ ..] => open(payload, u32::from_le_bytes(*sum), options),
        _ => Err(newer()),
    }
}

/// The version and the rest of the link in `line`, which is a fragment or holds an address.
fn split(line: &str) -> Option<(&str, &str)> {
    let (address, fragment) = line.split_once("#v")?;
    let (version, rest) = fragment.split_once('.').unwrap_or((fragment, ""));
    let page = address.rsplit(' ').next().unwrap_or("");
    let is_address = page.contains(['/', '.']) && !address.starts_with(['#', '!', '%']);
    // A comment such as `#v1.2 of my board` has words where a link has its code.
    let has_words = rest.bytes().take(8).any(|byte| byte == b' ');
    let has_version = is_digits(version) || fragment.is_empty();
    ((address.is_empty() || is_address) && has_version && !has_words).then_some((version, rest))
}

pub(super) fn is_link(line: &str) -> bool {
    split(line).is_some()
}

/// Reads a pack or a fragment, and so needs none of the other formats' code.
pub(crate) fn read_alone(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    if is_packed(bytes) {
        return unpack(bytes, options);
    }
    let line = std::str::from_utf8(bytes).map_err(|_| damaged())?;
    read_lines(line.trim(), "", options)
}

pub(super) fn read(input: &mut Input) -> Result<Reading> {
    // Mail programs break a long address into lines.
    let following = (input.body.rest.split_once('\n')).map_or("", |(_, rest)| rest);
    if following.lines().take(9).any(is_link) {
        let note = message!("only the first of these links was read");
        input.notes.push(note);
    }
    read_lines(input.body.current().trim(), following, input.options)
}

fn read_lines(line: &str, following: &str, options: &ReadOptions) -> Result<Reading> {
    let Some((version, start)) = split(line) else {
        return Err(no_fragment());
    };
    if version
        .parse()
        .is_ok_and(|version: u64| version > VERSION.into())
    {
        return Err(newer());
    }
    let joined: String = words(start).chain(words(following)).collect();
    let parts = joined
        .split_once('.')
        .and_then(|(code, rest)| Some((code, rest.get(..8)?)));
    let Some((code, sum)) = parts else {
        return Err(error!(
            "the link is cut off: copy all of it, or ask for the board as a file"
        ));
    };
    let payload = URL_SAFE_NO_PAD.decode(code).map_err(|_| damaged())?;
    let sum = u32::from_str_radix(sum, 16).map_err(|_| damaged())?;
    open(&payload, sum, options)
}

fn open(payload: &[u8], sum: u32, options: &ReadOptions) -> Result<Reading> {
    match payload {
        _ if crc32(payload) != sum => Err(damaged()),
        [STORED, body @ ..] => body::read(body, options),
        [DEFLATED, stream @ ..] => {
            let mut body = Vec::new();
            binary::inflate(stream, &mut body)?.ok_or_else(damaged)?;
            body::read(&body, options)
        }
        _ => Err(damaged()),
    }
}

/// The refusal of an address that is not one of ours, or has lost its end.
pub(super) fn no_fragment() -> Error {
    error!(
        "this link holds no board: it is cut off, or it is not a vida link, which has #v1. in it"
    )
}

fn newer() -> Error {
    error!("this link was made by a newer version of vida: update to open it")
}
