//! What each team must have done before the start, as the leader's checklist.

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::t;
use crate::game::{Game, Play, Round, awaiting_redeal};
use crate::rules::Team;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum CheckKind {
    Dealt,
    Redealt,
    RequiredCard,
    Flag,
    Placed,
}

#[derive(Serialize, ToSchema)]
pub struct Check {
    kind: CheckKind,
    done: bool,
    text: String,
    /// Why the start should wait. `None` once it is done, and for what holds nothing up.
    wanting: Option<String>,
}

impl Check {
    fn new(kind: CheckKind, done: bool, text: String, wanting: Option<String>) -> Check {
        Check { kind, done, text, wanting: wanting.filter(|_| !done) }
    }

    /// Empty once the round has started.
    pub fn list(game: &Game, team: Team) -> Vec<Check> {
        let text = game.text();
        match &game.play {
            Play::Field(rounds) if rounds.current.clock().started.is_none() => on_field(game, &rounds.current, team),
            Play::Floor(games) if !games.current.started => {
                let placed = games.current.bout.placements[team].is_some();
                let wanting = t!(text, "readiness-wants-placing", team = game.team_name(team));
                vec![Check::new(CheckKind::Placed, placed, t!(text, "readiness-placed", done = placed), Some(wanting))]
            }
            _ => Vec::new(),
        }
    }
}

/// With no names, or a base that does not follow the hands, only the flag is checked.
fn on_field(game: &Game, round: &Round, team: Team) -> Vec<Check> {
    let (text, name, side) = (game.text(), game.team_name(team), &round.tally().sides[team]);
    let playing: Vec<_> = game.roster.playing().filter(|player| player.team == team).collect();
    let mut checks = Vec::new();
    if !playing.is_empty() && side.stopped_tracking.is_none() {
        let dealt = playing.iter().filter(|player| side.card_of(&player.id).is_some()).count();
        let line =
            t!(text, "readiness-dealt", dealt = dealt, players = playing.len(), cardless = game.options.cardless);
        checks.push(Check::new(CheckKind::Dealt, dealt == playing.len(), line, None));
        let players: Vec<String> = awaiting_redeal(game, team).into_iter().map(|id| game.player_name(id)).collect();
        if !players.is_empty() {
            let wanting = t!(text, "readiness-wants-redeal", team = name, players = players);
            let line = t!(text, "readiness-redeal", players = players);
            checks.push(Check::new(CheckKind::Redealt, false, line, Some(wanting)));
        }
        checks.extend(round.rules.cards.iter().filter(|card| card.required).map(|card| {
            let wanting = t!(text, "readiness-wants-card", team = name, card = card);
            let done = side.base.holds(&card.id);
            let line = t!(text, "readiness-card", card = card, done = done);
            Check::new(CheckKind::RequiredCard, done, line, Some(wanting))
        }));
    }
    checks.extend(round.plan.flag_points.map(|_| {
        let wanting = t!(text, "readiness-wants-flag", team = name);
        Check::new(CheckKind::Flag, side.ready, t!(text, "readiness-flag", done = side.ready), Some(wanting))
    }));
    checks
}
