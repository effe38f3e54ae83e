//! What is left of an evening: its rounds, and the printed report.

use super::Trace;
use super::show::{Award, Chart, awards};
use crate::catalogue::{Catalogue, t};
use crate::field::EndedBy;
use crate::floor::Why;
use crate::game::{FloorGame, Game, Play, Round};
use crate::rules::{ByTeam, Teams, Victor, Winner};

pub struct Results<'a> {
    pub game: &'a Game,
    pub headline: String,
    pub rows: Vec<Row>,
    /// Each is marked if it is an estimate, as are a row's points.
    pub totals: ByTeam<String>,
    pub has_estimates: bool,
    /// `None` with two teams, where the headline says it all.
    pub places: Option<ByTeam<usize>>,
    /// `None` unless the evening goes by rounds won, and not by points.
    pub rounds_won: Option<ByTeam<usize>>,
    /// The floor game has no points to draw.
    pub chart: Option<Chart>,
    pub awards: Vec<Award>,
    pub traces: Vec<Trace<'a>>,
}

pub struct Row {
    pub round: u32,
    pub points: ByTeam<String>,
    pub ended_by: String,
    pub winner: String,
}

/// A round, or a game on the floor, as the report and the spreadsheet both tell it.
pub(super) struct Played<'a> {
    pub number: u32,
    /// The floor game has no points, so each game won counts as one.
    pub points: ByTeam<i64>,
    pub estimate: ByTeam<bool>,
    pub end: Option<End>,
    pub winner: Option<Victor>,
    pub on_field: Option<&'a Round>,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    By(EndedBy),
    FlagBroughtHome,
    Resignation,
    NoMove,
}

impl<'a> Played<'a> {
    pub fn all(game: &'a Game) -> Vec<Played<'a>> {
        let on_field = |round: &'a Round| Played {
            number: round.number,
            points: round.points(),
            estimate: game.estimates(round),
            end: round.account().ended_by.map(|by| match by {
                EndedBy::Flag if round.rules.flag_carried => End::FlagBroughtHome,
                by => End::By(by),
            }),
            winner: round.winner(),
            on_field: Some(round),
        };
        match &game.play {
            Play::Field(_) => game.played_rounds().map(on_field).collect(),
            Play::Floor(games) => games.all().filter(|game| game.started).map(Played::on_floor).collect(),
        }
    }

    fn on_floor(game: &FloorGame) -> Played<'a> {
        let standing = game.standing();
        let end = match game.bout.finish.map(|finish| finish.why) {
            Some(Why::Resignation) => Some(End::Resignation),
            Some(Why::NoMove) => Some(End::NoMove),
            _ => standing.ended_by.map(End::By),
        };
        let points = standing.points.teams().by_team(|team| (standing.outright == Some(team)).into());
        Played {
            number: game.number,
            points,
            estimate: ByTeam::default(),
            end,
            winner: standing.winner,
            on_field: None,
        }
    }
}

impl End {
    pub fn word(self, text: &Catalogue) -> String {
        match self {
            End::By(EndedBy::Time) => text.get("results-by-time"),
            End::By(EndedBy::Flag) => t!(text, "results-by-flag", carried = false),
            End::FlagBroughtHome => t!(text, "results-by-flag", carried = true),
            End::By(EndedBy::Capture) => text.get("results-by-capture"),
            End::By(EndedBy::Leader) => text.get("results-by-leader"),
            End::Resignation => text.get("results-by-resignation"),
            End::NoMove => text.get("results-by-no-move"),
        }
    }
}

impl<'a> Results<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (text, played) = (game.text(), Played::all(game));
        let figures = |points: ByTeam<i64>, estimate: ByTeam<bool>| {
            game.teams()
                .by_team(|team| format!("{}{}", if estimate[team] { "≈" } else { "" }, text.numeral(points[team])))
        };
        let row = |played: &Played| {
            let is_estimate = played.on_field.is_some_and(|round| game.is_winner_estimated(round));
            Row {
                round: played.number,
                points: figures(played.points, played.estimate),
                ended_by: played.end.map(|end| end.word(text)).unwrap_or_default(),
                winner: match played.winner {
                    Some(Victor::Team(team)) => marked(text, game.team_name(team), is_estimate),
                    Some(Victor::Draw) => marked(text, text.get("results-round-drawn"), is_estimate),
                    None => marked(text, text.get("results-not-confirmed"), is_estimate),
                },
            }
        };
        let headline = match game.winner() {
            Some(Victor::Team(team)) => t!(text, "results-winner", team = game.team_name(team)),
            Some(Victor::Draw) => text.get("results-draw"),
            None => text.get("results-so-far"),
        };
        let estimated = game.estimated_totals(game.play.number());
        let by_rounds_won = game.round().is_some() && game.rules().winner == Winner::RoundsWon;
        Results {
            game,
            headline: marked(text, headline, game.has_estimated_winner()),
            rows: played.iter().map(row).collect(),
            totals: figures(
                game.teams().by_team(|team| played.iter().map(|played| played.points[team]).sum()),
                estimated,
            ),
            has_estimates: estimated.any(),
            places: (game.teams() != Teams::TWO).then(|| game.deciding_scores().places()),
            rounds_won: by_rounds_won.then(|| game.rounds_won()),
            chart: game.round().map(|_| Chart::of(game)),
            awards: awards(game),
            traces: game.played_rounds().map(|round| Trace::of(game, round)).collect(),
        }
    }
}

fn marked(text: &Catalogue, result: String, is_estimate: bool) -> String {
    if is_estimate { t!(text, "headlines-estimated", result = result) } else { result }
}
