//! Deals each guest a character that nobody else has.

use crate::room::Character;

const CREATURES: u8 = 16;

/// A free character whose creature and colour are the least used, so that up to 16 guests share
/// neither. `random` picks among those that are as good. `None` if all are taken.
pub fn deal(taken: &[Character], random: u8) -> Option<Character> {
    let all = (0..=u8::MAX).map(|index| index.wrapping_add(random));
    let all = all.map(|index| Character { creature: index % CREATURES, colour: index / CREATURES });
    let is_alike = |one: &Character, other: &Character| {
        one.creature == other.creature || one.colour == other.colour
    };
    let free = all.filter(|it| !taken.contains(it));
    free.min_by_key(|it| taken.iter().filter(|other| is_alike(it, other)).count())
}
