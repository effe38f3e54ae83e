//! One open game: the lock around its state, and what requests and its ticker can do with it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard, Notify};

use super::keys::new_key;
use super::loading::Loaded;
use super::state::State;
use super::{Connection, Contact, DeviceLine, LeaderContact, LiveError};
use crate::game::{Answer, Command, Export, Game};
use crate::rules::{GameId, Language, Moment, Role, Team};
use crate::store::{Keys, Store, StoredGame};

/// What a room waits for after a tick.
pub(super) enum Next {
    Closed,
    /// Nothing will fall due unless a command comes.
    Idle,
    /// Something falls due after this long.
    Due(Duration),
}

pub struct Room {
    pub id: GameId,
    state: Mutex<State>,
    /// Tells the ticker that the next deadline may have moved.
    pub(super) changed: Notify,
}

impl Room {
    pub(super) fn open(stored: StoredGame, loaded: Loaded, store: Store) -> Room {
        Room { id: stored.id.clone(), state: Mutex::new(State::open(stored, loaded, store)), changed: Notify::new() }
    }

    /// Locks the state and brings its time up to date. It stores nothing, because the caller may be cancelled at any
    /// await. A gap that it notices is left to the ticker.
    async fn lock_at_now(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().await;
        state.read_clocks();
        if state.gap.is_some() {
            self.changed.notify_one();
        }
        state
    }

    pub async fn role_of(&self, offered: &str) -> Option<Role> {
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
    pub async fn watch(&self, key: &str, connection: &Arc<Connection>) -> Option<Role> {
        let state = &mut *self.lock_at_now().await;
        let role = state.role_of(key)?;
        state.work(|game, screens, now| screens.subscribe(connection, game, role, now)).await;
        Some(role)
    }

    /// Runs as a task of its own, so that a dropped request cannot cancel it between storing and applying.
    pub async fn submit(
        self: &Arc<Self>,
        role: Role,
        commands: Vec<Command>,
        resends: bool,
    ) -> Result<Vec<Option<Answer>>, LiveError> {
        let room = self.clone();
        let answered = tokio::spawn(async move {
            let mut state = room.state.lock().await;
            let due_before = state.next_due();
            let erases_names = commands.iter().map(Command::erases_names).collect::<Vec<_>>();
            let answers = state.submit(role, commands, resends).await;
            if state.next_due() != due_before {
                room.changed.notify_one();
            }
            // Also for a repeat, in case the first try erased the names and then failed to scrub them.
            let mut answered = answers.iter().flatten().zip(erases_names);
            if answered.any(|(answer, erases_names)| erases_names && matches!(answer, Some(Answer::Accepted(_)))) {
                state.store.scrub().await?;
            }
            answers
        });
        match answered.await {
            Ok(answers) => answers,
            Err(panic) => {
                self.close().await;
                Err(panic.into())
            }
        }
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
        let mut log = Vec::with_capacity(state.entries);
        while log.len() < state.entries {
            let part = state.store.read_log(self.id.clone(), log.len()).await?;
            if part.is_empty() {
                return Err(LiveError::NoSuchGame);
            }
            log.extend(part);
        }
        log.truncate(state.entries);
        let file = state.work(|game, _, now| Export::write(now, log, game.words.clone())).await;
        file.map_err(|error| LiveError::Broken(error.to_string()))
    }

    pub async fn keys(&self) -> Keys {
        self.state.lock().await.keys.clone()
    }

    /// Also disconnects every screen that used the old key.
    pub async fn replace_key(self: Arc<Self>, role: Role) -> Result<(), LiveError> {
        let replaced = tokio::spawn(async move {
            let mut state = self.state.lock().await;
            let key = new_key(role);
            state.store.replace_key(self.id.clone(), role, key.clone()).await?;
            state.keys.insert(role, key);
            state.screens.disconnect(role);
            state.devices.forget(role);
            Ok(())
        });
        replaced.await?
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
        Role::ALL.into_iter().for_each(|role| state.screens.disconnect(role));
        self.changed.notify_one();
    }

    /// Does what is due, and on a heartbeat sends the clock to the screens and saves the timeline's anchor.
    pub(super) async fn tick(&self, heartbeat: bool) -> Next {
        let mut state = self.state.lock().await;
        if state.closed {
            return Next::Closed;
        }
        let caught_up = state.catch_up().await.is_ok();
        if heartbeat {
            let State { screens, game, timeline, saving, devices, .. } = &mut *state;
            screens.heartbeat(game, timeline.now(), *saving, devices);
            state.save_progress(true).await;
        }
        match state.next_due() {
            None => Next::Idle,
            Some(due) if caught_up => Next::Due(state.timeline.until(due)),
            // After a failed write, the next try waits for the heartbeat.
            Some(_) => Next::Due(Duration::MAX),
        }
    }
}
