//! The score over the evening as a line for each team, drawn alike on the scoreboard and in the report.

use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Game, Round};
use crate::rules::{ByTeam, Moment, Team};

/// The lines are drawn in a box of this many units each way, with 0 points near its foot.
const BOX: i64 = 100;
const SAMPLES: usize = 48;

#[derive(Serialize, ToSchema)]
pub struct Chart {
    /// The `points` of an SVG polyline.
    pub lines: ByTeam<String>,
    pub rounds: Vec<u32>,
    /// Labels for the top, the middle and the foot of the box.
    pub marks: [String; 3],
    pub totals: ByTeam<i64>,
    pub totals_estimate: ByTeam<bool>,
}

impl Chart {
    pub fn of(game: &Game) -> Chart {
        let rounds: Vec<&Round> = game.played_rounds().collect();
        let samples = (SAMPLES / rounds.len().max(1)).max(1);
        let scores = game.teams().by_team(|team| {
            let (mut scores, mut before) = (vec![0], 0);
            for round in &rounds {
                scores.extend((1..samples).map(|sample| before + captured_by(round, team, sample, samples)));
                before += round.points()[team];
                scores.push(before);
            }
            scores
        });
        let all = || scores.values().flatten().copied();
        let (foot, top) = (-round_up(-all().min().unwrap_or(0)), round_up(all().max().unwrap_or(0)).max(2));
        let line = |scores: &[i64]| {
            let point = |(place, score): (usize, &i64)| {
                let x = (place as i64 * BOX) as f64 / (scores.len() - 1).max(1) as f64;
                format!("{x:.1},{:.1}", ((top - score) * BOX) as f64 / (top - foot) as f64)
            };
            scores.iter().enumerate().map(point).collect::<Vec<_>>().join(" ")
        };
        Chart {
            lines: scores.map(|scores| line(scores)),
            rounds: rounds.iter().map(|round| round.number).collect(),
            marks: [top, (top + foot) / 2, foot].map(|mark| game.text().numeral(mark)),
            totals: game.totals(),
            totals_estimate: game.estimated_totals(game.play.number()),
        }
    }
}

/// The card points reported by part of the way through a round. A count has no times, so it comes at the end.
fn captured_by(round: &Round, team: Team, part: usize, parts: usize) -> i64 {
    let (Some(start), Some((whistle, _))) = (round.clock().started, round.timing.whistle()) else { return 0 };
    let by = Moment(start.0 + (whistle.0 - start.0) * part as i64 / parts as i64);
    let losses = round.account().captures[team].iter().filter(|loss| loss.at <= by);
    let points: i64 = losses.filter_map(|loss| round.rules.card(&loss.card)).map(|card| card.points).sum();
    points.min(round.score().hauls[team].card_points)
}

/// Up to a figure that halves neatly.
fn round_up(points: i64) -> i64 {
    let step = 2 * 10_i64.pow(points.max(1).ilog10().saturating_sub(1));
    (points + step - 1) / step * step
}
