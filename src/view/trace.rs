//! A round's reports as lines to read, and each total traced to the reports behind it.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::wording::{describe, role_name};
use crate::field::{Claim, Report};
use crate::game::{Game, Round};
use crate::rules::{ByTeam, CommandId, Team, clock_face};

#[derive(Clone, Serialize, ToSchema)]
pub struct ReportLine<'a> {
    pub id: &'a CommandId,
    /// Time since the start, or "Set-up".
    pub when: String,
    pub by: String,
    pub text: String,
    pub voided: bool,
    /// It can still be voided once its round is confirmed.
    adjustment: bool,
}

impl<'a> ReportLine<'a> {
    fn of(game: &Game, round: &Round, report: &'a Report, voided: bool) -> Self {
        let since_start = round.started.filter(|&start| report.at >= start).map(|start| report.at - start);
        ReportLine {
            id: &report.id,
            when: since_start.map_or_else(|| "Set-up".into(), clock_face),
            by: role_name(game, report.by),
            text: describe(game, round, report),
            voided,
            adjustment: matches!(report.claim, Claim::Adjust { .. }),
        }
    }

    /// Newest first.
    pub fn latest(game: &Game, round: &'a Round, most: usize) -> Vec<Self> {
        // Sorting out the teams files these, and before the start they tell nobody anything.
        let is_noise =
            |report: &Report| matches!(report.claim, Claim::HandBack { .. }) && !round.terms().in_play(report.at);
        let standing = round.ledger.standing().iter().rev().filter(|report| !is_noise(report)).take(most);
        let voided = round.ledger.voided().iter().map(|report| (report, true));
        let mut reports: Vec<_> = standing.map(|report| (report, false)).chain(voided).collect();
        reports.sort_by_key(|(report, _)| std::cmp::Reverse(report.at));
        reports.into_iter().take(most).map(|(report, voided)| ReportLine::of(game, round, report, voided)).collect()
    }
}

#[derive(Serialize, ToSchema)]
pub struct Trace<'a> {
    pub round: u32,
    pub confirmed: bool,
    pub totals: ByTeam<Total<'a>>,
    /// Newest first.
    pub reports: Vec<ReportLine<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct Total<'a> {
    pub points: i64,
    pub parts: Vec<Part<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct Part<'a> {
    pub what: String,
    pub points: i64,
    pub reports: Vec<ReportLine<'a>>,
}

impl<'a> Trace<'a> {
    pub fn of(game: &Game, round: &'a Round) -> Self {
        let reports = ReportLine::latest(game, round, usize::MAX);
        let lines = reports.iter().map(|line| (line.id, line)).collect();
        let totals = ByTeam::from_fn(|team| Total { points: round.points()[team], parts: parts(round, team, &lines) });
        Trace { round: round.number, confirmed: round.confirmed.is_some(), totals, reports }
    }
}

fn parts<'a>(round: &'a Round, team: Team, lines: &HashMap<&CommandId, &ReportLine<'a>>) -> Vec<Part<'a>> {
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
        let losses = sides[team.opponent()].losses.iter().filter(|loss| loss.card == card.id);
        let witnesses = losses.flat_map(|loss| loss.tag.iter().chain(&loss.base));
        let ids = count.map_or_else(|| witnesses.collect(), |count| vec![&count.id]);
        parts.push(part(format!("{taken} × {}", card.name), card.points * i64::from(taken), ids));
    }
    if haul.flag {
        let flag_count = count.filter(|count| matches!(count.claim, Claim::Count { flag: Some(_), .. }));
        let ids = flag_count.or(sides[team].flag.as_ref()).map(|report| &report.id);
        parts.push(part("The flag".into(), haul.flag_points, ids.into_iter().collect()));
    }
    for report in round.ledger.standing() {
        if let Claim::Adjust { team: to, points } = report.claim
            && to == team
        {
            parts.push(part("Adjustment".into(), points, vec![&report.id]));
        }
    }
    parts
}
