//! One screen's connection, written to straight from the room. Waking a task for each of a thousand screens cost half
//! as much again as the writes themselves.

use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bytes::{Buf, Bytes};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

const LONGEST_STALL: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(30);

/// A screen that falls behind is sent only the latest frame of each kind, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    View,
    Clock,
    Control,
}

pub struct Outlet {
    pub stream: TcpStream,
    backlog: Mutex<Backlog>,
    /// Rung when the socket's own task has something to do: wait for room to write, or hang up.
    pub wake: Notify,
}

struct Backlog {
    /// The rest of a frame that the network has not taken, and when it last took any.
    begun: Option<(Bytes, Instant)>,
    next: [Option<Bytes>; 3],
    heard: Instant,
    pinged: bool,
    closed: bool,
}

fn encode(frame: Frame) -> Bytes {
    let mut bytes = Vec::with_capacity(frame.len());
    frame.format(&mut bytes).expect("memory takes every write");
    bytes.into()
}

/// A server's frames are not masked, so one encoding serves every screen.
pub fn text_frame(text: String) -> Bytes {
    encode(Frame::message(text, OpCode::Data(Data::Text), true))
}

impl Outlet {
    pub fn new(stream: TcpStream) -> Outlet {
        let backlog =
            Backlog { begun: None, next: Default::default(), heard: Instant::now(), pinged: false, closed: false };
        Outlet { stream, backlog: Mutex::new(backlog), wake: Notify::new() }
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Never waits.
    pub fn offer(&self, kind: Kind, frame: &Bytes) {
        let mut backlog = self.backlog();
        if kind == Kind::View {
            backlog.next[Kind::Clock as usize] = None;
        }
        backlog.next[kind as usize] = Some(frame.clone());
        if backlog.begun.is_none() && !self.write(&mut backlog) {
            self.wake.notify_one();
        }
    }

    pub fn flush(&self) {
        self.write(&mut self.backlog());
    }

    /// Returns whether everything went.
    fn write(&self, backlog: &mut Backlog) -> bool {
        loop {
            let (mut frame, stalled) = match backlog.begun.take() {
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
                    backlog.begun = Some((frame, Instant::now()));
                }
                Err(error) => {
                    backlog.closed |= error.kind() != ErrorKind::WouldBlock;
                    backlog.begun = Some((frame, stalled.unwrap_or_else(Instant::now)));
                    return false;
                }
            }
        }
    }

    pub fn is_behind(&self) -> bool {
        self.backlog().begun.is_some()
    }

    pub fn is_closed(&self) -> bool {
        self.backlog().closed
    }

    pub fn close(&self) {
        self.backlog().closed = true;
        self.wake.notify_one();
    }

    pub fn heard_from(&self) {
        let mut backlog = self.backlog();
        (backlog.heard, backlog.pinged) = (Instant::now(), false);
    }

    /// Called on each heartbeat, so that no screen needs a timer of its own.
    pub(super) fn check(&self, now: Instant) {
        let mut backlog = self.backlog();
        let (stall, silence) = (backlog.begun.as_ref().map(|(_, since)| now - *since), now - backlog.heard);
        let pinged = silence > PING_AFTER && std::mem::replace(&mut backlog.pinged, true);
        drop(backlog);
        if stall > Some(LONGEST_STALL) || (pinged && silence > PING_AFTER * 2) {
            self.close();
        } else if silence > PING_AFTER && !pinged {
            self.offer(Kind::Control, &encode(Frame::ping(Bytes::new())));
        }
    }
}
