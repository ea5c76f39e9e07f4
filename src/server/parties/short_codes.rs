//! Each short code is a small value in the store, which names its party.

use serde::{Deserialize, Serialize};

use super::record::VERSION;
use crate::party::ShortCode;
use crate::room::{Code, Refusal};
use crate::server::rooms::{read_version, seconds_now};
use crate::server::store::Store;

/// Two parties rarely draw the same code. So many draws mean a broken store.
const TRIES: usize = 8;
/// A claim is written again when it is this old, so that it does not expire before its party.
const RENEW_AFTER_SECONDS: u64 = 24 * 60 * 60;

#[derive(Serialize, Deserialize)]
struct Claim {
    version: u32,
    moved: u64,
    code: Code,
}

pub async fn look_up(store: &dyn Store, short_code: &ShortCode) -> Result<Code, Refusal> {
    let entry = store.get(&key(short_code)).await?;
    let claim = entry.and_then(|it| read_version::<Claim>(VERSION, &it.bytes).ok());
    claim.map(|it| it.code).ok_or(Refusal::NoSuchRoom)
}

/// Returns a short code that leads to the party: `wanted`, unless that is damaged or another's.
pub async fn claim(
    store: &dyn Store,
    party: &Code,
    mut wanted: ShortCode,
) -> Result<ShortCode, Refusal> {
    for _ in 0..TRIES {
        let entry = store.get(&key(&wanted)).await?;
        if let Some(entry) = &entry {
            match read_version::<Claim>(VERSION, &entry.bytes).ok().filter(|it| it.code == *party) {
                Some(own) if seconds_now().abs_diff(own.moved) < RENEW_AFTER_SECONDS => {
                    return Ok(wanted);
                }
                Some(_) => {}
                None => {
                    wanted = ShortCode::new(rand::random());
                    continue;
                }
            }
        }
        let claim = Claim { version: VERSION, moved: seconds_now(), code: party.clone() };
        let bytes = serde_json::to_vec(&claim).map_err(|_| Refusal::Unavailable)?;
        if store.put(&key(&wanted), entry.map(|it| it.stamp), bytes).await?.is_some() {
            return Ok(wanted);
        }
    }
    Err(Refusal::Unavailable)
}

fn key(short_code: &ShortCode) -> String {
    format!("short-{}", short_code.as_str())
}
