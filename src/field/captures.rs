//! Which of the reported captures stand, once the deck's size and the count have had their say.

use serde::{Deserialize, Serialize};

use super::haul::copies;
use super::{Loss, Tally};
use crate::rules::{CardId, CommandId, Moment, PlayerId, Rulebook, Team};

/// One card in a team's haul that a report tells of. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CapturedCard {
    pub card: CardId,
    /// Who lost it.
    pub from: Option<PlayerId>,
    pub at: Moment,
    /// The tag, the loss at base and the hand-in, where there is one.
    pub reports: Vec<CommandId>,
}

impl Tally {
    /// In time order. Where a count has fewer of a card than the reports, the losses that a base bore out are kept.
    pub fn captures(&self, team: Team, rules: &Rulebook) -> Vec<CapturedCard> {
        let haul = &self.score.hauls[team];
        let mut unsorted = haul.unsorted as usize;
        let mut captures = Vec::new();
        for card in &rules.cards {
            let mut losses: Vec<&Loss> = self.taken_by(team).filter(|loss| loss.card == card.id).collect();
            losses.sort_by_key(|loss| loss.base.is_none());
            let pile: Vec<_> = self.sides[team].pile.iter().filter(|hand_in| hand_in.card == card.id).collect();

            let (told, sorted) = (losses.len().max(pile.len()), copies(&haul.cards, &card.id) as usize);
            let among_unsorted = if card.capture.is_some() { 0 } else { told.saturating_sub(sorted).min(unsorted) };
            unsorted -= among_unsorted;
            captures.extend((0..sorted + among_unsorted).map_while(|place| {
                let (loss, hand_in) = (losses.get(place), pile.get(place));
                let witnesses = loss.into_iter().flat_map(|loss| loss.tag.iter().chain(&loss.base));
                Some(CapturedCard {
                    card: card.id.clone(),
                    from: loss.and_then(|loss| loss.player.clone()),
                    at: loss.map(|loss| loss.at).into_iter().chain(hand_in.map(|hand_in| hand_in.at)).min()?,
                    reports: witnesses.chain(hand_in.map(|hand_in| &hand_in.report)).cloned().collect(),
                })
            }));
        }
        captures.sort_by_key(|capture| capture.at);
        captures
    }
}
