//! Accepts TCP connections, and keeps useless ones from piling up.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use axum::{
    extract::connect_info::Connected,
    serve::{self, IncomingStream},
};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::{TcpListener, TcpStream},
    time::{Instant, Sleep, sleep},
};

use crate::server::{Server, limits::Pass};

/// A connection on which nothing could be written for this long is dropped. That one rule covers
/// a request that never ends, an idle browser and a client that has stopped reading.
const STALL: Duration = Duration::from_secs(15);

pub struct Listener {
    pub listener: TcpListener,
    pub server: Arc<Server>,
}

impl serve::Listener for Listener {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, peer) = match self.listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept connections just now");
                    sleep(Duration::from_secs(1)).await;
                    continue;
                }
            };
            if let Some(_pass) = self.server.gate.admit_tcp(peer.ip()) {
                // A move must not wait for more to send with it.
                let _ = stream.set_nodelay(true);
                let (written, alarm) = (Instant::now(), Box::pin(sleep(STALL)));
                return (Connection { stream, written, alarm, _pass }, peer);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Connected<IncomingStream<'_, Listener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Listener>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

pub struct Connection {
    stream: TcpStream,
    written: Instant,
    alarm: Pin<Box<Sleep>>,
    _pass: Pass,
}

impl Connection {
    fn check_for_stall(&mut self, context: &mut Context) -> io::Result<()> {
        while self.alarm.as_mut().poll(context).is_ready() {
            if self.written.elapsed() >= STALL {
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.alarm.as_mut().reset(self.written + STALL);
        }
        Ok(())
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.check_for_stall(context)?;
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let count = Pin::new(&mut self.stream).poll_write(context, bytes);
        match count {
            Poll::Ready(_) => self.written = Instant::now(),
            Poll::Pending => self.check_for_stall(context)?,
        }
        count
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
