//! Where a team's count stands: what waits for an official, and the little that an official's count does not cover.

use crate::field::{Claim, Count, Haul, Report, copies};
use crate::game::play::Round;
use crate::rules::{CommandId, Team};

/// An official's count, and what it would be with what it leaves out.
pub struct LeftOut<'a> {
    pub team: Team,
    pub count: &'a Report,
    pub amended: Haul,
    /// The last rescue, flag or ending capture that it leaves out. Another is news even if it comes to the same.
    pub cause: Option<&'a CommandId>,
}

impl LeftOut<'_> {
    /// The count to send in its place.
    pub fn amended_count(&self) -> Count {
        let flags = self.count.count().and_then(Count::flags_taken).map(|_| self.amended.flags_taken());
        Count { cards: self.amended.cards.clone(), unsorted: self.amended.unsorted, ..Count::default() }
            .with_flags(flags)
    }
}

/// Other people's counts for a team which its official count cannot have taken into account, newest first.
fn unanswered_counts(round: &Round, team: Team) -> impl Iterator<Item = &Report> {
    let official = round.tally().sides[team].count.as_ref();
    round.ledger.standing().iter().rev().filter(move |report| {
        matches!(report.claim, Claim::Count { team: counted, .. } if counted == team)
            && official.is_none_or(|count| !report.has_sender_of(count) && !round.ledger.knew_of(count, report))
    })
}

/// Its captain's latest count, unless an official has seen it and counted since.
pub fn proposal(round: &Round, team: Team) -> Option<&Report> {
    unanswered_counts(round, team).find(|count| !count.by.is_official())
}

/// Another official's count, which the one that stands replaced without knowing of it.
pub fn overtaken_count(round: &Round, team: Team) -> Option<&Report> {
    unanswered_counts(round, team).find(|count| count.by.is_official())
}

/// A count covers every card that was taken before it. It can leave out what happened after it, and a flag or a card
/// that ends the round, since the whistle goes before those are handed in.
pub fn left_out(round: &Round, team: Team) -> Option<LeftOut<'_>> {
    let (tally, terms) = (round.tally(), round.terms());
    let (side, counted) = (&tally.sides[team], &tally.score.hauls[team]);
    let count = side.count.as_ref()?;

    let (mut amended, mut cause) = (counted.clone(), None);
    for rescue in tally.sides[team.opponent()].base.rescues.iter().filter(|rescue| rescue.at > count.at) {
        cause = Some(&rescue.report);
        amended = if rescue.frees_all() {
            Haul::new(&side.reported.cards, 0, amended.flags_taken(), &terms)
        } else {
            amended.without_one(rescue.card.as_ref(), &terms)
        };
    }
    let play_went_on = round.timing.whistle().is_none_or(|(whistle, _)| count.at < whistle);
    let mut cards = amended.cards;
    for (id, &reported) in &side.reported.cards {
        let taken_since = if play_went_on { tally.taken_after(team, id, count.at) } else { 0 };
        let copies = cards.entry(id.clone()).or_default();
        *copies = (*copies + taken_since).min(reported.max(*copies));
    }

    let is_news = |report: &Report| !round.ledger.knew_of(count, report);
    let ending_cards = tally.ending_captures(team, &round.rules);
    for (card, report) in ending_cards.filter(|(_, id)| round.ledger.find_standing(id).is_some_and(is_news)) {
        cause = Some(report);
        let reported = copies(&side.reported.cards, card);
        cards.entry(card.clone()).and_modify(|copies| *copies = reported.max(*copies));
    }
    let flag = side.flags.iter().skip(counted.flags_taken() as usize).rfind(|flag| is_news(flag));
    let flags = flag.map_or(counted.flags_taken(), |_| side.reported.flags_taken());
    let amended = Haul::new(&cards, amended.unsorted, flags, &terms);
    let cause = flag.map(|flag| &flag.id).or(cause);
    (amended != *counted).then_some(LeftOut { team, count, amended, cause })
}
