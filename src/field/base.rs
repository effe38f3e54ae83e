//! One team's base: each hand and the pool, from the captain's reports. Only a card's lives also follow the referees' tags.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Cards, Claim, Report, Terms, copies};
use crate::rules::{Card, CardId, CommandId, Moment, PlayerId, Role, Rulebook, Team};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub card: CardId,
    pub since: Moment,
}

/// A card that a player came back without.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BaseLoss {
    pub player: PlayerId,
    pub card: CardId,
    pub at: Moment,
    pub report: CommandId,
}

/// A `freed` report, with whichever of the card and the player the prisoner's own base could add.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rescue {
    pub report: CommandId,
    pub at: Moment,
    pub card: Option<CardId>,
    pub player: Option<PlayerId>,
}

impl Rescue {
    pub fn frees_all(&self) -> bool {
        self.card.is_none() && self.player.is_none()
    }

    /// Where its report stands among the round's, which are in time order.
    pub(super) fn place_in(&self, reports: &[Report]) -> usize {
        reports.partition_point(|report| self.follows(report.at, &report.id))
    }

    pub(super) fn follows(&self, at: Moment, report: &CommandId) -> bool {
        (at, report) < (self.at, &self.report)
    }
}

/// A player's deal, swap or loss, with what a phone out of range needs to undo it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Change {
    pub report: CommandId,
    pub before: Option<CardId>,
    /// The card from before went back to the pool.
    pub returned: bool,
    /// It was made after the start.
    pub in_play: bool,
    /// Only that role and the officials can undo it.
    pub by: Role,
    #[serde(skip)]
    pub at: Moment,
}

/// How many lives the card in a player's hand has lost, by each witness. Either may have missed some.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct LivesLost {
    at_base: u32,
    in_tags: u32,
}

impl LivesLost {
    /// The witness that has seen more is believed.
    fn believed(self) -> u32 {
        self.at_base.max(self.in_tags)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Base {
    pub hands: HashMap<PlayerId, Hand>,
    /// Each player's deals, swaps and losses, oldest first.
    pub changes: HashMap<PlayerId, Vec<Change>>,
    /// In time order. With a jail, only those that no rescue has wiped out.
    pub losses: Vec<BaseLoss>,
    /// The card that each player in jail has again once they are freed.
    pub jailed: HashMap<PlayerId, CardId>,
    /// In time order.
    pub rescues: Vec<Rescue>,
    /// Each card that a player carried in play and no longer holds.
    pub carried: Vec<(PlayerId, CardId)>,
    /// The latest card that must be in play, or that can end the round, and that went back with a player who left, and the report that says so.
    pub shelved: Option<(CardId, CommandId)>,
    /// The lives that each player's card has lost. They go along with the card if it is passed on.
    lives_lost: HashMap<PlayerId, LivesLost>,
    /// Each report with which a player ran out of lives.
    pub last_lives: Vec<CommandId>,
    /// How many of each card are not in the pool, because they are held or have been lost.
    gone: Cards,
}

impl Base {
    /// Takes any list of reports: after a void, a swap to empty hands is a deal, and a loss of no card is nothing.
    pub fn replay(team: Team, reports: &[Report], terms: &Terms) -> Base {
        let mut base = Base::default();
        let own = || reports.iter().filter(|report| report.claim.base().is_none_or(|base| base == team));
        // Whoever had heard the start came after the set-up, even if their phone's date says otherwise.
        for report in own().filter(|it| !terms.in_play(it)).chain(own().filter(|it| terms.in_play(it))) {
            base.follow(team, report, terms);
        }
        base
    }

    fn follow(&mut self, own_team: Team, report: &Report, terms: &Terms) {
        let in_play = terms.in_play(report);
        if let Claim::Deal { player, .. } | Claim::Swap { player, .. } | Claim::Lost { player, .. } = &report.claim {
            self.carried.extend(self.card_of(player).filter(|_| in_play).map(|card| (player.clone(), card.clone())));
        }
        match &report.claim {
            Claim::Deal { player, card, .. } => {
                let lost = in_play
                    && self.card_of(player).map_or(!terms.rules.keeps_card(), |held| terms.rules.is_lost_by_deal(held));
                self.part_with_card(player, report, lost, in_play);
                self.give(player, card, report.at);
            }
            Claim::Swap { player, card, .. } => {
                self.part_with_card(player, report, false, in_play);
                self.give(player, card, report.at);
            }
            Claim::Lost { player, .. } if self.jailed.contains_key(player) => {}
            Claim::Lost { player, .. } if self.has_noted_last_life(player, terms.rules) => {}
            Claim::Lost { player, .. } if in_play && terms.rules.has_lives() => {
                if let Some(hand) = self.hands.get(player).cloned() {
                    self.part_with_card(player, report, true, true);
                    self.hands.insert(player.clone(), hand);
                    self.lose_life(player, report, terms.rules, |lost| lost.at_base += 1);
                }
            }
            Claim::Tag { .. } if terms.rules.has_lives() => {
                let losers = report.claim.losers().filter(|side| side.team == own_team);
                for player in losers.filter_map(|side| side.player.as_ref()) {
                    self.lose_life(player, report, terms.rules, |lost| lost.in_tags += 1);
                }
            }
            Claim::Lost { player, .. } if in_play => {
                let kept = self.card_of(player).filter(|_| terms.rules.has_jail()).cloned();
                self.jailed.extend(kept.map(|card| (player.clone(), card)));
                self.part_with_card(player, report, true, in_play);
            }
            Claim::Freed { team, card, player } if *team == own_team => {
                self.rescue(report, card.as_ref(), player.as_ref())
            }
            Claim::HandBack { players } => {
                for player in players {
                    self.jailed.remove(player);
                    let card = self.hand_over(player).and_then(|id| terms.rules.card(&id));
                    if let Some(card) = card.filter(|card| in_play && (card.required || card.capture.is_some())) {
                        self.shelved = Some((card.id.clone(), report.id.clone()));
                    }
                }
            }
            Claim::PassCard { from, to, exchange, .. } => {
                if let Some(card) = self.hand_over(from) {
                    if let Some(other) = self.hand_over(to).filter(|_| *exchange) {
                        self.give(from, &other, report.at);
                    }
                    self.give(to, &card, report.at);
                    // Each witness goes on from the same number, since neither will tell of the giver's lives again.
                    let lost = self.lives_lost.remove(from).unwrap_or_default().believed();
                    self.lives_lost.insert(to.clone(), LivesLost { at_base: lost, in_tags: lost });
                }
            }
            Claim::Lost { .. }
            | Claim::Freed { .. }
            | Claim::Tag { .. }
            | Claim::HandIn { .. }
            | Claim::Count { .. } => {}
            Claim::Ready { .. } | Claim::StopTracking { .. } | Claim::Flag { .. } | Claim::AllegedFlag { .. } => {}
            Claim::Uphold { .. } | Claim::Adjust { .. } | Claim::AcceptLate { .. } | Claim::Undo { .. } => {}
        }
    }

    /// Where only a card is named, it is whoever with that card has been in jail longest.
    fn rescue(&mut self, report: &Report, card: Option<&CardId>, player: Option<&PlayerId>) {
        let longest_held = || self.losses.iter().find(|loss| Some(&loss.card) == card).map(|loss| &loss.player);
        let player = player.or_else(longest_held).cloned();
        // The jailers would learn a free player's rank from what left their pile, so theirs frees only a known prisoner.
        let secret = |id| self.card_of(id).filter(|_| !matches!(report.by, Role::Captain(_)));
        let card = card.or_else(|| player.as_ref().and_then(|id| self.jailed.get(id).or_else(|| secret(id)))).cloned();
        let rescue = Rescue { report: report.id.clone(), at: report.at, card, player };
        let frees = |player: &PlayerId| rescue.frees_all() || rescue.player.as_ref() == Some(player);
        self.losses.retain(|loss| !frees(&loss.player));
        for (player, card) in self.jailed.extract_if(|player, _| frees(player)).collect::<Vec<_>>() {
            self.changes.remove(&player);
            match self.hands.entry(player) {
                Entry::Occupied(_) => drop(self.gone.entry(card).and_modify(|gone| *gone -= 1)),
                Entry::Vacant(empty) => drop(empty.insert(Hand { card, since: report.at })),
            }
        }
        self.rescues.push(rescue);
    }

    fn part_with_card(&mut self, player: &PlayerId, report: &Report, lost: bool, in_play: bool) {
        let before = if lost { self.hands.remove(player).map(|hand| hand.card) } else { self.take_back(player) };
        if let Some(card) = before.clone().filter(|_| lost) {
            self.losses.push(BaseLoss { player: player.clone(), card, at: report.at, report: report.id.clone() });
        }
        let change =
            Change { report: report.id.clone(), before, returned: !lost, in_play, by: report.by, at: report.at };
        self.changes.entry(player.clone()).or_default().push(change);
    }

    fn lose_life(&mut self, player: &PlayerId, report: &Report, rules: &Rulebook, note: fn(&mut LivesLost)) {
        let before = self.lives_left(player, rules);
        note(self.lives_lost.entry(player.clone()).or_default());
        if (before, self.lives_left(player, rules)) == (Some(1), Some(0)) {
            self.last_lives.push(report.id.clone());
        }
    }

    pub fn lives_lost(&self, player: &PlayerId) -> LivesLost {
        self.lives_lost.get(player).copied().unwrap_or_default()
    }

    /// `None` for a player with no card, and in a game without lives.
    pub fn lives_left(&self, player: &PlayerId, rules: &Rulebook) -> Option<u32> {
        Some(self.lives_on_card(player, rules)?.saturating_sub(self.lives_lost(player).believed()))
    }

    /// Whether the base itself has reported all of a player's lives lost. Until it has, a loss that it reports may be
    /// one that a referee has told of already.
    pub fn has_noted_last_life(&self, player: &PlayerId, rules: &Rulebook) -> bool {
        self.lives_on_card(player, rules).is_some_and(|lives| self.lives_lost(player).at_base >= lives)
    }

    fn lives_on_card(&self, player: &PlayerId, rules: &Rulebook) -> Option<u32> {
        Some(rules.card(self.card_of(player).filter(|_| rules.has_lives())?)?.lives)
    }

    /// Takes a player's card, because they have left or passed it on. Their earlier changes are forgotten, so that a
    /// captain's phone cannot undo past this.
    fn hand_over(&mut self, player: &PlayerId) -> Option<CardId> {
        self.changes.remove(player);
        self.take_back(player)
    }

    fn give(&mut self, player: &PlayerId, card: &CardId, at: Moment) {
        self.hands.insert(player.clone(), Hand { card: card.clone(), since: at });
        *self.gone.entry(card.clone()).or_default() += 1;
    }

    fn take_back(&mut self, player: &PlayerId) -> Option<CardId> {
        let hand = self.hands.remove(player)?;
        self.gone.entry(hand.card.clone()).and_modify(|gone| *gone -= 1);
        Some(hand.card)
    }

    pub fn card_of(&self, player: &PlayerId) -> Option<&CardId> {
        self.hands.get(player).map(|hand| &hand.card)
    }

    /// How many are left to deal. Forced deals can overdraw the deck, but a pool is never below 0.
    pub fn pool(&self, card: &Card) -> u32 {
        card.count.saturating_sub(copies(&self.gone, &card.id))
    }

    pub fn holds(&self, card: &CardId) -> bool {
        self.hands.values().any(|hand| hand.card == *card)
    }
}
