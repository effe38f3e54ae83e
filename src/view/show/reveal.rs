//! The reveal of the latest round that is over, and the finale.

use super::{Chart, Extra, Face, Race, Slide, Taken, awards};
use crate::catalogue::t;
use crate::game::{Account, Game, Mode, Round};
use crate::rules::{DuelTable, Team};
use crate::view::wording::describe_flags;

const AWARDS_A_SLIDE: usize = 4;

fn latest_round(game: &Game) -> Option<&Round> {
    game.rounds().rfind(|round| round.timing.whistle().is_some())
}

/// Whether the totals after this round would give away a winner who is being saved for the finale.
fn holds_the_secret(game: &Game, round: &Round) -> bool {
    game.options.scores_hidden && round.number >= game.rounds_planned
}

fn ended(round: &Round) -> Slide<'_> {
    let Account { ended_by, ending, .. } = round.account();
    Slide::Ended {
        round: round.number,
        ended_by: *ended_by,
        ending: ending.as_ref(),
        ending_undone: round.is_ending_undone(),
    }
}

/// A race that holds the secret waits until the game is finished, and then opens the finale.
pub fn race_slides(game: &Game) -> Vec<Slide<'_>> {
    match latest_round(game) {
        None => Vec::new(),
        Some(round) if !holds_the_secret(game, round) => vec![ended(round), Slide::Race(Race::of(game, round, false))],
        Some(round) if game.finished => vec![Slide::Drumroll, Slide::Race(Race::of(game, round, true))],
        Some(round) => vec![ended(round)],
    }
}

/// The same round at the leader's own pace, a pile at a time.
pub fn round_slides(game: &Game) -> Vec<Slide<'_>> {
    let Some(round) = latest_round(game) else { return Vec::new() };
    let (number, points) = (round.number, round.points());
    let mut slides = vec![ended(round)];
    slides.extend(game.teams().iter().map(|team| haul(game, round, team)));
    let extras = game.teams().by_team(|team| {
        let haul = &round.score().hauls[team];
        let flag = (haul.flag && haul.flag_points != 0)
            .then(|| Extra { what: describe_flags(game.text(), &round.rules, haul), points: haul.flag_points });
        let adjusted = Some(Extra { what: t!(game.text(), "trace-adjustment"), points: round.adjustment(team) })
            .filter(|extra| extra.points != 0);
        flag.into_iter().chain(adjusted).collect::<Vec<_>>()
    });
    if extras.values().any(|extras: &Vec<_>| !extras.is_empty()) {
        slides.push(Slide::Extras { extras });
    }
    let so_far = || game.rounds().filter(|earlier| earlier.number <= number);
    if !holds_the_secret(game, round) {
        slides.push(Slide::Totals {
            round: number,
            points,
            totals: game.totals_after(number),
            winner: round.ahead(),
            estimate: game.estimates(round),
            totals_estimate: game.estimated_totals(number),
            winner_estimate: game.is_winner_estimated(round),
            rounds_won: game.teams().by_team(|team| so_far().filter(|round| round.ahead() == team.into()).count()),
            rounds_won_estimate: so_far().any(|round| game.is_winner_estimated(round)),
        });
    }
    slides
}

fn haul<'a>(game: &Game, round: &'a Round, team: Team) -> Slide<'a> {
    let haul = &round.score().hauls[team];
    let duels = DuelTable::of(&round.rules);
    let cards = round.rules.cards.iter().filter(|_| game.options.show_ranks);
    let cards =
        cards.filter_map(|card| Some(Taken { face: Face::of(&duels, card), count: *haul.cards.get(&card.id)? }));
    Slide::Haul {
        team,
        taken: haul.size(),
        points: haul.card_points,
        cards: cards.collect(),
        estimate: game.is_estimate(round, team),
    }
}

pub fn finale_slides(game: &Game) -> Vec<Slide<'_>> {
    if !game.finished || game.mode() == Mode::Floor {
        return Vec::new();
    }
    let totals_estimate = game.estimated_totals(game.play.number());
    let winner = Slide::Winner { totals: game.totals(), rounds_won: game.rounds_won(), totals_estimate };
    let mut slides = vec![Slide::Drumroll, winner, Slide::Chart(Chart::of(game))];
    if game.options.show_names {
        let awards = awards(game);
        let a_slide = if awards.len() > AWARDS_A_SLIDE { awards.len().div_ceil(2) } else { AWARDS_A_SLIDE };
        slides.extend(awards.chunks(a_slide).map(|awards| Slide::Awards { awards: awards.to_vec() }));
    }
    slides
}
