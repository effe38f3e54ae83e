//! One open game. Every change takes the same way: decide, store, apply, publish, answer.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{Mutex, MutexGuard, Notify};

use super::devices::Devices;
use super::keys::{new_key, same_secret};
use super::screens::Screens;
use super::timeline::{Clocks, Gap, Timeline};
use super::{Contact, DeviceLine, LiveError, Screen};
use crate::game::{Answer, Command, Decision, Game, Verdict};
use crate::rules::{GameId, Moment, Role};
use crate::store::{Keys, Progress, Store, StoreError, StoredGame};

pub struct Room {
    pub id: GameId,
    state: Mutex<State>,
    /// Tells the keeper that the next deadline may have moved.
    pub(super) changed: Notify,
}

struct State {
    id: GameId,
    store: Store,
    game: Game,
    entries: usize,
    keys: Keys,
    address: Option<String>,
    timeline: Timeline,
    /// A gap that has been noticed, and whose effect is not yet on disk.
    gap: Option<Gap>,
    screens: Screens,
    devices: Devices,
    saved_progress: Option<Progress>,
    /// False from a failed write until the next good one.
    saving: bool,
    /// The game was deleted, or this copy of it cannot be trusted.
    closed: bool,
}

impl Room {
    pub(super) fn open(stored: StoredGame, store: Store) -> Result<Room, LiveError> {
        let StoredGame { id, anchor, log, words, keys, devices, address, .. } = stored;
        let game = Game::replay(&log, words).ok_or_else(|| LiveError::Broken("its log has no beginning".into()))?;
        let (timeline, gap) = Timeline::resume(anchor, Clocks::read());
        let state = State {
            id: id.clone(),
            store,
            game,
            entries: log.len(),
            keys,
            address,
            timeline,
            gap: Some(gap),
            screens: Screens::default(),
            devices: Devices::new(devices),
            saved_progress: None,
            saving: true,
            closed: false,
        };
        Ok(Room { id, state: Mutex::new(state), changed: Notify::new() })
    }

    /// For looking only. Storing happens in `submit` and `tick`, which are never cancelled half way.
    async fn look(&self) -> MutexGuard<'_, State> {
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

    pub async fn read<T>(&self, read: impl FnOnce(&Game, Moment) -> T) -> T {
        let state = self.look().await;
        read(&state.game, state.timeline.now())
    }

    /// The key is checked under the same lock, so that a screen cannot slip in as its key is replaced.
    pub async fn watch(&self, key: &str) -> Option<(Role, Screen, Utf8Bytes)> {
        let state = &mut *self.look().await;
        let role = state.role_of(key)?;
        let (screen, first) = state.screens.join(&state.game, role, state.timeline.now());
        Some((role, screen, first))
    }

    /// Runs as a task of its own, so that a phone which hangs up cannot leave the disk ahead of memory.
    pub async fn submit(self: &Arc<Self>, role: Role, command: Command) -> Result<Answer, LiveError> {
        let room = self.clone();
        let answered = tokio::spawn(async move {
            let mut state = room.state.lock().await;
            let due_before = state.next_due();
            let answer = state.submit(role, &command).await;
            if state.next_due() != due_before {
                room.changed.notify_one();
            }
            answer
        });
        match answered.await {
            Ok(answer) => answer,
            Err(panic) => {
                self.close().await;
                Err(LiveError::Broken(panic.to_string()))
            }
        }
    }

    pub async fn hear(&self, role: Role, contact: Contact) {
        let state = &mut *self.look().await;
        state.devices.hear(role, contact, state.timeline.now().max(state.game.latest));
    }

    pub async fn devices(&self) -> Vec<DeviceLine> {
        let state = self.look().await;
        state.devices.lines(&state.game, state.timeline.now())
    }

    pub async fn keys(&self) -> Keys {
        self.state.lock().await.keys.clone()
    }

    /// Every screen with the old key is out at once.
    pub async fn replace_key(self: Arc<Self>, role: Role) -> Result<(), LiveError> {
        let replaced = tokio::spawn(async move {
            let mut state = self.state.lock().await;
            let key = new_key(role);
            state.store.replace_key(self.id.clone(), role, key.clone()).await?;
            state.keys.insert(role, key);
            state.screens.dismiss(role);
            state.devices.forget(role);
            Ok(())
        });
        replaced.await.map_err(|panic| LiveError::Broken(panic.to_string()))?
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
        state.screens = Screens::default();
        self.changed.notify_one();
    }

    /// Does what is due, and on a heartbeat tells the screens and anchors the timeline. Returns `None` once the room
    /// is closed, and otherwise how long it is until something falls due, if anything will.
    pub(super) async fn tick(&self, heartbeat: bool) -> Option<Option<Duration>> {
        let mut state = self.state.lock().await;
        if state.closed {
            return None;
        }
        let caught_up = state.catch_up().await.is_ok();
        if heartbeat {
            state.screens.heartbeat(&state.game, state.timeline.now(), state.saving);
            state.save_progress(true).await;
        }
        // After a failed write, the next try waits for the heartbeat.
        Some(state.next_due().map(|due| if caught_up { state.timeline.until(due) } else { Duration::MAX }))
    }
}

impl State {
    fn role_of(&self, offered: &str) -> Option<Role> {
        self.keys.iter().find(|(_, key)| !self.closed && same_secret(&key.secret, offered)).map(|(role, _)| *role)
    }

    fn next_due(&self) -> Option<Moment> {
        self.game.next_due().map(|entry| entry.at)
    }

    fn read_clocks(&mut self) {
        let noticed = self.timeline.advance(Clocks::read());
        self.gap = self.gap.or(noticed);
    }

    async fn submit(&mut self, role: Role, command: &Command) -> Result<Answer, LiveError> {
        if self.closed {
            return Err(LiveError::Broken("it was closed".into()));
        }
        self.catch_up().await?;
        match self.game.decide(role, command, self.timeline.now()) {
            Verdict::Forbidden => Err(LiveError::Forbidden),
            Verdict::Answered(answer) => Ok(answer),
            Verdict::New(decision, answer) => {
                self.commit(*decision).await?;
                // The command is safe, so it is answered even if what it set off must wait for the disk.
                self.catch_up().await.ok();
                Ok(answer)
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), StoreError> {
        self.read_clocks();
        if let Some(entry) = self.gap.and_then(|gap| self.game.after_gap(gap.from, gap.length)) {
            self.commit(entry.into()).await?;
        }
        self.gap = None;
        while let Some(entry) = self.game.next_due().filter(|due| due.at <= self.timeline.now().max(self.game.latest)) {
            self.commit(entry.into()).await?;
        }
        self.save_progress(false).await;
        Ok(())
    }

    async fn commit(&mut self, decision: Decision) -> Result<(), StoreError> {
        let stored = self.store.append(self.id.clone(), self.entries, decision.clone(), self.timeline.anchor()).await;
        self.note(stored)?;
        self.entries += 1;
        self.game.adopt(decision);
        self.read_clocks();
        self.screens.publish(&self.game, self.timeline.now());
        Ok(())
    }

    /// Writes only if there is news. On a heartbeat, a running clock and a device heard from are news.
    async fn save_progress(&mut self, heartbeat: bool) {
        let progress = Progress::of(&self.game);
        let devices = if heartbeat { self.devices.take_unsaved() } else { Vec::new() };
        let routine = heartbeat && (progress.ticking || !devices.is_empty() || !self.saving);
        // Moving the anchor past a gap that is still to be dealt with would hide the gap.
        if self.gap.is_none() && (routine || self.saved_progress.as_ref() != Some(&progress)) {
            let stored = self.store.touch(self.id.clone(), self.timeline.anchor(), progress.clone(), devices).await;
            if self.note(stored).is_ok() {
                self.saved_progress = Some(progress);
            }
        }
    }

    fn note(&mut self, stored: Result<(), StoreError>) -> Result<(), StoreError> {
        if let (true, Err(error)) = (self.saving, &stored) {
            tracing::error!("game {} cannot be saved: {error}", self.id);
        }
        self.saving = stored.is_ok();
        stored
    }
}
