//! The task that keeps a room's time: it wakes for each deadline and heartbeat, and puts an idle game away.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::Room;
use super::open_rooms::{OpenRooms, is_in_use};

const HEARTBEAT: Duration = Duration::from_secs(2);
const LONGEST_IDLE: Duration = Duration::from_secs(120);

pub async fn keep(rooms: Arc<OpenRooms>, room: Arc<Room>) {
    let id = room.id.clone();
    if let Err(panic) = tokio::spawn(keep_time(rooms.clone(), room)).await {
        tracing::error!("game {id} failed, and will be opened afresh: {panic}");
        rooms.close(&id).await;
    }
}

async fn keep_time(rooms: Arc<OpenRooms>, room: Arc<Room>) {
    let mut last_needed = Instant::now();
    let mut next_beat = Instant::now() + HEARTBEAT;
    loop {
        let heartbeat = Instant::now() >= next_beat;
        if heartbeat {
            next_beat = Instant::now() + HEARTBEAT;
        }
        let Some(due) = room.tick(heartbeat).await else { return rooms.remove(&room) };
        if due.is_some() || is_in_use(&room) {
            last_needed = Instant::now();
        } else if last_needed.elapsed() > LONGEST_IDLE && rooms.remove_if_unused(&room) {
            return;
        }
        let until_beat = next_beat.saturating_duration_since(Instant::now());
        timeout(due.map_or(until_beat, |due| due.min(until_beat)), room.changed.notified()).await.ok();
    }
}
