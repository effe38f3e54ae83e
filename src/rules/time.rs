//! A game's own timeline. It only moves forward, and it includes pauses.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A length of time in milliseconds.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;

/// Microseconds since the game was made: fine enough for every command to have a moment of its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub fn in_millis(self) -> Millis {
        self - Moment::default()
    }

    pub fn just_after(self) -> Moment {
        Moment(self.0 + 1)
    }
}

impl Add<Millis> for Moment {
    type Output = Moment;

    fn add(self, later: Millis) -> Moment {
        Moment(self.0 + later * 1000)
    }
}

impl Sub<Millis> for Moment {
    type Output = Moment;

    fn sub(self, earlier: Millis) -> Moment {
        self + -earlier
    }
}

impl Sub for Moment {
    type Output = Millis;

    fn sub(self, earlier: Moment) -> Millis {
        (self.0 - earlier.0) / 1000
    }
}
