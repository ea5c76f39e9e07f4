//! Reading lines in bounded memory.

use std::io::{self, BufRead, Read};

use crate::rules::MAX_TEXT;

pub enum Line {
    /// Without its ending. Bytes that are not text have become U+FFFD.
    Text(String),
    /// Over the limit. Whether the rest of it is still unread.
    TooLong { unfinished: bool },
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let longest = MAX_TEXT + "\r\n".len();
    if input.take(longest as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Ok(Some(if line.len() > MAX_TEXT {
        let unfinished = !bytes.ends_with(b"\n");
        Line::TooLong { unfinished }
    } else {
        Line::Text(String::from_utf8_lossy(line).into_owned())
    }))
}
