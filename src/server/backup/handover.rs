//! Only one process can open the embedded store, so a running server hands its rooms to `backup`
//! through a Unix socket in the data folder.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, BufWriter};
use tokio::net::{UnixListener, UnixStream};
use tokio::time::{sleep, timeout};

use super::format;
use crate::server::parts;
use crate::server::store::{Folder, Store};
use crate::text::escape;

/// Either end gives up after this, so that a stopped process holds up nobody for ever.
const LONGEST: Duration = Duration::from_mins(10);

fn path_in(folder: &Folder) -> PathBuf {
    folder.path().join("backup.socket")
}

/// The store must be open, so that a socket that is already there is known to be a dead server's.
pub fn offer(folder: &Folder, store: Arc<dyn Store>) {
    let path = path_in(folder);
    let _ = fs::remove_file(&path);
    let listener = UnixListener::bind(&path).and_then(|listener| {
        fs::set_permissions(&path, Permissions::from_mode(0o600)).map(|()| listener)
    });
    match listener {
        Ok(listener) => parts::spawn("handing over backups", hand_over(listener, store)),
        Err(error) => tracing::warn!(
            "a backup will need the server to be stopped, since {} cannot be made: {error}",
            escape(path.display())
        ),
    }
}

async fn hand_over(listener: UnixListener, store: Arc<dyn Store>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        match timeout(LONGEST, format::write(&*store, &mut BufWriter::new(stream))).await {
            Ok(Ok(())) => tracing::info!("handed over a backup"),
            Ok(Err(error)) => tracing::warn!(%error, "could not hand over a backup"),
            Err(_) => tracing::warn!("gave up handing over a backup"),
        }
    }
}

/// `None` if no server listens there.
pub async fn ask(folder: &Folder) -> io::Result<Option<Vec<u8>>> {
    let Ok(mut stream) = UnixStream::connect(path_in(folder)).await else { return Ok(None) };
    let mut backup = Vec::new();
    timeout(LONGEST, stream.read_to_end(&mut backup)).await??;
    Ok(Some(backup))
}
