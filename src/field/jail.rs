//! What a rescue does to the referees' tags and to the jailers' pile. The base follows its own players.

use foldhash::HashSet;

use super::pairing::{HandIn, Sighting};
use super::{Loss, Rescue, Terms};

/// The rescues that still matter: the latest that freed everyone, and those since.
pub fn latest(rescues: &[Rescue]) -> &[Rescue] {
    &rescues[rescues.iter().rposition(Rescue::frees_all).unwrap_or(0)..]
}

/// Leaves only the prisoners who are still held. Each witness is judged by when it was tapped, so a tag from after a
/// rescue is a new capture, and never pairs with a loss from before it.
pub fn release(rescues: &[Rescue], tags: &mut Vec<Sighting>, pile: &mut Vec<HandIn>) {
    for rescue in latest(rescues) {
        let was_seen = |(tag, _): &Sighting| rescue.follows(tag.at, &tag.id);
        let was_brought = |hand_in: &HandIn| rescue.follows(hand_in.at, &hand_in.report);
        if rescue.frees_all() {
            tags.retain(|tag| !was_seen(tag));
            pile.retain(|hand_in| !was_brought(hand_in));
            continue;
        }
        let (seen, wanted) = (&tags[..tags.partition_point(was_seen)], rescue.player.as_ref());
        let by_name = seen.iter().position(|(_, side)| wanted.is_some() && side.player.as_ref() == wanted);
        let could_be = |(_, side): &Sighting| {
            Some(&side.card) == rescue.card.as_ref() && (side.player.is_none() || wanted.is_none())
        };
        let nameless = || seen.iter().position(|sighting| could_be(sighting) && sighting.1.player.is_none());
        let freed =
            by_name.or_else(nameless).or_else(|| seen.iter().position(could_be)).map(|place| tags.remove(place).1);
        if let Some(player) = freed.and_then(|side| side.player.as_ref()) {
            tags.retain(|tag| !was_seen(tag) || tag.1.player.as_ref() != Some(player));
        }
        let card = rescue.card.as_ref().or(freed.map(|side| &side.card));
        if let Some(place) = pile.iter().position(|hand_in| was_brought(hand_in) && Some(&hand_in.card) == card) {
            pile.remove(place);
        }
    }
}

/// Nobody is in jail twice, however many tell of it. A tag's word on a card that ends the round is never dropped.
pub fn count_each_prisoner_once(losses: &mut Vec<Loss>, terms: &Terms) {
    let who = |loss: &Loss| Some((loss.player.clone()?, terms.rules.ends_round(&loss.card)));
    let mut held: HashSet<_> = losses.iter().filter(|loss| loss.base.is_some()).filter_map(who).collect();
    losses.retain(|loss| {
        loss.base.is_some()
            || who(loss).is_none_or(|(player, ends_it)| {
                !held.contains(&(player.clone(), true)) && held.insert((player, ends_it))
            })
    });
}
