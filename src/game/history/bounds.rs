//! What an imported game must keep within. Replay trusts its log, so a file from outside is held to what commands can do.

use crate::field::{Claim, Haul, Report};
use crate::game::decide::{MOST_EVER_LISTED, MOST_MOVES};
use crate::game::event::{Entry, Event};
use crate::game::parts::REPORTS_A_ROUND;
use crate::game::play::{Call, MOST_WHISTLES, Play, Round, RoundEvent};
use crate::game::state::Game;
use crate::rules::{MOST_ROUNDS, Role};

/// The first release could be made to play on past the last round, and those games must still open.
const MOST_STORED_ROUNDS: u32 = 10 * MOST_ROUNDS;
const MOST_COPIES_IN_A_HAUL: u32 = 20_000;
/// A start, and the stop for a flag that was reported before it.
const MOST_WHISTLES_AN_ENTRY: usize = 2;

/// What an imported game has too much of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Excess {
    Rounds,
    Players,
    Reports,
    Whistles,
    Moves,
    History,
}

/// The limit that no game made by commands could be past, and that this one is.
pub(super) fn excess(game: &Game) -> Option<Excess> {
    let most_reports = REPORTS_A_ROUND.shared + Role::all(game.teams()).count() * REPORTS_A_ROUND.reserve;
    let moves = if let Play::Floor(games) = &game.play { games.current.bout.moves.len() } else { 0 };
    let limits = [
        (Excess::Rounds, game.play.number() > MOST_STORED_ROUNDS),
        (Excess::Players, game.roster.ever_on_the_list().len() > MOST_EVER_LISTED),
        (Excess::Reports, game.rounds_with_reports().any(|round| reports_held(round) > most_reports)),
        (Excess::Whistles, game.rounds_with_reports().any(|round| round.timing.whistles.len() > 2 * MOST_WHISTLES)),
        (Excess::Moves, moves > MOST_MOVES),
    ];
    limits.into_iter().find_map(|(excess, is_past)| is_past.then_some(excess))
}

fn reports_held(Round { ledger, for_review, .. }: &Round) -> usize {
    ledger.standing().len() + ledger.voided().len() + for_review.rejected.len() + for_review.late.len()
}

/// Whether its rules and rounds are within what any game can have.
pub fn is_playable(entry: &Entry) -> bool {
    let in_rounds = entry.events.iter().filter_map(Event::of_round);
    let whistles = in_rounds.filter(|(_, event)| matches!(event, RoundEvent::Whistled { .. }));
    let is_within_limits = |event: &Event| match event {
        Event::RulebookSet { rulebook } => rulebook.is_within_limits(),
        Event::RoundsPlanned { rounds: round } | Event::Round { round, .. } => *round <= MOST_STORED_ROUNDS,
        _ => true,
    };
    whistles.count() <= MOST_WHISTLES_AN_ENTRY && entry.events.iter().all(is_within_limits)
}

/// Whether its points, lengths of time and numbers of cards are so small that no sum of them can overflow.
pub fn can_be_summed(event: &Event) -> bool {
    let small = |amount: &i64| amount.unsigned_abs() <= u32::MAX.into();
    let small_haul = |haul: &Haul| {
        let are_few = haul.cards.values().chain([&haul.unsorted]).all(|copies| *copies <= MOST_COPIES_IN_A_HAUL);
        are_few && haul.flags_taken() <= MOST_COPIES_IN_A_HAUL && small(&haul.card_points) && small(&haul.flag_points)
    };
    let small_claim = |report: &Report| match &report.claim {
        Claim::Adjust { points, .. } => small(points),
        Claim::AcceptLate { points, score } => points.values().all(small) && score.hauls.values().all(small_haul),
        _ => true,
    };
    let Some((_, event)) = event.of_round() else {
        return !matches!(event, Event::RulebookSet { rulebook } if !rulebook.flag_points.iter().all(small));
    };
    match event {
        RoundEvent::RoundPlanned { plan, .. } => small(&plan.length_ms) && plan.flag_points.iter().all(small),
        RoundEvent::Whistled { whistle } => match whistle.call {
            Call::SetClock { remaining_ms } | Call::Reopen { remaining_ms: Some(remaining_ms), .. } => {
                small(&remaining_ms)
            }
            _ => true,
        },
        RoundEvent::Accounted { revision } => revision.score.hauls.values().all(small_haul),
        RoundEvent::ScoreChanged { change } => change.points.values().all(small),
        other => other.report().is_none_or(small_claim),
    }
}
