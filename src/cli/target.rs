//! What `vida run` writes: text in one of the formats, or a picture.

use std::str::FromStr;
use vida::formats::Format;
use vida::{Error, Result, error};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Text(Format),
    Png,
    Gif,
}

impl Target {
    /// The target that an extension, without its dot, stands for.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::picture(extension).or(Format::from_extension(extension).map(Target::Text))
    }

    fn picture(name: &str) -> Option<Self> {
        match &*name.to_ascii_lowercase() {
            "png" => Some(Target::Png),
            "gif" => Some(Target::Gif),
            _ => None,
        }
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::picture(name) {
            Some(picture) => Ok(picture),
            None => (name.parse().map(Target::Text))
                .map_err(|refusal| error!("{refusal}; for a picture, png or gif", refusal)),
        }
    }
}
