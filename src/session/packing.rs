//! A session as bytes, for browser storage and for restarting a crashed worker.
//!
//! Version 1 is the byte 1, then the world, then the start unless that is the world. Each of those
//! is a little-endian 32-bit length and that many bytes of [`link::pack`].

use super::Session;
use super::comparison::Second;
use crate::formats::{ReadOptions, link};
use crate::{Error, Result, Snapshot, World, error, limits};

const VERSION: u8 = 1;

impl Session {
    /// The world and the start.
    pub fn pack(&self) -> Result<Vec<u8>> {
        let mut bytes = vec![VERSION];
        write(&self.world.snapshot()?, self.compared()?, &mut bytes)?;
        if let Some(start) = &self.start {
            write(start, self.compared_at_start(), &mut bytes)?;
        }
        Ok(bytes)
    }

    /// The world alone, in the form that [`formats::read`](crate::formats::read) takes.
    pub fn pack_world(&self) -> Result<Vec<u8>> {
        link::pack(&self.world.snapshot()?, None)
    }

    /// The session that [`Session::pack`] saved, in this release or an earlier one.
    pub fn unpack(bytes: &[u8]) -> Result<Session> {
        let mut rest = bytes.strip_prefix(&[VERSION]).ok_or_else(damaged)?;
        let (first, compared) = read(&mut rest)?;
        let mut session = Session::from(World::restore(first)?);
        let second = compared.map(|saved| Second::restore(&session.world, saved));
        session.second = second.transpose()?;
        if !rest.is_empty() {
            let (start, compared) = read(&mut rest)?;
            session.start = Some(start);
            if let Some((second, compared)) = session.second.as_mut().zip(compared) {
                second.start = compared.parted;
            }
        }
        Ok(session)
    }
}

fn write(snapshot: &Snapshot, compared: Option<link::Compared>, bytes: &mut Vec<u8>) -> Result<()> {
    let packed = link::pack(snapshot, compared.as_ref())?;
    let room = bytes.try_reserve_exact(size_of::<u32>() + packed.len());
    room.map_err(|_| limits::out_of_memory())?;
    bytes.extend((packed.len() as u32).to_le_bytes());
    bytes.extend(packed);
    Ok(())
}

fn read(bytes: &mut &[u8]) -> Result<(Snapshot, Option<link::Compared>)> {
    let (length, rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    let (packed, rest) = rest.split_at_checked(length).ok_or_else(damaged)?;
    *bytes = rest;
    let reading = link::read_alone(packed, &ReadOptions::default())?;
    let pattern = reading.pattern;
    let snapshot = Snapshot {
        setup: pattern.settings.or_defaults(pattern.cells.size()),
        cells: pattern.cells,
        generation: pattern.generation,
        about: pattern.about,
    };
    Ok((snapshot, reading.compared))
}

fn damaged() -> Error {
    error!("the saved board is damaged, or from a newer release")
}
