//! Slows the guessing of short secrets, by address.
//!
//! A try waits for its turn before it is looked at, so a guesser learns nothing sooner. It queues instead of being
//! refused, so that a right secret still works while someone at the same venue is guessing.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::web::client::proxies::ClientPrefix;
use crate::web::errors::problem::Problem;

const A_TRY_COSTS: Duration = Duration::from_secs(1);
/// What an address may owe before its tries have to wait.
const CREDIT: Duration = Duration::from_secs(100);
pub const LONGEST_QUEUE: Duration = Duration::from_secs(10);
pub const MOST_REMEMBERED: usize = 100_000;

/// When each address will have paid for its tries. `governor` cannot give a right try its cost back.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<ClientPrefix, Instant>>);

impl Guesses {
    /// The try is charged first, so hanging up early saves a guesser nothing.
    pub async fn wait_for_turn(&self, from: ClientPrefix) -> Result<(), Problem> {
        let wait = self.charge(from, Instant::now()).ok_or(Problem::TooManyGuesses)?;
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        Ok(())
    }

    /// For a try that was right.
    pub fn refund(&self, from: ClientPrefix) {
        self.0.lock().entry(from).and_modify(|paid| *paid = paid.checked_sub(A_TRY_COSTS).unwrap_or(*paid));
    }

    /// How long the try must wait, or `None` if the queue is full.
    fn charge(&self, from: ClientPrefix, now: Instant) -> Option<Duration> {
        let mut debts = self.0.lock();
        if debts.len() > MOST_REMEMBERED {
            debts.retain(|_, paid| *paid > now);
        }
        let paid = debts.get(&from).map_or(now, |paid| now.max(*paid)) + A_TRY_COSTS;
        let wait = Some((paid - now).saturating_sub(CREDIT)).filter(|wait| *wait <= LONGEST_QUEUE)?;
        debts.insert(from, paid);
        Some(wait)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn at(address: &str) -> ClientPrefix {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn after_a_hundred_wrong_tries_each_waits_a_second_longer_until_the_queue_is_full() {
        let (guesses, now) = (Guesses::default(), Instant::now());
        let waits: Vec<_> = (0..112).map(|n| guesses.charge(at(&format!("2001:db8::{n}")), now)).collect();
        let expected = [0; 100].into_iter().chain(1..=10).map(|seconds| Some(Duration::from_secs(seconds)));
        assert_eq!(waits, expected.chain([None, None]).collect::<Vec<_>>());
        assert_eq!(guesses.charge(at("2001:db8:0:1::1"), now), Some(Duration::ZERO));
        assert_eq!(guesses.charge(at("2001:db8::1"), now + Duration::from_secs(11)), Some(Duration::ZERO));
    }

    #[test]
    fn right_tries_cost_nothing() {
        let (guesses, now) = (Guesses::default(), Instant::now());
        for _ in 0..1000 {
            assert_eq!(guesses.charge(at("192.0.2.1"), now), Some(Duration::ZERO));
            guesses.refund(at("192.0.2.1"));
        }
    }
}
