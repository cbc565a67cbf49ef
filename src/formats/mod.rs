//! Bytes to patterns and back: one module a format, with detection in one place.

mod detect;
mod format;
mod golly;
mod json;
mod judge;
pub mod link;
mod losses;
mod matrix;
mod output;
mod remarks;
mod rle;
mod rows;
mod summary;
pub(crate) mod symbols;
pub(crate) mod text;

pub use format::Format;
pub use losses::losses;

use crate::message::Message;
use crate::{Pattern, Result, Setup, Snapshot, limits, refuse};
use detect::Layout;
use text::Lines;

/// What a user can settle about an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    /// The format, in place of detection.
    pub from: Option<Format>,
    /// The variable to take from a MAT or Octave file.
    pub var: Option<String>,
    /// The most memory that a pattern on the plane may take, in MiB.
    pub memory_mib: u64,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            from: None,
            var: None,
            memory_mib: limits::PLANE_MIB,
        }
    }
}

/// What was understood of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The cells, and the settings that the input states.
    pub pattern: Pattern,
    /// The format that it was read as.
    pub format: Format,
    /// What the user should be told, such as that a title was skipped.
    pub notes: Vec<Message>,
    /// The second set-up of a side-by-side comparison, which only links hold.
    pub compared: Option<Setup>,
}

impl Reading {
    fn new(pattern: Pattern, format: Format) -> Self {
        Self {
            pattern,
            format,
            notes: Vec::new(),
            compared: None,
        }
    }
}

/// A text whose board has been found: what every text reader takes.
struct Input<'a> {
    /// The comments and titles above the board.
    head: Lines<'a>,
    /// The rest, from the board's first line.
    body: Lines<'a>,
    options: &'a ReadOptions,
    notes: Vec<Message>,
}

/// Reads a file, pasted text or a link, deciding its format by content.
///
/// ```
/// use vida::formats::{Format, ReadOptions, read};
/// let reading = read(b"bo$2bo$3o!", &ReadOptions::default())?;
/// assert_eq!((reading.format, reading.pattern.cells.population()), (Format::Rle, 5));
/// # Ok::<(), vida::Error>(())
/// ```
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    if let Some(format) = options.from.filter(|format| !format.is_readable()) {
        refuse!("the {format} format can be written, but not read", format);
    }
    text::check_length(bytes.len())?;
    if link::is_packed(bytes) {
        return link::unpack(bytes, options);
    }
    read_text(&text::decode(bytes)?, options)
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Reading> {
    let (layout, mut input) = detect::find_board(text, options)?;
    let mut reading = match layout {
        Layout::Link => link::read(&input)?,
        Layout::Rle => Reading::new(rle::read(&mut input)?, Format::Rle),
        Layout::Json => Reading::new(json::read(&mut input)?, Format::Json),
        Layout::Judge => Reading::new(judge::read(input.body.clone())?.0, Format::Judge),
        Layout::Table => matrix::table::read(&mut input)?,
        _ => refuse!("no board was found in this text"),
    };
    reading.notes = input.notes;
    Ok(reading)
}

/// Writes one world as text. Every format but `link` ends with a line break.
pub fn write(snapshot: &Snapshot, format: Format) -> Result<String> {
    match format {
        Format::Rle => rle::write(snapshot),
        Format::Matrix => rows::write(&snapshot.cells, String::new(), *b"01", Some(b' ')),
        Format::Csv => rows::write(&snapshot.cells, String::new(), *b"01", Some(b',')),
        Format::Judge => judge::write(&snapshot.cells),
        Format::Json => json::write(snapshot),
        Format::Link => link::write(snapshot, None),
        Format::Summary => Ok(summary::write(snapshot)),
        _ => refuse!("the {format} format can be read, but not written", format),
    }
}
