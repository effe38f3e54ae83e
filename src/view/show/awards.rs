//! Awards for the feats that the reports show. Each child gets one at most, so that they go to many.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::{Catalogue, t};
use crate::field::{CapturedCard, Claim, Duellist};
use crate::game::{Game, Round, TextKey};
use crate::rules::{Card, DuelTable, Insignia, Outcome, PlayerId, Team};

/// Two slides of them.
const MOST_AWARDS: usize = 8;
/// Anyone can be lucky twice.
const FEWEST_DUELS: i64 = 3;
/// Anyone can hide for one round.
const FEWEST_ROUNDS_SURVIVED: i64 = 2;

#[derive(Clone, Serialize, ToSchema)]
pub struct Award {
    pub title: String,
    pub icon: Insignia,
    pub name: String,
    pub team: Team,
    /// The fact that earned it. It never says "most", since the child with the most may have another award.
    pub deed: String,
}

/// What an award is for. Where it names cards or a round, they are those of the child's latest such deed.
#[derive(Clone, Copy)]
enum Deed<'a> {
    Finisher { taken: &'a Card, round: u32 },
    Upset { taken: &'a Card, own: &'a Card },
    Points,
    Duels,
    Keeper(&'a Card),
    Survivor { jail: bool },
}

impl Deed<'_> {
    /// The place of its kind in the order in which awards are given out.
    fn rank(self) -> u8 {
        match self {
            Deed::Finisher { .. } => 0,
            Deed::Upset { .. } => 1,
            Deed::Points => 2,
            Deed::Duels => 3,
            Deed::Keeper(_) => 4,
            Deed::Survivor { .. } => 5,
        }
    }
}

/// How much each child did of each kind of deed.
#[derive(Default)]
struct Deeds<'a>(HashMap<(u8, &'a PlayerId), (i64, Deed<'a>)>);

impl<'a> Deeds<'a> {
    fn add(&mut self, deed: Deed<'a>, player: &'a PlayerId, amount: i64) {
        let (total, latest) = self.0.entry((deed.rank(), player)).or_insert((0, deed));
        (*total, *latest) = (*total + amount, deed);
    }

    fn is_a_feat(&self, deed: Deed, player: &PlayerId, amount: i64) -> bool {
        let duels = self.0.get(&(Deed::Duels.rank(), player)).map_or(0, |(duels, _)| *duels);
        match deed {
            Deed::Points | Deed::Duels => amount > 0 && duels >= FEWEST_DUELS,
            Deed::Survivor { .. } => amount >= FEWEST_ROUNDS_SURVIVED,
            Deed::Finisher { .. } | Deed::Upset { .. } | Deed::Keeper(_) => true,
        }
    }

    fn note_win(&mut self, round: &'a Round, duels: &DuelTable, winner: &'a Duellist, loser: &Duellist) {
        let (Some(player), Some(own), Some(taken)) =
            (&winner.player, round.rules.card(&winner.card), round.rules.card(&loser.card))
        else {
            return;
        };
        self.add(Deed::Duels, player, 1);
        if !round.rules.has_jail() && round.rules.points_of_every_card().is_none() {
            self.add(Deed::Points, player, taken.points);
        }
        if taken.enough_to_end(round.teams) == Some(1) {
            // With a jail the duel stands even where a rescue or the count has taken the capture away.
            if round.score().hauls[winner.team].cards.contains_key(&taken.id) {
                self.add(Deed::Finisher { taken, round: round.number }, player, 1);
            }
        } else if own.strength < taken.strength && is_an_underdog(duels, own) {
            self.add(Deed::Upset { taken, own }, player, 1);
        }
    }

    fn note_round(&mut self, round: &'a Round) {
        let captures = &round.account().captures;
        let stood: HashMap<_, _> = captures
            .values()
            .flatten()
            .flat_map(|capture| capture.reports.iter().map(|report| (report, &capture.card)))
            .collect();
        // A duel was won, even if its prisoner was freed later.
        let jail = round.rules.has_jail();
        let duels = DuelTable::of(&round.rules);
        for report in round.ledger.standing().iter().filter(|report| round.terms().in_play(report)) {
            match &report.claim {
                Claim::Tag { .. }
                    if !jail && report.claim.losers().any(|side| stood.get(&report.id) != Some(&&side.card)) => {}
                Claim::Tag { tagger, tagged, outcome: Outcome::TaggerWins } => {
                    self.note_win(round, &duels, tagger, tagged)
                }
                Claim::Tag { tagger, tagged, outcome: Outcome::TaggedWins } => {
                    self.note_win(round, &duels, tagged, tagger)
                }
                _ => {}
            }
        }
        for team in round.teams.iter() {
            let side = &round.tally().sides[team];
            let hauls = || round.teams.other_than(team).map(|other| &round.score().hauls[other]);
            // A quiet base, or a count with cards that nobody reported, says nothing about who kept theirs.
            let lost: Vec<&CapturedCard> = round.teams.other_than(team).flat_map(|other| &captures[other]).collect();
            let all_reported = lost.len() == hauls().map(|haul| haul.size() as usize).sum::<usize>();
            let followed = side.stopped_tracking.is_none()
                && !side.base.losses.is_empty()
                && all_reported
                && side.base.rescues.is_empty();
            for (player, hand) in side.base.hands.iter().filter(|(_, hand)| !round.terms().has_started_by(hand.since)) {
                let Some(card) = round.rules.card(&hand.card) else { continue };
                let maybe_lost = |loss: &&CapturedCard| {
                    loss.card == card.id && loss.from.as_ref().is_none_or(|loser| loser == player)
                };
                if card.required && hauls().all(|haul| !haul.cards.contains_key(&card.id)) {
                    self.add(Deed::Keeper(card), player, 1);
                } else if followed && !lost.iter().any(maybe_lost) {
                    self.add(Deed::Survivor { jail }, player, 1);
                }
            }
        }
    }
}

/// A bomb has a low number, but it is no surprise when it wins.
fn is_an_underdog(duels: &DuelTable, card: &Card) -> bool {
    card.can_tag && !duels.is_strong(card)
}

pub fn awards(game: &Game) -> Vec<Award> {
    let mut deeds = Deeds::default();
    game.rounds().filter(|round| round.confirmed.is_some()).for_each(|round| deeds.note_round(round));
    let named = deeds.0.iter().filter(|((_, id), (amount, deed))| {
        deeds.is_a_feat(*deed, id, *amount) && game.typed_text(TextKey::Player(id)).is_some()
    });
    let mut queue: Vec<_> = named.filter_map(|((kind, id), deed)| Some((*kind, game.roster.get(id)?, *deed))).collect();
    queue.sort_by_key(|(kind, player, (amount, _))| (*kind, Reverse(*amount), player.number));

    // The kinds take turns, each going to its best child who has nothing yet.
    let (mut awards, mut honoured) = (Vec::new(), HashSet::new());
    for _ in 0..MOST_AWARDS {
        for of_a_kind in queue.chunk_by(|one, other| one.0 == other.0) {
            let Some((_, player, (amount, deed))) =
                of_a_kind.iter().find(|(_, player, _)| !honoured.contains(&player.id))
            else {
                continue;
            };
            honoured.insert(&player.id);
            let (title, icon, deed) = describe(game.text(), *deed, *amount);
            awards.push(Award { title, icon, name: game.player_name(&player.id), team: player.team, deed });
        }
    }
    awards.truncate(MOST_AWARDS);
    awards
}

fn describe(text: &Catalogue, deed: Deed, amount: i64) -> (String, Insignia, String) {
    match deed {
        Deed::Finisher { taken, round } => {
            (text.get("award-finisher"), Insignia::Crown, t!(text, "award-finisher-deed", card = taken, round = round))
        }
        Deed::Upset { taken, own } => {
            (text.get("award-upset"), Insignia::Flag, t!(text, "award-upset-deed", taken = taken, own = own))
        }
        Deed::Points => (text.get("award-points"), Insignia::Stars, t!(text, "award-points-deed", points = amount)),
        Deed::Duels => (text.get("award-duels"), Insignia::ThreeChevrons, t!(text, "award-duels-deed", duels = amount)),
        Deed::Keeper(card) => {
            (text.get("award-keeper"), Insignia::Shield, t!(text, "award-keeper-deed", card = card, rounds = amount))
        }
        Deed::Survivor { jail: true } => {
            (text.get("award-survivor"), Insignia::Star, t!(text, "award-free-deed", rounds = amount))
        }
        Deed::Survivor { jail: false } => {
            (text.get("award-survivor"), Insignia::Star, t!(text, "award-survivor-deed", rounds = amount))
        }
    }
}
