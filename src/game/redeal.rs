//! Who needs a new card when the rules change after the deal.

use foldhash::HashSet;

use super::Game;
use crate::field::Claim;
use crate::rules::{PlayerId, Rulebook, Team};

impl Game {
    /// The players whose cards would not be in the starting deck of `rules`, in the roster's order. Where a card's count
    /// is cut, those who were dealt it first keep it.
    pub fn losing_cards_under(&self, rules: &Rulebook, team: Team) -> Vec<&PlayerId> {
        let Some(round) = self.round().filter(|round| round.clock.started.is_none()) else { return Vec::new() };
        let hands = &round.tally().sides[team].base.hands;
        let loses = |player: &&PlayerId| {
            let Some(hand) = hands.get(*player) else { return false };
            let Some(card) = rules.in_deck().find(|card| card.id == hand.card && card.unlock.is_none()) else {
                return true;
            };
            // A captain may deal more than the count by force, and that stands while the count does.
            let is_cut = round.rules.card(&card.id).is_some_and(|before| card.count < before.count);
            let earlier = hands.values().filter(|other| other.card == hand.card && other.since < hand.since);
            is_cut && earlier.count() >= card.count as usize
        };
        self.roster.listed().map(|player| &player.id).filter(loses).collect()
    }

    /// The players whose card a change of rules has done away with, and who have not been dealt another.
    pub fn awaiting_redeal(&self, team: Team) -> Vec<&PlayerId> {
        let Some(round) = self.round() else { return Vec::new() };
        let reports = round.ledger.standing().iter();
        let by_rules =
            reports.filter(|report| self.receipts.get(&report.id).is_some_and(|it| it.kind == "set_rulebook"));
        let handed_back: HashSet<&PlayerId> = by_rules
            .flat_map(|report| if let Claim::HandBack { players } = &report.claim { &players[..] } else { &[] })
            .collect();
        // Undoing a swap can bring such a card back.
        let still_holding = self.losing_cards_under(&round.rules, team);
        let base = &round.tally().sides[team].base;
        let awaits =
            |id: &&PlayerId| still_holding.contains(id) || (handed_back.contains(id) && base.card_of(id).is_none());
        self.roster.playing().filter(|player| player.team == team).map(|player| &player.id).filter(awaits).collect()
    }
}
