//! What each role may know. A role's struct lists all of it, so a secret cannot leak by being left in.

mod answers;
mod common;
mod counts;
mod deck;
mod explain;
mod floor;
mod kit;
mod matchups;
mod readiness;
mod results;
mod review;
mod rule_change;
mod scores;
mod show;
mod spreadsheet;
mod teams;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

pub use answers::{Acceptance, word_export_fault, word_form_fault, word_refusal};
pub use common::Clock;
pub use deck::CardSize;
pub use kit::Kit;
pub use results::Results;
pub use rule_change::effects_of_saving;
pub use show::{Briefings, slide_count};
pub use spreadsheet::{Cell, Spreadsheet, results_csv};
pub use trace::Trace;
pub use wording::role_name;

use crate::field::Claim;
use crate::game::{Game, Interruption, Phase, Round};
use crate::rules::{ByTeam, CommandId, Moment, Role, Team};
use common::Common;
use counts::{ConfirmedRound, CountSheet, Endings};
use readiness::Check;
use review::ReviewItem;
use scores::{Captured, Caught, Rescued, Standings};
use show::{Cue, Slide};
use teams::TeamView;
use trace::ReportLine;

/// The whole ledger has a route of its own.
const LATEST_REPORTS: usize = 30;

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "a view lives only until it is serialised")]
pub enum View<'a> {
    Scoreboard(ScoreboardView<'a>),
    Captain(CaptainView<'a>),
    Referee(RefereeView<'a>),
    Official(OfficialView<'a>),
}

#[derive(Serialize, ToSchema)]
pub struct ScoreboardView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    #[serde(flatten)]
    standings: Standings,
    feed: Vec<Captured<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescue: Option<Rescued>,
    /// Only the one that is showing, so that a reveal cannot be read ahead.
    slide: Option<Slide<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct CaptainView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    #[serde(flatten)]
    standings: Standings,
    team: Team,
    teams: BTreeMap<Team, TeamView<'a>>,
    /// The captain's own sheet, after the whistle.
    counts: BTreeMap<Team, CountSheet<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescue: Option<Rescued>,
}

#[derive(Serialize, ToSchema)]
pub struct RefereeView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    #[serde(flatten)]
    standings: Standings,
    teams: ByTeam<TeamView<'a>>,
    /// This round's tags, flags and rescues that have been voided.
    undone: Vec<&'a CommandId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caught: Option<ByTeam<Caught>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescue: Option<Rescued>,
}

/// For the leader and the scorekeeper.
#[derive(Serialize, ToSchema)]
pub struct OfficialView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    #[serde(flatten)]
    standings: Standings,
    teams: ByTeam<TeamView<'a>>,
    /// This round's tags, flags and rescues that have been voided.
    undone: Vec<&'a CommandId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caught: Option<ByTeam<Caught>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescue: Option<Rescued>,
    counts: ByTeam<CountSheet<'a>>,
    /// How many of each card each team has lost in this round, by its base and the referees.
    lost: ByTeam<Caught>,
    #[serde(flatten)]
    endings: Endings,
    confirmed_rounds: Vec<ConfirmedRound<'a>>,
    /// How many reports of play are being kept for rounds that have not started.
    kept_reports: usize,
    readiness: ByTeam<Vec<Check>>,
    review: Vec<ReviewItem>,
    /// The latest to arrive or change, whenever they were tapped.
    reports: Vec<ReportLine<'a>>,
    /// The reports that reopening the round voids.
    enders: Vec<&'a CommandId>,
    interruption: Option<Interruption>,
    show: Cue<'a>,
}

impl<'a> View<'a> {
    pub fn of(game: &'a Game, role: Role, now: Moment) -> View<'a> {
        let common = Common::of(game, role, now);
        let hidden = game.options.scores_hidden && matches!(role, Role::Scoreboard | Role::Captain(_));
        let standings = if hidden { Standings::default() } else { Standings::of(game) };
        let both_teams = || game.teams().by_team(|team| TeamView::of(game, team, role));
        let rescue = Rescued::latest(game, now);
        match role {
            Role::Scoreboard => {
                let feed = if hidden { Vec::new() } else { Captured::feed(game) };
                let rescue = rescue.filter(|_| !hidden);
                View::Scoreboard(ScoreboardView { common, standings, feed, rescue, slide: Slide::showing(game, now) })
            }
            Role::Captain(team) => {
                let sheet_of = if hidden { CountSheet::captains_own } else { CountSheet::of };
                let sheet = (game.phase() == Phase::Counting).then(|| (team, sheet_of(game, team)));
                let teams = BTreeMap::from([(team, TeamView::of(game, team, role))]);
                let counts = sheet.into_iter().collect();
                View::Captain(CaptainView { common, standings, team, teams, counts, rescue })
            }
            Role::Referee => View::Referee(RefereeView {
                common,
                standings,
                teams: both_teams(),
                undone: undone(game),
                caught: Caught::of(game),
                rescue,
            }),
            Role::Leader | Role::Scorekeeper => View::Official(OfficialView {
                common,
                standings,
                teams: both_teams(),
                undone: undone(game),
                caught: Caught::of(game),
                rescue,
                counts: game.teams().by_team(|team| CountSheet::of(game, team)),
                lost: game.teams().by_team(|team| Caught::every_card(game, team)),
                endings: game.round().map(Endings::of).unwrap_or_default(),
                confirmed_rounds: ConfirmedRound::all(game),
                kept_reports: game.rounds_with_reports().flat_map(Round::kept_reports).count(),
                readiness: game.teams().by_team(|team| Check::list(game, team)),
                review: ReviewItem::list(game, role),
                reports: game.round().map(|round| ReportLine::latest(game, round, LATEST_REPORTS)).unwrap_or_default(),
                enders: game.round().into_iter().flat_map(Round::enders).collect(),
                interruption: game.corrections.interruption,
                show: Cue::of(game),
            }),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a view's maps all have text keys")
    }
}

fn undone(game: &Game) -> Vec<&CommandId> {
    let voided = game.round().into_iter().flat_map(|round| round.ledger.voided());
    voided.filter(|report| report.claim.is_refereed()).map(|report| &report.id).collect()
}
