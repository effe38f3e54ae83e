//! Scores, the round table, the feed of captures and the count sheets.

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{Haul, Loss};
use crate::game::{EndedBy, Game, Round};
use crate::rules::{ByTeam, CardId, Team, Victor};

const FEED_LENGTH: usize = 5;

/// The default, with no scores and an empty table, is what is sent while scores are hidden.
#[derive(Default, Serialize, ToSchema)]
pub struct Standings {
    scores: Option<ByTeam<Score>>,
    table: Vec<TableRow>,
}

#[derive(Serialize, ToSchema)]
struct Score {
    round: i64,
    total: i64,
    rounds_won: usize,
}

#[derive(Serialize, ToSchema)]
pub struct TableRow {
    pub round: u32,
    pub points: ByTeam<i64>,
    pub ended_by: Option<EndedBy>,
    /// `None` until the round is confirmed.
    pub winner: Option<Victor>,
}

impl Standings {
    pub fn of(game: &Game) -> Standings {
        let (round, total, won) = (game.round.points(), game.totals(), game.rounds_won());
        let scores = ByTeam::from_fn(|team| Score { round: round[team], total: total[team], rounds_won: won[team] });
        Standings { scores: Some(scores), table: game.played_rounds().map(TableRow::of).collect() }
    }
}

impl TableRow {
    pub fn of(round: &Round) -> TableRow {
        TableRow { round: round.number, points: round.points(), ended_by: round.ended_by(), winner: round.winner() }
    }
}

/// A captured card. It says nothing of the player who took it, whose own card is still a secret.
#[derive(Serialize, ToSchema)]
pub struct Captured<'a> {
    /// The team that took it.
    team: Team,
    /// Counts that team's captures in this round, from 1.
    number: usize,
    card: Option<&'a CardId>,
    /// Who lost it.
    from: Option<String>,
}

impl<'a> Captured<'a> {
    /// The round's latest captures, newest first.
    pub fn feed(game: &'a Game) -> Vec<Self> {
        let latest_by = |team: Team| {
            let losses = game.round.tally().sides[team.opponent()].losses.iter().enumerate();
            losses.rev().take(FEED_LENGTH).map(move |(index, loss)| (team, index + 1, loss))
        };
        let mut latest: Vec<(Team, usize, &Loss)> = Team::BOTH.into_iter().flat_map(latest_by).collect();
        latest.sort_by_key(|(_, _, loss)| std::cmp::Reverse(loss.at));
        let capture = |(team, number, loss): (Team, usize, &'a Loss)| Captured {
            team,
            number,
            card: game.options.show_ranks.then_some(&loss.card),
            from: loss.player.as_ref().filter(|_| game.options.show_names).map(|player| game.player_name(player)),
        };
        latest.into_iter().take(FEED_LENGTH).map(capture).collect()
    }
}

/// What one team took, by each account that there is of it.
#[derive(Serialize, ToSchema)]
pub struct CountSheet<'a> {
    reported: &'a Haul,
    /// Its captain's count, while that waits for an official.
    proposed: Option<Haul>,
    /// An official's count, which is the one that scores.
    counted: Option<&'a Haul>,
}

impl<'a> CountSheet<'a> {
    pub fn of(round: &'a Round, team: Team) -> Self {
        let side = &round.tally().sides[team];
        CountSheet {
            reported: &side.reported,
            proposed: side.proposal.as_ref().map(|proposal| side.haul_by(Some(proposal), &round.terms())),
            counted: side.count.as_ref().map(|_| &round.score().hauls[team]),
        }
    }
}
