//! Matches the losses that referees saw with those that a base heard of, so that each counts once.

use std::collections::BTreeSet;
use std::hash::Hash;

use foldhash::{HashMap, HashSet};

use super::{Base, BaseLoss, Claim, Duellist, Report, Terms};
use crate::rules::{CardId, CommandId, Millis, Moment, PlayerId, Role, Rulebook, SECOND, TYPING_LAG, Team, Teams};

const ANY_AGE: Millis = 365 * 24 * 3600 * SECOND;

/// One lost card, and the reports that tell of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loss {
    pub card: CardId,
    pub player: Option<PlayerId>,
    /// Who took it. With more than two teams, only a tag tells.
    pub captors: Option<Team>,
    /// The time of the earlier report.
    pub at: Moment,
    pub tag: Option<CommandId>,
    pub base: Option<CommandId>,
    /// The tag names another card than the base, and no official has said which is right.
    pub disputed: bool,
    /// With lives: it is known to be the last life of that copy of the card.
    pub is_last_life: bool,
}

/// A captured card that was brought to its captors' base.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandIn {
    pub card: CardId,
    pub at: Moment,
    pub by: Role,
    pub report: CommandId,
}

/// A tag, and the side of it that lost a card.
pub type Sighting<'a> = (&'a Report, &'a Duellist);

/// Each of a team's losses that a referee saw, in time order.
pub fn sightings(team: Team, reports: &[Report]) -> Vec<Sighting<'_>> {
    let in_tags = reports.iter().flat_map(|tag| tag.claim.losers().map(move |side| (tag, side)));
    in_tags.filter(|(_, side)| side.team == team).collect()
}

fn captors_of((tag, loser): Sighting) -> Option<Team> {
    tag.claim.captures().find(|(_, side)| side.team == loser.team).map(|(captors, _)| captors)
}

/// Every card that `team` lost, in time order.
pub fn pair<'a>(
    team: Team,
    reports: &'a [Report],
    seen: Vec<Sighting<'a>>,
    base: &'a Base,
    terms: &Terms,
) -> Vec<Loss> {
    let at_base = &base.losses[..];
    let heard = |loss: &BaseLoss| Loss {
        card: loss.card.clone(),
        player: Some(loss.player.clone()),
        captors: terms.teams.sole_opponent(team),
        at: loss.at,
        tag: None,
        base: Some(loss.report.clone()),
        disputed: false,
        is_last_life: false,
    };
    let mut matcher = Matcher {
        at_base,
        losses: at_base.iter().map(heard).collect(),
        upheld: upheld(team, reports),
        only_tags_score: terms.teams != Teams::TWO,
    };
    let (named, nameless): (Vec<_>, Vec<_>) = seen.into_iter().partition(|(_, side)| side.player.is_some());

    // A player cannot have just lost a card that they no longer hold, so such a tag fits a loss of any age. So
    // does a lost life, since nobody comes back to base for one.
    let is_still_held = |(_, side): &Sighting| {
        !terms.rules.has_lives() && side.player.as_ref().and_then(|id| base.card_of(id)) == Some(&side.card)
    };
    let (mut unpaired, given_up): (Vec<_>, Vec<_>) =
        matcher.pair_off(named, TYPING_LAG, |card, player| (card, player)).into_iter().partition(is_still_held);
    unpaired.extend(matcher.pair_off(given_up, ANY_AGE, |card, player| (card, player)));
    unpaired.sort_by_key(|(tag, _)| tag.place());
    let (mut alone, other_card): (Vec<_>, Vec<_>) =
        unpaired.into_iter().partition(|(_, side)| terms.rules.ends_round(&side.card));
    alone.extend(matcher.pair_off(other_card, 0, |_, player| player));
    alone.extend(matcher.pair_off(nameless, TYPING_LAG, |card, _| card));

    let mut losses = matcher.losses;
    losses.extend(alone.into_iter().map(|(tag, side)| Loss {
        card: side.card.clone(),
        player: side.player.clone(),
        captors: captors_of((tag, side)),
        at: tag.at,
        tag: Some(tag.id.clone()),
        base: None,
        disputed: false,
        is_last_life: false,
    }));
    losses.sort_by_key(|loss| loss.at);
    if terms.rules.has_lives() {
        mark_last_lives(&mut losses, base, terms.rules);
    }
    losses
}

/// Where a deck has several copies of a card, only the base can tell whose life it was.
fn mark_last_lives(losses: &mut [Loss], base: &Base, rules: &Rulebook) {
    let mut lost: HashMap<CardId, u32> = HashMap::default();
    for loss in losses {
        let so_far = lost.entry(loss.card.clone()).or_default();
        *so_far += 1;
        loss.is_last_life = match rules.card(&loss.card) {
            Some(card) if card.count == 1 => *so_far == card.lives,
            _ => loss.tag.iter().chain(&loss.base).any(|report| base.last_lives.contains(report)),
        };
    }
}

/// The tags whose card an official has preferred to that of this team's base.
fn upheld(team: Team, reports: &[Report]) -> HashSet<&CommandId> {
    let tags = reports.iter().filter_map(|report| match &report.claim {
        Claim::Uphold { team: loser, tag } if *loser == team => Some(tag),
        _ => None,
    });
    tags.collect()
}

struct Matcher<'a> {
    at_base: &'a [BaseLoss],
    /// One for each of `at_base`, in the same order.
    losses: Vec<Loss>,
    upheld: HashSet<&'a CommandId>,
    /// With more than two teams, a base's word scores nothing, so it never overrules a tag.
    only_tags_score: bool,
}

impl<'a> Matcher<'a> {
    /// Gives each tag the earliest free loss that has the same key and came at most `lag` before it. Returns the
    /// tags that found none.
    fn pair_off<Key: Hash + Eq>(
        &mut self,
        mut tags: Vec<Sighting<'a>>,
        lag: Millis,
        key: impl Fn(&'a CardId, Option<&'a PlayerId>) -> Key,
    ) -> Vec<Sighting<'a>> {
        if tags.is_empty() {
            return tags;
        }
        let mut free: HashMap<Key, BTreeSet<(Moment, usize)>> = HashMap::default();
        for (index, loss) in self.at_base.iter().enumerate().filter(|(index, _)| self.losses[*index].tag.is_none()) {
            free.entry(key(&loss.card, Some(&loss.player))).or_default().insert((loss.at, index));
        }
        tags.retain(|(tag, side)| {
            let paired = free.get_mut(&key(&side.card, side.player.as_ref())).and_then(|fitting| {
                let earliest = *fitting.range((tag.at - lag, 0)..).next()?;
                fitting.take(&earliest)
            });
            let Some((at, index)) = paired else { return true };
            let loss = &mut self.losses[index];
            if self.only_tags_score || self.upheld.contains(&tag.id) {
                loss.card = side.card.clone();
            }
            loss.captors = captors_of((tag, side));
            (loss.tag, loss.at, loss.disputed) = (Some(tag.id.clone()), at.min(tag.at), loss.card != side.card);
            false
        });
        tags
    }
}
