//! A round's score as a race: the order in which the piles are turned over. The scoreboard sets the pace.

use std::collections::VecDeque;

use serde::Serialize;
use utoipa::ToSchema;

use super::Face;
use crate::game::{Game, Round};
use crate::rules::{ByTeam, Card, DuelTable, Millis, Team, Victor, Winner};

/// The teams share these, and a larger pile is turned over several cards at a time.
const TURNS: u32 = 32;

#[derive(Serialize, ToSchema)]
pub struct Race<'a> {
    pub round: u32,
    /// A team's turns add up to its points in the round.
    turns: Vec<Turn<'a>>,
    /// The totals before the round. Null where the game goes by rounds won.
    before: Option<ByTeam<i64>>,
    /// The winner of the game has been kept secret, and the totals at the end of this race tell it.
    decides_game: bool,
    /// Of the round.
    winner: Victor,
    /// It wins whatever the points.
    outright: bool,
    estimate: ByTeam<bool>,
    /// Whether each team's total, with this round in it, is an estimate.
    totals_estimate: ByTeam<bool>,
    /// Piles are of prisoners.
    jail: bool,
    /// On the game's own clock, so it differs each time that the race is put up.
    at_ms: Millis,
    /// True at the moment of sending.
    pub age_ms: Millis,
}

#[derive(Serialize, ToSchema)]
struct Turn<'a> {
    team: Team,
    what: Turned,
    /// Null for what is no card, and where ranks are not shown or were not counted.
    face: Option<Face<'a>>,
    /// How many cards leave the pile.
    count: u32,
    points: i64,
}

/// In the order in which they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Turned {
    Cards,
    Adjustment,
    /// A card whose capture ends a round.
    Prize,
    Flag,
}

impl<'a> Race<'a> {
    pub fn of(game: &Game, round: &'a Round, is_finale: bool) -> Self {
        let (after, points) = (game.totals_after(round.number), round.points());
        let before =
            (game.rules().winner == Winner::Points).then(|| game.teams().by_team(|team| after[team] - points[team]));
        let head_start = before.filter(|_| is_finale);
        let duels = DuelTable::of(&round.rules);
        let piles = game.teams().by_team(|team| turns_of(game, round, &duels, team));
        let at_ms = game.screen.shown_at.in_millis();
        Race {
            round: round.number,
            turns: chase(piles, head_start.unwrap_or_default()),
            before,
            decides_game: head_start.is_some(),
            winner: round.ahead(),
            outright: round.outright().is_some(),
            estimate: game.estimates(round),
            totals_estimate: game.estimated_totals(round.number),
            jail: round.rules.has_jail(),
            at_ms,
            age_ms: 0,
        }
    }
}

/// All that one team scored, with the best kept for last.
fn turns_of<'a>(game: &Game, round: &'a Round, duels: &DuelTable, team: Team) -> VecDeque<Turn<'a>> {
    let haul = &round.score().hauls[team];
    let shown = round.rules.cards.iter().filter(|_| game.options.show_ranks);
    let mut ranked: Vec<(&Card, u32)> = shown.filter_map(|card| Some((card, *haul.cards.get(&card.id)?))).collect();
    ranked.sort_by_key(|(card, _)| (card.points, card.strength));

    // Cards without a face share their points evenly, since a card's own points would tell its rank.
    let faceless = haul.size() - ranked.iter().map(|(_, count)| count).sum::<u32>();
    let their_points =
        haul.card_points - ranked.iter().map(|(card, count)| card.points * i64::from(*count)).sum::<i64>();
    let ranked = ranked.into_iter().map(|(card, count)| (Some(card), count, card.points * i64::from(count)));

    let at_a_time = haul.size().div_ceil(TURNS / round.teams.count() as u32).max(1);
    let mut turns = Vec::new();
    for (card, count, points) in [(None, faceless, their_points)].into_iter().chain(ranked) {
        let is_prize = card.is_some_and(|card| card.enough_to_end(round.teams).is_some_and(|needed| count >= needed));
        let what = if is_prize { Turned::Prize } else { Turned::Cards };
        let worth = |cards: u32| points * i64::from(cards) / i64::from(count);
        let step = if is_prize { count } else { at_a_time };
        turns.extend((0..count).step_by(step as usize).map(|from| {
            let to = count.min(from + step);
            let face = card.map(|card| Face::of(duels, card));
            Turn { team, what, face, count: to - from, points: worth(to) - worth(from) }
        }));
    }
    let extra = |what, points| Turn { team, what, face: None, count: 0, points };
    let adjustment = round.adjustment(team);
    if adjustment != 0 {
        turns.push(extra(Turned::Adjustment, adjustment));
    }
    if haul.flag {
        turns.push(extra(Turned::Flag, haul.flag_points));
    }
    turns.sort_by_key(|turn| turn.what);
    turns.into()
}

/// Whoever is behind turns the next card, so the lead changes hands as often as these piles allow.
fn chase(mut piles: ByTeam<VecDeque<Turn<'_>>>, mut scores: ByTeam<i64>) -> Vec<Turn<'_>> {
    let mut turns: Vec<Turn> = Vec::new();
    loop {
        let went_last = |team| turns.last().is_some_and(|last| last.team == team);
        let next = piles.values().filter_map(|pile| pile.front());
        let team = next.min_by_key(|turn| (turn.what, scores[turn.team], went_last(turn.team))).map(|turn| turn.team);
        let Some(turn) = team.and_then(|team| piles[team].pop_front()) else { return turns };
        scores[turn.team] += turn.points;
        turns.push(turn);
    }
}
