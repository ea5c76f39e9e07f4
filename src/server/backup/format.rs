//! A backup: a first line, each room in a seal, and a last seal that counts them.

use std::io::{self, Cursor};

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::io::{AsyncWrite, AsyncWriteExt};

use crate::room::Refusal;
use crate::server::store::seal::{self, Sealed};
use crate::server::store::{Stamp, Store, is_servers_own};

/// The version follows it.
pub const NAME: &[u8] = b"tic-tac-toe backup ";
pub const FIRST_LINE: &[u8] = b"tic-tac-toe backup 1\n";
/// The last seal's key. Its stamp is the number of rooms.
const COUNT_KEY: &str = "";
/// Enough to share commits, and too few to hold up a move.
pub const AT_ONCE: usize = 64;

/// Each room is as it was at some moment during the call. The server's own values are left out,
/// since they mean nothing in another store.
pub async fn write(store: &dyn Store, out: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
    let failed = |_: Refusal| io::Error::other("the store does not answer");
    let mut keys = store.keys().await.map_err(failed)?;
    keys.retain(|key| !is_servers_own(key));
    keys.sort_unstable();
    keys.dedup();
    let read = async |key: String| store.get(&key).await.map(|entry| (key, entry));
    let mut entries = stream::iter(keys).map(read).buffered(AT_ONCE);

    out.write_all(FIRST_LINE).await?;
    let mut count = 0;
    while let Some((key, entry)) = entries.try_next().await.map_err(failed)? {
        // It may have expired since it was listed.
        let Some(entry) = entry else { continue };
        write_seal(out, Sealed { key: &key, stamp: entry.stamp, bytes: &entry.bytes }).await?;
        count += 1;
    }
    write_seal(out, Sealed { key: COUNT_KEY, stamp: count, bytes: &[] }).await?;
    out.flush().await
}

async fn write_seal(out: &mut (impl AsyncWrite + Unpin), value: Sealed<'_>) -> io::Result<()> {
    out.write_all(&value.write().ok_or(io::Error::other("a room is too large"))?).await
}

/// The rooms of a backup that are whole.
#[derive(Default)]
pub struct Contents {
    pub rooms: Vec<(String, Vec<u8>)>,
    /// How many were written. `None` if the end is missing.
    pub written: Option<Stamp>,
}

impl Contents {
    pub fn read(backup: &[u8]) -> io::Result<Self> {
        let mut contents = Self::default();
        seal::find_all(Cursor::new(backup), 0, |value| {
            match value.key {
                COUNT_KEY => contents.written = Some(value.stamp),
                key => contents.rooms.push((key.into(), value.bytes.into())),
            }
            io::Result::Ok(())
        })?;
        Ok(contents)
    }

    pub fn is_whole(&self) -> bool {
        self.written == Some(self.rooms.len() as Stamp)
    }
}
