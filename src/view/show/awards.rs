//! Awards for what the reports show that children did. Each child gets one at most, so that they go to many.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{CapturedCard, Claim, Duellist};
use crate::game::{Game, Round, TextKey};
use crate::rules::{Insignia, Outcome, PlayerId, Team, numeral, plural};

const MOST_AWARDS: usize = 40;

#[derive(Clone, Serialize, ToSchema)]
pub struct Award {
    pub title: &'static str,
    pub icon: Insignia,
    pub name: String,
    pub team: Team,
    /// The fact that earned it. It never says "most", since the child with the most may have another award.
    pub deed: String,
}

/// In the order in which they are given out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Finisher,
    Upset,
    Points,
    Duels,
    Keeper,
    Survivor,
    Swaps,
}

/// How much each child did of each kind, with the words for the deeds that are told one by one.
#[derive(Default)]
struct Deeds<'a>(HashMap<(Kind, &'a PlayerId), (i64, String)>);

impl<'a> Deeds<'a> {
    fn add(&mut self, kind: Kind, player: &'a PlayerId, amount: i64, words: String) {
        let (total, said) = self.0.entry((kind, player)).or_default();
        (*total, *said) = (*total + amount, words);
    }

    fn note_win(&mut self, round: &Round, winner: &'a Duellist, loser: &Duellist) {
        let (Some(player), Some(own), Some(taken)) =
            (&winner.player, round.rules.card(&winner.card), round.rules.card(&loser.card))
        else {
            return;
        };
        self.add(Kind::Duels, player, 1, String::new());
        self.add(Kind::Points, player, taken.points, String::new());
        if taken.capture.is_some() {
            self.add(Kind::Finisher, player, 1, format!("Captured the {} in round {}", taken.name, round.number));
        } else if own.strength < taken.strength {
            self.add(Kind::Upset, player, 1, format!("Took the {} with the {}", taken.name, own.name));
        }
    }

    fn note_round(&mut self, round: &'a Round) {
        let captures = &round.account().captures;
        let stood: HashMap<_, _> = (captures.red.iter().chain(&captures.blue))
            .flat_map(|capture| capture.reports.iter().map(|report| (report, &capture.card)))
            .collect();
        for report in round.ledger.standing().iter().filter(|report| round.terms().in_play(report.at)) {
            match &report.claim {
                Claim::Tag { .. } if report.claim.losers().any(|side| stood.get(&report.id) != Some(&&side.card)) => {}
                Claim::Tag { tagger, tagged, outcome: Outcome::TaggerWins } => self.note_win(round, tagger, tagged),
                Claim::Tag { tagger, tagged, outcome: Outcome::TaggedWins } => self.note_win(round, tagged, tagger),
                Claim::Swap { player, .. } => self.add(Kind::Swaps, player, 1, String::new()),
                _ => {}
            }
        }
        for team in Team::BOTH {
            let (side, taken) = (&round.tally().sides[team], &round.score().hauls[team.opponent()].cards);
            // A quiet base, or a count with cards that nobody reported, says nothing about who kept theirs.
            let lost = &captures[team.opponent()];
            let all_reported = lost.len() == round.score().hauls[team.opponent()].size() as usize;
            let followed = side.stopped_tracking.is_none() && !side.base.losses.is_empty() && all_reported;
            for (player, hand) in side.base.hands.iter().filter(|(_, hand)| !round.terms().in_play(hand.since)) {
                let Some(card) = round.rules.card(&hand.card) else { continue };
                let maybe_lost = |loss: &CapturedCard| {
                    loss.card == card.id && loss.from.as_ref().is_none_or(|loser| loser == player)
                };
                if card.required && !taken.contains_key(&card.id) {
                    self.add(Kind::Keeper, player, 1, card.name.clone());
                } else if followed && !lost.iter().any(maybe_lost) {
                    self.add(Kind::Survivor, player, 1, String::new());
                }
            }
        }
    }
}

pub fn awards(game: &Game) -> Vec<Award> {
    let mut deeds = Deeds::default();
    game.rounds().filter(|round| round.confirmed.is_some()).for_each(|round| deeds.note_round(round));
    let named = deeds
        .0
        .into_iter()
        .filter(|((_, id), (amount, _))| *amount > 0 && game.typed_text(TextKey::Player(id)).is_some());
    let mut queue: Vec<_> = named.filter_map(|((kind, id), deed)| Some((kind, game.roster.get(id)?, deed))).collect();
    queue.sort_by_key(|(kind, player, (amount, _))| (*kind, Reverse(*amount), player.number));

    // The kinds take turns, each going to its best child who has nothing yet.
    let (mut awards, mut honoured) = (Vec::new(), HashSet::new());
    for _ in 0..MOST_AWARDS {
        for of_a_kind in queue.chunk_by(|one, other| one.0 == other.0) {
            let Some((kind, player, (amount, words))) =
                of_a_kind.iter().find(|(_, player, _)| !honoured.contains(&player.id))
            else {
                continue;
            };
            honoured.insert(&player.id);
            let (title, icon, deed) = describe(*kind, *amount, words);
            awards.push(Award { title, icon, name: game.player_name(&player.id), team: player.team, deed });
        }
    }
    awards.truncate(MOST_AWARDS);
    awards
}

fn describe(kind: Kind, amount: i64, words: &str) -> (&'static str, Insignia, String) {
    let times = |noun| plural(amount as usize, noun);
    match kind {
        Kind::Finisher => ("Crown taker", Insignia::Crown, words.into()),
        Kind::Upset => ("Giant slayer", Insignia::Blast, words.into()),
        Kind::Points => ("Treasure hunter", Insignia::Stars, format!("Captured cards worth {}", numeral(amount))),
        Kind::Duels => ("Duellist", Insignia::ThreeChevrons, format!("Won {}", times("duel"))),
        Kind::Keeper => ("Safe hands", Insignia::Shield, format!("Kept the {words} safe for {}", times("round"))),
        Kind::Survivor => ("Survivor", Insignia::Star, format!("Held on to their card for {}", times("whole round"))),
        Kind::Swaps => ("Master of disguise", Insignia::Mask, format!("Made {} at base", times("swap"))),
    }
}
