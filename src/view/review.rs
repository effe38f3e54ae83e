//! The review list as plain sentences, each with the commands that would put it right.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::wording::{describe, describe_haul, role_name};
use crate::field::{Claim, Doubt, Haul, Report};
use crate::game::{Concern, Game, Round};
use crate::rules::{ByTeam, Team, clock_face, listed, plural};

/// Nobody works through more at a sitting, and the rest follow as these are settled.
const MOST_SHOWN: usize = 100;

#[derive(Serialize, ToSchema)]
pub struct ReviewItem {
    id: String,
    text: String,
    remedies: Vec<Remedy>,
}

#[derive(Serialize, ToSchema)]
struct Remedy {
    label: String,
    /// To be sent in order, each with a new `id`.
    commands: Vec<Value>,
}

fn remedy(label: impl Into<String>, command: Value) -> Remedy {
    Remedy { label: label.into(), commands: vec![command] }
}

fn void(label: &str, report: &Report) -> Remedy {
    remedy(label, json!({"type": "void", "report": report.id}))
}

fn count(team: Team, haul: &Haul) -> Value {
    json!({"type": "count", "team": team, "cards": haul.cards, "flag": haul.flag})
}

impl ReviewItem {
    pub fn list(game: &Game) -> Vec<ReviewItem> {
        game.review().take(MOST_SHOWN).map(|concern| ReviewItem::of(game, &concern)).collect()
    }

    fn of(game: &Game, concern: &Concern) -> ReviewItem {
        let id = concern.id(game.round.number);
        let dismiss = json!({"type": "dismiss", "item": id});
        let (text, mut remedies, leave) = match concern {
            Concern::Doubt(doubt) => explain(game, doubt),
            Concern::Rejected(rejected) => {
                let report = rejected.report.as_ref();
                let said =
                    report.map(|report| format!(" “{}”", describe(game, &game.round, report))).unwrap_or_default();
                let text = format!(
                    "{}: a report{said} was refused. {}",
                    role_name(game, rejected.by),
                    rejected.refusal.message
                );
                let restore =
                    report.map(|_| remedy("Count it anyway", json!({"type": "restore", "report": rejected.id})));
                (text, restore.into_iter().collect(), "Leave it out")
            }
            Concern::Stragglers { round, reports, worth } => stragglers(game, round, reports.len(), worth, &dismiss),
        };
        remedies.push(remedy(leave, dismiss));
        ReviewItem { id, text, remedies }
    }
}

/// A sentence, its remedies, and the words for leaving things as they are.
type Explanation = (String, Vec<Remedy>, &'static str);

fn explain(game: &Game, doubt: &Doubt) -> Explanation {
    let round = &game.round;
    let said = |report| format!("“{}”", describe(game, round, report));
    match *doubt {
        Doubt::Twins { second, .. } => {
            let text = format!("Two phones reported {} within 20 seconds.", said(second));
            (text, vec![void("It happened once", second)], "It happened twice")
        }
        Doubt::QuickDeals { first, second } => {
            let text = format!("Two deals came within 5 seconds: {}, then {}.", said(first), said(second));
            (text, vec![void("Undo the first", first), void("Undo the second", second)], "Keep both")
        }
        Doubt::DealAfterWhistle(deal) => {
            (format!("A card was dealt after the whistle: {}.", said(deal)), vec![void("Undo it", deal)], "Keep it")
        }
        Doubt::Contradicted { tag, swap } => {
            let text = format!("A referee saw {}, but the loser still had a card later: {}.", said(tag), said(swap));
            (text, vec![void("Undo the tag", tag), void("Undo the swap", swap)], "Keep both")
        }
        Doubt::BothFlags => {
            let only = |team: Team| Remedy {
                label: format!("Only {} took it", game.team_name(team)),
                commands: take_flag_from(round, team.opponent()),
            };
            ("Both teams claim a flag.".into(), Team::BOTH.map(only).into(), "Both took one")
        }
        Doubt::Late(report) => {
            let after = round.ending().map_or(0, |(whistle, _)| report.at - whistle);
            let text = format!("{} was reported {} after the whistle.", said(report), clock_face(after));
            (text, vec![void("Too late: undo it", report)], "It was in time")
        }
        Doubt::CountDiffers { team, proposal } => {
            let counted = round.tally().sides[team].haul_by(Some(proposal), &round.terms());
            let (own, scored) = (describe_haul(&counted), describe_haul(&round.score().hauls[team]));
            let text = format!("{} counted {own}. The score has {scored}.", game.team_name(team));
            (text, vec![remedy("Accept their count", count(team, &counted))], "Keep the score")
        }
        Doubt::CountNeeded(team) => {
            let (base, takers) = (game.team_name(team), game.team_name(team.opponent()));
            let text = format!("{base} stopped tracking cards, so the cards that {takers} took need counting.");
            (text, Vec::new(), "Go by the reports")
        }
    }
}

fn take_flag_from(round: &Round, team: Team) -> Vec<Value> {
    let flags = round.ledger.standing().iter().filter(|report| report.claim == Claim::Flag { team });
    let counted = round.tally().sides[team].count.as_ref();
    let recount = counted.map(|_| count(team, &Haul { flag: false, ..round.score().hauls[team].clone() }));
    flags.map(|flag| json!({"type": "void", "report": flag.id})).chain(recount).collect()
}

fn stragglers(game: &Game, round: &Round, reports: usize, worth: &ByTeam<i64>, dismiss: &Value) -> Explanation {
    let arrived = format!("{} came after round {} was closed", plural(reports, "report"), round.number);
    let changed: Vec<Team> = Team::BOTH.into_iter().filter(|team| worth[*team] != 0).collect();
    if changed.is_empty() {
        return (format!("{arrived}. The score would be the same."), Vec::new(), "Fine");
    }
    let change = listed(changed.iter().map(|team| format!("{:+} to {}", worth[*team], game.team_name(*team))));
    let adjust = |team: &Team| json!({"type": "adjust", "round": round.number, "team": team, "points": worth[*team], "reason": "Late reports"});
    let commands = changed.iter().map(adjust).chain([dismiss.clone()]).collect();
    (format!("{arrived}, worth {change}."), vec![Remedy { label: "Adjust the score".into(), commands }], "Leave it")
}
