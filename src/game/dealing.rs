//! What captains need to know as they deal: who needs a new card after a change of rules, and who has had a strong one.

use foldhash::{HashMap, HashSet};

use super::command::{CommandKind, ControlKind};
use super::parts::Status;
use super::state::Game;
use crate::field::Claim;
use crate::rules::{PlayerId, Rulebook, Team};

/// The players whose cards would not be in the starting deck of `rules`, in the roster's order. Where a card's count
/// is cut, those who were dealt it first keep it.
pub fn losing_cards_under<'a>(game: &'a Game, rules: &Rulebook, team: Team) -> Vec<&'a PlayerId> {
    let Some(round) = game.round().filter(|round| round.clock().started.is_none()) else { return Vec::new() };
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
    game.roster.listed().map(|player| &player.id).filter(loses).collect()
}

/// The players whose card a change of rules has done away with, and who have not been dealt another.
pub fn awaiting_redeal(game: &Game, team: Team) -> Vec<&PlayerId> {
    let Some(round) = game.round() else { return Vec::new() };
    let reports = round.ledger.standing().iter();
    let by_rules = reports.filter(|report| {
        game.receipts.get(&report.id).is_some_and(|it| it.kind == CommandKind::Control(ControlKind::SetRulebook))
    });
    let handed_back: HashSet<&PlayerId> = by_rules
        .flat_map(|report| if let Claim::HandBack { players } = &report.claim { &players[..] } else { &[] })
        .collect();
    // Undoing a swap can bring such a card back.
    let still_holding = losing_cards_under(game, &round.rules, team);
    let base = &round.tally().sides[team].base;
    let awaits =
        |id: &&PlayerId| still_holding.contains(id) || (handed_back.contains(id) && base.card_of(id).is_none());
    game.roster.playing().filter(|player| player.team == team).map(|player| &player.id).filter(awaits).collect()
}

/// How many strong cards each player has had, with one for the earlier game. Of this round, only the team's own base is read: a
/// player who changed sides must not bring a secret along.
pub fn strong_cards_had(game: &Game, team: Team) -> HashMap<&PlayerId, u32> {
    let earlier = game.rounds().rev().skip(1).flat_map(|round| game.teams().iter().map(move |team| (round, team)));
    let bases = earlier.chain(game.round().map(|round| (round, team)));
    let mut counts = HashMap::default();
    let carried = game.roster.strong_before.iter().map(|player| (player, &1));
    for (player, count) in bases.flat_map(|(round, team)| round.strong_hands(team)).chain(carried) {
        *counts.entry(player).or_default() += count;
    }
    counts
}

/// Those who had a strong card the last time that they played. A running total would hand a newcomer the best card for weeks.
pub(super) fn strong_cards_to_carry(game: &Game) -> Vec<&PlayerId> {
    let played = || game.rounds().filter(|round| round.clock().started.is_some());
    let tonight: Vec<_> = played().flat_map(|round| game.teams().iter().map(|team| round.strong_hands(team))).collect();
    let carried = game.roster.listed().filter(|player| {
        let has_played = player.status == Status::Playing && played().next().is_some();
        tonight.iter().any(|hands| hands.contains_key(&player.id))
            || (!has_played && game.roster.strong_before.contains(&player.id))
    });
    carried.map(|player| &player.id).collect()
}
