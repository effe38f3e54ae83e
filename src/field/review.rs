//! Finds the accepted reports that look wrong. They count until someone voids them.

use std::cell::LazyCell;

use foldhash::{HashMap, HashSet};

use super::haul::copies;
use super::{Claim, Duellist, Loss, Report, Side, Tally, Terms, jail};
use crate::rules::{Card, CardId, CommandId, Millis, Moment, PlayerId, SECOND, TYPING_LAG, Team, Teams};

const DOUBLE_TAP: Millis = 5 * SECOND;
/// Two like reports from two devices this close together may tell of one event.
const TWINS_WITHIN: Millis = 20 * SECOND;
/// A twin is looked for among this many of the latest tags with the same cards. No real round has more in two minutes.
const MOST_COMPARED: usize = 50;
const MOST_RESCUES_COMPARED: usize = 20;
/// A tag or flag from the last moments of a round can honestly be typed, or called in, this long after it.
const TYPED_AFTER_WHISTLE: Millis = 120 * SECOND;
/// The leader may blow first, and press the button this long after.
const HEARD_BEFORE_START: Millis = 120 * SECOND;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt<'a> {
    /// The same tag, deal or rescue, from two devices.
    Twins {
        first: &'a Report,
        second: &'a Report,
    },
    QuickDeals {
        first: &'a Report,
        second: &'a Report,
    },
    DealAfterWhistle(&'a Report),
    /// The player handed back the card that the tag says they had lost.
    Contradicted {
        tag: &'a Report,
        swap: &'a Report,
    },
    /// A referee and this team's base name different cards for one player's loss. Paired, the base's card scores,
    /// and otherwise both do.
    CardsDiffer {
        team: Team,
        tag: &'a Report,
        base: &'a Report,
        paired: bool,
    },
    /// More than one team has a flag, although the first ends the round.
    BothFlags,
    /// Two teams are said to have taken the same flag. It scores for the first.
    FlagTakenTwice {
        first: &'a Report,
        second: &'a Report,
    },
    /// This team's base lost a card that ends the round, and no other team's score has it.
    CaptorsUnknown {
        team: Team,
        card: &'a CardId,
        report: &'a CommandId,
    },
    /// A tag that may have been typed late, for a prisoner whom this rescue freed. The jailers' pile does not have them.
    TagAfterRescue {
        tag: &'a Report,
        rescue: &'a Report,
    },
    /// A tag, a flag or a rescue from well after the whistle.
    Late(&'a Report),
    /// Its sender said that the round had started, well before it had.
    BeforeStart(&'a Report),
    /// This team's base stopped tracking, and the other team's haul has not been counted.
    CountNeeded(Team),
    /// A card that must be in play, or that can end the round, went back to the pool when its holder left.
    OutOfPlay {
        team: Team,
        card: &'a CardId,
        since: &'a CommandId,
    },
}

impl Doubt<'_> {
    /// The one report whose undoing would settle it.
    fn suspect(&self) -> Option<&Report> {
        match *self {
            Doubt::Twins { second: report, .. }
            | Doubt::QuickDeals { second: report, .. }
            | Doubt::Contradicted { tag: report, .. }
            | Doubt::CardsDiffer { tag: report, .. }
            | Doubt::TagAfterRescue { tag: report, .. }
            | Doubt::DealAfterWhistle(report)
            | Doubt::Late(report)
            | Doubt::BeforeStart(report) => Some(report),
            Doubt::BothFlags | Doubt::CountNeeded(_) | Doubt::OutOfPlay { .. } => None,
            Doubt::FlagTakenTwice { .. } | Doubt::CaptorsUnknown { .. } => None,
        }
    }
}

/// All that looks wrong in a round's reports, except what a count has settled.
pub fn doubts<'a>(reports: &'a [Report], tally: &'a Tally, terms: &Terms, whistle: Option<Moment>) -> Vec<Doubt<'a>> {
    let mut found = in_sequence(reports, tally, terms, whistle);
    found.retain(|doubt| doubt.suspect().is_none_or(|report| !tally.counts_cover(report, terms.rules)));
    if tally.score.has_rival_flags(terms.rules) {
        found.push(Doubt::BothFlags);
    }
    found.extend(flags_taken_twice(reports, tally, terms));
    found.extend(captors_unknown(tally, terms));
    for team in terms.teams.iter() {
        let (side, is_counted) =
            (&tally.sides[team], terms.teams.other_than(team).all(|other| tally.sides[other].count.is_some()));
        if !is_counted {
            found.extend(cards_differ(team, side, reports));
            found.extend(twin_rescues(team, reports, tally));
            if whistle.is_some() {
                found.extend(tags_after_rescue(team, reports, tally));
            }
        }
        if terms.teams == Teams::TWO && side.stopped_tracking.is_some() && whistle.is_some() && !is_counted {
            found.push(Doubt::CountNeeded(team));
        }
        let is_missed = |card: &Card| match card.captures_to_end() {
            Some(needed) if needed > 1 => side.base.pool(card) > 0,
            _ => !side.base.holds(&card.id),
        };
        let shelved = side
            .base
            .shelved
            .as_ref()
            .filter(|(id, _)| whistle.is_none() && terms.rules.card(id).is_some_and(is_missed));
        found.extend(shelved.map(|(card, since)| Doubt::OutOfPlay { team, card, since }));
    }
    found
}

fn flags_taken_twice<'a>(reports: &'a [Report], tally: &'a Tally, terms: &Terms) -> Vec<Doubt<'a>> {
    let flag_in = |report: &Report| report.claim.flag_taken(terms.teams);
    let doubt = |first: &'a Report| {
        let (taker, flag) = flag_in(first)?;
        let is_rival = |second: &&Report| flag_in(second).is_some_and(|(team, same)| same == flag && team != taker);
        Some(Doubt::FlagTakenTwice { first, second: reports.iter().find(is_rival)? })
    };
    tally.sides.values().flat_map(|side| &side.flags).filter_map(doubt).collect()
}

/// The lost cards that end the round and that score for nobody. Such a card is seldom on a pile, since the whistle goes
/// before it is handed in.
fn captors_unknown<'a>(tally: &'a Tally, terms: &Terms) -> Vec<Doubt<'a>> {
    let lost =
        |card: &CardId| tally.sides.values().flat_map(|side| &side.losses).filter(|loss| loss.card == *card).count();
    let scored =
        |card: &CardId| tally.score.hauls.values().map(|haul| copies(&haul.cards, card) as usize).sum::<usize>();
    let unscored = tally.unclaimed_prizes(terms.rules).filter(|(_, loss)| scored(&loss.card) < lost(&loss.card));
    unscored
        .filter_map(|(team, loss)| Some(Doubt::CaptorsUnknown { team, card: &loss.card, report: loss.base.as_ref()? }))
        .collect()
}

/// What looks wrong in the order and timing of the reports.
fn in_sequence<'a>(reports: &'a [Report], tally: &Tally, terms: &Terms, whistle: Option<Moment>) -> Vec<Doubt<'a>> {
    let mut found = Vec::new();
    let mut last_deals: HashMap<&PlayerId, &Report> = HashMap::default();
    let mut last_tags: HashMap<_, Vec<&Report>> = HashMap::default();
    let mut tagged_out: HashMap<&PlayerId, &Report> = HashMap::default();
    let after_whistle = |report: &Report, lag| whistle.is_some_and(|whistle| report.at > whistle + lag);
    let on_tags_alone = terms.teams.by_team(|team| tally.taken_on_tags_alone(team));
    let unpaired = unpaired_tags(tally);
    let losses = tally.sides.values().flat_map(|side| &side.losses);
    let scoring: HashSet<_> = losses.filter_map(|loss| loss.tag.as_ref()).collect();

    for report in reports.iter().filter(|report| terms.in_play(report)) {
        if report.claim.can_score() && terms.started.is_some_and(|start| report.at + HEARD_BEFORE_START < start) {
            found.push(Doubt::BeforeStart(report));
        }
        match &report.claim {
            Claim::Deal { player, .. } => {
                tagged_out.remove(player);
                found.extend(last_deals.insert(player, report).and_then(|first| repeated_deal(first, report)));
                if after_whistle(report, 0) {
                    found.push(Doubt::DealAfterWhistle(report));
                }
            }
            Claim::Lost { player, .. } => drop(tagged_out.remove(player)),
            Claim::Swap { player, .. } => {
                let tag = tagged_out.remove(player).filter(|tag| unpaired.contains(&(&tag.id, player)));
                found.extend(tag.map(|tag| Doubt::Contradicted { tag, swap: report }));
            }
            Claim::Tag { tagger, tagged, .. } => {
                let [first, second] = by_team(tagger, tagged);
                let alike = last_tags.entry((first.team, &first.card, second.team, &second.card)).or_default();
                // Where a base or a pile bears out every such loss, a twin would add nothing to the score.
                if scoring.contains(&report.id)
                    && report.claim.captures().any(|(captors, side)| on_tags_alone[captors].contains_key(&side.card))
                {
                    let latest = alike.iter().rev().take(MOST_COMPARED);
                    let mut recent = latest.take_while(|first| report.at <= first.at + TYPING_LAG);
                    let twin = recent.find(|first| scoring.contains(&first.id) && are_twins(first, report));
                    found.extend(twin.map(|first| Doubt::Twins { first, second: report }));
                }
                alike.push(report);
                tagged_out.extend(report.claim.losers().filter_map(|side| Some((side.player.as_ref()?, report))));
                if after_whistle(report, TYPED_AFTER_WHISTLE) {
                    found.push(Doubt::Late(report));
                }
            }
            Claim::Flag { .. } | Claim::Freed { .. }
                if !report.correction && after_whistle(report, TYPED_AFTER_WHISTLE) =>
            {
                found.push(Doubt::Late(report));
            }
            _ => {}
        }
    }
    found
}

fn cards_differ<'a>(team: Team, side: &Side, reports: &'a [Report]) -> Vec<Doubt<'a>> {
    let mut unseen: HashMap<&PlayerId, Vec<&Loss>> = HashMap::default();
    for loss in side.losses.iter().filter(|loss| loss.tag.is_none()) {
        if let Some(player) = &loss.player {
            unseen.entry(player).or_default().push(loss);
        }
    }
    // For a tag that was typed after the child was back at base, and that fits neither their old card nor their new.
    let just_before = |loss: &Loss| {
        let player =
            loss.player.as_ref().filter(|id| loss.base.is_none() && side.base.card_of(id) != Some(&loss.card))?;
        let own = unseen.get(player)?;
        let latest = own[..own.partition_point(|other| other.at <= loss.at)].last()?;
        (latest.at >= loss.at - TYPING_LAG).then_some(*latest)
    };
    let by_id = LazyCell::new(|| reports.iter().map(|report| (&report.id, report)).collect::<HashMap<_, _>>());
    let report = |id: &Option<CommandId>| by_id.get(id.as_ref()?).copied();
    let doubt = |loss: &Loss| {
        let at_base = if loss.disputed { loss } else { just_before(loss)? };
        Some(Doubt::CardsDiffer { team, tag: report(&loss.tag)?, base: report(&at_base.base)?, paired: loss.disputed })
    };
    side.losses.iter().filter_map(doubt).collect()
}

/// The standing report in which another device has told of what may be the same loss as `uncounted` does.
pub fn already_told<'a>(uncounted: &Report, reports: &'a [Report], tally: &Tally) -> Option<&'a Report> {
    let since = uncounted.at - TYPING_LAG;
    let mut others = reports.iter().filter(|report| report.at >= since && !report.has_sender_of(uncounted));
    match &uncounted.claim {
        Claim::Deal { team, player, .. } | Claim::Lost { team, player } => {
            let losses = tally.sides[*team].base.losses.iter().filter(|loss| loss.player == *player);
            let telling: HashSet<_> = losses.map(|loss| &loss.report).collect();
            others.find(|report| telling.contains(&report.id))
        }
        Claim::HandIn { .. } | Claim::Freed { .. } => others.find(|report| report.claim == uncounted.claim),
        _ => None,
    }
}

fn repeated_deal<'a>(first: &'a Report, second: &'a Report) -> Option<Doubt<'a>> {
    if first.claim == second.claim && !first.has_sender_of(second) && second.at <= first.at + TWINS_WITHIN {
        Some(Doubt::Twins { first, second })
    } else {
        (second.at <= first.at + DOUBLE_TAP).then_some(Doubt::QuickDeals { first, second })
    }
}

/// The tags that no base bears out, each with the player whose loss it tells of. Only these can be contradicted by
/// what the player did next.
fn unpaired_tags(tally: &Tally) -> HashSet<(&CommandId, &PlayerId)> {
    let losses = tally.sides.values().flat_map(|side| &side.losses);
    losses.filter(|loss| loss.base.is_none()).filter_map(|loss| loss.tag.as_ref().zip(loss.player.as_ref())).collect()
}

/// Two referees can disagree about who tagged whom, so tags are compared team by team.
fn by_team<'a>(tagger: &'a Duellist, tagged: &'a Duellist) -> [&'a Duellist; 2] {
    if tagger.team < tagged.team { [tagger, tagged] } else { [tagged, tagger] }
}

/// Both tags have the same cards. A side that names nobody could be anybody, so those must also be close in time.
fn are_twins(first: &Report, second: &Report) -> bool {
    let (Claim::Tag { tagger: a, tagged: b, .. }, Claim::Tag { tagger: c, tagged: d, .. }) =
        (&first.claim, &second.claim)
    else {
        return false;
    };
    let mut sides = by_team(a, b).into_iter().zip(by_team(c, d));
    let could_be_the_same =
        sides.all(|(one, other)| one.player.is_none() || other.player.is_none() || one.player == other.player);
    let same_loser =
        first.claim.losers().any(|one| one.player.is_some() && second.claim.losers().any(|other| one == other));
    !first.has_sender_of(second) && could_be_the_same && (same_loser || second.at <= first.at + TWINS_WITHIN)
}

/// Two people told of what may be one rescue of `team`'s prisoners, and the second report frees somebody more.
fn twin_rescues<'a>(team: Team, reports: &'a [Report], tally: &Tally) -> Vec<Doubt<'a>> {
    let rescues = &tally.sides[team].base.rescues;
    let tells_of_prisoner = |report: &Report| match &report.claim {
        Claim::HandIn { team: captors, .. } => *captors == team.opponent(),
        Claim::Lost { team: own, .. } => *own == team,
        claim => claim.losers().any(|side| side.team == team),
    };
    let twin = |number: usize| {
        let (again, second) = (&rescues[number], rescues[number].place_in(reports));
        let earlier = rescues[..number].iter().rev().take(MOST_RESCUES_COMPARED);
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
fn tags_after_rescue<'a>(team: Team, reports: &'a [Report], tally: &Tally) -> Vec<Doubt<'a>> {
    let side = &tally.sides[team];
    let rescues = jail::latest(&side.base.rescues);
    if rescues.is_empty() {
        return Vec::new();
    }
    let unconfirmed = tally.taken_on_tags_alone(team.opponent());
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
