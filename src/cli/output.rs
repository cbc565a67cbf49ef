//! Where results go: standard output, or a file that is replaced only once it is whole.

use super::{Outcome, Stop};
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub struct Output {
    sink: Sink,
    is_gzipped: bool,
    is_terminal: bool,
}

enum Sink {
    /// Standard output, or a device or pipe, which cannot be replaced.
    Stream(Box<dyn Write>),
    /// The draft is made at the first write, so that a run ended by Ctrl-C leaves none behind.
    File {
        target: PathBuf,
        draft: Option<NamedTempFile>,
    },
}

impl Output {
    /// Fails at once, and not after a long run, if `path` cannot be written.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let (sink, is_terminal) = match path.filter(|path| *path != Path::new("-")) {
            None => {
                let stream = Box::new(BufWriter::new(io::stdout().lock()));
                (Sink::Stream(stream), io::stdout().is_terminal())
            }
            Some(path) => Sink::open(path).map_err(|reason| in_file(reason, path))?,
        };
        let is_gzipped = path.is_some_and(is_gzip_name);
        Ok(Self {
            sink,
            is_gzipped,
            is_terminal,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Writes one whole piece, which whoever reads a stream gets at once.
    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        let member = self.is_gzipped.then(|| gzip_member(bytes));
        let bytes = member.as_deref().unwrap_or(bytes);
        match &mut self.sink {
            Sink::Stream(stream) => Ok(stream.write_all(bytes).and_then(|()| stream.flush())?),
            Sink::File { target, draft } => {
                let draft = match draft {
                    Some(draft) => draft,
                    None => {
                        draft.insert(draft_of(target).map_err(|reason| in_file(reason, target))?)
                    }
                };
                (draft.as_file_mut().write_all(bytes)).map_err(|reason| in_file(reason, target))
            }
        }
    }

    /// Puts the file in place. Without this call, the old file stays.
    pub fn finish(self) -> Outcome {
        if let Sink::File {
            target,
            draft: Some(draft),
        } = self.sink
        {
            (draft.persist(&target)).map_err(|failure| in_file(failure.error, &target))?;
        }
        Ok(())
    }
}

impl Sink {
    /// The sink, and whether it is a terminal.
    fn open(path: &Path) -> io::Result<(Self, bool)> {
        if let Ok(metadata) = fs::metadata(path) {
            // Renaming would replace even a file that its owner has protected, so ask first.
            let file = File::options().append(true).open(path)?;
            if !metadata.is_file() || path.starts_with("/dev") && !path.starts_with("/dev/shm") {
                let is_terminal = file.is_terminal();
                return Ok((Sink::Stream(Box::new(file)), is_terminal));
            }
        }
        // A symbolic link stays one, and its target gets the result.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        draft_of(&target)?;
        let draft = None;
        Ok((Sink::File { target, draft }, false))
    }
}

/// An empty file beside `target`, with the permissions that writing `target` itself would leave.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    let draft = builder
        .prefix(".vida-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn in_file(reason: io::Error, path: &Path) -> Stop {
    match Stop::from(reason) {
        Stop::Refused(error) => error.in_file(&path.to_string_lossy()).into(),
        stop => stop,
    }
}

fn is_gzip_name(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The extension that names a file's format, which is the one before any `.gz`.
pub fn extension(path: &Path) -> Option<&str> {
    let inner = if is_gzip_name(path) {
        Path::new(path.file_stem()?)
    } else {
        path
    };
    inner.extension()?.to_str()
}

/// A gzip file may be any number of these, one after another.
fn gzip_member(bytes: &[u8]) -> Vec<u8> {
    let header = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];
    let stream = miniz_oxide::deflate::compress_to_vec(bytes, 6);
    let trailer = [crc32fast::hash(bytes), bytes.len() as u32].map(u32::to_le_bytes);
    [&header, &stream[..], trailer.as_flattened()].concat()
}
