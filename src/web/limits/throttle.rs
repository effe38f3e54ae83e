//! How fast commands may come, how fast anyone may guess, and how fast a visitor may make games and demos.
//!
//! A whole venue shares one address, so the rate of a role's commands is never limited by address. With 122 random bits
//! its key cannot be guessed, so a wrong one is simply refused.

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::guesses::{Guesses, LONGEST_QUEUE, MOST_REMEMBERED};
use crate::rules::{GameId, Role};
use crate::web::client::proxies::ClientPrefix;
use crate::web::errors::problem::Problem;

/// If the first this many games and demos all come from one address, something is probably hiding the real ones.
const ENOUGH_TO_WARN: usize = 10;

pub struct Throttle {
    commands: DefaultKeyedRateLimiter<(GameId, Role)>,
    pub host_key_guesses: Guesses,
    pub code_guesses: Guesses,
    short_codes: DefaultDirectRateLimiter,
    games: DefaultKeyedRateLimiter<ClientPrefix>,
    demos: DefaultKeyedRateLimiter<ClientPrefix>,
    first_visitor: OnceLock<ClientPrefix>,
    /// How many games and demos have been asked for, for as long as they have all come from `first_visitor`.
    from_first_visitor: AtomicUsize,
}

fn quota(at_once: u32, then_one_in: Duration) -> Quota {
    let quota = Quota::with_period(then_one_in).expect("the period is not zero");
    quota.allow_burst(NonZeroU32::new(at_once).unwrap_or(NonZeroU32::MIN))
}

impl Throttle {
    pub fn new() -> Throttle {
        Throttle {
            // The burst lets a phone send a whole round's outbox when it comes back in range.
            commands: RateLimiter::keyed(quota(2500, Duration::from_millis(4))),
            host_key_guesses: Guesses::default(),
            code_guesses: Guesses::default(),
            short_codes: RateLimiter::direct(quota(100, Duration::from_millis(200))),
            // Enough for a training day, where every leader is on one Wi-Fi.
            games: RateLimiter::keyed(quota(20, Duration::from_hours(1))),
            demos: RateLimiter::keyed(quota(5, Duration::from_mins(10))),
            first_visitor: OnceLock::new(),
            from_first_visitor: AtomicUsize::new(0),
        }
    }

    /// All or none, so that a batch is never taken out of order.
    pub fn commands(&self, game: &GameId, role: Role, count: usize) -> Result<(), Problem> {
        let count = NonZeroU32::new(count as u32).unwrap_or(NonZeroU32::MIN);
        if self.commands.len() > MOST_REMEMBERED {
            self.commands.retain_recent();
        }
        let allowed = matches!(self.commands.check_key_n(&(game.clone(), role), count), Ok(Ok(())));
        if allowed { Ok(()) } else { Err(Problem::TooManyCommands) }
    }

    /// Short codes are short enough to guess, so the tries of all addresses also share one rate. They queue for it instead
    /// of being refused, so that a right code still works while someone is guessing.
    pub async fn wait_to_try_code(&self) -> Result<(), Problem> {
        tokio::time::timeout(LONGEST_QUEUE, self.short_codes.until_ready()).await.map_err(|_| Problem::TooManyCodes)
    }

    pub fn spend_game(&self, from: ClientPrefix) -> Result<(), Problem> {
        self.spend(&self.games, from).map_err(|minutes| Problem::TooManyGamesFromHere { minutes })
    }

    pub fn spend_demo(&self, from: ClientPrefix) -> Result<(), Problem> {
        self.spend(&self.demos, from).map_err(|minutes| Problem::TooManyDemosFromHere { minutes })
    }

    /// The error is the minutes until there is one to spend.
    fn spend(&self, allowance: &DefaultKeyedRateLimiter<ClientPrefix>, from: ClientPrefix) -> Result<(), u32> {
        if *self.first_visitor.get_or_init(|| from) != from {
            self.from_first_visitor.store(ENOUGH_TO_WARN, Ordering::Relaxed);
        } else if self.from_first_visitor.fetch_add(1, Ordering::Relaxed) + 1 == ENOUGH_TO_WARN {
            tracing::warn!(
                "every visitor so far has had the same address, so they all share one set of limits. Name any proxy \
                 with --trusted-proxy. Rootless Docker and Docker Desktop hide visitors' addresses too"
            );
        }
        if allowance.len() > MOST_REMEMBERED {
            allowance.retain_recent();
        }
        let minutes = |wait: Duration| wait.as_secs() as u32 / 60 + 1;
        allowance.check_key(&from).map_err(|until| minutes(until.wait_time_from(allowance.clock().now())))
    }
}
