//! The commands of the floor game.

use super::Decider;
use crate::floor::{Bout, Square, Why, check_placement};
use crate::game::event::Event;
use crate::game::{ControlAction, Phase, Verdict, VerdictSide};
use crate::rules::{Refusal, Role, Team, Victor, Wanting, ensure};

impl Decider<'_> {
    pub(super) fn on_floor(&mut self, control: &ControlAction, bout: &Bout) -> Result<(), Refusal> {
        use ControlAction::*;
        let conceded = |winner, why| Event::BoutFinished { finish: crate::floor::Finish { winner, why } };
        match control {
            Place { team, rows } => {
                self.step(&[Phase::Setup], Event::Placed { team: *team, rows: rows.clone() })?;
                check_placement(self.game.rules(), rows)
            }
            StartRound { .. } => self.start_bout(bout),
            Move { from, to, after_moves } => self.make_move(bout, *from, *to, *after_moves),
            Resign { team } => self.step(&[Phase::Running], conceded(Victor::Team(team.opponent()), Why::Resignation)),
            Finish { .. } if self.game.phase() == Phase::Setup && self.game.play.number() > 1 => {
                self.step(&[Phase::Setup], Event::GameDropped)
            }
            EndRound | Finish { .. } => self.step(&[Phase::Running], conceded(Victor::Draw, Why::Agreed)),
            ConfirmRound { .. } => self.step(&[Phase::Finished], Event::ArmiesShown),
            TakeBack => {
                self.step(&[Phase::Running, Phase::Finished], Event::TakenBack)?;
                ensure(!bout.armies_shown, Refusal::ArmiesShown)?;
                ensure(
                    bout.finish.is_some_and(|finish| finish.is_conceded()) || !bout.moves.is_empty(),
                    Refusal::NothingToTakeBack,
                )
            }
            ReopenRound { .. } => Err(self.wrong_phase()),
            _ => self.on_either(control, Refusal::FloorHasNoClock),
        }
    }

    fn start_bout(&mut self, bout: &Bout) -> Result<(), Refusal> {
        self.step(&[Phase::Setup], Event::Started)?;
        let unplaced = Team::BOTH.into_iter().filter(|team| bout.placements[*team].is_none());
        let wanting: Vec<Wanting> = unplaced.map(|team| Wanting::Placement(self.game.colours[team])).collect();
        ensure(wanting.is_empty(), Refusal::NotReady(wanting))?;
        self.finish_if_decided(bout);
        Ok(())
    }

    fn make_move(&mut self, bout: &Bout, from: Square, to: Square, after_moves: Option<usize>) -> Result<(), Refusal> {
        self.expect(&[Phase::Running])?;
        ensure(!self.game.has_alarm(), Refusal::EveryoneCalledIn)?;
        let (turn, rules, colours) = (bout.turn(), self.game.rules(), self.game.colours);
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
        self.events.push(Event::Moved { made });
        self.finish_if_decided(&after);
        Ok(())
    }

    fn finish_if_decided(&mut self, bout: &Bout) {
        self.events.extend(bout.reached_finish(self.game.rules()).map(|finish| Event::BoutFinished { finish }));
    }
}
