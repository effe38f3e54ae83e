//! What is left of an evening: the printed report, and the results as a spreadsheet.

use super::Trace;
use super::show::{Award, Chart, awards};
use crate::catalogue::{Catalogue, t};
use crate::field::{Claim, Haul};
use crate::floor::Why;
use crate::game::{EndedBy, FloorGame, Game, Play, Round, TextKey};
use crate::rules::{ByTeam, Team, Victor};

pub struct Results<'a> {
    pub game: &'a Game,
    pub headline: String,
    pub rows: Vec<Row>,
    pub totals: ByTeam<i64>,
    /// The floor game has no points to draw.
    pub chart: Option<Chart>,
    pub awards: Vec<Award>,
    pub traces: Vec<Trace<'a>>,
}

pub struct Row {
    pub round: u32,
    pub points: ByTeam<i64>,
    pub ended_by: String,
    pub winner: String,
}

/// A round, or a game on the floor, as the report and the spreadsheet both tell it.
struct Played<'a> {
    number: u32,
    /// The floor game has no points, so each game won counts as one.
    points: ByTeam<i64>,
    end: Option<End>,
    winner: Option<Victor>,
    on_field: Option<&'a Round>,
}

#[derive(Clone, Copy)]
enum End {
    By(EndedBy),
    Resignation,
    NoMove,
}

impl<'a> Played<'a> {
    fn all(game: &'a Game) -> Vec<Played<'a>> {
        let on_field = |round: &'a Round| Played {
            number: round.number,
            points: round.points(),
            end: round.account().ended_by.map(End::By),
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
        let points = ByTeam::from_fn(|team| (standing.outright == Some(team)).into());
        Played { number: game.number, points, end, winner: standing.winner, on_field: None }
    }
}

impl End {
    fn word(self, text: &Catalogue) -> String {
        match self {
            End::By(EndedBy::Time) => text.get("results-by-time"),
            End::By(EndedBy::Flag) => text.get("results-by-flag"),
            End::By(EndedBy::Capture) => text.get("results-by-capture"),
            End::By(EndedBy::Leader) => text.get("results-by-leader"),
            End::Resignation => text.get("results-by-resignation"),
            End::NoMove => text.get("results-by-no-move"),
        }
    }

    /// Programs read the spreadsheet, so its words are fixed, whatever the game's language.
    fn in_spreadsheet(self) -> &'static str {
        match self {
            End::By(EndedBy::Time) => "Time",
            End::By(EndedBy::Flag) => "Flag",
            End::By(EndedBy::Capture) => "Capture",
            End::By(EndedBy::Leader) => "Leader",
            End::Resignation => "Resignation",
            End::NoMove => "No move",
        }
    }
}

impl<'a> Results<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (text, played) = (game.text(), Played::all(game));
        let is_estimate = |round: &Round| Team::BOTH.into_iter().any(|team| game.is_estimate(round, team));
        let row = |played: &Played| Row {
            round: played.number,
            points: played.points,
            ended_by: played.end.map(|end| end.word(text)).unwrap_or_default(),
            winner: match played.winner {
                Some(Victor::Team(team)) => game.team_name(team),
                Some(Victor::Draw) => text.get("results-round-drawn"),
                None if played.on_field.is_some_and(is_estimate) => text.get("results-estimate"),
                None => text.get("results-not-confirmed"),
            },
        };
        Results {
            game,
            headline: match game.winner() {
                Some(Victor::Team(team)) => t!(text, "results-winner", team = game.team_name(team)),
                Some(Victor::Draw) => text.get("results-draw"),
                None => text.get("results-so-far"),
            },
            rows: played.iter().map(row).collect(),
            totals: ByTeam::from_fn(|team| played.iter().map(|played| played.points[team]).sum()),
            chart: game.round().map(|_| Chart::of(game)),
            awards: awards(game),
            traces: game.played_rounds().map(|round| Trace::of(game, round)).collect(),
        }
    }
}

/// A row for each team in each round, then one for each team's evening.
pub fn results_csv(game: &Game) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel reads the file in a legacy encoding.
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let headings = "Game,Round,Team,Cards taken,Card points,Flag points,Adjustments,Points,Result,Ended by,Reasons for adjustments";
    sheet.write_record(headings.split(','))?;
    let mut write = |label: &str, played: &[Played], winner: Option<Victor>, end: Option<End>| {
        let rounds: Vec<&Round> = played.iter().filter_map(|played| played.on_field).collect();
        Team::BOTH.into_iter().try_for_each(|team| {
            let sum = |part: fn(&Haul) -> i64| rounds.iter().map(|round| part(&round.score().hauls[team])).sum::<i64>();
            let result = match winner {
                Some(Victor::Team(won)) if won == team => "Won",
                Some(Victor::Team(_)) => "Lost",
                Some(Victor::Draw) => "Draw",
                None => "Not settled",
            };
            sheet.serialize((
                as_text(&game.name()),
                label,
                as_text(&game.team_name(team)),
                sum(|haul| haul.size().into()),
                sum(|haul| haul.card_points),
                sum(|haul| haul.flag_points),
                rounds.iter().map(|round| round.adjustment(team)).sum::<i64>(),
                played.iter().map(|played| played.points[team]).sum::<i64>(),
                result,
                end.map(End::in_spreadsheet),
                as_text(&reasons(game, &rounds, team)),
            ))
        })
    };
    let played = Played::all(game);
    for one in &played {
        write(&one.number.to_string(), std::slice::from_ref(one), one.winner, one.end)?;
    }
    write("Total", &played, game.winner(), None)?;
    sheet.into_inner().map_err(|error| error.into_error().into())
}

fn reasons(game: &Game, rounds: &[&Round], to: Team) -> String {
    let reports = rounds.iter().flat_map(|round| round.ledger.standing());
    let reasons =
        reports.filter(|report| report.claim.adjustment(to).is_some()).filter_map(|report| match report.claim {
            Claim::AcceptLate { .. } => Some("Late reports"),
            _ => game.typed_text(TextKey::Reason(&report.id)),
        });
    reasons.collect::<Vec<_>>().join(" / ")
}

/// Puts an apostrophe before whatever could begin a formula. Where Excel splits on semicolons, it ignores our quotes,
/// so a cell can also begin after one of those.
fn as_text(typed: &str) -> String {
    let guard = |piece: &str| {
        let begins_formula =
            piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if begins_formula { "'" } else { "" })
    };
    typed.replace(char::is_control, " ").split_inclusive(';').map(guard).collect()
}
