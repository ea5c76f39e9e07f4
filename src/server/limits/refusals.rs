//! Counts every refusal, and logs those that a limit caused.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Mutex;
use std::time::Duration;

use crate::room::Refusal;
use crate::server::{lock, metrics};

/// Each limit is logged at most this often, so that a flood cannot fill the disk.
const LOG_PERIOD: Duration = Duration::from_mins(1);

/// For each limit that was logged within the period, the refusals since then.
static UNLOGGED: Mutex<BTreeMap<Limit, u64>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Limit {
    cause: &'static str,
    flag: &'static str,
}

/// To be called once for each refusal that a client is sent.
pub fn note(why: Refusal) {
    let name = serde_json::to_value(why).unwrap_or_default();
    metrics::count_refusal(name.as_str().unwrap_or("unknown"));
    let (cause, flag) = match why {
        Refusal::TooLarge => ("a message was too large", "--max-message"),
        Refusal::TooFast => ("messages came too fast", "--max-rate"),
        Refusal::TooManyRooms => ("an address has opened too many rooms", "--max-rooms"),
        Refusal::TooManyConnections => ("an address has too many players", "--max-connections"),
        Refusal::TooManyWatchers => ("a room has too many watchers", "--max-watchers"),
        Refusal::TooManyGuesses => ("an address has tried too many codes", "--max-guesses"),
        _ => return,
    };
    log(Limit { cause, flag });
}

/// A connection that was in no room has been closed, to let a newer one from its address in.
pub(super) fn note_displaced() {
    metrics::count_refusal("displaced");
    log(Limit { cause: "an address has too many connections", flag: "--max-connections" });
}

/// The first refusal is logged at once, and those that follow as one line for each period.
fn log(limit: Limit) {
    let mut unlogged = lock(&UNLOGGED);
    if let Some(count) = unlogged.get_mut(&limit) {
        *count += 1;
        return;
    }
    unlogged.insert(limit, 0);
    write_line(limit, 1);
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(LOG_PERIOD).await;
            let mut unlogged = lock(&UNLOGGED);
            match unlogged.get_mut(&limit).map_or(0, mem::take) {
                0 => break unlogged.remove(&limit),
                count => write_line(limit, count),
            }
        }
    });
}

fn write_line(Limit { cause, flag }: Limit, refused: u64) {
    tracing::warn!(refused, "{cause}; {flag} raises the limit");
}
