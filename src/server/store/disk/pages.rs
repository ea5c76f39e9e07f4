//! Reads a file of which the disk may have lost some pages.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// redb's page, and the usual disk's.
pub const PAGE: usize = 4096;

/// A page that the disk cannot read is read as zeros, so that it costs only the rooms on it.
pub struct Pages {
    file: File,
    length: u64,
}

impl Pages {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { length: file.metadata()?.len(), file })
    }

    /// Visits each whole page, from the start.
    pub fn for_each(&mut self, mut visit: impl FnMut(&[u8; PAGE])) -> io::Result<()> {
        self.rewind()?;
        let mut page = [0; PAGE];
        for _ in 0..self.length / PAGE as u64 {
            self.read_exact(&mut page)?;
            visit(&page);
        }
        Ok(())
    }
}

impl Read for Pages {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let start = self.file.stream_position()?;
        self.file.read(out).or_else(|_| {
            let in_page =
                (PAGE as u64 - start % PAGE as u64).min(self.length.saturating_sub(start));
            let count = out.len().min(in_page as usize);
            self.file.seek(SeekFrom::Start(start))?;
            if self.file.read_exact(&mut out[..count]).is_err() {
                out[..count].fill(0);
                self.file.seek(SeekFrom::Start(start + count as u64))?;
            }
            Ok(count)
        })
    }
}

impl Seek for Pages {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
