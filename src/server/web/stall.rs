//! A TCP connection that fails once it has stalled.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

/// A connection on which nothing could be written for this long is dropped. That one rule covers
/// a request that never ends, an idle browser and a client that has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(15);

pub struct DropsWhenStalled {
    stream: TcpStream,
    written: Instant,
    timer: Pin<Box<Sleep>>,
}

impl DropsWhenStalled {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, written: Instant::now(), timer: Box::pin(sleep(WRITE_TIMEOUT)) }
    }

    fn check_for_stall(&mut self, context: &mut Context) -> io::Result<()> {
        while self.timer.as_mut().poll(context).is_ready() {
            if self.written.elapsed() >= WRITE_TIMEOUT {
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.timer.as_mut().reset(self.written + WRITE_TIMEOUT);
        }
        Ok(())
    }
}

impl AsyncRead for DropsWhenStalled {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.check_for_stall(context)?;
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for DropsWhenStalled {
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
