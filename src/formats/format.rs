//! The formats' names.

use crate::message;
use crate::message::Message;
use crate::setup::named_enum;

named_enum! {
    /// A way to write a board down.
    Format {
        /// Run-length encoding, as in Golly and on LifeWiki.
        Rle = "rle",
        /// Plaintext: rows of `.` and `O`.
        Cells = "cells",
        /// Life 1.05: placed blocks of `.` and `*`.
        Life105 = "life105",
        /// Life 1.06: an `x y` line for each live cell.
        Life106 = "life106",
        /// Golly's macrocell tree.
        Mc = "mc",
        /// Rows of 0 and 1.
        Matrix = "matrix",
        /// Rows of 0 and 1, parted by commas.
        Csv = "csv",
        /// A MATLAB or Octave literal.
        Matlab = "matlab",
        /// Rows of two characters, one alive and one dead.
        Grid = "grid",
        /// The input of the zig-zag exercise.
        Judge = "judge",
        /// One JSON object.
        Json = "json",
        /// The fragment of a shared address.
        Link = "link",
        /// Catagolue's name for an object. Read only.
        Apgcode = "apgcode",
        /// MATLAB's binary file. Read only.
        Mat = "mat",
        /// The set-up and the counts, without the cells. Written only.
        Summary = "summary",
    }
}

impl Format {
    /// Whether [`read`](super::read) takes it.
    pub fn is_readable(self) -> bool {
        self != Format::Summary
    }

    /// Whether [`write`](super::write) gives it.
    pub fn is_writable(self) -> bool {
        !matches!(self, Format::Apgcode | Format::Mat)
    }

    /// The format that an extension, without its dot, stands for. `txt` stands for none.
    pub fn from_extension(extension: &str) -> Option<Format> {
        let names = |name: &str| name != "txt" && name.eq_ignore_ascii_case(extension);
        let mut formats = Self::ALL.iter().copied();
        formats.find(|format| names(format.extension()) || names(format.name()))
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Rle | Format::Cells | Format::Mc | Format::Csv | Format::Json | Format::Mat => {
                self.name()
            }
            Format::Life105 => "lif",
            Format::Life106 => "life",
            Format::Matlab => "m",
            _ => "txt",
        }
    }

    /// What people call it.
    pub fn title(self) -> Message {
        match self {
            Format::Rle => message!("RLE"),
            Format::Cells => message!("plaintext"),
            Format::Life105 => message!("Life 1.05"),
            Format::Life106 => message!("Life 1.06"),
            Format::Mc => message!("macrocell"),
            Format::Matrix => message!("0/1 matrix"),
            Format::Csv => message!("CSV"),
            Format::Matlab => message!("MATLAB matrix"),
            Format::Grid => message!("character grid"),
            Format::Judge => message!("judge input"),
            Format::Json => message!("JSON"),
            Format::Link => message!("link"),
            Format::Apgcode => message!("apgcode"),
            Format::Mat => message!("MAT file"),
            Format::Summary => message!("summary"),
        }
    }
}
