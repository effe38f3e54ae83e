//! The one account of a round: how it ended, who won it and which captures stood, after counts and corrections.
//! Every screen, slide, award and print-out reads it.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::field::{CapturedCard, EndedBy, RoundScore, Tally};
use crate::rules::{ByTeam, CardId, Rulebook, Team};

/// Who ended the round, and with which capture. `card` is `None` for the flag.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ending {
    pub team: Team,
    pub card: Option<CardId>,
}

/// A confirmed round's account is stored each time that it changes, so later code never alters a round by itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Account {
    pub score: RoundScore,
    /// `None` until the round is over.
    pub ended_by: Option<EndedBy>,
    pub ending: Option<Ending>,
    /// By the team that took them. Cards that only a count tells of are in `score` alone.
    pub captures: ByTeam<Vec<CapturedCard>>,
}

/// What turns one account into the next. It leaves out the captures that stay, since a phone that comes back may change
/// an account a hundred times. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub score: RoundScore,
    ended_by: Option<EndedBy>,
    ending: Option<Ending>,
    /// The places, in the earlier account, of the captures that no longer stand.
    #[serde(default)]
    dropped: ByTeam<Vec<usize>>,
    /// Those that are new.
    captures: ByTeam<Vec<CapturedCard>>,
}

impl Account {
    pub fn revision_to(&self, next: &Account) -> Revision {
        let missing_from = |account: &Account, captures: &[CapturedCard], team: Team| -> Vec<usize> {
            let known: HashSet<&CapturedCard> = account.captures[team].iter().collect();
            (0..captures.len()).filter(|place| !known.contains(&captures[*place])).collect()
        };
        let added = |team| missing_from(self, &next.captures[team], team).into_iter();
        Revision {
            score: next.score.clone(),
            ended_by: next.ended_by,
            ending: next.ending.clone(),
            dropped: next.captures.teams().by_team(|team| missing_from(next, &self.captures[team], team)),
            captures: next
                .captures
                .teams()
                .by_team(|team| added(team).map(|place| next.captures[team][place].clone()).collect()),
        }
    }

    pub fn revise(&mut self, revision: &Revision) {
        (self.score, self.ended_by, self.ending) = (revision.score.clone(), revision.ended_by, revision.ending.clone());
        self.captures = revision.captures.teams().by_team(|team| std::mem::take(&mut self.captures[team]));
        for team in self.captures.teams().iter() {
            let (captures, mut places) = (&mut self.captures[team], 0..);
            captures
                .retain(|_| places.next().is_some_and(|place| revision.dropped[team].binary_search(&place).is_err()));
            captures.extend(revision.captures[team].iter().cloned());
            captures.sort_by_key(|capture| capture.at);
        }
    }

    /// `whistle` is what stopped the clock, if anything has. The earliest flag or capture in the score is what ended
    /// the round, however late the server heard of it. If the one that stopped the clock was undone or struck off, the
    /// round is over only because the leader leaves it so.
    pub fn of(tally: &Tally, rules: &Rulebook, whistle: Option<EndedBy>) -> Account {
        let prize = whistle.and_then(|_| tally.prizes(&tally.score.hauls, rules).first().copied());
        let ended_by = whistle.map(|whistle| match prize {
            Some(prize) => prize.ends_it_by(),
            None if tally.unclaimed_prizes(rules).next().is_some() => EndedBy::Capture,
            None if whistle == EndedBy::Time => EndedBy::Time,
            None => EndedBy::Leader,
        });
        Account {
            score: tally.score.clone(),
            ended_by,
            ending: prize.map(|prize| Ending { team: prize.team, card: prize.card.cloned() }),
            captures: tally.sides.teams().by_team(|team| tally.captures(team, rules)),
        }
    }
}
