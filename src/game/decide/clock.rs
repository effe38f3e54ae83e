//! The leader's commands that move a round through its phases.

use super::Decider;
use crate::field::Tally;
use crate::game::command::Closing;
use crate::game::event::Event;
use crate::game::round::Plan;
use crate::game::{EndedBy, Options, Phase, Showing, Stage};
use crate::rules::{CardId, Code, CommandId, Millis, Refusal, Rulebook, Team, ensure, listed};

const ON: &[Phase] = &[Phase::Running, Phase::Paused];

impl Decider<'_> {
    pub(super) fn plan_round(
        &mut self,
        length_ms: Option<Millis>,
        flag_points: Option<i64>,
        late_cards: Option<&[CardId]>,
        last: Option<bool>,
    ) -> Result<(), Refusal> {
        self.expect(&[Phase::Setup])?;
        let (game, round) = (self.game, &self.game.round);
        for card in late_cards.unwrap_or_default() {
            round.rules.known_card(card)?;
        }
        let plan = Plan {
            length_ms: length_ms.unwrap_or(round.plan.length_ms),
            flag_points: flag_points.or(round.plan.flag_points),
            late_cards: late_cards.unwrap_or(&round.plan.late_cards).to_vec(),
        };
        self.events.push(Event::RoundPlanned { plan });
        let rounds = match last {
            Some(true) => round.number,
            Some(false) if game.rounds_planned == round.number => round.rules.rounds.max(round.number + 1),
            _ => return Ok(()),
        };
        self.events.push(Event::RoundsPlanned { rounds });
        Ok(())
    }

    pub(super) fn start_round(&mut self, in_ms: Millis, force: bool) -> Result<(), Refusal> {
        self.expect(&[Phase::Setup])?;
        let round = &self.game.round;
        let mut wanting = Vec::new();
        for team in Team::BOTH {
            let colour = self.game.colours[team].name();
            wanting.extend(round.undealt(team).map(|card| format!("{colour} has not dealt its {}", card.name)));
            wanting.extend(round.flag_unchecked(team).then(|| format!("{colour}'s flag has not been checked")));
        }
        ensure(force || wanting.is_empty(), Code::NotReady, format!("{}. Wait, or start anyway.", listed(&wanting)))?;
        self.close_roll_call();
        self.events.push(match in_ms {
            0 => Event::Started,
            _ => Event::StartScheduled { starts: Some(self.now + in_ms) },
        });
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        self.close_roll_call();
        self.step(&[Phase::Paused], Event::Resumed)
    }

    pub(super) fn set_clock(&mut self, remaining_ms: Millis) -> Result<(), Refusal> {
        match self.game.phase() {
            Phase::Setup => self.plan_round(Some(remaining_ms), None, None, None),
            _ => self.step(ON, Event::ClockSet { remaining_ms }),
        }
    }

    pub(super) fn end_round(&mut self) -> Result<(), Refusal> {
        self.step(ON, Event::Ended { by: EndedBy::Leader })
    }

    /// The counts were made of cards that are about to change hands again, so they are set aside.
    pub(super) fn reopen_round(&mut self, undo_ending: bool) -> Result<(), Refusal> {
        self.expect(&[Phase::Counting])?;
        let round = &self.game.round;
        let message = "The flag or capture that ended the round still stands. Undo that report first.";
        ensure(undo_ending || round.enders().next().is_none(), Code::StillEnded, message)?;
        let counts = round.ledger.standing().iter().filter(|report| report.count().is_some());
        let mut to_void: Vec<CommandId> = counts.map(|count| &count.id).chain(round.enders()).cloned().collect();
        let mut ledger = round.ledger.clone();
        // Without one deal, the same player's next one can become the loss of that card.
        while !to_void.is_empty() {
            for report in to_void {
                ledger.void(&report, self.now);
                self.events.push(Event::Voided { round: round.number, report });
            }
            let tally = Tally::of(ledger.standing(), &round.terms());
            to_void = tally.enders(ledger.standing(), &round.rules).cloned().collect();
        }
        self.close_roll_call();
        self.events.push(Event::Reopened);
        Ok(())
    }

    /// Stores the round's account, if it is still the one that the leader was shown.
    fn close_round(&mut self, closing: &Closing) -> Result<(), Refusal> {
        let round = &self.game.round;
        let as_shown = closing.expect.is_none_or(|points| points == round.points())
            && closing.expect_winner.is_none_or(|winner| winner == round.ahead());
        ensure(as_shown, Code::ScoreChanged, "The score has just changed. Look at it again, then confirm.")?;
        let options = Options { scores_hidden: true, ..self.game.options };
        self.events.extend(closing.hide_scores.then_some(Event::OptionsSet { options }));
        self.events.push(match round.stage {
            Stage::Setup { .. } => Event::StartScheduled { starts: None },
            _ => Event::Confirmed { account: round.account().clone() },
        });
        Ok(())
    }

    pub(super) fn confirm_round(&mut self, closing: &Closing) -> Result<(), Refusal> {
        self.expect(&[Phase::Counting])?;
        self.close_round(closing)?;
        let round = &self.game.round;
        self.events.push(if round.number < self.game.rounds_planned { Event::RoundOpened } else { Event::Finished });
        Ok(())
    }

    pub(super) fn add_round(&mut self) -> Result<(), Refusal> {
        let rounds = self.game.rounds_planned + 1;
        let message = format!("A game has at most {} rounds. Start a new game.", Rulebook::MOST_ROUNDS);
        ensure(rounds <= Rulebook::MOST_ROUNDS, Code::LimitReached, message)?;
        self.events.push(Event::RoundsPlanned { rounds });
        self.events.extend(self.game.round.confirmed.is_some().then_some(Event::RoundOpened));
        Ok(())
    }

    pub(super) fn finish(&mut self, closing: &Closing) -> Result<(), Refusal> {
        self.expect(&[Phase::Setup, Phase::Counting])?;
        self.close_round(closing)?;
        self.events.push(Event::Finished);
        Ok(())
    }

    pub(super) fn call_in(&mut self) {
        match self.game.round.stage {
            Stage::Running { .. } => self.events.push(Event::Paused),
            Stage::Setup { starts: Some(_) } => self.events.push(Event::StartScheduled { starts: None }),
            _ => {}
        }
        self.events.extend([Event::CalledIn, Event::Shown { showing: Showing::default() }]);
    }

    fn close_roll_call(&mut self) {
        self.events.extend(self.game.roll_call.is_some().then_some(Event::CallEnded));
    }
}
