//! The leader's whistles and the roll call. They can wait in a phone, and take effect at the time of the tap.

use std::mem::discriminant;

use super::Decider;
use crate::game::clock::{Call, Run, Whistle};
use crate::game::event::Event;
use crate::game::{EndedBy, Phase, Round, Showing, Stage};
use crate::rules::{Millis, Moment, PlayerId, Refusal, Team, Wanting, ensure};

impl Decider<'_> {
    pub(super) fn start_round(&mut self, round: &Round, in_ms: Millis, force: bool) -> Result<(), Refusal> {
        let at = self.time_blown();
        self.blow(round, Call::Start { starts: at + in_ms })?;
        let mut wanting = Vec::new();
        for team in Team::BOTH {
            let colour = self.game.colours[team];
            wanting.extend(round.undealt(team).map(|card| Wanting::Deal(colour, card.into())));
            // A countdown is time to hide the flags.
            wanting.extend((in_ms == 0 && round.flag_unchecked(team)).then_some(Wanting::FlagCheck(colour)));
        }
        ensure(force || round.started.is_some() || wanting.is_empty(), Refusal::NotReady(wanting))?;
        self.end_call();
        Ok(())
    }

    /// Never before the round's set-up began, nor before this device's previous whistle.
    fn time_blown(&self) -> Moment {
        let tapped = self.now - self.command.age_ms.unwrap_or(0);
        let Some(round) = self.game.round() else { return tapped };
        let own =
            round.whistles.iter().rfind(|whistle| whistle.device.is_some() && whistle.device == self.command.device);
        own.map_or(tapped, |previous| tapped.max(previous.at.just_after())).max(round.opened)
    }

    fn has_waited(&self) -> bool {
        self.command.age_ms.is_some_and(|age| age > 0)
    }

    pub(super) fn blow(&mut self, round: &Round, call: Call) -> Result<(), Refusal> {
        ensure(!self.game.finished && self.means_current_round(), self.wrong_phase())?;
        let (at, length) = (self.time_blown(), round.plan.length_ms);
        let whistle = Whistle { at, call, device: self.command.device.clone() };
        let earlier = round.whistles_around(at);
        let then = Run::of(&earlier, length, at);
        if then.stage.after(call, length, at).is_none() {
            // Someone who could not see the game, or who was beaten to it by another device, has made no mistake.
            let by_another =
                whistle.device.is_some() && then.heeded.last().is_some_and(|last| last.device != whistle.device);
            return ensure(is_overtaken(call, then.stage) && (self.has_waited() || by_another), self.wrong_phase());
        }
        if self.contradicts_another_device(round, &whistle) {
            self.reject(&Refusal::WhistleContradicted, None);
            return Err(Refusal::WhistleContradicted);
        }
        let mut after = round.clone();
        after.follow(&Event::Whistled { whistle: whistle.clone() }, self.now, None);
        self.events.push(Event::Whistled { whistle });
        self.events.extend(after.unheeded_ending().map(|by| Event::Ended { by }));
        Ok(())
    }

    /// Whether a later whistle from another device would lose its sense, other than the same one given twice.
    fn contradicts_another_device(&self, round: &Round, whistle: &Whistle) -> bool {
        let with_it = round.whistles_with(whistle.clone());
        let [before, after] =
            [&round.whistles, &with_it].map(|whistles| Run::of(whistles, round.plan.length_ms, self.now));
        let is_by_hand = |other: &&&Whistle| {
            !matches!(other.call, Call::End { by: EndedBy::Flag | EndedBy::Capture } | Call::Suspend { .. })
        };
        let is_foreign = |other: &&&Whistle| other.device.is_none() || other.device != whistle.device;
        let mut undone =
            before.heeded.iter().filter(is_by_hand).filter(is_foreign).filter(|other| !after.heeded.contains(other));
        // Ending a round that had run out of time by then changes nothing either way.
        let ran_out = matches!(after.stage, Stage::Over { by: EndedBy::Time, .. });
        undone.any(|other| {
            discriminant(&other.call) != discriminant(&whistle.call)
                && !(ran_out && matches!(other.call, Call::End { .. }))
        })
    }

    /// Without `calm`, it is an alarm unless the round is over. It stops a round or a countdown.
    pub(super) fn call_in(&mut self, calm: Option<bool>) -> Result<(), Refusal> {
        let at = self.time_blown();
        let stage =
            self.game.round().map(|round| (round, Run::of(&round.whistles_around(at), round.plan.length_ms, at).stage));
        match stage {
            _ if self.has_waited() && !self.means_current_round() => return Ok(()),
            _ if self.game.finished => {}
            Some((round, Stage::Running { .. })) => self.blow(round, Call::Pause)?,
            Some((round, Stage::Setup { starts: Some(_) })) => self.blow(round, Call::CancelStart)?,
            _ => {}
        }
        let is_over = self.game.phase() == Phase::Finished || matches!(stage, Some((_, Stage::Over { .. })));
        if at >= self.game.roll_call_closed {
            self.events.push(Event::CalledIn { at, alarm: !calm.unwrap_or(is_over) });
            self.events.push(Event::Shown { showing: Showing::default() });
        }
        Ok(())
    }

    pub(super) fn end_call(&mut self) {
        let at = self.time_blown();
        self.events.extend(self.game.roll_call.iter().flat_map(|call| call.end(at)));
    }

    /// A mark that waited, and whose roll call is over, is no fault and must not count in a later one.
    pub(super) fn mark_present(&mut self, players: Vec<PlayerId>, present: bool) -> Result<(), Refusal> {
        players.iter().try_for_each(|player| self.game.roster.known(player).map(drop))?;
        let at = self.time_blown();
        if self.game.roll_call.as_ref().is_none_or(|call| at < call.opened) {
            return ensure(self.has_waited(), Refusal::RollCallOver);
        }
        self.events.extend(players.into_iter().map(|player| Event::PresenceMarked { player, present }));
        Ok(())
    }

    pub(super) fn mark_all_present(&mut self, team: Team) -> Result<(), Refusal> {
        let expected = self.game.roster.on_site().filter(|player| player.team == team);
        self.mark_present(expected.map(|player| player.id.clone()).collect(), true)
    }
}

/// Whether the clock is already where a call would take it, or past that.
fn is_overtaken(call: Call, stage: Stage) -> bool {
    !matches!(stage, Stage::Setup { .. }) && call != Call::CancelStart
}
