//! What a team took in a round, and what that is worth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{ByTeam, Card, CardId, Moment, Rulebook, Team, Teams};

/// What a round is played under.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub rules: &'a Rulebook,
    pub teams: Teams,
    pub flag_points: Option<i64>,
    pub started: Option<Moment>,
}

impl Terms<'_> {
    /// How many of a card, or of its lives, one team can take: all that the other decks hold.
    pub fn most_of(&self, card: &Card) -> u32 {
        card.count * card.lives * self.teams.opponents()
    }

    pub fn most_flags(&self) -> u32 {
        self.rules.flags * self.teams.opponents()
    }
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
    /// How many flags, in place of `flag`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flags: Option<u32>,
}

impl Count {
    /// `None` leaves it to the flag reports.
    pub fn flags_taken(&self) -> Option<u32> {
        self.flags.or(self.flag.map(u32::from))
    }

    /// What it comes to by itself, with no flag unless it names one.
    pub fn as_sent(&self, terms: &Terms) -> Haul {
        Haul::new(&self.cards, self.unsorted, self.flags_taken().unwrap_or(0), terms)
    }

    pub fn with_flags(self, flags: Option<u32>) -> Count {
        Count { flag: flags.map(|flags| flags > 0), flags: flags.filter(|flags| *flags > 1), ..self }
    }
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
    /// How many flags, where that is more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flags: Option<u32>,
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

    /// Whether more than one team has a flag, although the first ends the round.
    pub fn has_rival_flags(&self, rules: &Rulebook) -> bool {
        rules.flag_ends_round && self.hauls.values().filter(|haul| haul.flag).count() > 1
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
    /// Leaves out what the decks cannot hold.
    pub fn new(claimed: &Cards, unsorted: u32, flags: u32, terms: &Terms) -> Haul {
        let mut haul = Haul::default().with_flags(flags, terms);
        for card in &terms.rules.cards {
            let taken = copies(claimed, &card.id).min(terms.most_of(card));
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

    pub fn with_flags(self, flags: u32, terms: &Terms) -> Haul {
        let flags = flags.min(terms.most_flags());
        let flag_points = terms.flag_points.unwrap_or(0) * i64::from(flags);
        Haul { flag: flags > 0, flags: (flags > 1).then_some(flags), flag_points, ..self }
    }

    pub fn flags_taken(&self) -> u32 {
        self.flags.unwrap_or(self.flag.into())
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
        if by_rank { self == other } else { (self.size(), self.flags_taken()) == (other.size(), other.flags_taken()) }
    }

    /// With one prisoner fewer: one with this card, or else one who was not sorted by rank.
    pub fn without_one(&self, card: Option<&CardId>, terms: &Terms) -> Haul {
        let (mut cards, mut unsorted) = (self.cards.clone(), self.unsorted);
        let sorted = card.and_then(|card| cards.get_mut(card)).unwrap_or(&mut unsorted);
        *sorted = sorted.saturating_sub(1);
        Haul::new(&cards, unsorted, self.flags_taken(), terms)
    }
}

/// How many cards that end no round are left in the other decks beside `sorted`.
pub fn room_for_unsorted(sorted: &Cards, terms: &Terms) -> u32 {
    let ordinary = terms.rules.cards.iter().filter(|card| card.capture.is_none());
    ordinary.map(|card| terms.most_of(card).saturating_sub(copies(sorted, &card.id))).sum()
}
