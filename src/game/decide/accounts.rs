//! Keeps what is stored of a round in step with whatever a command does to it: the reports that a reopening sets aside,
//! and the account of a confirmed round.

use std::collections::BTreeSet;

use super::Decider;
use crate::game::event::Event;
use crate::game::play::{Account, Round, RoundEvent::*, ScoreChange};
use crate::rules::Team;

impl Decider<'_> {
    /// Call once the command's own events are known.
    pub(super) fn revise_accounts(&mut self) {
        let game = self.game;
        let in_rounds = || self.events.iter().filter_map(Event::of_round);
        let confirms = in_rounds().any(|(_, event)| event.confirms());
        let reopens = in_rounds().any(|(_, event)| event.reopens());
        let named: BTreeSet<u32> =
            in_rounds().filter(|(_, event)| event.can_change_account()).map(|(round, _)| round).collect();
        for round in named.into_iter().filter_map(|number| game.round_numbered(number)) {
            if round.confirmed.is_some() || confirms || round.timing.last_reopening().is_some() || reopens {
                self.revise_account(round);
            }
        }
    }

    fn revise_account(&mut self, before: &Round) {
        let (round, mut after) = (before.number, before.clone());
        for (_, event) in self.events.iter().filter_map(Event::of_round).filter(|(number, _)| *number == round) {
            after.follow(event, self.now);
        }
        if let Some(correction) = after.set_aside_correction(self.now) {
            after.follow(&correction, self.now);
            self.record(round, correction);
        }
        if after.clock().confirmed.is_none() {
            return;
        }
        if let Some(correction) = after.stop_correction() {
            after.follow(&correction, self.now);
            self.record(round, correction);
        }
        let account = next_account(before, &after);
        if before.confirmed.as_ref() != Some(&account) {
            let revision = before.confirmed.as_ref().unwrap_or(&Account::default()).revision_to(&account);
            self.record(round, Accounted { revision: Box::new(revision) });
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
            if before.for_review.changed.is_some() {
                self.record(round, ScoreChangeSeen);
            }
        } else if let Some(change) = shown.filter(|was| after.differs_from(was)) {
            self.record(round, ScoreChanged { change });
        }
    }
}

/// An earlier release may have scored the round differently. What the command did not touch stays as it was stored.
fn next_account(before: &Round, after: &Round) -> Account {
    let mut account = after.account_by_reports();
    let Some(stored) = &before.confirmed else { return account };
    let was = before.account_by_reports();
    let has_same_count = |team: Team| before.tally().sides[team].count == after.tally().sides[team].count;
    if was == account && after.teams.iter().all(has_same_count) {
        return stored.clone();
    }
    for team in after.teams.iter().filter(|team| has_same_count(*team)) {
        if (&was.score.hauls[team], &was.captures[team]) == (&account.score.hauls[team], &account.captures[team]) {
            account.score.hauls[team] = stored.score.hauls[team].clone();
            account.captures[team] = stored.captures[team].clone();
        }
    }
    account
}
