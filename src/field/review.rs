//! Finds the accepted reports that look wrong. They count until someone voids them.

use foldhash::HashMap;

use super::pairing::TYPING_LAG;
use super::{Claim, Duellist, Report, Tally, Terms};
use crate::rules::{Millis, Moment, PlayerId, SECOND, Team};

const DOUBLE_TAP: Millis = 5 * SECOND;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt<'a> {
    /// The same tag or deal, from two devices.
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
    BothFlags,
    /// A tag or a flag from well after the whistle.
    Late(&'a Report),
    CountDiffers {
        team: Team,
        proposal: &'a Report,
    },
    /// This team's base stopped tracking, and the other team's haul has not been counted.
    CountNeeded(Team),
}

pub fn doubts<'a>(reports: &'a [Report], tally: &'a Tally, terms: &Terms, whistle: Option<Moment>) -> Vec<Doubt<'a>> {
    let mut found = Vec::new();
    let mut last_deals: HashMap<&PlayerId, &Report> = HashMap::default();
    let mut last_tags: HashMap<_, Vec<&Report>> = HashMap::default();
    let mut tagged_out: HashMap<&PlayerId, &Report> = HashMap::default();
    let after_whistle = |report: &Report, lag| whistle.is_some_and(|whistle| report.at > whistle + lag);

    for report in reports.iter().filter(|report| terms.in_play(report.at)) {
        match &report.claim {
            Claim::Deal { player, .. } => {
                tagged_out.remove(player);
                found.extend(last_deals.insert(player, report).and_then(|first| repeated_deal(first, report)));
                found.extend(after_whistle(report, 0).then_some(Doubt::DealAfterWhistle(report)));
            }
            Claim::Lost { player, .. } => drop(tagged_out.remove(player)),
            Claim::Swap { player, .. } => {
                let tag = tagged_out.remove(player).filter(|tag| is_unpaired(tag, player, tally));
                found.extend(tag.map(|tag| Doubt::Contradicted { tag, swap: report }));
            }
            Claim::Tag { tagger, tagged, .. } => {
                let [red, blue] = by_team(tagger, tagged);
                let alike = last_tags.entry((&red.card, &blue.card)).or_default();
                let mut recent = alike.iter().rev().take_while(|first| report.at <= first.at + TYPING_LAG);
                let twin = recent.find(|first| from_two_devices(first, report) && same_players(first, report));
                found.extend(twin.map(|first| Doubt::Twins { first, second: report }));
                alike.push(report);
                tagged_out.extend(report.claim.losers().filter_map(|side| Some((side.player.as_ref()?, report))));
                found.extend(after_whistle(report, TYPING_LAG).then_some(Doubt::Late(report)));
            }
            Claim::Flag { .. } => found.extend(after_whistle(report, TYPING_LAG).then_some(Doubt::Late(report))),
            _ => {}
        }
    }

    if tally.score.hauls.red.flag && tally.score.hauls.blue.flag {
        found.push(Doubt::BothFlags);
    }
    for team in Team::BOTH {
        let side = &tally.sides[team];
        let differs = |proposal: &&Report| side.haul_by(Some(proposal), terms) != tally.score.hauls[team];
        found.extend(side.proposal.as_ref().filter(differs).map(|proposal| Doubt::CountDiffers { team, proposal }));
        if side.stopped_tracking.is_some() && whistle.is_some() && tally.sides[team.opponent()].count.is_none() {
            found.push(Doubt::CountNeeded(team));
        }
    }
    found
}

fn repeated_deal<'a>(first: &'a Report, second: &'a Report) -> Option<Doubt<'a>> {
    if first.claim == second.claim && from_two_devices(first, second) && second.at <= first.at + TYPING_LAG {
        Some(Doubt::Twins { first, second })
    } else {
        (second.at <= first.at + DOUBLE_TAP).then_some(Doubt::QuickDeals { first, second })
    }
}

/// A paired tag is borne out by the base, whatever the player did next.
fn is_unpaired(tag: &Report, player: &PlayerId, tally: &Tally) -> bool {
    let mut losses = tally.sides.red.losses.iter().chain(&tally.sides.blue.losses);
    losses.any(|loss| loss.base.is_none() && loss.tag.as_ref() == Some(&tag.id) && loss.player.as_ref() == Some(player))
}

fn from_two_devices(first: &Report, second: &Report) -> bool {
    (first.by, &first.device) != (second.by, &second.device)
}

/// Two referees can disagree about who tagged whom, so tags are compared team by team.
fn by_team<'a>(tagger: &'a Duellist, tagged: &'a Duellist) -> [&'a Duellist; 2] {
    if tagger.team == Team::Red { [tagger, tagged] } else { [tagged, tagger] }
}

/// A side that names nobody could be anybody.
fn same_players(first: &Report, second: &Report) -> bool {
    let (Claim::Tag { tagger: a, tagged: b, .. }, Claim::Tag { tagger: c, tagged: d, .. }) =
        (&first.claim, &second.claim)
    else {
        return false;
    };
    let mut sides = by_team(a, b).into_iter().zip(by_team(c, d));
    sides.all(|(one, other)| one.player.is_none() || other.player.is_none() || one.player == other.player)
}
