//! What is in every role's view. The board of the floor game, and scores that are hidden, differ between them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::floor::FloorView;
use super::jobs::job_card;
use super::scores::{Rescued, Standings};
use crate::field::EndedBy;
use crate::game::{Ending, Game, Mode, Options, Phase, Plan, Play, Round, Stage};
use crate::rules::{ByTeam, CardId, Colour, CommandId, DeviceId, Language, Millis, Moment, Role, Victor};

#[derive(Serialize, ToSchema)]
pub struct Common<'a> {
    role: &'static str,
    /// A helper's job, in three sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    job: Vec<String>,
    seq: u64,
    name: String,
    language: Language,
    /// Pages fetch the rulebook again only when this changes.
    rulebook_seq: u64,
    /// When this changes, pages forget the names that they have stored.
    erased_seq: u64,
    mode: Mode,
    sides: ByTeam<Side>,
    options: Options,
    phase: Phase,
    round: u32,
    rounds: u32,
    ended_by: Option<EndedBy>,
    winner: Option<Victor>,
    /// The winner depends on a round whose cards nobody counted.
    winner_estimate: bool,
    roll_call: Option<RollCall>,
    /// The latest command from each of this role's devices.
    answered: BTreeMap<&'a DeviceId, &'a CommandId>,
    #[serde(flatten)]
    floor: Option<FloorView<'a>>,
    #[serde(flatten)]
    current: RoundView<'a>,
    #[serde(flatten)]
    standings: Standings,
    /// The scoreboard is not told of it while scores are hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    rescue: Option<Rescued>,
}

/// The current round on the field. A game on the floor has the default, with the rulebook's figures as its plan.
#[derive(Default, Serialize, ToSchema)]
struct RoundView<'a> {
    /// Losers keep their cards, and are prisoners until they are freed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    jail: bool,
    /// Losers keep their cards, and hand over a life.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lives: bool,
    plan: PlanView<'a>,
    clock: Clock,
    /// When time ran out, on the game's own clock. A pause that a phone still holds can take that back.
    #[serde(skip_serializing_if = "Option::is_none")]
    ran_out_at_ms: Option<Millis>,
    /// The server learned of this phase well after it began, so its whistle is not to be sounded.
    heard_late: bool,
    unlocked: Vec<&'a CardId>,
    ending: Option<&'a Ending>,
    /// The flag or capture that stopped the clock has been undone or struck off, and no other stands.
    ending_undone: bool,
    /// How often this round has been reopened.
    reopenings: usize,
}

#[derive(Default, Serialize, ToSchema)]
struct Side {
    name: String,
    colour: Colour,
}

#[derive(Default, Serialize, ToSchema)]
pub struct PlanView<'a> {
    length_ms: Millis,
    flag_points: Option<i64>,
    late_cards: Vec<LateCard<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LateCard<'a> {
    card: &'a CardId,
    /// The time left on the clock at its release.
    at_remaining_ms: Millis,
}

/// True at the moment of sending.
#[derive(Default, Serialize, ToSchema)]
pub struct Clock {
    remaining_ms: Millis,
    running: bool,
    starts_in_ms: Option<Millis>,
}

#[derive(Serialize, ToSchema)]
struct RollCall {
    present: usize,
    expected: usize,
    /// Everyone must come in now. Otherwise it is a calm head count.
    alarm: bool,
}

pub fn are_scores_hidden(game: &Game, viewer: Role) -> bool {
    game.options.scores_hidden && matches!(viewer, Role::Scoreboard | Role::Captain(_))
}

impl<'a> Common<'a> {
    pub fn of(game: &'a Game, role: Role, now: Moment) -> Self {
        let (current, floor) = match &game.play {
            Play::Field(rounds) => (RoundView::of(&rounds.current, now.max(game.latest)), None),
            Play::Floor(games) => {
                let Plan { length_ms, flag_points, .. } = Plan::by_the_book(game.rules(), games.current.number);
                let plan = PlanView { length_ms, flag_points, late_cards: Vec::new() };
                (RoundView { plan, ..RoundView::default() }, Some(FloorView::of(game, &games.current.bout, role)))
            }
        };
        let (hidden, rescue) =
            (are_scores_hidden(game, role), game.round().and_then(|round| Rescued::latest(round, now)));
        Common {
            role: role.job(),
            job: job_card(game, role),
            seq: game.seq,
            name: game.name(),
            language: game.language,
            rulebook_seq: game.rulebook_seq,
            erased_seq: game.erased_seq,
            mode: game.mode(),
            sides: game.teams().by_team(|team| Side { name: game.team_name(team), colour: game.roster.colours[team] }),
            options: game.options,
            phase: game.phase(),
            round: game.play.number(),
            rounds: game.rounds_planned,
            current,
            standings: if hidden { Standings::default() } else { Standings::of(game) },
            rescue: rescue.filter(|_| !hidden || role != Role::Scoreboard),
            ended_by: game.play.standing().ended_by,
            winner: game.winner(),
            winner_estimate: game.has_estimated_winner(),
            roll_call: game.roll_call.opened.map(|_| RollCall {
                present: game.roster.on_site().filter(|player| game.roll_call.is_present(&player.id)).count(),
                expected: game.roster.on_site().count(),
                alarm: game.roll_call.is_alarm(),
            }),
            answered: game.receipts.latest_of(role).collect(),
            floor,
        }
    }
}

impl<'a> RoundView<'a> {
    fn of(round: &'a Round, now: Moment) -> Self {
        let whistle = round.timing.whistle().filter(|_| round.confirmed.is_none());
        RoundView {
            jail: round.rules.has_jail(),
            lives: round.rules.has_lives(),
            plan: PlanView::of(round),
            clock: Clock::of(round, now),
            ran_out_at_ms: whistle.filter(|(_, by)| *by == EndedBy::Time).map(|(at, _)| at.in_millis()),
            heard_late: round.timing.is_heard_late(),
            unlocked: round.clock().unlocked.keys().collect(),
            ending: round.account().ending.as_ref(),
            ending_undone: round.is_ending_undone(),
            reopenings: round.clock().reopenings,
        }
    }
}

impl<'a> PlanView<'a> {
    pub fn of(Round { plan, rules, .. }: &'a Round) -> Self {
        let late_cards =
            plan.releases(rules).map(|(card, window)| LateCard { card: &card.id, at_remaining_ms: window });
        PlanView { length_ms: plan.length_ms, flag_points: plan.flag_points, late_cards: late_cards.collect() }
    }
}

impl Clock {
    pub fn of(round: &Round, now: Moment) -> Clock {
        let stage = round.clock().stage;
        let starts = if let Stage::Setup { starts } = stage { starts } else { None };
        Clock {
            remaining_ms: round.timing.remaining(now),
            running: matches!(stage, Stage::Running { .. }),
            starts_in_ms: starts.map(|starts| (starts - now).max(0)),
        }
    }
}
