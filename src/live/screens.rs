//! Publishes to the screens that watch a game. A view is serialised once for each role.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};
use std::time::Instant;

use bytes::Bytes;
use serde_json::json;
use tungstenite::protocol::frame::coding::CloseCode;

use super::connection::{Connection, FrameKind, text_frame};
use super::devices::Devices;
use crate::game::Game;
use crate::rules::{Moment, Role};
use crate::view::{Clock, View, Views};

/// Each screen is owned by its socket's task, and is gone from here when that ends.
#[derive(Default)]
pub struct Screens {
    by_role: BTreeMap<Role, Vec<Weak<Connection>>>,
}

fn view_frame(view: &View, now: Moment) -> Bytes {
    text_frame(format!(r#"{{"view":{},"now_ms":{}}}"#, view.to_json(), now.in_millis()))
}

impl Screens {
    pub fn subscribe(&mut self, connection: &Arc<Connection>, game: &Game, role: Role, now: Moment) {
        self.by_role.entry(role).or_default().push(Arc::downgrade(connection));
        connection.send(FrameKind::View, &view_frame(&View::of(game, role, now), now));
    }

    pub fn publish(&self, game: &Game, now: Moment) {
        let views = Views::new(game, now);
        for (role, connections) in self.by_role.iter().filter(|(role, _)| role.is_among(game.teams())) {
            let frame = view_frame(&views.of(*role), now);
            for connection in connections.iter().filter_map(Weak::upgrade) {
                connection.send(FrameKind::View, &frame);
            }
        }
    }

    /// `saving` is false while writes to the disk are failing.
    pub fn heartbeat(&mut self, game: &Game, now: Moment, saving: bool, devices: &Devices) {
        let (bases_away, leader) = (devices.bases_away(game, now), devices.leader_contact(game, now));
        let clock = game.round().map(|round| Clock::of(round, now.max(game.latest))).unwrap_or_default();
        let beat = json!({"clock": clock, "now_ms": now.in_millis(), "saving": saving, "bases_away": bases_away, "leader": leader});
        let frame = text_frame(beat.to_string());
        let instant = Instant::now();
        self.by_role.retain(|_, connections| {
            connections.retain(|connection| connection.strong_count() > 0);
            for connection in connections.iter().filter_map(Weak::upgrade) {
                connection.send(FrameKind::Clock, &frame);
                connection.check_timeouts(instant);
            }
            !connections.is_empty()
        });
    }

    pub fn disconnect(&mut self, role: Role) {
        for connection in self.by_role.remove(&role).iter().flatten().filter_map(Weak::upgrade) {
            connection.close(CloseCode::Away);
        }
    }
}
