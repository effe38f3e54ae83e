//! All the games on this server. A game is opened from the store when it is first wanted.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use super::game_locks::GameLocks;
use super::keys::{new_game_id, new_keys, new_secret, same_secret};
use super::open_rooms::OpenRooms;
use super::ticker::run_ticker;
use super::timeline::Clocks;
use super::{LiveError, Room, run_blocking};
use crate::game::{FORMAT, Game, History, Replay, UpgradeError};
use crate::rules::{GameId, MINUTE, Millis, Role};
use crate::store::{Anchor, HOST_KEY_SETTING, Listing, Store, StoreError, StoredGame};

/// On a shared server, a short code works for this long after the leader last asked for it.
const SHARED_CODE_LASTS: Millis = 15 * MINUTE;

pub struct Hub {
    pub(super) store: Arc<Store>,
    pub(super) rooms: Arc<OpenRooms>,
    opening: GameLocks,
    /// For how many days after its last change a game is kept. `None` keeps games for ever.
    pub keep_days: Option<u32>,
    /// No game is deleted for its age before this.
    pub(super) grace_ends: AtomicI64,
}

impl Hub {
    pub async fn open(folder: &Path, keep_days: Option<u32>) -> Result<Arc<Hub>, StoreError> {
        let (store, rooms, opening) = (Store::open(folder)?, Arc::default(), GameLocks::default());
        let hub = Arc::new(Hub { store, rooms, opening, keep_days, grace_ends: AtomicI64::default() });
        tokio::spawn(hub.store.clone().maintain());
        for id in hub.store.incomplete().await? {
            hub.store.delete(id).await.ok();
        }
        // Games with a running clock are opened now, so that their rounds end on time even if no request comes.
        let (ticking, opener) = (hub.store.ticking().await?, hub.clone());
        tokio::spawn(async move {
            for id in ticking {
                if let Err(error) = opener.room(&id).await {
                    tracing::error!("game {id}: {error}");
                }
            }
        });
        Ok(hub)
    }

    /// Tells every screen that the server is going away, and closes the database.
    pub async fn close(&self) {
        // A game that is busy with the disk must not hold up the exit.
        tokio::time::timeout(std::time::Duration::from_secs(1), self.rooms.close_all()).await.ok();
        self.store.close().await;
    }

    pub fn is_damaged(&self) -> bool {
        self.store.is_damaged()
    }

    /// Generated on first use, and stored.
    pub async fn host_key(&self) -> Result<String, StoreError> {
        self.store.setting(HOST_KEY_SETTING, new_secret()).await
    }

    /// A game is open while its clock runs or a page shows it, and for a short while after.
    pub fn has_open_games(&self) -> bool {
        !self.rooms.is_empty()
    }

    /// A game is opened in a task of its own, so that a panic in its replay comes back as an error.
    pub async fn room(self: &Arc<Self>, id: &GameId) -> Result<Arc<Room>, LiveError> {
        if let Some(room) = self.rooms.get(id) {
            return Ok(room);
        }
        tokio::spawn(self.clone().open_room(id.clone())).await?
    }

    async fn open_room(self: Arc<Self>, id: GameId) -> Result<Arc<Room>, LiveError> {
        let _opening = self.opening.lock(&id).await;
        if let Some(room) = self.rooms.get(&id) {
            return Ok(room);
        }
        let mut stored = self.store.load(id.clone()).await?.ok_or(LiveError::NoSuchGame)?;
        let words = std::mem::take(&mut stored.words);
        let size = words.bytes() + run_blocking(0, || self.store.log_size(&id)).await?;
        self.make_room(size)?;
        let (mut replay, mut entries) = (Replay::of_stored(stored.format)?, 0);
        let follow = |json: String| {
            entries += 1;
            let entry = replay.read(&json)?;
            replay.follow(entry).map(drop)
        };
        run_blocking(size, || self.store.read_log::<_, Result<(), UpgradeError>>(&id, follow)).await??;
        let (game, rewritten) = replay.finish(words)?;
        // A log in an older format is stored again in the current one, so that it is upgraded only once.
        if let Some(log) = rewritten {
            self.store.rewrite_log(id, log).await?;
        }
        // Other games may have been opened meanwhile.
        self.make_room(size)?;
        Ok(self.set_going(stored, game, entries).await)
    }

    async fn set_going(&self, stored: StoredGame, game: Game, entries: usize) -> Arc<Room> {
        let room = Arc::new(Room::open(stored, game, entries, self.store.clone()));
        room.tick(false).await;
        self.rooms.insert(room.clone());
        tokio::spawn(run_ticker(self.rooms.clone(), room.clone()));
        room
    }

    /// Closes other games if that is what it takes to open one of this many bytes.
    pub fn make_room(&self, size: usize) -> Result<(), LiveError> {
        self.rooms.make_room(size)
    }

    pub async fn create(&self, History { at, log, game }: History) -> Result<Arc<Room>, LiveError> {
        self.make_room(game.size() + game.words.bytes())?;
        let (id, anchor, entries) = (new_game_id(), Anchor { at, wall: Clocks::read().wall }, log.len());
        let (keys, words) = (new_keys(game.teams()), game.words.clone());
        let stored = StoredGame { id: id.clone(), anchor, format: FORMAT, words, keys, devices: vec![], address: None };
        let _opening = self.opening.lock(&id).await;
        if let Err(error) = self.store.create(stored.clone(), log, &game).await {
            self.store.delete(id).await.ok();
            return Err(error.into());
        }
        // The time that storing took is no interruption.
        let anchor = Anchor { at, wall: Clocks::read().wall };
        Ok(self.set_going(StoredGame { anchor, ..stored }, game, entries).await)
    }

    pub async fn delete(&self, id: &GameId) -> Result<(), LiveError> {
        let existed = self.delete_unscrubbed(id).await?;
        self.store.scrub().await;
        if existed { Ok(()) } else { Err(LiveError::NoSuchGame) }
    }

    /// Returns whether there was such a game. Traces of it stay on the disk until the next scrub.
    pub(super) async fn delete_unscrubbed(&self, id: &GameId) -> Result<bool, LiveError> {
        let _opening = self.opening.lock(id).await;
        let existed = self.store.delete(id.clone()).await?;
        if let Some(room) = self.rooms.get(id) {
            self.rooms.close(&room).await;
        }
        Ok(existed)
    }

    pub async fn count_real_games(&self) -> Result<usize, LiveError> {
        Ok(self.store.count_real_games().await? as usize)
    }

    /// An earlier release stored less about each game. Opening such a game stores the rest, so that happens once.
    pub async fn list(self: &Arc<Self>) -> Result<Vec<Listing>, LiveError> {
        for game in self.store.list().await?.iter().filter(|game| game.summary.named_players.is_none()) {
            // One that cannot be opened is still listed, so that it can be deleted.
            self.room(&game.id).await.ok();
        }
        Ok(self.store.list().await?)
    }

    /// One game's line in the list. It takes a room because opening a game brings its stored summary up to date.
    pub async fn listing(&self, room: &Room) -> Result<Listing, LiveError> {
        self.store.listing(room.id.clone()).await?.ok_or(LiveError::NoSuchGame)
    }

    /// Also answers for a game that cannot be opened, so that its leader can delete it.
    pub async fn is_leader(&self, id: &GameId, key: &str) -> Result<bool, LiveError> {
        Ok(self.store.leader_key(id.clone()).await?.is_some_and(|known| same_secret(&known, key)))
    }

    /// Lets the game's short code be used for a while, on a shared server.
    pub async fn renew_code(&self, id: &GameId) -> Result<(), LiveError> {
        Ok(self.store.note_code_asked(id.clone(), Clocks::read().wall).await?)
    }

    /// The game, role and key that a short code stands for.
    pub async fn look_up_code(&self, code: String, shared: bool) -> Result<Option<(GameId, Role, String)>, LiveError> {
        let works = |asked: Millis| !shared || (Clocks::read().wall - asked).abs() < SHARED_CODE_LASTS;
        let found = self.store.look_up_code(code).await?;
        Ok(found.and_then(|(id, role, key, asked)| works(asked).then_some((id, role, key))))
    }

    /// Whether this is the key of any role in any game.
    pub async fn knows_key(&self, key: &str) -> Result<bool, LiveError> {
        Ok(self.store.knows_key(key.to_owned()).await?)
    }
}
