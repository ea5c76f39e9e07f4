//! What can go wrong with the file.

use std::cell::Cell;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::server::parts;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("another program has it open")]
    InUse,
    /// The file is not as it was written.
    #[error("{0}")]
    Damaged(String),
    /// The system refused, as it does when the disk is full.
    #[error("{0}")]
    Refused(String),
}

impl<E: Into<redb::Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        use io::ErrorKind::{InvalidData, UnexpectedEof};

        match error.into() {
            redb::Error::DatabaseAlreadyOpen => Self::InUse,
            redb::Error::Io(error) if !matches!(error.kind(), InvalidData | UnexpectedEof) => {
                Self::Refused(error.to_string())
            }
            error @ redb::Error::PreviousIo => Self::Refused(error.to_string()),
            error => Self::Damaged(error.to_string()),
        }
    }
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// redb trusts the pages that it reads, and panics if one is damaged. That is the file's fault and
/// not the program's, so it is reported as damage, and without Rust's own message.
pub fn catching<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match IS_CATCHING.get() {
            // It is logged here too, because a second panic while unwinding ends the process.
            true => tracing::error!("redb failed: {}", parts::message_of(panic.payload())),
            false => usual(panic),
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.unwrap_or_else(|_| Err(Fault::Damaged("a page cannot be understood".into())))
}
