//! The tasks that the server cannot do without. If one ends, the process ends with the reason, so
//! that a supervisor starts it again.

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::LazyLock;

use futures_util::FutureExt;
use tokio::sync::SetOnce;

static FIRST_FAILURE: LazyLock<SetOnce<String>> = LazyLock::new(SetOnce::new);

/// Runs a task that should never end. Its name completes "… has stopped".
pub fn spawn(name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(async move {
        report(name, AssertUnwindSafe(task).catch_unwind().await.err());
    });
}

pub fn report(name: &str, panic: Option<Box<dyn Any + Send>>) {
    let _ = FIRST_FAILURE.set(match panic {
        Some(panic) => format!("{name} has stopped: {}", message_of(&*panic)),
        None => format!("{name} has stopped"),
    });
}

/// Waits until a part has stopped, and says which and why.
pub async fn failure() -> String {
    FIRST_FAILURE.wait().await.clone()
}

pub fn message_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no reason was given")
}
