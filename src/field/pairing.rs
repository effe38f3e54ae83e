//! Matches the losses that referees saw with those that a base heard of, so that each counts once.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::base::BaseLoss;
use super::{Duellist, Report};
use crate::rules::{CardId, CommandId, Millis, Moment, PlayerId, SECOND, Team};

/// Referees type late, so two reports of one event can be this far out of order.
pub const TYPING_LAG: Millis = 20 * SECOND;

/// One lost card, and the reports that tell of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loss {
    pub card: CardId,
    pub player: Option<PlayerId>,
    /// The time of the earlier report.
    pub at: Moment,
    pub tag: Option<CommandId>,
    pub base: Option<CommandId>,
}

/// Every card that `team` lost, in time order.
pub fn pair(team: Team, reports: &[Report], at_base: &[BaseLoss]) -> Vec<Loss> {
    let mut losses: Vec<Loss> = at_base
        .iter()
        .map(|loss| Loss {
            card: loss.card.clone(),
            player: Some(loss.player.clone()),
            at: loss.at,
            tag: None,
            base: Some(loss.report.clone()),
        })
        .collect();
    let in_tags = reports.iter().flat_map(|tag| tag.claim.losers().map(move |side| (tag, side)));
    let (named, nameless): (Vec<_>, Vec<_>) =
        in_tags.filter(|(_, side)| side.team == team).partition(|(_, side)| side.player.is_some());
    pair_off(&named, true, at_base, &mut losses);
    pair_off(&nameless, false, at_base, &mut losses);
    losses.sort_by_key(|loss| loss.at);
    losses
}

/// Gives each tag the earliest free loss that fits. `losses` begins with one entry for each of `at_base`.
fn pair_off(tags: &[(&Report, &Duellist)], by_name: bool, at_base: &[BaseLoss], losses: &mut Vec<Loss>) {
    if tags.is_empty() {
        return;
    }
    let mut free: HashMap<_, BTreeSet<(Moment, usize)>> = HashMap::default();
    for (index, loss) in at_base.iter().enumerate().filter(|(index, _)| losses[*index].tag.is_none()) {
        free.entry((&loss.card, by_name.then_some(&loss.player))).or_default().insert((loss.at, index));
    }
    for (tag, side) in tags {
        let paired = free.get_mut(&(&side.card, side.player.as_ref())).and_then(|fitting| {
            let earliest = *fitting.range((tag.at - TYPING_LAG, 0)..).next()?;
            fitting.take(&earliest)
        });
        match paired {
            Some((at, index)) => {
                losses[index].tag = Some(tag.id.clone());
                losses[index].at = at.min(tag.at);
            }
            None => losses.push(Loss {
                card: side.card.clone(),
                player: side.player.clone(),
                at: tag.at,
                tag: Some(tag.id.clone()),
                base: None,
            }),
        }
    }
}
