//! One WebSocket as a line to a client: messages in and out, their limits, and the heartbeat.

use std::{error::Error, future::pending, pin::Pin, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use governor::DefaultDirectRateLimiter;
use tokio::time::{Instant, Sleep, sleep, timeout};

use crate::room::{BEAT, PATIENCE, Refusal, ToClient};

/// How long a client has to read the last words.
const LINGER: Duration = Duration::from_secs(1);

/// Why a conversation is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Refused(Refusal),
    Left,
    Stopping,
    /// The client is gone or silent, so there is nobody to tell.
    Lost,
}

impl From<Refusal> for End {
    fn from(why: Refusal) -> Self {
        Self::Refused(why)
    }
}

pub enum Event {
    Text(Utf8Bytes),
    /// Time to call [`Line::keep_alive`].
    Alarm,
}

pub struct Line {
    socket: WebSocket,
    pace: DefaultDirectRateLimiter,
    /// Set for the next beat, or earlier: moving it at every message would cost more.
    alarm: Pin<Box<Sleep>>,
    heard: Instant,
    sent: Instant,
    beaten: Instant,
}

impl Line {
    pub fn new(socket: WebSocket, pace: DefaultDirectRateLimiter) -> Self {
        let now = Instant::now();
        Self { socket, pace, alarm: Box::pin(sleep(BEAT)), heard: now, sent: now, beaten: now }
    }

    /// Loses nothing if it is cancelled. What has arrived is read before silence is judged.
    pub async fn next(&mut self) -> Result<Event, End> {
        loop {
            let message = tokio::select! {
                biased;
                message = self.socket.recv() => message.ok_or(End::Lost)?.map_err(end_for)?,
                () = &mut self.alarm => return Ok(Event::Alarm),
            };
            self.heard = Instant::now();
            self.pace.check().map_err(|_| Refusal::TooFast)?;
            match message {
                Message::Text(text) => return Ok(Event::Text(text)),
                Message::Binary(_) => return Err(Refusal::Malformed.into()),
                // The library answers these as it reads on.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    pub async fn send(&mut self, message: impl Into<ToClient>) -> Result<(), End> {
        self.send_text(message.into().into()).await
    }

    /// Waits while the client is not reading, so nothing queues up for it.
    pub async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.sent = Instant::now();
        self.socket.send(Message::Text(text)).await.map_err(|_| End::Lost)
    }

    pub async fn keep_alive(&mut self) -> Result<(), End> {
        if self.heard.elapsed() >= PATIENCE {
            return Err(End::Lost);
        }
        self.beat_if_due().await?;
        let due = self.next_beat().min(self.heard + PATIENCE);
        self.alarm.as_mut().reset(due);
        Ok(())
    }

    /// Beats while `work` waits for the store. The work is finished whatever becomes of the
    /// client, because the others in the room must hear of what was stored.
    pub async fn while_beating<T>(&mut self, mut work: Pin<&mut impl Future<Output = T>>) -> T {
        loop {
            tokio::select! {
                biased;
                done = &mut work => return done,
                () = &mut self.alarm => {}
            }
            let _ = self.beat_if_due().await;
            let due = self.next_beat();
            self.alarm.as_mut().reset(due);
        }
    }

    pub async fn hang_up(&mut self, end: End) {
        let code = match end {
            End::Lost => return,
            End::Left => close_code::NORMAL,
            End::Stopping => close_code::AWAY,
            End::Refused(_) => close_code::POLICY,
        };
        let goodbye = async {
            if let End::Refused(why) = end {
                let _ = self.send(why).await;
            }
            let frame = CloseFrame { code, reason: Utf8Bytes::default() };
            let _ = self.socket.send(Message::Close(Some(frame))).await;
            // Closing on unread input resets the connection, which can lose what was just sent.
            while let Some(Ok(_)) = self.socket.recv().await {}
            if end == End::Refused(Refusal::TooLarge) {
                pending().await
            }
        };
        let _ = timeout(LINGER, goodbye).await;
    }

    /// A client that hears only rooms says nothing, so its silence calls for a beat too.
    fn next_beat(&self) -> Instant {
        self.sent.min(self.heard.max(self.beaten)) + BEAT
    }

    async fn beat_if_due(&mut self) -> Result<(), End> {
        if self.next_beat() > Instant::now() {
            return Ok(());
        }
        self.beaten = Instant::now();
        self.send(ToClient::Beat).await
    }
}

fn end_for(error: axum::Error) -> End {
    use tungstenite::{Error::*, error::ProtocolError::ResetWithoutClosingHandshake};

    match error.source().and_then(|cause| cause.downcast_ref()) {
        Some(Capacity(_)) => Refusal::TooLarge.into(),
        Some(Protocol(ResetWithoutClosingHandshake)) => End::Lost,
        Some(Protocol(_) | Utf8(_)) => Refusal::Malformed.into(),
        _ => End::Lost,
    }
}

impl From<ToClient> for Utf8Bytes {
    fn from(message: ToClient) -> Self {
        // Only a map whose keys are not text can fail, and a message has none.
        serde_json::to_string(&message).unwrap_or_default().into()
    }
}
