//! What a team took in a round, and what that is worth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{ByTeam, CardId, Moment, Rulebook, Team, Teams};

/// What a round is played under.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub rules: &'a Rulebook,
    pub teams: Teams,
    pub flag_points: Option<i64>,
    pub started: Option<Moment>,
}

/// How many of each card.
pub type Cards = BTreeMap<CardId, u32>;

/// What somebody who looked at a team's captured cards says. This is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Count {
    pub cards: Cards,
    /// Further cards that were not sorted by rank, where every card is worth the same. None of them ends a round.
    #[serde(default)]
    pub unsorted: u32,
    /// Left out, the flag reports still decide.
    pub flag: Option<bool>,
}

/// What one team took in a round. This is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Haul {
    pub cards: Cards,
    /// Further cards, which a count did not sort by rank.
    #[serde(default)]
    pub unsorted: u32,
    pub card_points: i64,
    pub flag: bool,
    pub flag_points: i64,
}

/// A round's score before adjustments. This is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundScore {
    pub hauls: ByTeam<Haul>,
    /// The team that first won the round outright, whatever the points.
    pub outright: Option<Team>,
}

impl RoundScore {
    pub fn points(&self) -> ByTeam<i64> {
        self.hauls.map(Haul::points)
    }

    /// How many more points each team has here than in `before`.
    pub fn gain_over(&self, before: &RoundScore) -> ByTeam<i64> {
        self.hauls.teams().by_team(|team| self.hauls[team].points() - before.hauls[team].points())
    }
}

pub fn copies(cards: &Cards, card: &CardId) -> u32 {
    cards.get(card).copied().unwrap_or(0)
}

impl Haul {
    /// Leaves out what the deck cannot hold.
    pub fn new(claimed: &Cards, unsorted: u32, flag: bool, terms: &Terms) -> Haul {
        let mut haul = Haul { flag, flag_points: terms.flag_points.filter(|_| flag).unwrap_or(0), ..Haul::default() };
        for card in &terms.rules.cards {
            let taken = copies(claimed, &card.id).min(card.count);
            if taken > 0 {
                haul.cards.insert(card.id.clone(), taken);
                haul.card_points += card.points * i64::from(taken);
            }
        }
        if let Some(points) = terms.rules.points_of_every_card() {
            haul.unsorted = unsorted.min(room_for_unsorted(&haul.cards, terms));
            haul.card_points += points * i64::from(haul.unsorted);
        }
        haul
    }

    pub fn points(&self) -> i64 {
        self.card_points + self.flag_points
    }

    pub fn size(&self) -> u32 {
        self.cards.values().sum::<u32>() + self.unsorted
    }

    /// Unsorted cards agree with any ranks.
    pub fn agrees_with(&self, other: &Haul) -> bool {
        let by_rank = self.unsorted == 0 && other.unsorted == 0;
        if by_rank { self == other } else { (self.size(), self.flag) == (other.size(), other.flag) }
    }

    /// With one prisoner fewer: one with this card, or else one who was not sorted by rank.
    pub fn without_one(&self, card: Option<&CardId>, terms: &Terms) -> Haul {
        let (mut cards, mut unsorted) = (self.cards.clone(), self.unsorted);
        let sorted = card.and_then(|card| cards.get_mut(card)).unwrap_or(&mut unsorted);
        *sorted = sorted.saturating_sub(1);
        Haul::new(&cards, unsorted, self.flag, terms)
    }
}

/// How many cards that end no round are left in a deck beside `sorted`.
pub fn room_for_unsorted(sorted: &Cards, terms: &Terms) -> u32 {
    let ordinary = terms.rules.cards.iter().filter(|card| card.capture.is_none());
    ordinary.map(|card| card.count.saturating_sub(copies(sorted, &card.id))).sum()
}
