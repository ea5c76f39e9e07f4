//! One client's WebSocket: messages in and out, their rate limit, and the heartbeat.

use std::error::Error;
use std::future::pending;
use std::pin::Pin;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use governor::DefaultDirectRateLimiter;
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::limits::refusals;
use crate::party;
use crate::room::{HEARTBEAT, PATIENCE, Refusal, ToClient};

/// How long a client has to read the last message before the socket is dropped.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    Refused(Refusal),
    Left,
    Stopping,
    /// The client is gone or silent, so there is nobody to tell.
    Lost,
}

impl From<Refusal> for Close {
    fn from(why: Refusal) -> Self {
        Self::Refused(why)
    }
}

pub enum Event {
    Text(Utf8Bytes),
    /// Time to call [`Socket::keep_alive`].
    Timer,
}

pub struct Socket {
    inner: WebSocket,
    limiter: DefaultDirectRateLimiter,
    /// Set for the next beat, or earlier: moving it at every message would cost more.
    timer: Pin<Box<Sleep>>,
    last_received: Instant,
    last_sent: Instant,
    last_beat: Instant,
}

impl Socket {
    pub fn new(inner: WebSocket, limiter: DefaultDirectRateLimiter) -> Self {
        let now = Instant::now();
        let timer = Box::pin(sleep(HEARTBEAT));
        Self { inner, limiter, timer, last_received: now, last_sent: now, last_beat: now }
    }

    /// Cancel safe. A message that has arrived is returned before the timer is checked.
    pub async fn next(&mut self) -> Result<Event, Close> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.inner.recv() => message.ok_or(Close::Lost)?.map_err(close_reason)?,
                () = &mut self.timer => return Ok(Event::Timer),
            };
            self.last_received = Instant::now();
            self.limiter.check().map_err(|_| Refusal::TooFast)?;
            match message {
                Message::Text(text) => return Ok(Event::Text(text)),
                Message::Binary(_) => return Err(Refusal::Malformed.into()),
                // The library answers these as it reads on.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    /// Waits while the client is not reading, so nothing queues up for it.
    pub async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result<(), Close> {
        self.last_sent = Instant::now();
        self.inner.send(Message::Text(text.into())).await.map_err(|_| Close::Lost)
    }

    pub async fn keep_alive(&mut self) -> Result<(), Close> {
        if self.last_received.elapsed() >= PATIENCE {
            return Err(Close::Lost);
        }
        self.beat_if_due().await?;
        let due = self.next_beat().min(self.last_received + PATIENCE);
        self.timer.as_mut().reset(due);
        Ok(())
    }

    /// Sends heartbeats while `work` waits for the store. The work is finished even if the client
    /// disconnects, because the others in the room must be sent what was stored.
    pub async fn with_heartbeat<T>(&mut self, mut work: Pin<&mut impl Future<Output = T>>) -> T {
        loop {
            tokio::select! {
                biased;
                done = &mut work => return done,
                () = &mut self.timer => {}
            }
            let _ = self.beat_if_due().await;
            let due = self.next_beat();
            self.timer.as_mut().reset(due);
        }
    }

    pub async fn close(&mut self, reason: Close) {
        let code = match reason {
            Close::Lost => return,
            Close::Left => close_code::NORMAL,
            Close::Stopping => close_code::AWAY,
            Close::Refused(_) => close_code::POLICY,
        };
        let handshake = async {
            if let Close::Refused(why) = reason {
                let _ = self.send(ToClient::from(why)).await;
            }
            let frame = CloseFrame { code, reason: Utf8Bytes::default() };
            let _ = self.inner.send(Message::Close(Some(frame))).await;
            // Closing on unread input resets the connection, which can lose what was just sent.
            while let Some(Ok(_)) = self.inner.recv().await {}
            // The rest of an oversized message cannot be read, so only waiting helps.
            if reason == Close::Refused(Refusal::TooLarge) {
                pending().await
            }
        };
        let _ = timeout(CLOSE_TIMEOUT, handshake).await;
    }

    /// A beat is due when nothing has been sent for a while, or nothing received: a client that
    /// is only sent rooms sends nothing, and would time out unless it had a beat to answer.
    fn next_beat(&self) -> Instant {
        self.last_sent.min(self.last_received.max(self.last_beat)) + HEARTBEAT
    }

    async fn beat_if_due(&mut self) -> Result<(), Close> {
        if self.next_beat() > Instant::now() {
            return Ok(());
        }
        self.last_beat = Instant::now();
        self.send(ToClient::Beat).await
    }
}

fn close_reason(error: axum::Error) -> Close {
    use tungstenite::Error::*;
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(Capacity(_)) => Refusal::TooLarge.into(),
        Some(Protocol(ResetWithoutClosingHandshake)) => Close::Lost,
        Some(Protocol(_) | Utf8(_)) => Refusal::Malformed.into(),
        _ => Close::Lost,
    }
}

impl From<ToClient> for Utf8Bytes {
    fn from(message: ToClient) -> Self {
        if let ToClient::Refused { why, .. } = message {
            refusals::note(why);
        }
        // Only a map whose keys are not text can fail, and a message has none.
        serde_json::to_string(&message).unwrap_or_default().into()
    }
}

impl From<party::ToClient> for Utf8Bytes {
    fn from(message: party::ToClient) -> Self {
        serde_json::to_string(&message).unwrap_or_default().into()
    }
}
