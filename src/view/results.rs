//! What is left of an evening: the printed report, and the results as a spreadsheet.

use super::Trace;
use super::show::{Award, Chart, awards};
use crate::field::Claim;
use crate::floor::Why;
use crate::game::{EndedBy, Game, Mode, Round, TextKey};
use crate::rules::{ByTeam, Team, Victor};

pub struct Results<'a> {
    pub game: &'a Game,
    pub headline: String,
    pub rows: Vec<Row<'a>>,
    pub totals: ByTeam<i64>,
    /// The floor game has no points to draw.
    pub chart: Option<Chart>,
    pub awards: Vec<Award>,
    pub traces: Vec<Trace<'a>>,
}

pub struct Row<'a> {
    pub round: u32,
    pub points: ByTeam<i64>,
    pub ended_by: &'static str,
    pub winner: &'a str,
}

impl<'a> Results<'a> {
    pub fn of(game: &'a Game) -> Self {
        let on_field = game.mode() == Mode::Field;
        Results {
            game,
            headline: match game.winner() {
                Some(Victor::Team(team)) => format!("{} wins", game.team_name(team)),
                Some(Victor::Draw) => "A draw".into(),
                None => "The score so far".into(),
            },
            rows: game.played_rounds().map(|round| Row::of(game, round)).collect(),
            totals: ByTeam::from_fn(|team| game.played_rounds().map(|round| points(round, team)).sum()),
            chart: on_field.then(|| Chart::of(game)),
            awards: awards(game),
            traces: game.played_rounds().filter(|_| on_field).map(|round| Trace::of(game, round)).collect(),
        }
    }
}

impl<'a> Row<'a> {
    fn of(game: &'a Game, round: &Round) -> Self {
        let is_estimate = Team::BOTH.into_iter().any(|team| game.is_estimate(round, team));
        Row {
            round: round.number,
            points: ByTeam::from_fn(|team| points(round, team)),
            ended_by: ended_by(round),
            winner: match round.winner() {
                Some(Victor::Team(team)) => game.team_name(team),
                Some(Victor::Draw) => "Draw",
                None if is_estimate => "Estimate: not counted",
                None => "Not confirmed",
            },
        }
    }
}

/// The floor game has no points, so its results give one for each game won.
fn points(round: &Round, team: Team) -> i64 {
    if round.bout.is_some() { (round.winner() == Some(Victor::Team(team))).into() } else { round.points()[team] }
}

fn ended_by(round: &Round) -> &'static str {
    match (round.bout.as_ref().and_then(|bout| bout.finish).map(|finish| finish.why), round.account().ended_by) {
        (Some(Why::Resignation), _) => "Resignation",
        (Some(Why::NoMove), _) => "No move",
        (_, Some(EndedBy::Time)) => "Time",
        (_, Some(EndedBy::Flag)) => "Flag",
        (_, Some(EndedBy::Capture)) => "Capture",
        (_, Some(EndedBy::Leader)) => "Leader",
        (_, None) => "",
    }
}

/// A row for each team in each round, then one for each team's evening.
pub fn results_csv(game: &Game) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel reads the file in a legacy encoding.
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let headings = "Game,Round,Team,Cards taken,Card points,Flag points,Adjustments,Points,Result,Ended by,Reasons for adjustments";
    sheet.write_record(headings.split(','))?;
    let mut write = |label: &str, rounds: &[&Round], winner: Option<Victor>, ended_by: &str| {
        Team::BOTH.into_iter().try_for_each(|team| {
            let sum = |part: &dyn Fn(&Round) -> i64| rounds.iter().map(|round| part(round)).sum::<i64>().to_string();
            let result = match winner {
                Some(Victor::Team(won)) if won == team => "Won",
                Some(Victor::Team(_)) => "Lost",
                Some(Victor::Draw) => "Draw",
                None => "Not settled",
            };
            sheet.write_record([
                &*as_text(game.name()),
                label,
                &as_text(game.team_name(team)),
                &sum(&|round| round.score().hauls[team].size().into()),
                &sum(&|round| round.score().hauls[team].card_points),
                &sum(&|round| round.score().hauls[team].flag_points),
                &sum(&|round| round.adjustment(team)),
                &sum(&|round| points(round, team)),
                result,
                ended_by,
                &as_text(&reasons(game, rounds, team)),
            ])
        })
    };
    let rounds: Vec<&Round> = game.played_rounds().collect();
    for round in &rounds {
        write(&round.number.to_string(), &[round], round.winner(), ended_by(round))?;
    }
    write("Total", &rounds, game.winner(), "")?;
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
