//! Plays a demo game, through the same commands as people send.

use std::sync::Arc;
use std::time::Duration;

use super::Room;
use super::keys::new_secret;
use crate::demo::Demo;

/// A demo that somebody left half practised stops in the end.
const MOST_BEATS: usize = 7200;

pub async fn play_demo(room: Arc<Room>, seed: u64, beat: Duration) {
    let mut demo = Demo::new(seed);
    for _ in 0..MOST_BEATS {
        let Some(commands) = room.read(|game, now| demo.beat(game, now)).await else { return };
        for (role, mut command) in commands {
            command["id"] = new_secret().into();
            let Ok(command) = serde_json::from_value(command) else { continue };
            // A refusal means that a person got there first. An error means that the game is gone.
            if room.submit(role, command, false).await.is_err() {
                return;
            }
        }
        tokio::time::sleep(beat).await;
    }
}
