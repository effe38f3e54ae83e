//! Publishes to the screens that watch a game. A view is serialised once for each role, and a slow screen skips to
//! the latest.

use std::collections::BTreeMap;

use axum::extract::ws::Utf8Bytes;
use serde_json::json;
use tokio::sync::watch;

use crate::game::Game;
use crate::rules::{Moment, Role};
use crate::view::{Clock, View};

#[derive(Clone, Default)]
struct Frame {
    /// Counts the views, so that a screen can tell whether it has had this one.
    edition: u64,
    view: Utf8Bytes,
    /// The latest heartbeat, if there has been one since the view.
    clock: Option<Utf8Bytes>,
}

#[derive(Default)]
pub struct Screens {
    channels: BTreeMap<Role, watch::Sender<Frame>>,
}

pub struct Screen {
    frames: watch::Receiver<Frame>,
    edition: u64,
}

fn view_message(game: &Game, role: Role, now: Moment) -> Utf8Bytes {
    format!(r#"{{"view":{}}}"#, View::of(game, role, now).to_json()).into()
}

impl Screens {
    /// A new screen, and the message to start it with.
    pub fn join(&mut self, game: &Game, role: Role, now: Moment) -> (Screen, Utf8Bytes) {
        let frames = self.channels.entry(role).or_default().subscribe();
        let edition = frames.borrow().edition;
        (Screen { frames, edition }, view_message(game, role, now))
    }

    pub fn publish(&mut self, game: &Game, now: Moment) {
        self.channels.retain(|_, channel| !channel.is_closed());
        for (role, channel) in &self.channels {
            let view = view_message(game, *role, now);
            channel.send_modify(|frame| *frame = Frame { edition: frame.edition + 1, view, clock: None });
        }
    }

    /// `saving` is false while writes to the disk are failing.
    pub fn heartbeat(&self, game: &Game, now: Moment, saving: bool) {
        let clock: Utf8Bytes = json!({"clock": Clock::of(game, now), "saving": saving}).to_string().into();
        for channel in self.channels.values() {
            channel.send_modify(|frame| frame.clock = Some(clock.clone()));
        }
    }

    pub fn dismiss(&mut self, role: Role) {
        self.channels.remove(&role);
    }
}

impl Screen {
    /// Waits for the next messages to send. `None` means that the screen's key or game is gone.
    pub async fn next(&mut self) -> Option<impl Iterator<Item = Utf8Bytes> + use<>> {
        self.frames.changed().await.ok()?;
        let frame = self.frames.borrow_and_update();
        let view = (frame.edition != self.edition).then(|| frame.view.clone());
        self.edition = frame.edition;
        Some(view.into_iter().chain(frame.clock.clone()))
    }
}
