//! What each role may know. A role's struct lists all of it, so a secret cannot leak by being left in.

mod answers;
mod common;
mod counts;
mod deck;
mod explain;
mod floor;
mod jobs;
mod kit;
mod matchups;
mod readiness;
mod results;
mod review;
mod rule_change;
pub mod rulebook_faults;
mod run_sheet;
mod scores;
mod show;
mod spreadsheet;
mod teams;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

use std::cell::OnceCell;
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

use crate::game::{Game, Interruption, Phase, Round};
use crate::rules::{ByTeam, CommandId, Evening, Moment, Role, Team};
use common::{Common, are_scores_hidden};
use counts::{ConfirmedRound, CountSheet, Endings, FlagReport};
use readiness::Check;
use review::ReviewItem;
use scores::{Captured, Caught};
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
    feed: Vec<Captured<'a>>,
    /// Only the one that is showing, so that a reveal cannot be read ahead.
    slide: Option<Slide<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct CaptainView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    team: Team,
    teams: BTreeMap<Team, TeamView<'a>>,
    /// The captain's own sheet, after the whistle.
    counts: BTreeMap<Team, CountSheet<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct RefereeView<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    teams: ByTeam<TeamView<'a>>,
    /// This round's tags, flags and rescues that have been voided.
    undone: Vec<&'a CommandId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caught: Option<ByTeam<Caught>>,
}

/// For the leader and the scorekeeper.
#[derive(Serialize, ToSchema)]
pub struct OfficialView<'a> {
    #[serde(flatten)]
    as_referee: RefereeView<'a>,
    #[serde(flatten)]
    desk: Desk<'a>,
    readiness: ByTeam<Vec<Check>>,
    review: Vec<ReviewItem>,
    interruption: Option<Interruption>,
    show: Cue<'a>,
    /// What the leader said when they made the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    evening: Option<Evening>,
    /// Which jobs to give to the adults who help.
    jobs_to_fill: String,
}

/// What officials need in order to settle a round on the field. It is empty on the floor.
#[derive(Default, Serialize, ToSchema)]
struct Desk<'a> {
    counts: ByTeam<CountSheet<'a>>,
    /// How many of each card each team has taken in this round, by the referees and the losers' bases.
    taken: ByTeam<Caught>,
    #[serde(flatten)]
    endings: Endings,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flag_reports: Vec<FlagReport<'a>>,
    confirmed_rounds: Vec<ConfirmedRound<'a>>,
    /// How many reports of play are being kept for rounds that have not started.
    kept_reports: usize,
    /// The latest to arrive or change, whenever they were tapped.
    reports: Vec<ReportLine<'a>>,
    /// The reports that reopening the round voids.
    enders: Vec<&'a CommandId>,
}

/// Every role's view of a game at one moment. The review list, which is the costly part, is worked out once for them all.
pub struct Views<'a> {
    game: &'a Game,
    now: Moment,
    review: OnceCell<Vec<ReviewItem>>,
}

impl<'a> Views<'a> {
    pub fn new(game: &'a Game, now: Moment) -> Self {
        Views { game, now, review: OnceCell::new() }
    }

    pub fn of(&self, role: Role) -> View<'a> {
        let (game, now, round) = (self.game, self.now, self.game.round());
        let common = Common::of(game, role, now);
        let hidden = are_scores_hidden(game, role);
        let team_view = |team| match round {
            Some(round) => TeamView::of(game, round, team, role),
            None => TeamView::without_base(game, team, role),
        };
        let as_referee = |common| {
            let voided = round.into_iter().flat_map(|round| round.ledger.voided());
            let undone = voided.filter(|report| report.claim.is_refereed()).map(|report| &report.id).collect();
            let (teams, caught) = (game.teams().by_team(team_view), round.and_then(Caught::of));
            RefereeView { common, teams, undone, caught }
        };
        match role {
            Role::Scoreboard => {
                let feed = round.filter(|_| !hidden).map(|round| Captured::feed(game, round)).unwrap_or_default();
                View::Scoreboard(ScoreboardView { common, feed, slide: Slide::showing(game, now) })
            }
            Role::Captain(team) => {
                let sheet_of = if hidden { CountSheet::captains_own } else { CountSheet::of };
                let counting = round.filter(|_| game.phase() == Phase::Counting);
                let counts = counting.map(|round| (team, sheet_of(game, round, team))).into_iter().collect();
                let teams = BTreeMap::from([(team, team_view(team))]);
                View::Captain(CaptainView { common, team, teams, counts })
            }
            Role::Referee => View::Referee(as_referee(common)),
            Role::Leader | Role::Scorekeeper => {
                let review = self.review.get_or_init(|| ReviewItem::list(game));
                View::Official(OfficialView {
                    as_referee: as_referee(common),
                    desk: round.map(|round| Desk::of(game, round)).unwrap_or_default(),
                    readiness: game.teams().by_team(|team| Check::list(game, team)),
                    review: review.iter().map(|item| item.shown_to(role, game.text())).collect(),
                    interruption: game.corrections.interruption,
                    show: Cue::of(game),
                    evening: game.evening,
                    jobs_to_fill: jobs::jobs_to_fill(game),
                })
            }
        }
    }
}

impl<'a> Desk<'a> {
    fn of(game: &'a Game, round: &'a Round) -> Self {
        Desk {
            counts: round.teams.by_team(|team| CountSheet::of(game, round, team)),
            taken: round.teams.by_team(|team| Caught::taken_by(round, team)),
            endings: Endings::of(round),
            flag_reports: FlagReport::all(round),
            confirmed_rounds: ConfirmedRound::all(game),
            kept_reports: game.rounds_with_reports().flat_map(Round::kept_reports).count(),
            reports: ReportLine::latest(game, round, LATEST_REPORTS),
            enders: round.enders().collect(),
        }
    }
}

impl<'a> View<'a> {
    pub fn of(game: &'a Game, role: Role, now: Moment) -> View<'a> {
        Views::new(game, now).of(role)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a view's maps all have text keys")
    }
}
