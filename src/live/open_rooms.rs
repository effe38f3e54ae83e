//! The rooms that are in memory now, and the limit on how much memory they take together.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;

use super::{LiveError, Room};
use crate::game::MEGABYTE;
use crate::rules::GameId;

/// In stored bytes, of history and typed text. A game takes up to about four times as much in memory.
const MOST_OPEN_BYTES: usize = 80 * MEGABYTE;

/// What a game of this size counts for. An empty one takes some memory too, and even the largest must fit beside others.
fn share_of(size: usize) -> usize {
    size.clamp(16 * 1024, 60 * MEGABYTE)
}

#[derive(Default)]
pub struct OpenRooms(Mutex<HashMap<GameId, Arc<Room>>>);

/// The map holds one reference, and the room's ticker two. Any other is a request's, a screen's or a demo's.
pub fn is_needed(room: &Arc<Room>) -> bool {
    Arc::strong_count(room) > 3 || room.ticking.load(Relaxed)
}

impl OpenRooms {
    pub fn get(&self, id: &GameId) -> Option<Arc<Room>> {
        self.0.lock().get(id).cloned()
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    pub fn insert(&self, room: Arc<Room>) {
        self.0.lock().insert(room.id.clone(), room);
    }

    /// Closes games until there is room for one more of this size: first those that nobody needs, and then the largest.
    /// A game that is needed only ever makes way for a smaller one, so large games cannot shut out an ordinary evening.
    pub fn make_room(&self, size: usize) -> Result<(), LiveError> {
        let (rooms, wanted) = (self.0.lock(), share_of(size));
        let share = |room: &Room| share_of(room.size.load(Relaxed));
        let total = wanted + rooms.values().map(|room| share(room)).sum::<usize>();
        let Some(mut excess @ 1..) = total.checked_sub(MOST_OPEN_BYTES) else { return Ok(()) };
        let mut ranking: Vec<_> = rooms.values().map(|room| (!is_needed(room), share(room), room)).collect();
        ranking.sort_by_key(|&(is_idle, share, _)| Reverse((is_idle, share)));
        let mut closing = Vec::new();
        for (_, share, room) in ranking.into_iter().filter(|&(is_idle, share, _)| is_idle || share > wanted) {
            closing.push(room.clone());
            excess = excess.saturating_sub(share);
            if excess == 0 {
                // Each may be in the middle of slow work, which the caller should not wait for.
                closing.into_iter().for_each(|room| drop(tokio::spawn(async move { room.close().await })));
                return Ok(());
            }
        }
        Err(LiveError::Busy)
    }

    /// Removes this very room, and not one that was opened later for the same game.
    pub async fn close(&self, room: &Arc<Room>) {
        room.close().await;
        self.0.lock().retain(|_, open| !Arc::ptr_eq(open, room));
    }

    pub async fn close_all(&self) {
        let rooms: Vec<Arc<Room>> = self.0.lock().drain().map(|(_, room)| room).collect();
        for room in rooms {
            room.close().await;
        }
    }

    /// Returns whether it was removed. Requests get a room under the same lock, so none can after the check.
    pub fn remove_unless_needed(&self, room: &Arc<Room>) -> bool {
        let mut rooms = self.0.lock();
        !is_needed(room) && rooms.remove(&room.id).is_some()
    }
}
