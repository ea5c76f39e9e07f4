//! What the connection's thread does: it passes messages both ways, and reconnects.

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use super::connect::{WebSocket, connect};
use super::failure::Failure;
use crate::room::{Address, Connects, PATIENCE, Reaction};

/// It may change the client, and gives the messages to send if there is a connection.
pub type Outgoing<C> = Box<dyn FnOnce(&mut C) -> Vec<String> + Send>;

pub struct Task<C: Connects> {
    pub server: Address,
    pub client: C,
    /// The game closes this channel to disconnect.
    pub outgoing: UnboundedReceiver<Outgoing<C>>,
    pub report: Box<dyn Fn(C::Event) + Send>,
}

impl<C: Connects> Task<C> {
    pub async fn run(mut self) {
        while let Err(failure) = self.connect_once().await {
            let (event, delay) = match failure {
                Failure::Network => self.client.on_close(None),
                Failure::Tls(why) => self.client.on_close(Some(why)),
            };
            if let Some(event) = event {
                (self.report)(event);
            }
            let Some(delay) = delay else { return };
            let has_disconnected = timeout(delay, self.discard_until_closed()).await.is_ok();
            if has_disconnected {
                return;
            }
        }
    }

    /// Runs one connection to its end. It succeeds if the game is what ends it.
    async fn connect_once(&mut self) -> Result<(), Failure> {
        let mut socket = connect(&self.server).await?;
        // The player may have given up meanwhile, and a hello would open a room or take a seat.
        if self.outgoing.is_closed() && self.outgoing.is_empty() {
            return Ok(());
        }
        send_all(&mut socket, self.client.first_messages()).await?;
        let mut deadline = Instant::now() + PATIENCE;
        loop {
            tokio::select! {
                outgoing = self.outgoing.recv() => match outgoing {
                    Some(outgoing) => send_all(&mut socket, outgoing(&mut self.client)).await?,
                    None => break,
                },
                incoming = timeout_at(deadline, receive(&mut socket)) => {
                    let text = incoming??;
                    deadline = Instant::now() + PATIENCE;
                    match self.client.on_message(&text) {
                        Reaction::Send(answer) => send(&mut socket, answer.to_string()).await?,
                        Reaction::Report(event) => (self.report)(event),
                        Reaction::Nothing => {}
                    }
                }
            }
        }
        _ = timeout(PATIENCE, close(socket)).await;
        Ok(())
    }

    async fn discard_until_closed(&mut self) {
        while let Some(outgoing) = self.outgoing.recv().await {
            outgoing(&mut self.client);
        }
    }
}

async fn send_all(socket: &mut WebSocket, messages: Vec<String>) -> Result<(), Failure> {
    for message in messages {
        send(socket, message).await?;
    }
    Ok(())
}

async fn send(socket: &mut WebSocket, message: String) -> Result<(), Failure> {
    Ok(timeout(PATIENCE, socket.send(Message::text(message))).await??)
}

/// The next text, which is the only kind of message that the protocol has.
async fn receive(socket: &mut WebSocket) -> Result<String, Failure> {
    while let Some(message) = socket.next().await {
        if let Message::Text(text) = message? {
            return Ok(text.to_string());
        }
    }
    Err(Failure::Network)
}

/// Reads on until the server has closed too. Dropping a socket that has unread data resets the
/// connection, and the server may then lose the last message.
async fn close(mut socket: WebSocket) {
    _ = socket.close(None).await;
    while let Some(Ok(_)) = socket.next().await {}
}
