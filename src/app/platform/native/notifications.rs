//! The system's notifications. They are shown from a thread of their own, since a desktop may be slow
//! to answer.

use std::error::Error;
use std::sync::mpsc;
use std::thread;

use crate::app::activities::Notification;
use crate::app::platform::mailbox::Mailbox;
use crate::app::prelude::*;
use crate::app::screen::{AskToNotify, NotificationsAnswer};

#[derive(Clone)]
pub struct Notifier(mpsc::Sender<Job>);

struct Job {
    title: String,
    body: String,
    /// The player has just asked for notifications, and is told whether they work.
    is_trial: bool,
}

impl Notifier {
    pub fn show(&self, Notification { title, body, .. }: Notification) {
        _ = self.0.send(Job { title, body, is_trial: false });
    }
}

/// A desktop has no permission to ask for, so the answer is whether a first one can be shown.
pub fn install(app: &mut App, mailbox: Mailbox) -> Notifier {
    let (jobs, received) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for Job { title, body, is_trial } in received {
            let answer = match show(&title, &body) {
                Ok(()) => NotificationsAnswer::Granted,
                Err(_) => NotificationsAnswer::Unavailable,
            };
            if is_trial {
                mailbox.trigger(answer);
            }
        }
    });
    let notifier = Notifier(jobs.clone());
    app.add_observer(move |_: On<AskToNotify>, language: Res<CurrentLanguage>| {
        let [title, body] =
            [phrase!("title"), phrase!("notifications-on")].map(|it| language.say(&it));
        _ = jobs.send(Job { title, body, is_trial: true });
    });
    notifier
}

/// By the Desktop Notifications Specification, over the D-Bus library that screen readers need too.
#[cfg(target_os = "linux")]
fn show(title: &str, body: &str) -> Result<(), Box<dyn Error>> {
    use std::collections::HashMap;

    use zbus::zvariant::Value;

    const SERVICE: Option<&str> = Some("org.freedesktop.Notifications");
    const PATH: &str = "/org/freedesktop/Notifications";
    const ICON: &str = "tic-tac-toe";
    let (replaces_none, default_time) = (0_u32, -1_i32);
    let (actions, hints) = (Vec::<&str>::new(), HashMap::<&str, Value>::new());
    let arguments = (title, replaces_none, ICON, title, body, actions, hints, default_time);
    bevy::tasks::block_on(async {
        let bus = zbus::Connection::session().await?;
        bus.call_method(SERVICE, PATH, SERVICE, "Notify", &arguments).await?;
        Ok(())
    })
}

#[cfg(windows)]
fn show(title: &str, body: &str) -> Result<(), Box<dyn Error>> {
    notify_rust::Notification::new().summary(title).body(body).show()?;
    Ok(())
}

/// macOS's own interface serves only a signed app. The texts are arguments, and so stay text.
#[cfg(not(any(target_os = "linux", windows)))]
fn show(title: &str, body: &str) -> Result<(), Box<dyn Error>> {
    const SCRIPT: &str = "on run texts\n\
        display notification (item 2 of texts) with title (item 1 of texts)\n\
        end run";
    let status =
        std::process::Command::new("osascript").args(["-e", SCRIPT, title, body]).status()?;
    if status.success() { Ok(()) } else { Err(status.to_string().into()) }
}
