//! What is left of an evening: the printed report, and the results as a spreadsheet.

use super::Trace;
use super::scores::TableRow;
use super::show::{Award, Chart, awards};
use crate::field::Claim;
use crate::game::{EndedBy, Game, Mode, Round, Slot};
use crate::rules::{Team, Victor};

pub struct Results<'a> {
    pub game: &'a Game,
    pub headline: String,
    pub rows: Vec<TableRow>,
    /// The floor game has no points to draw.
    pub chart: Option<Chart>,
    pub awards: Vec<Award>,
    pub traces: Vec<Trace<'a>>,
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
            rows: game.played_rounds().map(TableRow::of).collect(),
            chart: on_field.then(|| Chart::of(game)),
            awards: awards(game),
            traces: game.played_rounds().filter(|_| on_field).map(|round| Trace::of(game, round)).collect(),
        }
    }

    pub fn ending(&self, row: &TableRow) -> &'static str {
        ending(row.ended_by)
    }

    pub fn winner(&self, row: &TableRow) -> &str {
        match row.winner {
            Some(Victor::Team(team)) => self.game.team_name(team),
            Some(Victor::Draw) => "Draw",
            None => "Not confirmed",
        }
    }
}

fn ending(by: Option<EndedBy>) -> &'static str {
    match by {
        Some(EndedBy::Time) => "Time",
        Some(EndedBy::Flag) => "Flag",
        Some(EndedBy::Capture) => "Capture",
        Some(EndedBy::Leader) => "Leader",
        None => "",
    }
}

/// A row for each team in each round, then one for each team's evening.
pub fn results_csv(game: &Game) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel reads the file in a legacy encoding.
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let headings = "Game,Round,Team,Cards taken,Card points,Flag points,Adjustments,Points,Result,Ended by,Reasons for adjustments";
    sheet.write_record(headings.split(','))?;
    let mut write = |label: &str, rounds: &[&Round], winner: Option<Victor>, ended_by| {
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
                &sum(&|round| round.score().hauls[team].cards.values().map(|&count| i64::from(count)).sum()),
                &sum(&|round| round.score().hauls[team].card_points),
                &sum(&|round| round.score().hauls[team].flag_points),
                &sum(&|round| round.adjustment(team)),
                &sum(&|round| round.points()[team]),
                result,
                ending(ended_by),
                &as_text(&reasons(game, rounds, team)),
            ])
        })
    };
    let rounds: Vec<&Round> = game.played_rounds().collect();
    for round in &rounds {
        write(&round.number.to_string(), &[round], round.winner(), round.ended_by())?;
    }
    write("Total", &rounds, game.winner(), None)?;
    sheet.into_inner().map_err(|error| error.into_error().into())
}

fn reasons(game: &Game, rounds: &[&Round], to: Team) -> String {
    let reports = rounds.iter().flat_map(|round| round.ledger.standing());
    let adjustments = reports.filter(|report| matches!(report.claim, Claim::Adjust { team, .. } if team == to));
    adjustments.filter_map(|report| game.word(Slot::Reason(&report.id))).collect::<Vec<_>>().join(" / ")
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
