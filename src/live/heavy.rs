//! The memory that unusually large games share, so that several of them together cannot use up the server.

use std::sync::{Arc, Mutex, PoisonError};

use super::LiveError;
use crate::game::MEGABYTE;

/// A game whose log is smaller than this is never turned away.
const HEAVY_FROM: usize = 4 * MEGABYTE;
const ALL_TOGETHER: usize = 64 * MEGABYTE;

/// The bytes of log of the heavy games that are open.
#[derive(Clone, Default)]
pub struct HeavyGames(Arc<Mutex<usize>>);

/// One open game's part of that, which is given back when this is dropped.
pub struct Share {
    all: HeavyGames,
    own: usize,
}

impl HeavyGames {
    pub fn share(&self) -> Share {
        Share { all: self.clone(), own: 0 }
    }
}

impl Share {
    /// Fails if the game is heavy and there is no room beside the other heavy ones. One alone always has room.
    pub fn grow_to(&mut self, size: usize) -> Result<(), LiveError> {
        if size < HEAVY_FROM {
            return Ok(());
        }
        let mut all = self.all.0.lock().unwrap_or_else(PoisonError::into_inner);
        let others = *all - self.own;
        if others > 0 && others + size > ALL_TOGETHER {
            return Err(LiveError::Busy);
        }
        (*all, self.own) = (others + size, size);
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        *self.all.0.lock().unwrap_or_else(PoisonError::into_inner) -= self.own;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heavy_games_take_turns_and_light_ones_never_wait() {
        let games = HeavyGames::default();
        let [mut first, mut second, mut light] = [(); 3].map(|()| games.share());
        assert!(first.grow_to(100 * MEGABYTE).is_ok());
        assert!(second.grow_to(5 * MEGABYTE).is_err());
        assert!(light.grow_to(MEGABYTE).is_ok());
        drop(first);
        assert!(second.grow_to(40 * MEGABYTE).is_ok() && light.grow_to(24 * MEGABYTE).is_ok());
        assert!(light.grow_to(25 * MEGABYTE).is_err());
    }
}
