//! A page of the journal, or an exported file: a header, then one entry a line, all in JSON.

use serde::Deserialize;

use crate::journal::Entry;

const HEADER: &str = r#"{"format":"tic-tac-toe journal","version":2}"#;

#[derive(PartialEq)]
pub enum Header {
    Current,
    Newer,
    Missing,
}

pub fn header(bytes: &[u8]) -> Header {
    #[derive(Deserialize)]
    struct Fields {
        format: String,
        version: u64,
    }
    let fields = lines(bytes).next().and_then(|line| serde_json::from_slice::<Fields>(line).ok());
    match fields.filter(|it| it.format == "tic-tac-toe journal").map(|it| it.version) {
        Some(2) => Header::Current,
        Some(3..) => Header::Newer,
        _ => Header::Missing,
    }
}

/// The entries, and how many lines were damaged.
pub fn read(bytes: &[u8]) -> (Vec<Entry>, usize) {
    let has_header = header(bytes) == Header::Current;
    let read: Vec<_> = lines(bytes).skip(has_header.into()).map(entry).collect();
    let damaged = read.iter().filter(|entry| entry.is_none()).count();
    (read.into_iter().flatten().collect(), damaged.max((!has_header).into()))
}

pub fn write(entries: impl Iterator<Item = Entry>) -> Vec<u8> {
    let lines = entries.map(|entry| line(&entry));
    [HEADER.into()].into_iter().chain(lines).flat_map(ended).collect()
}

/// The page with some entries changed or left out. Lines that cannot be read stay as they are.
pub fn edit(bytes: &[u8], change: impl Fn(Entry) -> Option<Entry>) -> Vec<u8> {
    let edited = lines(bytes).filter_map(|old| match entry(old) {
        Some(entry) => change(entry).as_ref().map(line),
        None => Some(old.to_vec()),
    });
    edited.flat_map(ended).collect()
}

pub fn is_empty(bytes: &[u8]) -> bool {
    trim(bytes) == HEADER.as_bytes()
}

/// Windows editors may add a byte order mark.
pub fn trim(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = trim(bytes).split(|&byte| byte == b'\n' || byte == b'\r');
    lines.filter(|line| !line.trim_ascii().is_empty())
}

fn entry(line: &[u8]) -> Option<Entry> {
    serde_json::from_slice(line).ok()
}

fn line(entry: &Entry) -> Vec<u8> {
    serde_json::to_vec(entry).expect("every key in an entry is a string")
}

fn ended(mut line: Vec<u8>) -> Vec<u8> {
    line.push(b'\n');
    line
}
