//! How fast commands may come, and how fast anyone may guess.
//!
//! A whole venue shares one address, so nothing that comes with a good key is ever limited by address.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::error::ApiError;
use super::problem::Problem;
use crate::rules::{GameId, Role};

const MOST_REMEMBERED: usize = 100_000;
const LONGEST_QUEUE: Duration = Duration::from_secs(10);

pub struct Throttle {
    commands: DefaultKeyedRateLimiter<(GameId, Role)>,
    wrong_guesses: DefaultKeyedRateLimiter<IpAddr>,
    short_codes: DefaultDirectRateLimiter,
}

fn quota(a_second: u32, burst: u32) -> Quota {
    let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(at_least_one(a_second)).allow_burst(at_least_one(burst))
}

impl Throttle {
    pub fn new() -> Throttle {
        Throttle {
            // The burst lets a phone send a whole round's outbox when it comes back in range.
            commands: RateLimiter::keyed(quota(250, 2500)),
            wrong_guesses: RateLimiter::keyed(quota(1, 100)),
            short_codes: RateLimiter::direct(quota(5, 100)),
        }
    }

    /// All or none, so that a batch is never taken out of order.
    pub fn commands(&self, game: &GameId, role: Role, count: usize) -> Result<(), ApiError> {
        let count = NonZeroU32::new(count as u32).unwrap_or(NonZeroU32::MIN);
        let allowed = matches!(self.commands.check_key_n(&(game.clone(), role), count), Ok(Ok(())));
        if allowed { Ok(()) } else { Err(Problem::TooManyCommands.into()) }
    }

    /// The answer to a wrong key or code, which is `refusal` until there have been too many.
    pub fn wrong_guess(&self, from: IpAddr, refusal: Problem) -> ApiError {
        if self.wrong_guesses.len() > MOST_REMEMBERED {
            self.wrong_guesses.retain_recent();
        }
        match self.wrong_guesses.check_key(&from) {
            Ok(()) => refusal.into(),
            Err(_) => Problem::TooManyGuesses.into(),
        }
    }

    /// Short codes are short enough to guess, so all tries share one rate. They queue for it instead of being refused,
    /// so that a right code still works while someone is guessing.
    pub async fn wait_to_try_code(&self) -> Result<(), ApiError> {
        let turn = tokio::time::timeout(LONGEST_QUEUE, self.short_codes.until_ready()).await;
        turn.map_err(|_| Problem::TooManyCodes.into())
    }
}
