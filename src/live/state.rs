//! What a room holds behind its lock. Every change takes the same way: decide, store, apply, publish, answer.

use std::sync::Arc;

use super::devices::Devices;
use super::keys::same_secret;
use super::screens::Screens;
use super::timeline::{Clocks, Gap, Timeline};
use super::waking::Waking;
use super::{LiveError, run_blocking};
use crate::game::{Answer, Command, Game, NewEntry, after_gap, decide_all, next_due};
use crate::rules::{GameId, Moment, Role, SECOND};
use crate::store::{Keys, LogRow, Progress, Store, StoreError, StoredGame};

pub struct State {
    id: GameId,
    pub store: Arc<Store>,
    pub game: Game,
    pub entries: usize,
    pub keys: Keys,
    pub address: Option<String>,
    pub timeline: Timeline,
    /// A gap that has been noticed, and whose effect is not yet on disk.
    pub gap: Option<Gap>,
    waking: Option<Waking>,
    pub screens: Screens,
    pub devices: Devices,
    saved_progress: Option<Progress>,
    /// False from a failed write until the next good one.
    pub saving: bool,
    /// The game was deleted or had to make room, or this copy of it cannot be trusted.
    pub closed: bool,
}

impl State {
    pub fn open(stored: StoredGame, game: Game, entries: usize, store: Arc<Store>) -> State {
        let StoredGame { id, anchor, keys, devices, address, .. } = stored;
        let (timeline, gap) = Timeline::resume(anchor, Clocks::read());
        State {
            id,
            store,
            game,
            entries,
            keys,
            address,
            timeline,
            gap: Some(gap),
            waking: None,
            screens: Screens::default(),
            devices: Devices::new(devices),
            saved_progress: None,
            saving: true,
            closed: false,
        }
    }

    pub fn size(&self) -> usize {
        self.game.size() + self.game.words.bytes()
    }

    /// Runs work that takes longer the larger the game is. Each card counts as the kilobyte that it takes to print.
    pub async fn work<T: Send>(&mut self, work: impl FnOnce(&mut Game, &mut Screens, Moment) -> T + Send) -> T {
        let bytes = self.size() + 1024 * self.game.rules().deck_size() as usize;
        run_blocking(bytes, || work(&mut self.game, &mut self.screens, self.timeline.now())).await
    }

    /// A closed room says that it is busy, so that the caller asks again and finds the game either open or gone.
    pub fn check_open(&self) -> Result<(), LiveError> {
        if self.closed { Err(LiveError::Busy) } else { Ok(()) }
    }

    pub fn role_of(&self, offered: &str) -> Result<Option<Role>, LiveError> {
        self.check_open()?;
        let role = self.keys.iter().find(|(_, key)| same_secret(&key.secret, offered)).map(|(role, _)| *role);
        Ok(role.filter(|role| role.is_among(self.game.teams())))
    }

    pub fn next_due(&self) -> Option<Moment> {
        next_due(&self.game).map(|entry| entry.at)
    }

    pub fn read_clocks(&mut self) {
        let noticed = self.timeline.advance(Clocks::read());
        self.gap = self.gap.or(noticed);
        self.waking = noticed.and_then(Waking::after).or(self.waking.take());
    }

    /// Just after the computer slept, a command may have lain unread for the whole sleep, so its `age_ms` cannot be
    /// trusted. A sender that `resends` gets `JustWoke`. Anyone else's command is dated to the start of the sleep,
    /// since a sleeping computer receives nothing.
    ///
    /// The commands are judged in order, and all stored before any is answered.
    /// `None` answers one that the role may not send.
    pub async fn submit(
        &mut self,
        role: Role,
        mut commands: Vec<Command>,
        resends: bool,
    ) -> Result<Vec<Option<Answer>>, LiveError> {
        self.read_clocks();
        let sender = (role, commands.first().and_then(|command| command.device.clone()));
        if let Some(waking) = &mut self.waking
            && let Some(wait) = waking.longest_wait(self.timeline.now(), &sender)
        {
            if resends {
                return Err(LiveError::JustWoke);
            }
            commands.iter_mut().for_each(|command| command.age_ms = Some(command.age_ms.unwrap_or(0) + wait));
            waking.note_answer(sender);
        }
        self.catch_up().await?;
        // A single command, such as a shuffle, can add an event for every player.
        let bytes = self.size() + 64 * commands.len() * self.game.roster.listed().count();
        let decide = || decide_all(&self.game, role, &commands, self.timeline.now());
        let (answers, new_entries) = run_blocking(bytes, decide).await;
        if !new_entries.is_empty() {
            self.commit(new_entries).await?;
            // The commands are stored, so they are answered even if what then fell due cannot be stored yet.
            self.catch_up().await.ok();
        }
        Ok(answers)
    }

    /// Stores and applies the effect of a gap, and then everything that has fallen due.
    pub async fn catch_up(&mut self) -> Result<(), StoreError> {
        self.read_clocks();
        // A game that has only just been imported, or a restart too quick to notice, is no interruption.
        let gap = self.gap.filter(|gap| gap.length.is_none_or(|length| length >= SECOND));
        if let Some(entry) = gap.and_then(|gap| after_gap(&self.game, gap.from, gap.length)) {
            self.commit(vec![entry.into()]).await?;
        }
        self.gap = None;
        while let Some(entry) = next_due(&self.game).filter(|due| due.at <= self.timeline.now().max(self.game.latest)) {
            self.commit(vec![entry.into()]).await?;
        }
        self.save_progress(false).await;
        Ok(())
    }

    async fn commit(&mut self, new_entries: Vec<NewEntry>) -> Result<(), StoreError> {
        let rows = self.work(|_, _, _| new_entries.iter().map(LogRow::of).collect()).await;
        let stored = self.store.append(&self.id, self.entries, rows, self.timeline.anchor()).await;
        self.record_write(stored)?;
        self.entries += new_entries.len();
        if new_entries.iter().any(|new| new.entry.settles_a_round()) && !self.game.options.demo {
            self.store.back_up_soon();
        }
        self.read_clocks();
        let apply_and_publish = |game: &mut Game, screens: &mut Screens, now| {
            new_entries.into_iter().for_each(|new_entry| game.adopt(new_entry));
            screens.publish(game, now);
        };
        self.work(apply_and_publish).await;
        Ok(())
    }

    /// Writes if the progress has changed. On a heartbeat it also writes if a clock is running, a device has made
    /// contact, or the last write failed.
    pub async fn save_progress(&mut self, heartbeat: bool) {
        let progress = Progress::of(&self.game);
        let devices = if heartbeat { self.devices.unsaved() } else { Vec::new() };
        let routine = heartbeat && (progress.ticking || !devices.is_empty() || !self.saving);
        // Moving the anchor past a gap that is still to be dealt with would hide the gap.
        if self.gap.is_none() && (routine || self.saved_progress.as_ref() != Some(&progress)) {
            let stored =
                self.store.save_progress(self.id.clone(), self.timeline.anchor(), progress.clone(), devices).await;
            if self.record_write(stored).is_ok() {
                self.saved_progress = Some(progress);
                if heartbeat {
                    self.devices.mark_saved();
                }
            }
        }
    }

    fn record_write(&mut self, stored: Result<(), StoreError>) -> Result<(), StoreError> {
        if let (true, Err(error)) = (self.saving, &stored) {
            tracing::error!("game {} cannot be saved: {error}", self.id);
        }
        self.saving = stored.is_ok();
        stored
    }
}
