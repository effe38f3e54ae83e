//! Keeps the stored account of a confirmed round in step with whatever a command does to that round.

use std::collections::BTreeSet;

use super::Decider;
use crate::game::event::Event;
use crate::game::round::ScoreChange;
use crate::game::{Account, Round};
use crate::rules::Team;

impl Decider<'_> {
    /// Call once the command's own events are known.
    pub(super) fn revise_accounts(&mut self) {
        let game = self.game;
        let named: BTreeSet<u32> = self.events.iter().filter_map(Event::round_scored).collect();
        for round in named.into_iter().filter_map(|number| game.round_numbered(number)) {
            if round.confirmed.is_some() || self.events.iter().any(Event::confirms) {
                self.revise_account(round);
            }
        }
    }

    fn revise_account(&mut self, before: &Round) {
        let (round, mut after) = (before.number, before.clone());
        for event in self.events.iter().filter(|event| event.round() == Some(round)) {
            after.follow(event, self.now);
        }
        if after.clock.confirmed.is_none() {
            return;
        }
        let account = next_account(before, &after);
        if before.confirmed.as_ref() != Some(&account) {
            let revision = before.confirmed.as_ref().unwrap_or(&Account::default()).revision_to(&account);
            self.events.push(Event::Accounted { round, revision });
        }
        after.confirmed = Some(account);

        let shown = self.shown.take().or_else(|| {
            before.confirmed.is_some().then(|| ScoreChange {
                command: self.command.id.clone(),
                points: before.score().points(),
                ahead: before.ahead(),
                senders: vec![(self.role, self.command.device.clone())],
            })
        });
        if self.is_correction {
            self.events.extend(before.changed.is_some().then_some(Event::ScoreChangeSeen { round }));
        } else if let Some(change) =
            shown.filter(|was| was.points != after.score().points() || was.ahead != after.ahead())
        {
            self.events.push(Event::ScoreChanged { round, change });
        }
    }
}

/// An earlier release may have scored the round differently. What the command did not touch stays as it was stored.
fn next_account(before: &Round, after: &Round) -> Account {
    let mut account = after.account_by_reports();
    let Some(stored) = &before.confirmed else { return account };
    let was = before.account_by_reports();
    let has_same_count = |team: Team| before.tally().sides[team].count == after.tally().sides[team].count;
    if was == account && Team::BOTH.into_iter().all(has_same_count) {
        return stored.clone();
    }
    for team in Team::BOTH.into_iter().filter(|team| has_same_count(*team)) {
        if (&was.score.hauls[team], &was.captures[team]) == (&account.score.hauls[team], &account.captures[team]) {
            account.score.hauls[team] = stored.score.hauls[team].clone();
            account.captures[team] = stored.captures[team].clone();
        }
    }
    account
}
