//! Who has had a strong card, so that captains can share those out over an evening and from one evening to the next.

use foldhash::HashMap;

use super::{Game, Round, Status};
use crate::rules::{CardId, DuelTable, PlayerId, Team};

impl Game {
    /// How many each player has had, with one for the earlier game. Of this round, only the team's own base is read: a
    /// player who changed sides must not bring a secret along.
    pub fn strong_cards_had(&self, team: Team) -> HashMap<&PlayerId, u32> {
        let earlier = self.rounds().rev().skip(1).flat_map(|round| Team::BOTH.map(|team| (round, team)));
        let bases = earlier.chain(self.round().map(|round| (round, team)));
        let mut counts = HashMap::default();
        let carried = self.strong_before.iter().map(|player| (player, &1));
        for (player, count) in bases.flat_map(|(round, team)| round.strong_hands(team)).chain(carried) {
            *counts.entry(player).or_default() += count;
        }
        counts
    }

    /// Those who had one the last time that they played. A running total would hand a newcomer the best card for weeks.
    pub(super) fn strong_cards_to_carry(&self) -> Vec<&PlayerId> {
        let played = || self.rounds().filter(|round| round.clock.started.is_some());
        let tonight: Vec<_> = played().flat_map(|round| Team::BOTH.map(|team| round.strong_hands(team))).collect();
        let carried = self.roster.listed().filter(|player| {
            let has_played = player.status == Status::Playing && played().next().is_some();
            tonight.iter().any(|hands| hands.contains_key(&player.id))
                || (!has_played && self.strong_before.contains(&player.id))
        });
        carried.map(|player| &player.id).collect()
    }
}

impl Round {
    /// How many strong cards each player held at this base.
    fn strong_hands(&self, team: Team) -> &HashMap<PlayerId, u32> {
        let count = || {
            let (duels, base) = (DuelTable::of(&self.rules), &self.tally().sides[team].base);
            let strong: Vec<&CardId> = self.rules.cards.iter().filter(|c| duels.is_strong(c)).map(|c| &c.id).collect();
            let held = base.hands.iter().map(|(player, hand)| (player, &hand.card));
            let had = base.carried.iter().map(|(player, card)| (player, card)).chain(held);
            let mut counts = HashMap::default();
            had.filter(|(_, card)| strong.contains(card))
                .for_each(|(id, _)| *counts.entry(id.clone()).or_default() += 1);
            counts
        };
        self.derived.strong_hands[team].get_or_init(count)
    }
}
