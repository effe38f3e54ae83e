//! Each open room's background task. It ticks the room at each deadline and heartbeat, and unloads it once it is idle.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::open_rooms::{OpenRooms, is_needed};
use super::room::Room;

const HEARTBEAT: Duration = Duration::from_secs(2);
const LONGEST_IDLE: Duration = Duration::from_secs(120);

/// However the ticks end, even in a panic, the room is closed, and the next request opens the game from the store again.
pub async fn run_ticker(rooms: Arc<OpenRooms>, room: Arc<Room>) {
    tokio::spawn(tick_until_unneeded(rooms.clone(), room.clone())).await.ok();
    rooms.close(&room).await;
}

async fn tick_until_unneeded(rooms: Arc<OpenRooms>, room: Arc<Room>) {
    let mut last_needed = Instant::now();
    let mut next_beat = Instant::now() + HEARTBEAT;
    loop {
        let heartbeat = Instant::now() >= next_beat;
        if heartbeat {
            next_beat = Instant::now() + HEARTBEAT;
        }
        let Some(until_due) = room.tick(heartbeat).await else { return };
        if is_needed(&room) {
            last_needed = Instant::now();
        } else if last_needed.elapsed() > LONGEST_IDLE && rooms.remove_unless_needed(&room) {
            return;
        }
        let wait = until_due.min(next_beat.saturating_duration_since(Instant::now()));
        timeout(wait, room.changed.notified()).await.ok();
    }
}
