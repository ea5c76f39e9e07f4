//! A value with its key, its stamp and a checksum of all three. It can be found and trusted with
//! no help from the file around it, which may be a damaged database or a backup.

use std::io::{self, BufRead, BufReader, Read, Seek};

use super::Stamp;

/// Its first byte is in no UTF-8 text, so nothing that a player sends can pass for a seal.
const START: [u8; 4] = *b"\xf5ttt";
/// The start, the stamp, and the lengths of the key and of the bytes.
const HEAD: usize = 4 + 8 + 1 + 4;
const CHECKSUM: usize = 4;
/// NATS takes no more either.
const MAX_BYTES: usize = 1 << 20;

pub struct Sealed<'a> {
    pub key: &'a str,
    pub stamp: Stamp,
    pub bytes: &'a [u8],
}

impl<'a> Sealed<'a> {
    /// `None` if the key or the bytes are too long.
    pub fn write(&self) -> Option<Vec<u8>> {
        let key_length = u8::try_from(self.key.len()).ok()?;
        let length = (self.bytes.len() <= MAX_BYTES).then_some(self.bytes.len() as u32)?;
        let mut seal = Vec::with_capacity(HEAD + self.key.len() + self.bytes.len() + CHECKSUM);
        seal.extend_from_slice(&START);
        seal.extend_from_slice(&self.stamp.to_le_bytes());
        seal.push(key_length);
        seal.extend_from_slice(&length.to_le_bytes());
        seal.extend_from_slice(self.key.as_bytes());
        seal.extend_from_slice(self.bytes);
        seal.extend_from_slice(&crc32fast::hash(&seal).to_le_bytes());
        Some(seal)
    }

    /// `None` unless this is exactly one seal, as it was written.
    pub fn read(seal: &'a [u8]) -> Option<Self> {
        let (checked, checksum) = seal.split_last_chunk::<CHECKSUM>()?;
        let head = Head::read(checked.first_chunk()?)?;
        if seal.len() != head.whole_length() || crc32fast::hash(checked).to_le_bytes() != *checksum
        {
            return None;
        }
        let (key, bytes) = checked[HEAD..].split_at(head.key_length);
        Some(Self { key: str::from_utf8(key).ok()?, stamp: head.stamp, bytes })
    }
}

struct Head {
    stamp: Stamp,
    key_length: usize,
    length: usize,
}

impl Head {
    fn read(head: &[u8; HEAD]) -> Option<Self> {
        let (stamp, rest) = head.strip_prefix(&START)?.split_first_chunk()?;
        let (&key_length, length) = rest.split_first()?;
        let length = u32::from_le_bytes(length.try_into().ok()?) as usize;
        let stamp = Stamp::from_le_bytes(*stamp);
        (length <= MAX_BYTES).then_some(Self { stamp, key_length: key_length.into(), length })
    }

    fn whole_length(&self) -> usize {
        HEAD + self.key_length + self.length + CHECKSUM
    }
}

pub fn is_in(bytes: &[u8]) -> bool {
    bytes.windows(START.len()).any(|it| it == START)
}

/// Calls `found` with each whole seal in the file whose stamp is `least` or more.
pub fn find_all<E: From<io::Error>>(
    file: impl Read + Seek,
    least: Stamp,
    mut found: impl FnMut(Sealed) -> Result<(), E>,
) -> Result<(), E> {
    let (mut file, mut seal) = (BufReader::with_capacity(1 << 20, file), Vec::new());
    while file.skip_until(START[0])? > 0 {
        seal.clear();
        seal.push(START[0]);
        file.by_ref().take(HEAD as u64 - 1).read_to_end(&mut seal)?;
        let Some(head) = seal.first_chunk() else { break };
        if let Some(head) = Head::read(head).filter(|head| head.stamp >= least) {
            file.by_ref().take((head.whole_length() - HEAD) as u64).read_to_end(&mut seal)?;
        }
        match Sealed::read(&seal) {
            Some(sealed) => found(sealed)?,
            // A whole seal may begin anywhere inside what looked like one.
            None => file.seek_relative(1 - seal.len() as i64)?,
        }
    }
    Ok(())
}
