//! The leader's commands that plan a round, close it, and finish the game.
//!
//! One that waited in a phone is never refused for something that the phone could not know.

use super::Decider;
use crate::game::command::{Closing, PlanChanges};
use crate::game::event::Event;
use crate::game::parts::Options;
use crate::game::play::{Call, Phase, Plan, Round, RoundEvent::*, ScoreChange, Stage};
use crate::rules::{Millis, Refusal, ensure};

impl<'a> Decider<'a> {
    /// The phases are checked only for a step that is taken now.
    fn expect_unless_waited(&self, phases: &[Phase]) -> Result<(), Refusal> {
        if self.has_waited() { Ok(()) } else { self.expect(phases) }
    }

    pub(super) fn set_clock(&mut self, round: &Round, remaining_ms: Millis) -> Result<(), Refusal> {
        if round.clock().started.is_none_or(|start| self.time_blown(round) < start) {
            return self.plan_round(round, &PlanChanges { length_ms: Some(remaining_ms), ..PlanChanges::default() });
        }
        self.expect_unless_waited(&[Phase::Running, Phase::Paused])?;
        self.blow(round, Call::SetClock { remaining_ms })
    }

    /// Of two plans for one round, the one that was tapped later stands.
    pub(super) fn plan_round(&mut self, round: &Round, changes: &PlanChanges) -> Result<(), Refusal> {
        let PlanChanges { length_ms, flag_points, late_cards, last_minutes, last } = changes;
        self.expect_unless_waited(&[Phase::Setup])?;
        let (game, at) = (self.game, self.time_blown(round));
        let mut late = Vec::new();
        for card in last_minutes.iter().flat_map(|cards| cards.keys()) {
            round.rules.known_card(card)?;
        }
        for card in late_cards.iter().flatten() {
            round.rules.known_card(card)?;
            if !late.contains(card) {
                late.push(card.clone());
            }
        }
        if at < round.planned_at {
            return Ok(());
        }
        let plan = Plan {
            length_ms: length_ms.unwrap_or(round.plan.length_ms),
            flag_points: flag_points.or(round.plan.flag_points),
            late_cards: if late_cards.is_some() { late } else { round.plan.late_cards.clone() },
            last_minutes: last_minutes.as_ref().unwrap_or(&round.plan.last_minutes).clone(),
        };
        self.record(round.number, RoundPlanned { at, plan });
        let rounds = match last {
            _ if game.finished || !self.means_current_round() => return Ok(()),
            Some(true) => round.number,
            Some(false) if game.rounds_planned == round.number => round.rules.rounds.max(round.number + 1),
            _ => return Ok(()),
        };
        self.events.push(Event::RoundsPlanned { rounds });
        Ok(())
    }

    /// What confirming and finishing share. A score that is not the one on the leader's screen refuses a step that is
    /// taken now. For one that waited, `revise_accounts` puts the difference on the review list.
    fn close(&mut self, round: &Round, closing: &Closing) -> Result<(), Refusal> {
        let as_shown = closing.expect.is_none_or(|points| points == round.points())
            && closing.expect_winner.is_none_or(|winner| winner == round.ahead());
        ensure(as_shown || self.has_waited(), Refusal::ScoreChanged)?;
        self.end_call();
        if closing.hide_scores {
            self.events.push(Event::OptionsSet { options: Options { scores_hidden: true, ..self.game.options } });
        }
        let Some(started) = round.clock().started else {
            self.whistle(round, self.time_blown(round), Call::CancelStart);
            return Ok(());
        };
        // It must come after this phone's own counts, however its requests were delayed.
        let at = self.time_blown(round).max(self.time_pressed()).max(started);
        if round.clock().confirmed.is_none_or(|confirmed| at < confirmed) {
            self.whistle(round, at, Call::Confirm);
        }
        if round.confirmed.is_none() && (closing.expect.is_some() || closing.expect_winner.is_some()) {
            let points = closing.expect.unwrap_or(round.points());
            self.shown = Some(ScoreChange {
                command: self.command.id.clone(),
                points: round.teams.by_team(|team| points[team].saturating_sub(round.adjustment(team))),
                ahead: closing.expect_winner.or(round.outright().map(Into::into)).unwrap_or(points.ahead()),
                senders: Vec::new(),
            });
        }
        Ok(())
    }

    pub(super) fn confirm_round(&mut self, round: &Round, closing: &Closing) -> Result<(), Refusal> {
        self.expect_unless_waited(&[Phase::Counting])?;
        if round.clock().started.is_none() {
            return self.contradict();
        }
        self.close(round, closing)?;
        if round.confirmed.is_none() && round.number < self.game.rounds_planned {
            self.events.push(Event::RoundOpened);
        } else if round.confirmed.is_none() {
            self.end_game(Some(round));
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, round: &'a Round, closing: &Closing) -> Result<(), Refusal> {
        self.expect_unless_waited(&[Phase::Setup, Phase::Counting])?;
        let (game, at) = (self.game, self.time_blown(round));
        let has_played_on =
            |later: &Round| later.clock().started.is_some_and(|start| later.number > round.number || start > at);
        if game.rounds().any(has_played_on) {
            return self.contradict();
        }
        if !game.finished {
            self.close(round, closing)?;
            self.end_game(game.rounds().rfind(|round| round.clock().started.is_some()));
        }
        Ok(())
    }

    /// A bonus or a penalty that was given for a round which is now never played moves to the last one that was.
    fn end_game(&mut self, last_played: Option<&Round>) {
        let game = self.game;
        for round in game.rounds_with_reports().filter(|round| round.clock().started.is_none()) {
            let adjustments = round.ledger.standing().iter().filter(|report| report.claim.is_adjustment());
            for (report, last) in adjustments.zip(last_played.into_iter().cycle()) {
                self.record(round.number, Voided { report: report.id.clone() });
                self.record(last.number, Reported { report: report.clone() });
            }
        }
        self.events.push(Event::Finished);
    }

    /// Two of the leader's devices that both add a round after the same one have added it once.
    pub(super) fn add_round(&mut self) {
        let (game, device) = (self.game, &self.command.device);
        let after = self.command.round.unwrap_or(game.play.number());
        let by_another = game.receipts.rounds_added.iter().any(|(round, by)| *round == after && by != device);
        if !(self.has_waited() && by_another) {
            self.events.push(Event::RoundAdded { after });
            self.events.push(Event::RoundsPlanned { rounds: game.rounds_planned + 1 });
            if game.play.is_settled() {
                self.events.push(Event::RoundOpened);
            }
        }
    }

    /// A slide that waited is dropped if the game has moved on since, because that would have taken it down.
    pub(super) fn is_slide_stale(&self) -> bool {
        let has_moved_on = |round: &Round| {
            round.clock().stage != Stage::Setup { starts: None } && round.clock().since > self.time_blown(round)
        };
        self.has_waited() && self.game.round().is_some_and(has_moved_on)
    }
}
