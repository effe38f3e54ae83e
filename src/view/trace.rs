//! A round's reports as lines to read, and each total traced to the reports behind it.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::wording::{clock_face, describe, describe_flags, role_name};
use crate::catalogue::{Catalogue, t};
use crate::field::{Claim, Report};
use crate::game::{Game, Round};
use crate::rules::{ByTeam, CommandId, Team};

#[derive(Clone, Serialize, ToSchema)]
pub struct ReportLine<'a> {
    pub id: &'a CommandId,
    /// Time since the start, or "Set-up".
    pub when: String,
    pub by: String,
    pub text: String,
    pub voided: bool,
    /// It can still be voided once its round is confirmed.
    correction: bool,
    /// It gives or takes points by itself.
    adjustment: bool,
}

impl<'a> ReportLine<'a> {
    fn of(game: &Game, round: &Round, (report, stands): (&'a Report, bool)) -> Self {
        let since_start =
            round.clock().started.filter(|_| round.terms().in_play(report)).map(|start| report.at - start);
        ReportLine {
            id: &report.id,
            when: since_start.map_or_else(|| t!(game.text(), "trace-set-up"), clock_face),
            by: role_name(game, report.by),
            text: describe(game, round, report),
            voided: !stands,
            correction: report.is_correction(),
            adjustment: report.claim.is_adjustment(),
        }
    }

    /// By arrival, so that a report which was dated back, and an old one that was just undone, are at the top.
    pub fn latest(game: &Game, round: &'a Round, most: usize) -> Vec<Self> {
        let told = round.ledger.newest().filter(|(report, _)| !is_noise(round, report));
        told.take(most).map(|line| ReportLine::of(game, round, line)).collect()
    }

    /// By the time of the tap, newest first.
    fn all(game: &Game, round: &'a Round) -> Vec<Self> {
        let mut reports: Vec<_> = round.ledger.all().filter(|(report, _)| !is_noise(round, report)).collect();
        reports.sort_by_key(|(report, _)| report.at);
        reports.into_iter().rev().map(|line| ReportLine::of(game, round, line)).collect()
    }
}

/// Sorting out the teams files these, and before the start they tell nobody anything.
fn is_noise(round: &Round, report: &Report) -> bool {
    matches!(report.claim, Claim::HandBack { .. }) && !round.terms().in_play(report)
}

#[derive(Default, Serialize, ToSchema)]
pub struct Trace<'a> {
    pub round: u32,
    pub confirmed: bool,
    pub totals: ByTeam<Total<'a>>,
    /// Newest first.
    pub reports: Vec<ReportLine<'a>>,
    /// What was tapped after the round was confirmed, and has not been accepted into it.
    pub late: Vec<ReportLine<'a>>,
}

#[derive(Default, Serialize, ToSchema)]
pub struct Total<'a> {
    pub points: i64,
    pub estimate: bool,
    pub parts: Vec<Part<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct Part<'a> {
    pub what: String,
    pub points: i64,
    pub reports: Vec<ReportLine<'a>>,
}

impl<'a> Trace<'a> {
    /// A game on the floor has no reports.
    pub fn numbered(game: &'a Game, number: u32) -> Option<Self> {
        let on_floor = || {
            let standing = game.play.standings().into_iter().find(|standing| standing.round == number)?;
            Some(Trace { round: number, confirmed: standing.winner.is_some(), ..Trace::default() })
        };
        game.round_numbered(number).map(|round| Trace::of(game, round)).or_else(on_floor)
    }

    pub fn of(game: &Game, round: &'a Round) -> Self {
        let reports = ReportLine::all(game, round);
        let lines = reports.iter().map(|line| (line.id, line)).collect();
        let totals = game.teams().by_team(|team| Total {
            points: round.points()[team],
            estimate: game.is_estimate(round, team),
            parts: parts(game.text(), round, team, &lines),
        });
        let late = round.for_review.late.iter().map(|late| ReportLine::of(game, round, (&late.report, true))).collect();
        Trace { round: round.number, confirmed: round.confirmed.is_some(), totals, reports, late }
    }
}

fn parts<'a>(
    text: &Catalogue,
    round: &'a Round,
    team: Team,
    lines: &HashMap<&CommandId, &ReportLine<'a>>,
) -> Vec<Part<'a>> {
    let (sides, haul) = (&round.tally().sides, &round.score().hauls[team]);
    let part = |what: String, points: i64, ids: Vec<&CommandId>| Part {
        what,
        points,
        reports: ids.into_iter().filter_map(|id| lines.get(id)).map(|&line| line.clone()).collect(),
    };
    let count = sides[team].count.as_ref();
    let mut parts = Vec::new();
    for card in &round.rules.cards {
        let Some(&taken) = haul.cards.get(&card.id) else { continue };
        let captures = round.account().captures[team].iter().filter(|capture| capture.card == card.id);
        let witnesses = captures.flat_map(|capture| &capture.reports);
        let ids = count.map_or_else(|| witnesses.collect(), |count| vec![&count.id]);
        parts.push(part(t!(text, "trace-cards", count = taken, card = card), card.points * i64::from(taken), ids));
    }
    if haul.unsorted > 0 {
        let points = round.rules.points_of_every_card().unwrap_or(0) * i64::from(haul.unsorted);
        parts.push(part(
            if round.rules.has_jail() {
                t!(text, "trace-prisoners", count = haul.unsorted)
            } else {
                t!(text, "trace-unsorted", count = haul.unsorted)
            },
            points,
            count.iter().map(|count| &count.id).collect(),
        ));
    }
    if haul.flag {
        let flag_count = count.filter(|count| count.count().is_some_and(|count| count.flags_taken().is_some()));
        let ids = flag_count.map_or(&sides[team].flags[..], std::slice::from_ref).iter().map(|report| &report.id);
        parts.push(part(describe_flags(text, &round.rules, haul), haul.flag_points, ids.collect()));
    }
    for (report, points) in round.adjustments(team) {
        parts.push(part(text.get("trace-adjustment"), points, vec![&report.id]));
    }
    parts
}
