//! The leader's whistles. They can wait in a phone, and take effect at the time of the tap.

use super::Decider;
use crate::field::EndedBy;
use crate::game::play::{Call, Round, RoundEvent::*, Stage, Whistle};
use crate::rules::{Millis, Moment, Refusal, Wanting, ensure};

impl Decider<'_> {
    pub(super) fn start_round(&mut self, round: &Round, in_ms: Millis, force: bool) -> Result<(), Refusal> {
        let starts = self.time_blown(round) + in_ms;
        self.blow(round, Call::Start { starts })?;
        let mut wanting = Vec::new();
        for team in round.teams.iter() {
            let colour = self.game.roster.colours[team];
            wanting.extend(round.undealt(team).map(|card| Wanting::Deal(colour, card.into())));
            // A countdown is time to hide the flags.
            if in_ms == 0 && round.flag_unchecked(team) {
                wanting.push(Wanting::FlagCheck(colour));
            }
        }
        let is_ready = force || self.has_waited() || round.clock().started.is_some() || wanting.is_empty();
        ensure(is_ready, Refusal::NotReady(wanting))?;
        // A flag or a capture that was reported before this start ends the round as soon as it is on.
        if let Some((at, by)) = round.tally().first_ending(&round.rules).filter(|(at, _)| *at < starts) {
            self.stop_clock(round, at.max(starts), by);
        }
        self.end_call();
        Ok(())
    }

    /// Never before the round's set-up began, nor before this device's previous whistle.
    pub(super) fn time_blown(&self, round: &Round) -> Moment {
        let is_own = |whistle: &&Whistle| whistle.device.is_some() && whistle.device == self.command.device;
        let own = round.timing.whistles.iter().rfind(is_own).map(|previous| previous.at.just_after());
        let previous_round = self.game.round_numbered(round.number - 1);
        let opened = previous_round.and_then(|previous| previous.clock().confirmed).unwrap_or_default();
        self.time_tapped().max(opened).max(own.unwrap_or_default())
    }

    /// A whistle that waited is always kept, since only all of the round's whistles together say what it comes to.
    pub(super) fn blow(&mut self, round: &Round, call: Call) -> Result<(), Refusal> {
        let (at, stage) = (self.time_blown(round), round.clock().stage);
        if round.number > self.game.rounds_planned {
            return self.contradict();
        }
        if self.has_waited() || (round.confirmed.is_none() && stage.after(call, round.plan.length_ms, at).is_some()) {
            self.whistle(round, at, call);
            return Ok(());
        }
        // Someone whom another device beat to it has made no mistake.
        let device = &self.command.device;
        let by_another = device.is_some() && round.timing.whistles.last().is_some_and(|last| last.device != *device);
        let is_past_it = round.confirmed.is_none() && round.clock().started.is_some() && call != Call::CancelStart;
        ensure(by_another && is_past_it, self.wrong_phase())
    }

    pub(super) fn whistle(&mut self, round: &Round, at: Moment, call: Call) {
        let whistle = Whistle { at, call, device: self.command.device.clone() };
        self.record(round.number, Whistled { whistle });
    }

    /// For a flag or a capture. It is stored whatever the clock shows, since the start may still be in the leader's phone.
    pub(super) fn stop_clock(&mut self, round: &Round, at: Moment, by: EndedBy) {
        if round.timing.has_room_for(Call::End { by }) {
            let whistle = Whistle { at, call: Call::End { by }, device: None };
            self.record(round.number, Whistled { whistle });
        }
    }

    /// For a step that no longer fits the game. One that waited goes to the review list, and those behind it carry on.
    pub(super) fn contradict(&mut self) -> Result<(), Refusal> {
        ensure(self.has_waited(), self.wrong_phase())?;
        self.events.push(self.rejection(self.game.play.number(), &Refusal::WhistleContradicted, None));
        Ok(())
    }

    pub(super) fn reopen_round(
        &mut self,
        round: &Round,
        undo_ending: bool,
        remaining_ms: Option<Millis>,
    ) -> Result<(), Refusal> {
        if !self.has_waited() {
            ensure(round.confirmed.is_none() && matches!(round.clock().stage, Stage::Over { .. }), self.wrong_phase())?;
            ensure(undo_ending || round.enders().next().is_none(), Refusal::StillEnded)?;
        }
        self.blow(round, Call::Reopen { undo_ending, remaining_ms })?;
        self.end_call();
        Ok(())
    }
}
