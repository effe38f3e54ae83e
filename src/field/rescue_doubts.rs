//! What looks wrong around a rescue. People type late, and a rescue is judged by when it was tapped.

use foldhash::HashSet;

use super::{Claim, Doubt, Report, Tally, jail};
use crate::rules::{TYPING_LAG, Team};

/// A twin is looked for among this many of the latest rescues.
const MOST_COMPARED: usize = 20;

/// Two people told of what may be one rescue of `team`'s prisoners, and the second report frees somebody more.
pub fn twin_rescues<'a>(team: Team, reports: &'a [Report], tally: &Tally) -> Vec<Doubt<'a>> {
    let rescues = &tally.sides[team].base.rescues;
    let tells_of_prisoner = |report: &Report| match &report.claim {
        Claim::HandIn { team: captors, .. } => *captors == team.opponent(),
        Claim::Lost { team: own, .. } => *own == team,
        claim => claim.losers().any(|side| side.team == team),
    };
    let twin = |number: usize| {
        let (again, second) = (&rescues[number], rescues[number].place_in(reports));
        let earlier = rescues[..number].iter().rev().take(MOST_COMPARED);
        let first = earlier.take_while(|rescue| again.at <= rescue.at + TYPING_LAG).find(|rescue| {
            let same_player = rescue.player.is_none() || again.player.is_none() || rescue.player == again.player;
            (rescue.frees_all(), &rescue.card) == (again.frees_all(), &again.card)
                && same_player
                && !reports[rescue.place_in(reports)].has_sender_of(&reports[second])
        });
        let first = first?.place_in(reports);
        let frees_more = !again.frees_all() || reports[first..second].iter().any(tells_of_prisoner);
        frees_more.then(|| Doubt::Twins { first: &reports[first], second: &reports[second] })
    };
    (rescues.len() - jail::latest(rescues).len()..rescues.len()).filter_map(twin).collect()
}

/// A tag from just after a rescue that no other witness bears out. It may have been typed late, for someone who is free.
pub fn tags_after_rescue<'a>(team: Team, reports: &'a [Report], tally: &Tally) -> Vec<Doubt<'a>> {
    let side = &tally.sides[team];
    let rescues = jail::latest(&side.base.rescues);
    if rescues.is_empty() {
        return Vec::new();
    }
    let unconfirmed = tally.lost_on_tags_alone(team);
    let alone = side.losses.iter().filter(|loss| loss.base.is_none() && unconfirmed.contains_key(&loss.card));
    let alone: HashSet<_> = alone.filter_map(|loss| loss.tag.as_ref()).collect();
    let doubt = |tag: &'a Report| {
        let rescue = rescues[..rescues.partition_point(|rescue| rescue.at < tag.at)].last()?;
        let could_have_freed =
            rescue.frees_all() || tag.claim.losers().any(|side| Some(&side.card) == rescue.card.as_ref());
        let rescue = &reports[rescue.place_in(reports)];
        (could_have_freed && tag.at <= rescue.at + TYPING_LAG).then_some(Doubt::TagAfterRescue { tag, rescue })
    };
    reports.iter().filter(|report| alone.contains(&report.id)).filter_map(doubt).collect()
}
