//! All the games on this server. A game is opened from the store when it is first wanted.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::demo_player::play_demo;
use super::keeper::keep;
use super::keys::{new_game_id, new_keys, new_secret};
use super::timeline::Clocks;
use super::{Listing, LiveError, Room};
use crate::demo::Demo;
use crate::game::{Export, Game, TypedText, UpgradeError};
use crate::rules::{GameId, Role};
use crate::store::{Anchor, Progress, Store, StoreError, StoredGame};

const MOST_GAMES: u32 = 10_000;
const MOST_DEMOS: usize = 3;

pub struct Hub {
    store: Store,
    rooms: Mutex<HashMap<GameId, Arc<Room>>>,
    /// Held while a game is opened or deleted, so that there are never two copies of one.
    opening_lock: tokio::sync::Mutex<()>,
}

impl Hub {
    pub async fn open(folder: &Path) -> Result<Arc<Hub>, StoreError> {
        let hub =
            Arc::new(Hub { store: Store::open(folder)?, rooms: Mutex::default(), opening_lock: Default::default() });
        // Their rounds must end on time even if nobody is looking.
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

    /// Made on first use, then kept.
    pub async fn host_key(&self) -> Result<String, StoreError> {
        self.store.setting("host_key", new_secret()).await
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn room(self: &Arc<Self>, id: &GameId) -> Result<Arc<Room>, LiveError> {
        if let Some(room) = self.rooms().get(id) {
            return Ok(room.clone());
        }
        let opened = tokio::spawn(self.clone().open_room(id.clone()));
        opened.await.map_err(|panic| LiveError::Broken(panic.to_string()))?
    }

    async fn open_room(self: Arc<Self>, id: GameId) -> Result<Arc<Room>, LiveError> {
        let _opening = self.opening_lock.lock().await;
        if let Some(room) = self.rooms().get(&id) {
            return Ok(room.clone());
        }
        let stored = self.store.load(id.clone()).await.map_err(|error| match error {
            StoreError::Upgrade(UpgradeError::TooNew) => LiveError::TooNew,
            _ => LiveError::Broken(error.to_string()),
        })?;
        let room = Arc::new(Room::open(stored.ok_or(LiveError::NoSuchGame)?, self.store.clone())?);
        room.tick(false).await;
        self.rooms().insert(id, room.clone());
        tokio::spawn(keep(self.clone(), room.clone()));
        Ok(room)
    }

    pub async fn create(self: &Arc<Self>, history: Export) -> Result<Arc<Room>, LiveError> {
        if self.store.count().await? >= MOST_GAMES {
            return Err(LiveError::TooManyGames);
        }
        let Export { at, log, words, .. } = history;
        let game = Game::replay(&log, TypedText::new()).ok_or_else(|| LiveError::Broken("it has no log".into()))?;
        let (id, anchor) = (new_game_id(), Anchor { at: at.max(game.latest), wall: Clocks::read().wall });
        let (keys, demo) = (new_keys(), game.options.demo);
        let stored = StoredGame { id: id.clone(), anchor, log, words, keys, devices: vec![], address: None, demo };
        self.store.create(stored, Progress::of(&game)).await?;
        self.room(&id).await
    }

    /// Makes a demo game and sets it playing. The oldest demos make room for it.
    pub async fn start_demo(self: &Arc<Self>, seed: u64, beat: Duration) -> Result<Arc<Room>, LiveError> {
        for old in self.store.demos().await?.into_iter().skip(MOST_DEMOS - 1) {
            self.clone().delete(old).await?;
        }
        let opening = Demo::opening().map_err(|refusal| LiveError::Broken(format!("{refusal:?}")))?;
        let room = self.create(opening.into()).await?;
        tokio::spawn(play_demo(room.clone(), seed, beat));
        Ok(room)
    }

    pub async fn delete(self: Arc<Self>, id: GameId) -> Result<(), LiveError> {
        let deleted = tokio::spawn(async move {
            let _opening = self.opening_lock.lock().await;
            let existed = self.store.delete(id.clone()).await?;
            self.close(&id).await;
            self.store.scrub().await?;
            if existed { Ok(()) } else { Err(LiveError::NoSuchGame) }
        });
        deleted.await.map_err(|panic| LiveError::Broken(panic.to_string()))?
    }

    pub async fn list(&self) -> Result<Vec<Listing>, LiveError> {
        Ok(self.store.list().await?)
    }

    pub async fn look_up_code(&self, code: String) -> Result<Option<(GameId, Role, String)>, LiveError> {
        Ok(self.store.look_up_code(code).await?)
    }

    /// Whether this is the key of any role in any game.
    pub async fn knows_key(&self, key: &str) -> Result<bool, LiveError> {
        Ok(self.store.knows_key(key.to_owned()).await?)
    }

    pub(super) async fn close(&self, id: &GameId) {
        let room = self.rooms().get(id).cloned();
        if let Some(room) = room {
            room.close().await;
            self.forget(&room);
        }
    }

    pub(super) fn forget(&self, room: &Arc<Room>) {
        self.rooms().retain(|_, open| !Arc::ptr_eq(open, room));
    }

    /// The hub and the keeper hold a room. Anyone else who does is a request or a screen.
    pub(super) fn has_visitors(room: &Arc<Room>) -> bool {
        Arc::strong_count(room) > 2
    }

    /// Visitors come through the map, so none can arrive between the check and the removal.
    pub(super) fn put_away(&self, room: &Arc<Room>) -> bool {
        let mut rooms = self.rooms();
        !Hub::has_visitors(room) && rooms.remove(&room.id).is_some()
    }
}
