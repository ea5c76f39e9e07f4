//! Saves rooms from a damaged file that was written before values were sealed.
//!
//! Those rooms have no checksum of their own, but redb keeps one of each page in the page's parent.
//! So a page's rooms are saved only if the file holds its checksum. The layout of the pages is in
//! redb's `docs/design.md`, and is fixed for files that have already been written.

use std::collections::{HashMap, HashSet};
use std::io;

use twox_hash::XxHash3_128;

use super::pages::{PAGE, Pages};
use crate::room::Code;
use crate::server::store::{Entry, Stamp, seal};

const LEAF: u8 = 1;
/// Where a branch's checksums begin.
const BRANCH_HEAD: usize = 8;
/// Mending a page hashes it once for each of its bits.
const MOST_TO_MEND: usize = 16;

type Page = [u8; PAGE];

pub fn find_all(pages: &mut Pages) -> io::Result<HashMap<String, Entry>> {
    let mut checksums = HashSet::new();
    pages.for_each(|page| collect_checksums(page, &mut checksums))?;
    // A checksum with one bit flipped is still far from any other page's.
    let is_known = |sum: u128| {
        checksums.contains(&sum) || (0..128).any(|bit| checksums.contains(&(sum ^ (1 << bit))))
    };

    let mut rooms = HashMap::new();
    let mut doubtful = Vec::new();
    pages.for_each(|page| match Leaf::read(page) {
        Some(leaf) if is_known(leaf.checksum()) => leaf.add_to(&mut rooms),
        _ if holds_unsealed_rooms(page) => doubtful.push(*page),
        _ => {}
    })?;
    // Most are pages that were free, whose rooms have been written again elsewhere.
    doubtful.retain(|page| Leaf::read(page).is_none_or(|leaf| leaf.would_add_to(&rooms)));
    for page in doubtful.into_iter().take(MOST_TO_MEND) {
        if let Some(leaf) = mend(page, &checksums).as_ref().and_then(Leaf::read) {
            leaf.add_to(&mut rooms);
        }
    }
    Ok(rooms)
}

/// What is collected and is no checksum does no harm: it has 128 bits, and will match no page.
fn collect_checksums(page: &Page, checksums: &mut HashSet<u128>) {
    match Leaf::read(page) {
        // A table that fits in one page has its checksum in its entry in the list of tables.
        Some(leaf) => {
            let tables = leaf.rows.iter().filter(|(name, _)| *name == b"rooms");
            let windows = tables.flat_map(|(_, definition)| definition.windows(16));
            checksums.extend(windows.filter_map(|it| it.try_into().ok()).map(u128::from_le_bytes));
        }
        None if page[0] != LEAF && page.iter().any(|&byte| byte != 0) => {
            let (items, _) = page[BRANCH_HEAD..].as_chunks();
            checksums.extend(items.iter().copied().map(u128::from_le_bytes));
        }
        None => {}
    }
}

fn holds_unsealed_rooms(page: &Page) -> bool {
    const FIELD: &[u8] = br#""holders":"#;
    page[0] != 0 && !seal::is_in(page) && page.windows(FIELD.len()).any(|it| it == FIELD)
}

/// The page as it was, if one flipped bit is all that is wrong with it.
fn mend(mut page: Page, checksums: &HashSet<u128>) -> Option<Page> {
    for (index, bit) in (0..PAGE).flat_map(|index| (0..8).map(move |bit| (index, 1 << bit))) {
        page[index] ^= bit;
        if Leaf::read(&page).is_some_and(|leaf| checksums.contains(&leaf.checksum())) {
            return Some(page);
        }
        page[index] ^= bit;
    }
    None
}

/// A page of keys and values that vary in length.
struct Leaf<'a> {
    rows: Vec<(&'a [u8], &'a [u8])>,
    used: &'a [u8],
}

impl<'a> Leaf<'a> {
    /// It holds its type, a count, where each key ends, where each value ends, and then those.
    fn read(page: &'a Page) -> Option<Self> {
        let [LEAF, _, low, high, ref rest @ ..] = *page else { return None };
        let count = usize::from(u16::from_le_bytes([low, high]));
        let (mut start, mut items) = (4 + 8 * count, Vec::new());
        for end in rest.as_chunks().0.get(..2 * count)? {
            let end = u32::from_le_bytes(*end) as usize;
            items.push(page.get(start..end)?);
            start = end;
        }
        let (keys, values) = items.split_at(count);
        let rows = keys.iter().copied().zip(values.iter().copied()).collect();
        Some(Self { rows, used: &page[..start] })
    }

    fn checksum(&self) -> u128 {
        XxHash3_128::oneshot(self.used)
    }

    /// A row of the table `rooms` is a stamp and then JSON.
    fn rooms(&self) -> impl Iterator<Item = (&'a str, Stamp, &'a [u8])> {
        self.rows.iter().filter_map(|&(key, value)| {
            let key = str::from_utf8(key).ok().filter(|key| key.parse::<Code>().is_ok())?;
            let (stamp, bytes) = value.split_first_chunk().filter(|_| !seal::is_in(value))?;
            Some((key, Stamp::from_le_bytes(*stamp), bytes))
        })
    }

    fn would_add_to(&self, rooms: &HashMap<String, Entry>) -> bool {
        self.rooms().count() < self.rows.len()
            || self.rooms().any(|(key, stamp, _)| is_newer(rooms, key, stamp))
    }

    fn add_to(&self, rooms: &mut HashMap<String, Entry>) {
        for (key, stamp, bytes) in self.rooms() {
            if is_newer(rooms, key, stamp) {
                rooms.insert(key.into(), Entry { stamp, bytes: bytes.into() });
            }
        }
    }
}

fn is_newer(rooms: &HashMap<String, Entry>, key: &str, stamp: Stamp) -> bool {
    rooms.get(key).is_none_or(|saved| saved.stamp < stamp)
}
