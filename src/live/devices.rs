//! Which devices have been heard from, and when. The leader needs this before confirming a round.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::{Catalogue, t};
use crate::game::{Game, TextKey};
use crate::rules::{AWAY_AFTER, DeviceId, Millis, Moment, Role, SECOND, Team};
use crate::store::{Device, DeviceKind};
use crate::view::role_name;

/// Far above the devices at any evening. Further ones work, but are not listed.
const MOST_A_ROLE: usize = 40;
/// When a phone's first browser is last heard from, counted from the moment that its second browser joins.
const CHANGE_OF_BROWSER: RangeInclusive<Millis> = -60 * SECOND..=10 * SECOND;

/// What a request or a socket message shows of the device that sent it.
#[derive(Debug, Clone)]
pub struct Contact {
    pub id: DeviceId,
    pub kind: DeviceKind,
    pub remote: bool,
    pub address: IpAddr,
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

/// When and from where a device first made contact. It is kept in memory only, since addresses are never stored.
#[derive(Clone, Copy)]
struct Arrival {
    at: Moment,
    address: IpAddr,
}

/// Each browser has a device id of its own, so a link that is opened in a scanner app and then in the real browser arrives
/// as two devices. Those that are taken to be one phone share a number, and only the one heard from last is listed.
#[derive(Default)]
pub struct Devices {
    known: BTreeMap<(Role, DeviceId), Device>,
    arrivals: BTreeMap<(Role, DeviceId), Arrival>,
    unsaved: BTreeSet<(Role, DeviceId)>,
}

impl Devices {
    pub fn new(stored: Vec<Device>) -> Devices {
        let known = stored.into_iter().map(|device| ((device.role, device.id.clone()), device)).collect();
        Devices { known, ..Devices::default() }
    }

    pub fn record_contact(&mut self, game: &Game, role: Role, contact: Contact, now: Moment) {
        let Contact { id, kind, remote, address, waiting } = contact;
        let key = (role, id.clone());
        let next_number = || self.known.values().map(|device| device.number).max().unwrap_or(0) + 1;
        let (number, before) = match self.known.get(&key) {
            // It is still in use after all, so it is listed again as a phone of its own.
            Some(device) if self.is_replaced(device) => (next_number(), device.waiting),
            Some(device) => (device.number, device.waiting),
            None if self.known.keys().filter(|(other, _)| *other == role).count() >= MOST_A_ROLE => return,
            None => {
                self.arrivals.insert(key.clone(), Arrival { at: now, address });
                (next_number(), 0)
            }
        };
        let device = Device { role, id, number, kind, remote, heard: now, waiting: waiting.unwrap_or(before) };
        self.replace_earlier_browsers(game, &device);
        self.known.insert(key.clone(), device);
        self.unsaved.insert(key);
    }

    /// Gives this device's number to the browsers that the same phone seems to have left for it: those that came earlier from
    /// the same address, were never used, and fell silent at about the time that this one joined.
    fn replace_earlier_browsers(&mut self, game: &Game, device: &Device) {
        let arrival_of = |device: &Device| self.arrivals.get(&(device.role, device.id.clone()));
        let Some(arrival) = arrival_of(device) else { return };
        let was_left = |other: &&Device| {
            (other.role, other.kind) == (device.role, device.kind)
                && other.number != device.number
                && device.heard - other.heard > AWAY_AFTER
                && CHANGE_OF_BROWSER.contains(&(other.heard - arrival.at))
                && arrival_of(other).is_some_and(|first| first.address == arrival.address && first.at < arrival.at)
                && other.waiting == 0
                && game.receipts.latest_of(other.role).all(|(sender, _)| *sender != other.id)
                && !self.is_replaced(other)
        };
        let left: Vec<usize> = self.known.values().filter(was_left).map(|other| other.number).collect();
        for (key, other) in self.known.iter_mut().filter(|(_, other)| left.contains(&other.number)) {
            other.number = device.number;
            self.unsaved.insert(key.clone());
        }
    }

    fn is_replaced(&self, device: &Device) -> bool {
        self.known.values().any(|other| other.number == device.number && other.heard > device.heard)
    }

    pub fn forget(&mut self, role: Role) {
        self.known.retain(|(other, _), _| *other != role);
        self.arrivals.retain(|(other, _), _| *other != role);
    }

    /// The devices that have changed since `mark_saved`.
    pub fn unsaved(&self) -> Vec<Device> {
        self.unsaved.iter().filter_map(|key| self.known.get(key).cloned()).collect()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    /// The teams whose captain has a phone, and has not been heard from just now.
    pub fn bases_away(&self, game: &Game, now: Moment) -> Vec<Team> {
        let is_away = |team: &Team| {
            let has_base = |device: &&Device| game.roster.speaks_for_base(*team, &device.id);
            let phones = self.known.values().filter(|device| device.role == Role::Captain(*team)).filter(has_base);
            phones.map(|phone| phone.heard).max().is_some_and(|heard| now - heard > AWAY_AFTER)
        };
        game.teams().iter().filter(is_away).collect()
    }

    /// A leader's phone may be out of range while their laptop is not, so this goes by the one that has been silent
    /// longest. Any step of the leader's shows that the server was up to date then.
    pub fn leader_contact(&self, game: &Game, now: Moment) -> LeaderContact {
        let leaders = || self.known.values().filter(|device| device.role == Role::Leader && !self.is_replaced(device));
        let heard = leaders().map(|device| if device.waiting > 0 { Moment::default() } else { device.heard }).min();
        let mut whistles = game.rounds().rev().flat_map(|round| round.timing.whistles.iter().rev());
        let last_step = whistles.find(|whistle| whistle.call.is_by_leader()).map(|whistle| whistle.at);
        LeaderContact {
            away: leaders().any(|device| now - device.heard > AWAY_AFTER),
            silent_ms: now - heard.max(last_step).unwrap_or_default(),
        }
    }

    pub fn lines(&self, game: &Game, now: Moment, text: &Catalogue) -> Vec<DeviceLine> {
        let mut devices: Vec<&Device> = self
            .known
            .values()
            .filter(|device| device.role.is_among(game.teams()) && !self.is_replaced(device))
            .collect();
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
        Role::Captain(team) => game.roster.speaks_for_base(team, &device.id),
        Role::Referee | Role::Scorekeeper => true,
        Role::Leader => device.remote,
        Role::Scoreboard => false,
    };
    let whistle = game.round().filter(|round| round.confirmed.is_none()).and_then(|round| round.timing.whistle());
    reports_count && whistle.is_some_and(|(whistle, _)| device.heard < whistle || device.waiting > 0)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::tests::{Evening, REFEREE, from_phone, tag};

    fn phone(id: &str) -> Contact {
        let id = serde_json::from_value(json!(id)).unwrap();
        Contact { id, kind: DeviceKind::Iphone, remote: true, address: [192, 168, 1, 20].into(), waiting: Some(0) }
    }

    /// Each referee's device makes contact at its second.
    fn hearing(game: &Game, contacts: &[(i64, Contact)]) -> Devices {
        let mut devices = Devices::default();
        for (second, contact) in contacts {
            devices.record_contact(game, REFEREE, contact.clone(), Moment(0) + second * SECOND);
        }
        devices
    }

    fn listed(devices: &Devices, game: &Game) -> Vec<String> {
        devices.lines(game, game.latest, game.text()).iter().map(|line| line.id.to_string()).collect()
    }

    #[test]
    fn a_browser_that_was_left_for_another_is_not_listed_even_after_a_restart() {
        let game = Evening::new().game;
        let contacts = [(0, phone("scanner")), (9, phone("chat")), (20, phone("chat")), (25, phone("safari"))];
        let mut devices = hearing(&game, &contacts);
        devices.record_contact(&game, REFEREE, phone("safari"), Moment(0) + 35 * SECOND);
        assert_eq!(listed(&devices, &game), ["safari"]);

        let mut devices = Devices::new(devices.unsaved());
        assert_eq!(listed(&devices, &game), ["safari"]);
        devices.record_contact(&game, REFEREE, phone("scanner"), Moment(0) + 90 * SECOND);
        assert_eq!(listed(&devices, &game), ["safari", "scanner"]);
    }

    #[test]
    fn two_real_referees_are_both_listed() {
        let mut evening = Evening::new().playing(&[]);
        evening.ok(REFEREE, from_phone("used", tag("colonel", "scout")));
        // The second referee joins at 100 s, and is still in range at 200 s.
        let cases = [
            ("another address", 99, Contact { address: [192, 168, 1, 21].into(), ..phone("first") }),
            ("another kind of phone", 99, Contact { kind: DeviceKind::Android, ..phone("first") }),
            ("holds a report", 99, Contact { waiting: Some(1), ..phone("first") }),
            ("has sent a report", 99, phone("used")),
            ("fell silent long before", 30, phone("first")),
            ("stayed for a while", 115, phone("first")),
        ];
        for (case, last_heard, first) in cases {
            let mut contacts =
                [(0, first.clone()), (last_heard, first), (100, phone("second")), (200, phone("second"))];
            contacts.sort_by_key(|(second, _)| *second);
            assert_eq!(listed(&hearing(&evening.game, &contacts), &evening.game).len(), 2, "{case}");
        }
    }
}
