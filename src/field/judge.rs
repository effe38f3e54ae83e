//! Whether a report is allowed, judged at the time when it was made.

use std::collections::BTreeMap;

use super::haul::room_for_unsorted;
use super::{Base, Claim, Count, Duellist, Report, Terms};
use crate::rules::{Card, CardId, Moment, Outcome, PlayerId, Refusal, Rulebook, Ruling, ensure};

/// The verdict on a tag. `decided` is the referee's own, and is used only where the rulebook leaves it to them.
pub fn rule_on_tag(
    rules: &Rulebook,
    tagger: &Duellist,
    tagged: &Duellist,
    decided: Option<Outcome>,
) -> Result<Outcome, Refusal> {
    let (attacker, defender) = (rules.known_card(&tagger.card)?, rules.known_card(&tagged.card)?);
    ensure(tagger.team != tagged.team, Refusal::SameTeam)?;
    match rules.duel(attacker, defender) {
        Ruling::Decided(outcome) => Ok(outcome),
        Ruling::CannotTag => Err(Refusal::CannotTag { card: attacker.into() }),
        Ruling::RefereeDecides => decided.ok_or(Refusal::OutcomeNeeded),
    }
}

/// How the round stood when a report was made.
pub struct Conditions<'a> {
    pub terms: Terms<'a>,
    pub report: &'a Report,
    pub unlocked: &'a BTreeMap<CardId, Moment>,
    /// It tells of play, and has waited in a phone. Another phone may still hold the deal or the whistle that makes sense
    /// of it, so it is not held to the hands or the clock as the server knows them.
    pub believed: bool,
}

impl Conditions<'_> {
    /// `base` is the base that the claim concerns, as it stood then. `force` means "I am holding the card".
    pub fn judge(&self, base: &Base, force: bool) -> Result<(), Refusal> {
        let rules = self.terms.rules;
        match &self.report.claim {
            Claim::Deal { player, card, .. } => self.judge_new_card(base, player, card, false, force),
            Claim::Swap { player, card, .. } => self.judge_new_card(base, player, card, true, force),
            // The rescue that lets them be caught again may still be in the jailers' phone.
            Claim::Lost { player, .. } if base.jailed.contains_key(player) => Ok(()),
            Claim::Freed { .. } => ensure(rules.has_jail(), Refusal::NoJail).and_then(|()| self.started()),
            Claim::Lost { player, .. } => {
                self.started().and_then(|()| self.has_card(base, player))?;
                ensure(self.believed || !base.has_noted_last_life(player, rules), Refusal::OutOfLives)
            }
            Claim::PassCard { exchange: true, .. } if self.terms.in_play(self.report) => Err(Refusal::ExchangeInPlay),
            Claim::PassCard { from, to, .. } => {
                self.has_card(base, from)?;
                if from == to { Ok(()) } else { self.may_part_with_card(base, to) }
            }
            Claim::HandIn { card, .. } => self.started().and_then(|()| self.released(rules.known_card(card)?)),
            Claim::Tag { tagger, tagged, .. } => {
                self.started()?;
                [tagger, tagged].into_iter().try_for_each(|side| self.released(rules.known_card(&side.card)?))
            }
            Claim::Flag { which, .. } | Claim::AllegedFlag { which, .. } => {
                self.started().and_then(|()| self.has_flag())?;
                ensure(
                    (1..=rules.flags).contains(&which.number.unwrap_or(1)),
                    Refusal::NoSuchFlag { most: rules.flags },
                )
            }
            Claim::Count { count, .. } => self.judge_count(count),
            Claim::Uphold { .. } => self.started(),
            Claim::HandBack { .. }
            | Claim::Ready { .. }
            | Claim::StopTracking { .. }
            | Claim::Adjust { .. }
            | Claim::AcceptLate { .. }
            | Claim::Undo { .. } => Ok(()),
        }
    }

    fn judge_count(&self, count: &Count) -> Result<(), Refusal> {
        let (rules, Count { cards, unsorted, .. }) = (self.terms.rules, count);
        for (id, &counted) in cards {
            let card = rules.known_card(id)?;
            let most = self.terms.most_of(card);
            ensure(counted <= most, Refusal::TooManyOfCard { card: card.into(), counted, most })?;
        }
        if *unsorted > 0 {
            ensure(rules.points_of_every_card().is_some(), Refusal::RanksNeeded)?;
            ensure(*unsorted <= room_for_unsorted(cards, &self.terms), Refusal::TooManyCards)?;
        }
        self.started()?;
        let (flags, most) = (count.flags_taken().unwrap_or(0), self.terms.most_flags());
        if flags > 0 {
            self.has_flag()?;
        }
        ensure(flags <= most, Refusal::TooManyFlags { most })
    }

    fn may_part_with_card(&self, base: &Base, player: &PlayerId) -> Result<(), Refusal> {
        match base.card_of(player).and_then(|id| self.terms.rules.card(id)) {
            Some(card) if card.required && self.terms.in_play(self.report) => {
                Err(Refusal::NeverSwapped { card: card.into() })
            }
            _ => Ok(()),
        }
    }

    fn judge_new_card(
        &self,
        base: &Base,
        player: &PlayerId,
        card: &CardId,
        swapping: bool,
        force: bool,
    ) -> Result<(), Refusal> {
        let rules = self.terms.rules;
        let card = rules.known_card(card)?;
        let held = base.card_of(player).and_then(|id| rules.card(id));
        let in_play = self.terms.in_play(self.report);
        if swapping {
            self.has_card(base, player)?;
            ensure(rules.allows_swaps() || !in_play, Refusal::NoSwaps)?;
        }
        ensure(self.believed || base.lives_left(player, rules) != Some(0), Refusal::OutOfLives)?;
        self.may_part_with_card(base, player)?;
        self.released(card)?;
        let gets_own_back = (swapping || !in_play) && held.is_some_and(|held| held.id == card.id);
        ensure(force || gets_own_back || base.pool(card) > 0, Refusal::PoolEmpty { card: card.into() })
    }

    fn started(&self) -> Result<(), Refusal> {
        ensure(self.terms.in_play(self.report), Refusal::BeforeTheStart)
    }

    fn has_flag(&self) -> Result<(), Refusal> {
        ensure(self.terms.flag_points.is_some(), Refusal::NoFlag)
    }

    /// With no start known there is no clock to go by.
    fn released(&self, card: &Card) -> Result<(), Refusal> {
        let released = card.unlock.is_none()
            || self.believed
            || (self.report.held && self.terms.started.is_none())
            || self.unlocked.get(&card.id).is_some_and(|&since| since <= self.report.at);
        ensure(released, Refusal::CardLocked { card: card.into() })
    }

    fn has_card(&self, base: &Base, player: &PlayerId) -> Result<(), Refusal> {
        ensure(self.believed || base.card_of(player).is_some(), Refusal::NoCard)
    }
}
