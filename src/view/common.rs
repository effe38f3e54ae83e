//! What is in every role's view. Only the board of the floor game differs between them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::floor::FloorView;
use crate::game::{EndedBy, Ending, Game, Mode, Options, Phase, Plan, Round, Stage};
use crate::rules::{ByTeam, CardId, Colour, CommandId, DeviceId, Language, Millis, Moment, Role, Victor};

#[derive(Serialize, ToSchema)]
pub struct Common<'a> {
    role: &'static str,
    seq: u64,
    name: String,
    language: Language,
    /// Pages fetch the rulebook again only when this changes.
    rulebook_seq: u64,
    /// When this changes, pages forget the names that they have stored.
    erased_seq: u64,
    mode: Mode,
    /// Losers keep their cards, and are prisoners until they are freed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    jail: bool,
    sides: ByTeam<Side>,
    options: Options,
    phase: Phase,
    round: u32,
    rounds: u32,
    plan: PlanView<'a>,
    clock: Clock,
    /// When time ran out, on the game's own clock. A pause that a phone still holds can take that back.
    #[serde(skip_serializing_if = "Option::is_none")]
    ran_out_at_ms: Option<Millis>,
    /// The server learned of this phase well after it began, so its whistle is not to be sounded.
    heard_late: bool,
    unlocked: Vec<&'a CardId>,
    ended_by: Option<EndedBy>,
    ending: Option<&'a Ending>,
    /// The flag or capture that stopped the clock has been undone or struck off, and no other stands.
    ending_undone: bool,
    /// How often this round has been reopened.
    reopenings: usize,
    winner: Option<Victor>,
    /// The winner depends on a round whose cards nobody counted.
    winner_estimate: bool,
    roll_call: Option<RollCall>,
    /// The latest command from each of this role's devices.
    answered: BTreeMap<&'a DeviceId, &'a CommandId>,
    #[serde(flatten)]
    floor: Option<FloorView<'a>>,
}

#[derive(Serialize, ToSchema)]
struct Side {
    name: String,
    colour: Colour,
}

#[derive(Serialize, ToSchema)]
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

impl<'a> Common<'a> {
    pub fn of(game: &'a Game, role: Role, now: Moment) -> Self {
        let round = game.round();
        let whistle = round.filter(|round| round.confirmed.is_none()).and_then(|round| round.timing.whistle());
        Common {
            role: role.job(),
            seq: game.seq,
            name: game.name(),
            language: game.language,
            rulebook_seq: game.rulebook_seq,
            erased_seq: game.erased_seq,
            mode: game.mode(),
            jail: round.is_some_and(|round| round.rules.has_jail()),
            sides: game.teams().by_team(|team| Side { name: game.team_name(team), colour: game.roster.colours[team] }),
            options: game.options,
            phase: game.phase(),
            round: game.play.number(),
            rounds: game.rounds_planned,
            plan: PlanView::of(&game.plan(), round),
            clock: Clock::of(game, now),
            ran_out_at_ms: whistle.filter(|(_, by)| *by == EndedBy::Time).map(|(at, _)| at.in_millis()),
            heard_late: round.is_some_and(|round| round.timing.is_heard_late()),
            unlocked: round.into_iter().flat_map(|round| round.clock().unlocked.keys()).collect(),
            ended_by: game.play.standing().ended_by,
            ending: round.and_then(|round| round.account().ending.as_ref()),
            ending_undone: round.is_some_and(Round::is_ending_undone),
            reopenings: round.map_or(0, |round| round.clock().reopenings),
            winner: game.winner(),
            winner_estimate: game.has_estimated_winner(),
            roll_call: game.roll_call.opened.map(|_| RollCall {
                present: game.roster.on_site().filter(|player| game.roll_call.is_present(&player.id)).count(),
                expected: game.roster.on_site().count(),
                alarm: game.roll_call.is_alarm(),
            }),
            answered: game.receipts.latest_of(role).collect(),
            floor: FloorView::of(game, role),
        }
    }
}

impl<'a> PlanView<'a> {
    pub fn of(plan: &Plan, round: Option<&'a Round>) -> Self {
        let late_cards = round.into_iter().flat_map(|round| round.plan.releases(&round.rules));
        let late_cards = late_cards.map(|(card, window)| LateCard { card: &card.id, at_remaining_ms: window });
        PlanView { length_ms: plan.length_ms, flag_points: plan.flag_points, late_cards: late_cards.collect() }
    }
}

impl Clock {
    pub fn of(game: &Game, now: Moment) -> Clock {
        let Some(round) = game.round() else { return Clock::default() };
        let now = now.max(game.latest);
        let starts = match round.clock().stage {
            Stage::Setup { starts } => starts,
            _ => None,
        };
        Clock {
            remaining_ms: round.timing.remaining(now),
            running: matches!(round.clock().stage, Stage::Running { .. }),
            starts_in_ms: starts.map(|starts| (starts - now).max(0)),
        }
    }
}
