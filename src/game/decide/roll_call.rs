//! Calling everyone in, and ticking them off. These commands can wait in a phone, and count from the time of the tap.

use super::Decider;
use crate::game::event::Event;
use crate::game::parts::{RollCallEvent::*, Showing};
use crate::game::play::{Call, Phase, Stage};
use crate::rules::{Moment, PlayerId, Refusal, Team, ensure};

impl Decider<'_> {
    fn time_called(&self) -> Moment {
        self.round_meant().map_or_else(|| self.time_tapped(), |round| self.time_blown(round))
    }

    /// Without `calm`, it is an alarm unless the round is over. It stops a round or a countdown.
    pub(super) fn call_in(&mut self, calm: Option<bool>) -> Result<(), Refusal> {
        let at = self.time_called();
        let round = self.round_meant().filter(|_| self.has_waited()).or(self.game.round());
        // A page offers a calm head count only once it knows that the round is over.
        let was_out_of_range = self.has_waited() && calm != Some(true);
        let stage = round.map(|round| (round, round.timing.stage_seen_by_leader(at, was_out_of_range)));
        match stage {
            Some((round, Stage::Running { .. })) => self.whistle(round, at, Call::Pause),
            Some((round, Stage::Setup { starts: Some(_) })) => self.whistle(round, at, Call::CancelStart),
            _ => {}
        }
        let is_over = self.game.phase() == Phase::Finished || matches!(stage, Some((_, Stage::Over { .. })));
        if at >= self.game.roll_call.closed && (self.means_current_round() || !self.has_waited()) {
            self.events.push(Event::RollCall(CalledIn { at, alarm: !calm.unwrap_or(is_over) }));
            self.events.push(Event::Shown { showing: Showing::default() });
        }
        Ok(())
    }

    pub(super) fn end_call(&mut self) {
        let at = self.time_called();
        self.events.extend(self.game.roll_call.end(at).into_iter().map(Event::RollCall));
    }

    /// A mark that waited, and whose roll call is over, is no fault and must not count in a later one.
    pub(super) fn mark_present(&mut self, players: Vec<PlayerId>, present: bool) -> Result<(), Refusal> {
        players.iter().try_for_each(|player| self.game.roster.known(player).map(drop))?;
        if self.game.roll_call.opened.is_none_or(|opened| self.time_called() < opened) {
            return ensure(self.has_waited(), Refusal::RollCallOver);
        }
        self.events.extend(players.into_iter().map(|player| Event::RollCall(PresenceMarked { player, present })));
        Ok(())
    }

    pub(super) fn mark_all_present(&mut self, team: Team) -> Result<(), Refusal> {
        let expected = self.game.roster.on_site().filter(|player| player.team == team);
        self.mark_present(expected.map(|player| player.id.clone()).collect(), true)
    }
}
