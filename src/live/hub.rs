//! All the games on this server. A game is opened from the store when it is first wanted.

use std::path::Path;
use std::sync::Arc;

use super::game_locks::GameLocks;
use super::heavy::HeavyGames;
use super::keys::{new_game_id, new_keys, new_secret, same_secret};
use super::loading::{Loaded, load};
use super::open_rooms::OpenRooms;
use super::ticker::run_ticker;
use super::timeline::Clocks;
use super::{LiveError, Room};
use crate::game::{FORMAT, History};
use crate::rules::{GameId, Role};
use crate::store::{Anchor, HOST_KEY_SETTING, Listing, Progress, Store, StoreError, StoredGame};

const MOST_GAMES: u32 = 10_000;

pub struct Hub {
    pub(super) store: Store,
    pub(super) rooms: Arc<OpenRooms>,
    opening: GameLocks,
    heavy_games: HeavyGames,
}

impl Hub {
    pub async fn open(folder: &Path) -> Result<Arc<Hub>, StoreError> {
        let store = Store::open(folder)?;
        store.delete_remains().await?;
        let hub = Arc::new(Hub {
            store,
            rooms: Arc::default(),
            opening: Default::default(),
            heavy_games: Default::default(),
        });
        // Games with a running clock are opened now, so that their rounds end on time even if no request comes.
        let (ticking, opener) = (hub.store.ticking().await?, hub.clone());
        tokio::spawn(async move {
            for id in ticking {
                if let Err(error) = opener.room(&id).await {
                    tracing::error!("game {id}: {error}");
                }
            }
            opener
                .store
                .scrub()
                .await
                .inspect_err(|error| tracing::error!("erased names remain on disk: {error}"))
                .ok();
        });
        Ok(hub)
    }

    /// Tells every screen that the server is going away, and closes the database.
    pub async fn close(&self) {
        // A game that is busy with the disk must not hold up the exit.
        tokio::time::timeout(std::time::Duration::from_secs(1), self.rooms.close_all()).await.ok();
        self.store.close().await;
    }

    /// Generated on first use, and stored.
    pub async fn host_key(&self) -> Result<String, StoreError> {
        self.store.setting(HOST_KEY_SETTING, new_secret()).await
    }

    /// A game is open while its clock runs or a page shows it, and for a short while after.
    pub fn has_open_games(&self) -> bool {
        !self.rooms.is_empty()
    }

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
        let loaded = load(&self.store, &id, stored.format, words, self.heavy_games.share()).await?;
        Ok(self.set_going(stored, loaded).await)
    }

    async fn set_going(&self, stored: StoredGame, loaded: Loaded) -> Arc<Room> {
        let room = Arc::new(Room::open(stored, loaded, self.store.clone()));
        room.tick(false).await;
        self.rooms.insert(room.clone());
        tokio::spawn(run_ticker(self.rooms.clone(), room.clone()));
        room
    }

    /// Whether a game with about this many bytes of log could be opened now.
    pub fn check_room_for(&self, size: usize) -> Result<(), LiveError> {
        self.heavy_games.share().grow_to(size)
    }

    /// Runs as a task of its own, so that a dropped request cannot leave a game half stored.
    pub async fn create(self: &Arc<Self>, history: History) -> Result<Arc<Room>, LiveError> {
        tokio::spawn(self.clone().store_and_open(history)).await?
    }

    async fn store_and_open(self: Arc<Self>, History { at, log, game }: History) -> Result<Arc<Room>, LiveError> {
        if self.store.count().await? >= MOST_GAMES {
            return Err(LiveError::TooManyGames);
        }
        let mut share = self.heavy_games.share();
        share.grow_to(game.size())?;
        let (id, anchor, entries) = (new_game_id(), Anchor { at, wall: Clocks::read().wall }, log.len());
        let (keys, words, demo) = (new_keys(), game.words.clone(), game.options.demo);
        let stored =
            StoredGame { id: id.clone(), anchor, format: FORMAT, words, keys, devices: vec![], address: None, demo };
        let _opening = self.opening.lock(&id).await;
        if let Err(error) = self.store.create(stored.clone(), log, Progress::of(&game)).await {
            self.store.delete(id).await.ok();
            return Err(error.into());
        }
        // The time that storing took is no interruption.
        let anchor = Anchor { at, wall: Clocks::read().wall };
        Ok(self.set_going(StoredGame { anchor, ..stored }, Loaded { game, entries, share }).await)
    }

    pub async fn delete(self: Arc<Self>, id: GameId) -> Result<(), LiveError> {
        let deleted = tokio::spawn(async move {
            let existed = self.delete_unscrubbed(&id).await?;
            self.store.scrub().await?;
            if existed { Ok(()) } else { Err(LiveError::NoSuchGame) }
        });
        deleted.await?
    }

    /// Returns whether there was such a game. Its names stay on the disk until the next scrub.
    pub(super) async fn delete_unscrubbed(&self, id: &GameId) -> Result<bool, LiveError> {
        let _opening = self.opening.lock(id).await;
        let existed = self.store.delete(id.clone()).await?;
        self.rooms.close(id).await;
        Ok(existed)
    }

    /// An earlier release stored less about each game. Opening such a game stores the rest, so that happens once.
    pub async fn list(self: &Arc<Self>) -> Result<Vec<Listing>, LiveError> {
        let games = self.store.list().await?;
        let outdated: Vec<&Listing> = games.iter().filter(|game| game.summary.named_players.is_none()).collect();
        if outdated.is_empty() {
            return Ok(games);
        }
        for game in outdated {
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

    pub async fn look_up_code(&self, code: String) -> Result<Option<(GameId, Role, String)>, LiveError> {
        Ok(self.store.look_up_code(code).await?)
    }

    /// Whether this is the key of any role in any game.
    pub async fn knows_key(&self, key: &str) -> Result<bool, LiveError> {
        Ok(self.store.knows_key(key.to_owned()).await?)
    }
}
