//! The commands of the floor game.

use super::Decider;
use crate::floor::{Bout, Finish, Square, Why};
use crate::game::event::Event;
use crate::game::play::{FloorEvent::*, Phase};
use crate::game::receipts::{Verdict, VerdictSide};
use crate::rules::{Refusal, Role, Team, Victor, Wanting, ensure};

impl Decider<'_> {
    pub(super) fn concede(&mut self, winner: Victor, why: Why) -> Result<(), Refusal> {
        self.bout()?;
        self.step(&[Phase::Running], Event::Floor(BoutFinished { finish: Finish { winner, why } }))
    }

    pub(super) fn take_back(&mut self, bout: &Bout) -> Result<(), Refusal> {
        self.step(&[Phase::Running, Phase::Finished], Event::Floor(TakenBack))?;
        ensure(!bout.armies_shown, Refusal::ArmiesShown)?;
        let has_some = bout.finish.is_some_and(|finish| finish.is_conceded()) || !bout.moves.is_empty();
        ensure(has_some, Refusal::NothingToTakeBack)
    }

    pub(super) fn start_bout(&mut self, bout: &Bout) -> Result<(), Refusal> {
        self.step(&[Phase::Setup], Event::Floor(Started))?;
        let unplaced = self.game.teams().iter().filter(|team| bout.placements[*team].is_none());
        let wanting: Vec<Wanting> = unplaced.map(|team| Wanting::Placement(self.game.roster.colours[team])).collect();
        ensure(wanting.is_empty(), Refusal::NotReady(wanting))?;
        self.finish_if_decided(bout);
        Ok(())
    }

    pub(super) fn make_move(
        &mut self,
        bout: &Bout,
        from: Square,
        to: Square,
        after_moves: Option<usize>,
    ) -> Result<(), Refusal> {
        self.expect(&[Phase::Running])?;
        ensure(!self.game.roll_call.is_alarm(), Refusal::EveryoneCalledIn)?;
        let (turn, rules, colours) = (bout.turn(), self.game.rules(), self.game.roster.colours);
        let mover = match self.role {
            Role::Captain(team) => team,
            _ => bout.board.pieces.get(&from).map_or(turn, |piece| piece.team),
        };
        ensure(mover == turn, Refusal::NotYourTurn { turn: colours[turn] })?;
        ensure(after_moves.is_none_or(|moves| moves == bout.moves.len()), Refusal::BoardChanged)?;
        let made = bout.board.judge(rules, turn, from, to)?;
        self.duel = made.attack.as_ref().map(|attack| {
            let side = |team: Team, card| VerdictSide { colour: colours[team], card: Some(rules.card_name(card)) };
            let (tagger, tagged) = (side(turn, &attack.attacker), side(turn.opponent(), &attack.defender));
            (attack.outcome, Verdict::Duel { tagger, tagged, jail: false })
        });
        let mut after = bout.clone();
        after.make(made.clone());
        self.events.push(Event::Floor(Moved { made }));
        self.finish_if_decided(&after);
        Ok(())
    }

    fn finish_if_decided(&mut self, bout: &Bout) {
        self.events.extend(bout.reached_finish(self.game.rules()).map(|finish| Event::Floor(BoutFinished { finish })));
    }
}
