//! The commands of the floor game.

use super::Decider;
use crate::floor::{Bout, Finish, Rows, Square, Why, check_placement};
use crate::game::Phase;
use crate::game::event::Event;
use crate::rules::{Code, Refusal, Role, Team, Victor, ensure};

impl<'a> Decider<'a> {
    fn bout(&self, phases: &[Phase]) -> Result<&'a Bout, Refusal> {
        let bout = self.game.round.bout.as_ref();
        let bout =
            bout.ok_or_else(|| Code::WrongMode.because("That belongs to the floor game, and this is a running game."))?;
        self.expect(phases).map(|()| bout)
    }

    pub(super) fn place(&mut self, team: Team, rows: &Rows) -> Result<(), Refusal> {
        self.bout(&[Phase::Setup])?;
        check_placement(self.game.rules(), rows)?;
        self.events.push(Event::Placed { team, rows: rows.clone() });
        Ok(())
    }

    pub(super) fn start_bout(&mut self) -> Result<(), Refusal> {
        let bout = self.bout(&[Phase::Setup])?;
        for team in Team::BOTH {
            let message = format!("{} has not placed its pieces yet.", self.game.colours[team].name());
            ensure(bout.placements[team].is_some(), Code::NotReady, message)?;
        }
        self.events.push(Event::Started);
        self.finish_if_decided(bout);
        Ok(())
    }

    pub(super) fn make_move(&mut self, from: Square, to: Square, after_moves: Option<usize>) -> Result<(), Refusal> {
        let (bout, rules) = (self.bout(&[Phase::Running])?, self.game.rules());
        let (turn, colour) = (bout.turn(), |team| self.game.colours[team].name());
        let mover = match self.role {
            Role::Captain(team) => team,
            _ => bout.board.pieces.get(&from).map_or(turn, |piece| piece.team),
        };
        ensure(mover == turn, Code::NotYourTurn, format!("It is {}'s turn.", colour(turn)))?;
        let current = after_moves.is_none_or(|moves| moves == bout.moves.len());
        ensure(current, Code::IllegalMove, "The board has changed since that move was chosen. Look again.")?;
        let made = bout.board.judge(rules, turn, from, to)?;
        self.duel = made.attack.as_ref().map(|attack| {
            let side = |team, card| format!("{} {}", colour(team), rules.card_name(card));
            (
                attack.outcome,
                attack.outcome.headline(&side(turn, &attack.attacker), &side(turn.opponent(), &attack.defender)) + ".",
            )
        });
        let mut after = bout.clone();
        after.make(made.clone());
        self.events.push(Event::Moved { made });
        self.finish_if_decided(&after);
        Ok(())
    }

    pub(super) fn concede(&mut self, winner: Victor, why: Why) -> Result<(), Refusal> {
        self.bout(&[Phase::Running])?;
        self.events.push(Event::BoutFinished { finish: Finish { winner, why } });
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        let bout = self.bout(&[Phase::Running, Phase::Finished])?;
        ensure(!bout.armies_shown, Code::WrongPhase, "Both armies have been shown, so this game stands. Play again.")?;
        let conceded = bout.finish.is_some_and(Finish::is_conceded);
        ensure(conceded || !bout.moves.is_empty(), Code::WrongPhase, "There is no move to take back.")?;
        self.events.push(Event::TakenBack);
        Ok(())
    }

    pub(super) fn show_armies(&mut self) -> Result<(), Refusal> {
        self.bout(&[Phase::Finished])?;
        self.events.push(Event::ArmiesShown);
        Ok(())
    }

    fn finish_if_decided(&mut self, bout: &Bout) {
        self.events.extend(bout.reached_finish(self.game.rules()).map(|finish| Event::BoutFinished { finish }));
    }
}
