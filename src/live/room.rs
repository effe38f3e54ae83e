//! One open game: the lock around its state, and what requests and its ticker can do with it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard, Notify};

use super::keys::new_key;
use super::state::State;
use super::{Connection, Contact, DeviceLine, LeaderContact, LiveError};
use crate::game::{Answer, Command, Export, Game};
use crate::rules::{GameId, Language, Moment, Role, Team, Teams};
use crate::store::{Keys, Store, StoredGame};

/// One for each command. `None` answers one that the role may not send.
type Answers = Vec<Option<Answer>>;

pub struct Room {
    pub id: GameId,
    state: Mutex<State>,
    /// Tells the ticker that the next deadline may have moved.
    pub(super) changed: Notify,
    /// The bytes of its history and typed text. This and `ticking` can be read without waiting for the lock.
    pub(super) size: AtomicUsize,
    /// Something will fall due without a command, such as the end of a round.
    pub(super) ticking: AtomicBool,
}

impl Room {
    pub(super) fn open(stored: StoredGame, game: Game, entries: usize, store: Arc<Store>) -> Room {
        let (id, state) = (stored.id.clone(), State::open(stored, game, entries, store));
        Room { id, changed: Notify::new(), size: state.size().into(), ticking: false.into(), state: Mutex::new(state) }
    }

    /// Locks the state and brings its time up to date. A gap that it notices is left to the ticker to store.
    async fn lock_at_now(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().await;
        state.read_clocks();
        if state.gap.is_some() {
            self.changed.notify_one();
        }
        state
    }

    pub async fn role_of(&self, offered: &str) -> Result<Option<Role>, LiveError> {
        self.state.lock().await.role_of(offered)
    }

    pub async fn language(&self) -> Language {
        self.state.lock().await.game.language
    }

    pub async fn read<T: Send>(&self, read: impl FnOnce(&Game, Moment) -> T + Send) -> T {
        self.lock_at_now().await.work(|game, _, now| read(game, now)).await
    }

    /// Subscribes a screen to the views of its key's role. Checking and subscribing share one lock, so that a key
    /// cannot be replaced in between.
    pub async fn watch(&self, key: &str, connection: &Arc<Connection>) -> Result<Option<Role>, LiveError> {
        let state = &mut *self.lock_at_now().await;
        let Some(role) = state.role_of(key)? else { return Ok(None) };
        state.work(|game, screens, now| screens.subscribe(connection, game, role, now)).await;
        Ok(Some(role))
    }

    pub async fn submit(&self, role: Role, commands: Vec<Command>, resends: bool) -> Result<Answers, LiveError> {
        let (mut state, erases_names) = (self.state.lock().await, commands.iter().any(Command::erases_names));
        state.check_open()?;
        let (store, due_before) = (state.store.clone(), state.next_due());
        // After a panic the game may differ from the stored one. The room then stays closed, and is opened afresh.
        state.closed = true;
        let answers = state.submit(role, commands, resends).await;
        state.closed = false;
        let teams = state.game.teams();
        Role::all(Teams::MOST).filter(|role| !role.is_among(teams)).for_each(|gone| state.screens.disconnect(gone));
        self.size.store(state.size(), Relaxed);
        if state.next_due() != due_before {
            self.changed.notify_one();
        }
        drop(state);
        if erases_names {
            store.scrub().await;
        }
        answers
    }

    pub async fn record_contact(&self, role: Role, contact: Contact) {
        let state = &mut *self.lock_at_now().await;
        state.devices.record_contact(&state.game, role, contact, state.timeline.now().max(state.game.latest));
    }

    pub async fn devices(&self) -> Vec<DeviceLine> {
        let state = self.lock_at_now().await;
        state.devices.lines(&state.game, state.timeline.now(), state.game.text())
    }

    /// The teams whose base is out of range, and whether the leader is.
    pub async fn who_is_away(&self) -> (Vec<Team>, LeaderContact) {
        let state = self.lock_at_now().await;
        let (game, now) = (&state.game, state.timeline.now());
        (state.devices.bases_away(game, now), state.devices.leader_contact(game, now))
    }

    /// False while writes to the disk are failing.
    pub async fn is_saving(&self) -> bool {
        self.state.lock().await.saving
    }

    /// The whole game as one file.
    pub async fn export(&self) -> Result<Vec<u8>, LiveError> {
        let mut state = self.lock_at_now().await;
        let (store, entries) = (state.store.clone(), state.entries);
        let write = |game: &mut Game, _: &mut _, now| {
            let mut log: Vec<String> = store.read_log(&self.id, |json| json)?;
            if log.len() < entries {
                return Err(LiveError::NoSuchGame);
            }
            log.truncate(entries);
            Export::write(now, log, game.words.clone()).map_err(|error| LiveError::Broken(error.to_string()))
        };
        state.work(write).await
    }

    /// A team that was added gets its captain's key here. A team that goes keeps its key, which works again if it comes back.
    pub async fn keys(&self) -> Keys {
        let mut state = self.state.lock().await;
        let teams = state.game.teams();
        for role in Role::all(teams).filter(|role| !state.keys.contains_key(role)).collect::<Vec<_>>() {
            let key = new_key(role);
            if state.store.replace_key(self.id.clone(), role, key.clone()).await.is_ok() {
                state.keys.insert(role, key);
            }
        }
        state.keys.clone().into_iter().filter(|(role, _)| role.is_among(teams)).collect()
    }

    /// Also disconnects every screen that used the old key.
    pub async fn replace_key(&self, role: Role) -> Result<(), LiveError> {
        let (mut state, key) = (self.state.lock().await, new_key(role));
        state.check_open()?;
        state.store.replace_key(self.id.clone(), role, key.clone()).await?;
        state.keys.insert(role, key);
        state.screens.disconnect(role);
        state.devices.forget(role);
        Ok(())
    }

    pub async fn address(&self) -> Option<String> {
        self.state.lock().await.address.clone()
    }

    pub async fn set_address(&self, address: String) -> Result<(), LiveError> {
        let mut state = self.state.lock().await;
        state.store.set_address(self.id.clone(), address.clone()).await?;
        state.address = Some(address);
        Ok(())
    }

    pub(super) async fn close(&self) {
        let mut state = self.state.lock().await;
        state.closed = true;
        Role::all(Teams::MOST).for_each(|role| state.screens.disconnect(role));
        self.changed.notify_one();
    }

    /// Does what is due, and on a heartbeat sends the clock to the screens and saves the timeline's anchor.
    /// Returns how long it is until the next tick is needed, or `None` once the room is closed.
    pub(super) async fn tick(&self, heartbeat: bool) -> Option<Duration> {
        let mut state = self.state.lock().await;
        state.check_open().ok()?;
        let caught_up = state.catch_up().await.is_ok();
        if heartbeat {
            let State { screens, game, timeline, saving, devices, .. } = &mut *state;
            screens.heartbeat(game, timeline.now(), *saving, devices);
            state.save_progress(true).await;
        }
        self.ticking.store(state.next_due().is_some(), Relaxed);
        // After a failed write, the next try waits for the heartbeat.
        Some(state.next_due().filter(|_| caught_up).map_or(Duration::MAX, |due| state.timeline.until(due)))
    }
}
