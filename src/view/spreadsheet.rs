//! The results as a table: in the game's language for people, and as a CSV file with fixed words for programs.

use std::cmp::Reverse;

use super::results::{End, Played};
use crate::catalogue::{Catalogue, t};
use crate::field::{Claim, EndedBy, Haul};
use crate::game::{Game, Round, TextKey};
use crate::rules::{ByTeam, Language, Team, Teams, Victor};

#[derive(Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Number(i64),
}

pub struct Spreadsheet {
    pub headings: [String; 12],
    pub rows: Vec<Vec<Cell>>,
}

/// How one team did.
struct Line<'a> {
    /// `None` for the whole evening.
    round: Option<u32>,
    team: Team,
    /// Cards taken, card points, flag points, adjustments and points.
    figures: [i64; 5],
    /// `None` until it is settled.
    result: Option<Placing>,
    end: Option<End>,
    reasons: Vec<Reason<'a>>,
    /// Its points rest on cards that nobody counted.
    estimate: bool,
}

#[derive(Clone, Copy)]
enum Placing {
    Won,
    /// It shares the first place.
    Drew,
    Lost,
}

enum Reason<'a> {
    Typed(&'a str),
    LateReports,
}

impl<'a> Line<'a> {
    /// A line for each team in each round, then one for each team's evening. More than two teams stand in the order of their places.
    fn all(game: &'a Game) -> Vec<Line<'a>> {
        let of_each_team = |round, played: &[Played], winner: Option<Victor>, deciding: ByTeam<i64>, end| {
            let rounds: Vec<&Round> = played.iter().filter_map(|played| played.on_field).collect();
            let line = |team| {
                let sum = |part: fn(&Haul) -> i64| rounds.iter().map(|round| part(&round.score().hauls[team])).sum();
                let figures = [
                    sum(|haul| haul.size().into()),
                    sum(|haul| haul.card_points),
                    sum(|haul| haul.flag_points),
                    rounds.iter().map(|round| round.adjustment(team)).sum(),
                    played.iter().map(|played| played.points[team]).sum(),
                ];
                let estimate = played.iter().any(|played| played.estimate[team]);
                let result = winner.map(|winner| match winner {
                    Victor::Team(won) if won == team => Placing::Won,
                    Victor::Draw if deciding.is_first(team) => Placing::Drew,
                    Victor::Team(_) | Victor::Draw => Placing::Lost,
                });
                Line { round, team, figures, result, end, reasons: reasons(game, &rounds, team), estimate }
            };
            let mut teams: Vec<Team> = game.teams().iter().collect();
            if game.teams() != Teams::TWO {
                teams.sort_by_key(|team| (winner != Some(Victor::Team(*team)), Reverse(deciding[*team])));
            }
            teams.into_iter().map(line).collect::<Vec<_>>()
        };
        let played = Played::all(game);
        let rounds = played
            .iter()
            .flat_map(|one| of_each_team(Some(one.number), std::slice::from_ref(one), one.winner, one.points, one.end));
        rounds.chain(of_each_team(None, &played, game.winner(), game.deciding_scores(), None)).collect()
    }

    fn reasons(&self, late_reports: &str) -> String {
        let words = self.reasons.iter().map(|reason| match reason {
            Reason::Typed(typed) => *typed,
            Reason::LateReports => late_reports,
        });
        words.collect::<Vec<_>>().join(" / ")
    }
}

fn reasons<'a>(game: &'a Game, rounds: &[&Round], to: Team) -> Vec<Reason<'a>> {
    let reasons = rounds.iter().flat_map(|round| round.adjustments(to)).filter_map(|(report, _)| match report.claim {
        Claim::AcceptLate { .. } => Some(Reason::LateReports),
        _ => game.typed_text(TextKey::Reason(&report.id)).map(Reason::Typed),
    });
    reasons.collect()
}

impl Spreadsheet {
    pub fn of(game: &Game) -> Spreadsheet {
        let text = game.text();
        let row = |line: Line| {
            let round = line.round.map_or_else(|| Cell::Text(text.get("results-total")), |n| Cell::Number(n.into()));
            let result = match line.result {
                Some(Placing::Won) => text.get("spreadsheet-won"),
                Some(Placing::Lost) => text.get("spreadsheet-lost"),
                Some(Placing::Drew) => text.get("results-round-drawn"),
                None => text.get("spreadsheet-not-settled"),
            };
            let end = line.end.map(|end| end.word(text)).unwrap_or_default();
            let reasons = line.reasons(&text.get("spreadsheet-late-reports"));
            let mut cells = vec![Cell::Text(game.name()), round, Cell::Text(game.team_name(line.team))];
            cells.extend(line.figures.map(Cell::Number));
            let note = if line.estimate { text.get("results-estimate") } else { String::new() };
            cells.extend([result, end, reasons, note].map(Cell::Text));
            cells
        };
        let headings = [
            text.get("spreadsheet-game"),
            text.get("results-round"),
            text.get("spreadsheet-team"),
            t!(text, "spreadsheet-cards-taken", jail = game.rules().has_jail()),
            t!(text, "spreadsheet-card-points", jail = game.rules().has_jail()),
            text.get("spreadsheet-flag-points"),
            text.get("spreadsheet-adjustments"),
            text.get("spreadsheet-points"),
            text.get("spreadsheet-result"),
            text.get("results-ended-by"),
            text.get("spreadsheet-reasons"),
            text.get("spreadsheet-note"),
        ];
        Spreadsheet { headings, rows: Line::all(game).into_iter().map(row).collect() }
    }
}

/// Programs read this file, so its words are fixed, whatever the game's language.
pub fn results_csv(game: &Game) -> Result<Vec<u8>, csv::Error> {
    // Without the byte-order mark, Excel reads the file in a legacy encoding.
    let mut sheet =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    let headings = "Game,Round,Team,Cards taken,Card points,Flag points,Adjustments,Points,Result,Ended by,Reasons for adjustments,Note";
    sheet.write_record(headings.split(','))?;
    for line in Line::all(game) {
        let result = match line.result {
            Some(Placing::Won) => "Won",
            Some(Placing::Lost) => "Lost",
            Some(Placing::Drew) => "Draw",
            None => "Not settled",
        };
        let end = line.end.map(|end| match end {
            End::By(EndedBy::Time) => "Time",
            End::By(EndedBy::Flag) | End::FlagBroughtHome => "Flag",
            End::By(EndedBy::Capture) => "Capture",
            End::By(EndedBy::Leader) => "Leader",
            End::Resignation => "Resignation",
            End::NoMove => "No move",
        });
        sheet.serialize((
            as_text(&game.name()),
            line.round.map_or_else(|| "Total".into(), |number| number.to_string()),
            as_text(&game.team_name_in(Catalogue::of(Language::En), line.team)),
            line.figures,
            result,
            end,
            as_text(&line.reasons("Late reports")),
            line.estimate.then_some("Estimate"),
        ))?;
    }
    sheet.into_inner().map_err(|error| error.into_error().into())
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
