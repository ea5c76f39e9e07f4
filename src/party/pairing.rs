//! Who plays whom next.

use super::GuestId;
use super::guest::Guest;
use crate::room::ServerTime;
use crate::rules::PerMark;

/// After a round, so that its players can see how it ended.
pub const REST_MS: u64 = 2000;
/// After their rest, two who have just met wait so long for another round to end.
pub const WAIT_FOR_OTHERS_MS: u64 = 3000;

type Pair<'a> = [&'a Guest; 2];

/// `free` are those who are connected, not paused and in no round, though they may be resting.
pub fn pair(free: &[&Guest], others_are_playing: bool, now: ServerTime) -> Vec<PerMark<GuestId>> {
    let ready: Vec<_> = free.iter().copied().filter(|it| it.free_from <= now).collect();
    let patience = if ready.len() < free.len() {
        WAIT_FOR_OTHERS_MS + REST_MS
    } else if others_are_playing {
        WAIT_FOR_OTHERS_MS
    } else {
        0
    };
    let mut pairs = nearest(ready);
    for index in 0..pairs.len() {
        avoid_rematch(&mut pairs, index);
    }
    pairs.retain(|[a, b]| !a.has_just_met(b) || now - a.free_from.max(b.free_from) >= patience);
    pairs.into_iter().map(choose_opener).collect()
}

/// Whoever has waited longest chooses first, so one who is left over is the first next time.
fn nearest(mut ready: Vec<&Guest>) -> Vec<Pair<'_>> {
    ready.sort_by_key(|it| (it.free_from, it.id));
    let mut pairs = Vec::new();
    while ready.len() >= 2 {
        let first = ready.remove(0);
        let best = (0..ready.len()).min_by_key(|&index| {
            let other = ready[index];
            // Two who are both owed an opening cannot both be given one.
            let are_owed_alike = first.openings.signum() * other.openings.signum();
            (first.has_just_met(other), distance([first, other]), are_owed_alike)
        });
        pairs.extend(best.map(|index| [first, ready.remove(index)]));
    }
    pairs
}

/// The last to choose may have been left with their last opponent. They swap with another pair.
fn avoid_rematch(pairs: &mut [Pair], index: usize) {
    let [a, b] = pairs[index];
    if !a.has_just_met(b) {
        return;
    }
    let others = pairs.iter().enumerate().filter(|&(other, _)| other != index);
    let swaps =
        others.flat_map(|(other, &[c, d])| [(other, [a, c], [b, d]), (other, [a, d], [b, c])]);
    let best = swaps
        .filter(|(_, one, two)| !one[0].has_just_met(one[1]) && !two[0].has_just_met(two[1]))
        .min_by_key(|&(_, one, two)| distance(one).saturating_add(distance(two)));
    if let Some((other, one, two)) = best {
        (pairs[index], pairs[other]) = (one, two);
    }
}

fn distance([a, b]: Pair) -> u32 {
    a.points().abs_diff(b.points())
}

fn choose_opener([a, b]: Pair) -> PerMark<GuestId> {
    if a.openings <= b.openings {
        PerMark { x: a.id, o: b.id }
    } else {
        PerMark { x: b.id, o: a.id }
    }
}
