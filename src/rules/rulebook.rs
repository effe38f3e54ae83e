//! A rulebook: the cards, who beats whom, and the shape of an evening.
//!
//! New rulebooks come through `reader`. A stored one is deserialised unchecked, so that a check added later never
//! shuts out an old game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{CardId, Teams};

/// The rulebooks that come with the program, by id. The first is the default.
pub const BUILT_IN: [(&str, &str); 7] = [
    ("human-stratego", include_str!("../../static/rulebooks/human-stratego.toml")),
    ("classic", include_str!("../../static/rulebooks/classic.toml")),
    ("levend-stratego", include_str!("../../static/rulebooks/levend-stratego.toml")),
    ("scout-chits", include_str!("../../static/rulebooks/scout-chits.toml")),
    ("prisoners", include_str!("../../static/rulebooks/prisoners.toml")),
    ("life-points", include_str!("../../static/rulebooks/life-points.toml")),
    ("woodland", include_str!("../../static/rulebooks/woodland.toml")),
];

fn one() -> u32 {
    1
}

fn is_one(number: &u32) -> bool {
    *number == 1
}

fn yes() -> bool {
    true
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rulebook {
    pub name: String,
    pub rounds: u32,
    pub round_minutes: u32,
    /// `None` means that there is no flag to find.
    pub flag_points: Option<i64>,
    pub flag_wins: bool,
    /// The flag counts only once it is brought home.
    #[serde(default)]
    pub flag_carried: bool,
    /// How many each team has.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub flags: u32,
    /// Otherwise a flag scores, and play goes on.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub flag_ends_round: bool,
    #[serde(default)]
    pub on_loss: OnLoss,
    pub tie: Tie,
    pub winner: Winner,
    pub dealing: Dealing,
    pub swaps: bool,
    pub cards: Vec<Card>,
    pub duels: Vec<Exception>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Card {
    pub id: CardId,
    pub name: String,
    /// Of its name, in a language that has genders.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
    pub count: u32,
    /// Its count before the deck was first fitted, so that fitting again starts from the same proportions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fitted_from: Option<u32>,
    pub points: i64,
    pub strength: i64,
    pub insignia: Insignia,
    /// An emoji that is shown in place of the insignia. It is typed text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    /// How many times it can be lost. It is 1 unless the game is played with lives.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub lives: u32,
    /// Must be in play, and is never swapped.
    pub required: bool,
    pub capture: Option<Capture>,
    /// How many must be captured for `capture` to apply.
    #[serde(default, skip_serializing_if = "CaptureNeeds::is_one")]
    pub capture_needs: CaptureNeeds,
    pub can_tag: bool,
    /// With a jail, its holder is the one who can free prisoners. If no card is, anyone can.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub frees: bool,
    pub moves: Moves,
    pub unlock: Option<Unlock>,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::IntoStaticStr,
    strum::EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// All that a sentence needs of a card. It is stored with answers, which must outlast a change of rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardName {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<Gender>,
}

impl From<&Card> for CardName {
    fn from(card: &Card) -> CardName {
        CardName { name: card.name.clone(), gender: card.gender }
    }
}

/// When a late card is released.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Unlock {
    pub rounds: Vec<u32>,
    pub last_minutes: u32,
}

/// A duel that strength does not decide.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Exception {
    pub card: CardId,
    /// `None` means every card but itself.
    pub against: Option<Vec<CardId>>,
    pub result: DuelResult,
    pub only_when_tagging: bool,
}

macro_rules! choice {
    ($name:ident: $first:ident $(, $other:ident)*) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name {
            #[default]
            $first,
            $($other),*
        }
    };
}

choice!(Tie: BothLose, WalkAway, RefereeDecides);
choice!(Winner: Points, RoundsWon);
choice!(Dealing: Chosen, Random);
choice!(Capture: EndsRound, WinsRound);
choice!(CaptureNeeds: One, All);
choice!(OnLoss: NewCard, Jail, Life);
choice!(Moves: Step, None, Line);
choice!(DuelResult: Wins, WalkAway, BothLose);

impl CaptureNeeds {
    fn is_one(&self) -> bool {
        *self == CaptureNeeds::One
    }
}

impl Card {
    /// How many copies must be captured for the round to end. `None` if no number does.
    pub fn captures_to_end(&self) -> Option<u32> {
        self.capture.map(|_| if self.capture_needs.is_one() { 1 } else { self.count.max(1) })
    }

    /// How many of it, or of its lives, prove that the round is over when one team has them all.
    pub fn enough_to_end(&self, teams: Teams) -> Option<u32> {
        let all_but_last_lives = self.count.max(1) * teams.opponents() * (self.lives - 1);
        self.captures_to_end().map(|copies| if copies == 1 { all_but_last_lives + 1 } else { copies * self.lives })
    }

    /// Whether a single copy's capture ends the round, and a pile of its lives cannot show which copies they came from.
    pub fn hides_last_life(&self, teams: Teams) -> bool {
        self.captures_to_end() == Some(1) && self.enough_to_end(teams) > Some(self.lives)
    }
}

/// The emblem drawn on a card. Each has a symbol of the same name in `templates/parts/insignia.html`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Insignia {
    Crown,
    Stars,
    Star,
    ThreeChevrons,
    TwoChevrons,
    Chevron,
    Shield,
    Binoculars,
    Mask,
    Cutters,
    Bomb,
    Atom,
    Blast,
    Flag,
}

impl Insignia {
    /// For cards that choose none, in the order in which a rulebook lists them.
    pub const LADDER: [Insignia; 8] = [
        Self::Crown,
        Self::Stars,
        Self::Star,
        Self::ThreeChevrons,
        Self::TwoChevrons,
        Self::Chevron,
        Self::Shield,
        Self::Binoculars,
    ];
}

impl Default for Rulebook {
    fn default() -> Self {
        Rulebook::from_toml(BUILT_IN[0].1).expect("the built-in rulebooks are tested")
    }
}

impl Rulebook {
    pub fn built_in(id: &str) -> Option<Rulebook> {
        let (_, toml) = BUILT_IN.iter().find(|(name, _)| *name == id)?;
        Rulebook::from_toml(toml).ok()
    }

    pub fn card(&self, id: &CardId) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == *id)
    }

    /// Falls back on the id, for a card that a change of rules has since removed.
    pub fn card_name(&self, id: &CardId) -> CardName {
        self.card(id).map_or_else(|| CardName { name: id.to_string(), gender: None }, CardName::from)
    }

    pub fn in_deck(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(|card| card.count > 0)
    }

    /// The deck's cards in the order in which children learn them: the strongest first, and the late cards last.
    pub fn ladder(&self) -> Vec<&Card> {
        let mut ladder: Vec<&Card> = self.in_deck().collect();
        ladder.sort_by_key(|card| (card.unlock.is_some(), Reverse(card.strength)));
        ladder
    }

    /// Whether losers wait as prisoners until they are freed.
    pub fn has_jail(&self) -> bool {
        self.on_loss == OnLoss::Jail
    }

    /// Whether losers hand over a life.
    pub fn has_lives(&self) -> bool {
        self.on_loss == OnLoss::Life
    }

    /// Whether a player may swap their card in play. With lives nobody does, since a new card would bring new lives.
    pub fn allows_swaps(&self) -> bool {
        self.swaps && !self.has_lives()
    }

    /// Whether a loser keeps their card, so that each player needs just one for the round.
    pub fn keeps_card(&self) -> bool {
        self.on_loss != OnLoss::NewCard
    }

    /// Whether dealing to a player during play means that they lost this card. One that must be in play is only ever
    /// lost by a report that says so.
    pub fn is_lost_by_deal(&self, held: &CardId) -> bool {
        !self.keeps_card() && !self.card(held).is_some_and(|card| card.required)
    }

    /// Whether this card's capture ends the round, or brings that nearer.
    pub fn ends_round(&self, id: &CardId) -> bool {
        self.card(id).is_some_and(|card| card.capture.is_some())
    }

    /// `None` unless all the cards in the deck are worth the same.
    pub fn points_of_every_card(&self) -> Option<i64> {
        let first = self.in_deck().next()?.points;
        self.in_deck().all(|card| card.points == first).then_some(first)
    }

    pub fn late_cards(&self) -> impl Iterator<Item = (&Card, &Unlock)> {
        self.in_deck().filter_map(|card| Some((card, card.unlock.as_ref()?)))
    }
}
