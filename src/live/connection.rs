//! One screen's connection, written to straight from the room. Waking a task for each of a thousand screens cost half
//! as much again as the writes themselves.

use std::io::ErrorKind;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use bytes::{Buf, Bytes};
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};

const LONGEST_STALL: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(30);

/// A screen that falls behind is sent only the latest frame of each kind, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrameKind {
    View,
    Clock,
    Control,
}

pub struct Connection {
    pub stream: TcpStream,
    backlog: Mutex<Backlog>,
}

struct Backlog {
    /// The unsent rest of a frame, and when a write last made progress.
    partial: Option<(Bytes, Instant)>,
    next: [Option<Bytes>; 3],
    last_received: Instant,
    pinged: bool,
    closed: bool,
    /// The socket's own task, which is woken when it must wait until it can write, or must close the socket.
    task: Waker,
}

fn encode(frame: Frame) -> Bytes {
    let mut bytes = Vec::with_capacity(frame.len());
    frame.format(&mut bytes).expect("writing to a Vec cannot fail");
    bytes.into()
}

/// A server's frames are not masked, so one encoding serves every screen.
pub fn text_frame(text: String) -> Bytes {
    encode(Frame::message(text, OpCode::Data(Data::Text), true))
}

impl Connection {
    pub fn new(stream: TcpStream) -> Connection {
        let (next, last_received, task) = (Default::default(), Instant::now(), Waker::noop().clone());
        let backlog = Backlog { partial: None, next, last_received, pinged: false, closed: false, task };
        Connection { stream, backlog: Mutex::new(backlog) }
    }

    /// Writes what the socket will take now and queues the rest, replacing any queued frame of the same kind. A view
    /// also replaces a queued clock. It never blocks.
    pub fn send(&self, kind: FrameKind, frame: &Bytes) {
        let mut backlog = self.backlog.lock();
        if backlog.closed {
            return;
        }
        if kind == FrameKind::View {
            backlog.next[FrameKind::Clock as usize] = None;
        }
        backlog.next[kind as usize] = Some(frame.clone());
        if backlog.partial.is_none() && !self.write(&mut backlog) {
            backlog.task.wake_by_ref();
        }
    }

    /// Ready once there may be something to read, or the connection is closed. Meanwhile it writes out the backlog.
    pub fn poll_readable(&self, context: &mut Context) -> Poll<()> {
        let mut backlog = self.backlog.lock();
        backlog.task.clone_from(context.waker());
        while backlog.partial.is_some() && !backlog.closed && self.stream.poll_write_ready(context).is_ready() {
            self.write(&mut backlog);
        }
        if backlog.closed { Poll::Ready(()) } else { self.stream.poll_read_ready(context).map(drop) }
    }

    /// Returns whether the backlog is now empty.
    fn write(&self, backlog: &mut Backlog) -> bool {
        loop {
            let (mut frame, stalled) = match backlog.partial.take() {
                Some((rest, since)) => (rest, Some(since)),
                None => match backlog.next.iter_mut().find_map(Option::take) {
                    Some(frame) => (frame, None),
                    None => return true,
                },
            };
            match self.stream.try_write(&frame) {
                Ok(written) if written == frame.len() => {}
                Ok(written) => {
                    frame.advance(written);
                    backlog.partial = Some((frame, Instant::now()));
                }
                Err(error) => {
                    backlog.closed |= error.kind() != ErrorKind::WouldBlock;
                    backlog.partial = Some((frame, stalled.unwrap_or_else(Instant::now)));
                    return false;
                }
            }
        }
    }

    pub fn unsent_bytes(&self) -> usize {
        self.backlog.lock().partial.as_ref().map_or(0, |(rest, _)| rest.len())
    }

    pub fn is_closed(&self) -> bool {
        self.backlog.lock().closed
    }

    /// Says why in a Close frame, which takes the place of all that is queued. A stalled screen does not get it.
    pub fn close(&self, code: CloseCode) {
        let mut backlog = self.backlog.lock();
        if !backlog.closed {
            backlog.next = [None, None, Some(encode(Frame::close(Some(CloseFrame { code, reason: "".into() }))))];
            self.write(&mut backlog);
            backlog.closed = true;
        }
        backlog.task.wake_by_ref();
    }

    pub fn record_activity(&self) {
        let mut backlog = self.backlog.lock();
        (backlog.last_received, backlog.pinged) = (Instant::now(), false);
    }

    /// Pings a silent screen, and closes one that is stalled or does not answer. Called on each heartbeat, so that no
    /// screen needs a timer of its own.
    pub(super) fn check_timeouts(&self, now: Instant) {
        let mut backlog = self.backlog.lock();
        let (stall, silence) = (backlog.partial.as_ref().map(|(_, since)| now - *since), now - backlog.last_received);
        let pinged = silence > PING_AFTER && std::mem::replace(&mut backlog.pinged, true);
        drop(backlog);
        if stall > Some(LONGEST_STALL) || (pinged && silence > PING_AFTER * 2) {
            self.close(CloseCode::Away);
        } else if silence > PING_AFTER && !pinged {
            self.send(FrameKind::Control, &encode(Frame::ping(Bytes::new())));
        }
    }
}
