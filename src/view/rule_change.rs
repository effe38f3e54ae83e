//! What saving new rules would undo, for the leader to read first.

use crate::catalogue::t;
use crate::game::{Game, Phase, Plan, Play, losing_cards_under};
use crate::rules::Rulebook;

/// A sentence for each thing that someone has arranged, and that would have to be done again.
pub fn effects_of_saving(game: &Game, rules: &Rulebook) -> Vec<String> {
    if game.phase() != Phase::Setup {
        return Vec::new();
    }
    let text = game.text();
    let round = match &game.play {
        Play::Field(rounds) => &rounds.current,
        Play::Floor(games) => {
            let placed = game.teams().iter().filter(|team| games.current.bout.placements[*team].is_some());
            return placed.map(|team| t!(text, "rulebook-effect-placing", team = game.team_name(team))).collect();
        }
    };
    let mut effects = Vec::new();
    for team in game.teams().iter() {
        let players: Vec<_> =
            losing_cards_under(game, rules, team).into_iter().map(|id| game.player_name(id)).collect();
        if !players.is_empty() {
            effects.push(t!(text, "rulebook-effect-redeal", team = game.team_name(team), players = players));
        }
    }
    if [&*round.rules, rules].into_iter().all(|book| round.plan != Plan::by_the_book(book, round.number)) {
        effects.push(t!(text, "rulebook-effect-plan", round = round.number));
    }
    let rounds = rules.rounds.max(round.number);
    if rules.rounds != round.rules.rounds && ![round.rules.rounds, rounds].contains(&game.rounds_planned) {
        effects.push(t!(text, "rulebook-effect-rounds", rounds = rounds, planned = game.rounds_planned));
    }
    effects
}
