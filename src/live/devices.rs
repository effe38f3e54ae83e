//! Which devices have been heard from, and when. The leader needs this before confirming a round.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::{Catalogue, t};
use crate::game::{Game, TextKey};
use crate::rules::{DeviceId, Millis, Moment, Role, SECOND, Team};
use crate::store::{Device, DeviceKind};
use crate::view::role_name;

/// Far above the devices at any evening. Further ones work, but are not listed.
const MOST_A_ROLE: usize = 40;
/// A page in range checks in every 2 seconds.
const AWAY_AFTER: Millis = 7 * SECOND;

/// What a request or a socket message shows of the device that sent it.
#[derive(Debug, Clone)]
pub struct Contact {
    pub id: DeviceId,
    pub kind: DeviceKind,
    pub remote: bool,
    /// How many reports it still holds, if it said.
    pub waiting: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct DeviceLine {
    id: DeviceId,
    role: Role,
    role_name: String,
    label: String,
    remote: bool,
    heard_ms_ago: Millis,
    waiting: u32,
    /// It may hold reports for the round that waits to be confirmed.
    awaited: bool,
}

/// Whether the server may be behind the leader, so that helpers must go by the whistles that they hear.
#[derive(Clone, Copy, Serialize)]
pub struct LeaderContact {
    away: bool,
    /// The server knows all that the leader did until this long ago.
    silent_ms: Millis,
}

#[derive(Default)]
pub struct Devices {
    known: BTreeMap<(Role, DeviceId), Device>,
    unsaved: BTreeSet<(Role, DeviceId)>,
}

impl Devices {
    pub fn new(stored: Vec<Device>) -> Devices {
        let known = stored.into_iter().map(|device| ((device.role, device.id.clone()), device)).collect();
        Devices { known, unsaved: BTreeSet::new() }
    }

    pub fn record_contact(&mut self, role: Role, contact: Contact, now: Moment) {
        let Contact { id, kind, remote, waiting } = contact;
        let key = (role, id.clone());
        let (number, before) = match self.known.get(&key) {
            Some(device) => (device.number, device.waiting),
            None if self.known.keys().filter(|(other, _)| *other == role).count() >= MOST_A_ROLE => return,
            None => (self.known.values().map(|device| device.number).max().unwrap_or(0) + 1, 0),
        };
        let device = Device { role, id, number, kind, remote, heard: now, waiting: waiting.unwrap_or(before) };
        self.known.insert(key.clone(), device);
        self.unsaved.insert(key);
    }

    pub fn forget(&mut self, role: Role) {
        self.known.retain(|(other, _), _| *other != role);
    }

    pub fn take_unsaved(&mut self) -> Vec<Device> {
        std::mem::take(&mut self.unsaved).iter().filter_map(|key| self.known.get(key).cloned()).collect()
    }

    /// The teams whose captain has a phone, and has not been heard from just now.
    pub fn bases_away(&self, game: &Game, now: Moment) -> Vec<Team> {
        let is_away = |team: &Team| {
            let has_base = |device: &&Device| game.speaks_for_base(*team, &device.id);
            let phones = self.known.values().filter(|device| device.role == Role::Captain(*team)).filter(has_base);
            phones.map(|phone| phone.heard).max().is_some_and(|heard| now - heard > AWAY_AFTER)
        };
        Team::BOTH.into_iter().filter(is_away).collect()
    }

    /// A leader's phone may be out of range while their laptop is not, so this goes by the one that has been silent
    /// longest. Any step of the leader's shows that the server was up to date then.
    pub fn leader_contact(&self, game: &Game, now: Moment) -> LeaderContact {
        let leaders = || self.known.values().filter(|device| device.role == Role::Leader);
        let heard = leaders().map(|device| if device.waiting > 0 { Moment::default() } else { device.heard }).min();
        let mut whistles = game.rounds().rev().flat_map(|round| round.whistles.iter().rev());
        let last_step = whistles.find(|whistle| whistle.call.is_by_leader()).map(|whistle| whistle.at);
        LeaderContact {
            away: leaders().any(|device| now - device.heard > AWAY_AFTER),
            silent_ms: now - heard.max(last_step).unwrap_or_default(),
        }
    }

    pub fn lines(&self, game: &Game, now: Moment, text: &Catalogue) -> Vec<DeviceLine> {
        let mut devices: Vec<&Device> = self.known.values().collect();
        devices.sort_by_key(|device| device.number);
        let line = |device: &Device| DeviceLine {
            id: device.id.clone(),
            role: device.role,
            role_name: role_name(game, device.role),
            label: game
                .typed_text(TextKey::Device(&device.id))
                .map_or_else(|| default_label(device, text), str::to_owned),
            remote: device.remote,
            heard_ms_ago: now - device.heard,
            waiting: device.waiting,
            awaited: is_awaited(device, game),
        };
        devices.into_iter().map(line).collect()
    }
}

fn default_label(device: &Device, text: &Catalogue) -> String {
    match device.kind {
        DeviceKind::Iphone => t!(text, "device-iphone", number = device.number),
        DeviceKind::Ipad => t!(text, "device-ipad", number = device.number),
        DeviceKind::Android => t!(text, "device-android", number = device.number),
        DeviceKind::Computer => t!(text, "device-computer", number = device.number),
    }
}

fn is_awaited(device: &Device, game: &Game) -> bool {
    let reports_count = match device.role {
        Role::Captain(team) => game.speaks_for_base(team, &device.id),
        Role::Referee | Role::Scorekeeper => true,
        Role::Leader => device.remote,
        Role::Scoreboard => false,
    };
    let whistle = game.round().filter(|round| round.confirmed.is_none()).and_then(|round| round.whistle());
    reports_count && whistle.is_some_and(|(whistle, _)| device.heard < whistle || device.waiting > 0)
}
