//! Bytes to patterns and back: one module a format, with detection in one place.

mod apgcode;
mod binary;
mod checksum;
mod detect;
mod format;
mod golly;
mod grid;
mod json;
mod judge;
mod life105;
mod life106;
pub mod link;
mod losses;
mod macrocell;
mod mat;
mod matrix;
mod output;
mod plaintext;
mod remarks;
mod rle;
mod rows;
mod summary;
mod symbols;
pub(crate) mod text;
mod variables;

pub use format::Format;
pub use losses::losses;
pub(crate) use matrix::console::heading as column_heading;
pub use summary::Summary;
pub(crate) use symbols::state as symbol_state;

use crate::message::Message;
use crate::{Pattern, Result, Snapshot, limits, refuse};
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
    /// The second side of a side-by-side comparison, which only links hold.
    pub compared: Option<link::Compared>,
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

impl<'a> Input<'a> {
    /// The lines above the board that start with `#`, trimmed.
    fn tagged_head(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let lines = self
            .head
            .clone()
            .map(|(number, line)| (number, line.trim()));
        lines.filter(|(_, line)| line.starts_with('#'))
    }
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
    if binary::is_gzip(bytes) {
        return read_unwrapped(&binary::gunzip(bytes)?, options);
    }
    read_unwrapped(bytes, options)
}

fn read_unwrapped(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    if binary::is_gzip(bytes) {
        refuse!("the file is gzipped twice: unpack it once first");
    } else if let Some(refusal) = binary::refusal(bytes) {
        Err(refusal)
    } else if link::is_packed(bytes) {
        link::unpack(bytes, options)
    } else if mat::is_mat(bytes) {
        Ok(Reading::new(mat::read(bytes, options)?, Format::Mat))
    } else {
        read_text(&text::decode(bytes)?, options)
    }
}

/// Reads the input of the zig-zag exercise, and nothing else: the start, and the number of rounds.
pub fn read_judge(bytes: &[u8]) -> Result<(Pattern, u64)> {
    judge::read(Lines::new(&text::decode(bytes)?))
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Reading> {
    let (layout, mut input) = detect::find_board(text, options)?;
    let mut reading = match layout {
        Layout::Link => link::read(&mut input)?,
        Layout::Rle => Reading::new(rle::read(&mut input)?, Format::Rle),
        Layout::Json => Reading::new(json::read(&mut input)?, Format::Json),
        Layout::Judge => Reading::new(judge::read(input.body.clone())?.0, Format::Judge),
        Layout::Table => matrix::table::read(&mut input)?,
        Layout::Brackets => matrix::brackets::read(&input)?,
        Layout::Console => matrix::console::read(&input)?,
        Layout::Octave => matrix::octave::read(&input)?,
        Layout::Macrocell => Reading::new(macrocell::read(&input)?, Format::Mc),
        Layout::Life105 => Reading::new(life105::read(&input)?, Format::Life105),
        Layout::Life106 => Reading::new(life106::read(&input)?, Format::Life106),
        Layout::Apgcode => Reading::new(apgcode::read(&input)?, Format::Apgcode),
        Layout::Plaintext => Reading::new(plaintext::read(&input)?, Format::Cells),
        Layout::Grid => Reading::new(grid::read(&input)?, Format::Grid),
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
        Format::Summary => Ok(Summary::of(snapshot).to_string()),
        Format::Cells => plaintext::write(snapshot),
        Format::Life105 => life105::write(snapshot),
        Format::Life106 => life106::write(&snapshot.cells),
        Format::Mc => macrocell::write(snapshot),
        Format::Matlab => matrix::brackets::write(snapshot),
        Format::Grid => grid::write(&snapshot.cells),
        Format::Apgcode | Format::Mat => {
            refuse!("the {format} format can be read, but not written", format)
        }
    }
}
