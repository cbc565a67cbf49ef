//! Inputs that are not text: gzip, which may wrap any format, and kinds that are refused by name.

use super::checksum::crc32;
use super::text;
use crate::{Error, Result, error, limits};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};

const HAS_HEADER_SUM: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

pub(super) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1f\x8b")
}

/// The contents of all the members of a gzip file.
pub(super) fn gunzip(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let damaged = || error!("the gzip file is damaged or cut off");
    let mut contents = Vec::new();
    while is_gzip(bytes) {
        let start = contents.len();
        let stream = after_header(bytes).ok_or_else(damaged)?;
        let rest = inflate(stream, &mut contents)?.ok_or_else(damaged)?;
        let (trailer, rest) = rest.split_at_checked(8).ok_or_else(damaged)?;
        if trailer[..4] != crc32(&contents[start..]).to_le_bytes() {
            return Err(damaged());
        }
        bytes = rest;
    }
    // Tape archivers pad a file with zeros.
    if bytes.iter().any(|&byte| byte != 0) {
        return Err(damaged());
    }
    Ok(contents)
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let flags = *bytes.get(3)?;
    let mut rest = bytes.get(10..)?;
    if flags & HAS_EXTRA != 0 {
        let (len, extra) = rest.split_first_chunk()?;
        rest = extra.get(usize::from(u16::from_le_bytes(*len))..)?;
    }
    for string in [HAS_NAME, HAS_COMMENT] {
        if flags & string != 0 {
            rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
        }
    }
    rest.get(if flags & HAS_HEADER_SUM != 0 { 2 } else { 0 }..)
}

/// Appends what a deflate stream holds to `contents`, up to the limit of an input.
/// Gives the bytes after the stream, or `None` if it is damaged.
pub(super) fn inflate<'a>(stream: &'a [u8], contents: &mut Vec<u8>) -> Result<Option<&'a [u8]>> {
    inflate_within(stream, contents, 0)
}

/// As [`inflate`], for a stream with zlib's header and checksum.
pub(super) fn inflate_zlib(stream: &[u8], contents: &mut Vec<u8>) -> Result<bool> {
    let flags = inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER;
    Ok(inflate_within(stream, contents, flags)?.is_some())
}

fn inflate_within<'a>(
    mut stream: &'a [u8],
    contents: &mut Vec<u8>,
    flags: u32,
) -> Result<Option<&'a [u8]>> {
    let flags = flags | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut inflater = Box::<DecompressorOxide>::default();
    let start = contents.len();
    let mut end = start;
    loop {
        // One byte of room past the limit shows that the limit is passed.
        let room = (end + (end - start).clamp(1 << 10, 1 << 20)).min(limits::TEXT_BYTES + 1);
        if room > contents.capacity() {
            let capacity = (2 * room).min(limits::TEXT_BYTES + 1);
            (contents.try_reserve_exact(capacity - contents.len()))
                .map_err(|_| limits::out_of_memory())?;
        }
        contents.resize(room, 0);
        let (status, read, written) = decompress(
            &mut inflater,
            stream,
            &mut contents[start..],
            end - start,
            flags,
        );
        (stream, end) = (&stream[read..], end + written);
        text::check_length(end)?;
        if status != TINFLStatus::HasMoreOutput {
            contents.truncate(end);
            return Ok((status == TINFLStatus::Done).then_some(stream));
        }
    }
}

/// The refusal of a kind of file that people mistake for a board.
pub(super) fn refusal(bytes: &[u8]) -> Option<Error> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    let holds = |name: &[u8]| {
        let ends = [
            &bytes[..bytes.len().min(1 << 16)],
            &bytes[bytes.len().saturating_sub(1 << 16)..],
        ];
        ends.iter()
            .any(|end| end.windows(name.len()).any(|window| window == name))
    };
    let is_zip = starts(&[b"PK\x03\x04", b"PK\x05\x06"]);
    Some(
        if is_zip && (holds(b"xl/") || holds(b"opendocument.spreadsheet"))
            || starts(&[b"\xd0\xcf\x11\xe0"])
        {
            error!(
                "this is a spreadsheet workbook (.xlsx, .xls or .ods): save it as CSV, or paste the cells"
            )
        } else if is_zip {
            error!(
                "this is a zip archive: unpack it first, or if it is an .xlsx workbook, save it as CSV or paste the cells"
            )
        } else if starts(&[b"MATLAB 7.3", b"\x89HDF"]) {
            error!("this is a MATLAB 7.3 (HDF5) file: save it again with -v7")
        } else if starts(&[b"Octave-1-"]) {
            error!("this is Octave's own binary format: save it again with -v7 or -text")
        } else if starts(&[b"\x93NUMPY"]) {
            error!("this is a binary numpy file (.npy): save the array with numpy.savetxt")
        } else if starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"%PDF-"]) {
            error!("this is a picture or a PDF, not a pattern: open the pattern's own file")
        } else if starts(&[b"{\\rtf"]) {
            error!("this is rich text (RTF): save it as plain text")
        } else {
            return None;
        },
    )
}
