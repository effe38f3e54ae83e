//! Plays a demo game, through the same commands as people send.

use std::sync::Arc;
use std::time::Duration;

use super::Room;
use super::keys::new_secret;
use crate::demo::Demo;
use crate::game::Command;

/// A demo that somebody left half practised stops in the end.
const MOST_BEATS: usize = 7200;

pub async fn play_demo(room: Arc<Room>, seed: u64, beat: Duration) {
    let mut demo = Demo::new(seed);
    for _ in 0..MOST_BEATS {
        let Some(commands) = room.read(|game, now| demo.beat(game, now)).await else { return };
        for (role, action) in commands {
            let command = Command::new(new_secret().try_into().expect("a secret is a valid id"), action);
            // A refusal means that a person got there first. An error means that the game is gone.
            if room.submit(role, vec![command], false).await.is_err() {
                return;
            }
        }
        tokio::time::sleep(beat).await;
    }
}
