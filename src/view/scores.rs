//! Scores, the round table and the feed of captures and rescues.

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{CapturedCard, Cards, EndedBy, Rescue};
use crate::game::{Game, Round, Standing};
use crate::rules::{ByTeam, CardId, CommandId, Millis, Moment, Team, Victor};

const FEED_LENGTH: usize = 5;

/// The default, with no scores and an empty table, is what is sent while scores are hidden.
#[derive(Default, Serialize, ToSchema)]
pub struct Standings {
    scores: Option<ByTeam<Score>>,
    table: Vec<TableRow>,
}

#[derive(Default, Serialize, ToSchema)]
struct Score {
    round: i64,
    total: i64,
    rounds_won: usize,
    /// Its cards have not been counted, so `round` rests on reports alone.
    estimate: bool,
    /// The played rounds whose points in `total` are an estimate.
    uncounted_rounds: Vec<u32>,
    /// With a jail: how many it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    prisoners: Option<u32>,
    /// Where teams have several flags, or play goes on after one: how many it has taken in this round.
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct TableRow {
    round: u32,
    points: ByTeam<i64>,
    ended_by: Option<EndedBy>,
    /// `None` until the round is confirmed.
    winner: Option<Victor>,
    /// Who wins it if the score stands.
    ahead: Victor,
    /// The team that wins it whatever the points.
    outright: Option<Team>,
    /// Whether each team's points are an estimate. Only a count changes that, and confirming does not.
    estimate: ByTeam<bool>,
}

impl Standings {
    pub fn of(game: &Game) -> Standings {
        let (round, total, won) = (game.play.standing().points, game.totals(), game.rounds_won());
        let with_jail = game.round().filter(|round| round.rules.has_jail());
        let with_flags = game.round().filter(|round| round.rules.flags > 1 || !round.rules.flag_ends_round);
        let scores = game.teams().by_team(|team| Score {
            round: round[team],
            total: total[team],
            rounds_won: won[team],
            estimate: game.round().is_some_and(|round| game.is_estimate(round, team)),
            uncounted_rounds: game.uncounted_rounds(team),
            prisoners: with_jail.map(|round| round.score().hauls[team].size()),
            flags: with_flags.map(|round| round.score().hauls[team].flags_taken()),
        });
        let played = game.play.standings().into_iter().filter(|round| round.is_played);
        Standings { scores: Some(scores), table: played.map(|row| TableRow::of(game, row)).collect() }
    }
}

impl TableRow {
    fn of(game: &Game, Standing { round, points, ended_by, winner, ahead, outright, .. }: Standing) -> TableRow {
        let estimate = game.round_numbered(round).map(|round| game.estimates(round)).unwrap_or_default();
        TableRow { round, points, ended_by, winner, ahead, outright, estimate }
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
    /// It came before the round's latest rescue.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    before_rescue: bool,
}

impl<'a> Captured<'a> {
    /// The round's latest captures, newest first.
    pub fn feed(game: &Game, round: &'a Round) -> Vec<Self> {
        let latest_by = |team: Team| {
            let losses = round.account().captures[team].iter().enumerate();
            losses.rev().take(FEED_LENGTH).map(move |(index, loss)| (team, index + 1, loss))
        };
        let mut latest: Vec<(Team, usize, &CapturedCard)> = game.teams().iter().flat_map(latest_by).collect();
        latest.sort_by_key(|(_, _, loss)| std::cmp::Reverse(loss.at));
        let rescued = latest_rescue(round).map(|(_, rescue)| rescue.at);
        let capture = |(team, number, loss): (Team, usize, &'a CapturedCard)| Captured {
            team,
            number,
            card: game.options.show_ranks.then_some(&loss.card),
            from: loss.from.as_ref().filter(|_| game.options.show_names).map(|player| game.player_name(player)),
            before_rescue: rescued.is_some_and(|rescued| loss.at < rescued),
        };
        latest.into_iter().take(FEED_LENGTH).map(capture).collect()
    }
}

/// The round's latest rescue.
#[derive(Serialize, ToSchema)]
pub struct Rescued {
    /// The id of its report.
    report: CommandId,
    /// Whose prisoners went free.
    team: Team,
    /// Otherwise it was one.
    all: bool,
    /// On the game's own clock, so it is greater for a later rescue.
    at_ms: Millis,
    /// True at the moment of sending.
    age_ms: Millis,
}

impl Rescued {
    pub fn latest(round: &Round, now: Moment) -> Option<Self> {
        let (team, rescue) = latest_rescue(round)?;
        let (report, at_ms) = (rescue.report.clone(), rescue.at.in_millis());
        Some(Rescued { report, team, all: rescue.frees_all(), at_ms, age_ms: (now - rescue.at).max(0) })
    }
}

fn latest_rescue(round: &Round) -> Option<(Team, &Rescue)> {
    let latest_of = |team| Some((team, round.tally().sides[team].base.rescues.last()?));
    round.teams.iter().filter_map(latest_of).max_by_key(|(_, rescue)| rescue.at)
}

/// How many of each card, by the bases and the referees.
#[derive(Default, Serialize, ToSchema)]
pub struct Caught(Cards);

impl Caught {
    pub fn taken_by(round: &Round, team: Team) -> Caught {
        Caught(round.tally().cards_taken_by(team))
    }

    /// What each team has lost of the cards that end the round once all of them are captured. `None` where the rules have no such card.
    pub fn of(round: &Round) -> Option<ByTeam<Caught>> {
        let wanted =
            || round.rules.cards.iter().filter(|card| card.enough_to_end(round.teams).is_some_and(|needed| needed > 1));
        let lost = |team: Team, card: &CardId| {
            round.tally().sides[team].losses.iter().filter(|loss| loss.card == *card).count() as u32
        };
        wanted().next()?;
        Some(round.teams.by_team(|team| Caught(wanted().map(|card| (card.id.clone(), lost(team, &card.id))).collect())))
    }
}
