//! The simulated children, and the captains and the referee who report on them.

use fastrand::Rng;

use super::Commands;
use crate::field::Duellist;
use crate::game::{Action, Game, ReportAction, Round};
use crate::rules::{Card, PlayerId, Role, Ruling, Team, Teams};

/// The beat on which each round gets its ending, if not by time.
const FLAG_BEAT: u32 = 16;
const HUNT_BEAT: u32 = 14;

type Runner<'a> = (Team, &'a PlayerId, &'a Card);

fn runners<'a>(game: &'a Game, round: &'a Round, team: Team) -> Vec<Runner<'a>> {
    let side = &round.tally().sides[team];
    let own = game.roster.playing().filter(|player| player.team == team);
    own.filter_map(|player| Some((team, &player.id, game.rules().card(side.card_of(&player.id)?)?))).collect()
}

/// What a base could hand out now, shuffled, with any required card on top.
fn pile<'a>(game: &'a Game, round: &'a Round, team: Team, rng: &mut Rng) -> Vec<&'a Card> {
    let base = &round.tally().sides[team].base;
    let ordinary = game.rules().cards.iter().filter(|card| card.unlock.is_none());
    let mut pile: Vec<&Card> = ordinary.flat_map(|card| vec![card; base.pool(card) as usize]).collect();
    rng.shuffle(&mut pile);
    pile.sort_by_key(|card| !card.required);
    pile
}

pub fn deal_all(game: &Game, round: &Round, rng: &mut Rng) -> Commands {
    let mut commands = Vec::new();
    for team in Teams::TWO.iter() {
        let side = &round.tally().sides[team];
        let mut waiting: Vec<_> =
            game.roster.playing().filter(|player| player.team == team && side.card_of(&player.id).is_none()).collect();
        rng.shuffle(&mut waiting);
        let deals = waiting.into_iter().zip(pile(game, round, team, rng));
        commands.extend(deals.map(|(player, card)| {
            (
                Role::Captain(team),
                ReportAction::Deal { player: player.id.clone(), card: card.id.clone(), force: false }.into(),
            )
        }));
    }
    commands
}

/// One beat of a round. `watched` is false while a person is the referee, so that the bases alone tell of losses.
pub fn act(game: &Game, round: &Round, rng: &mut Rng, beat: u32, watched: bool) -> Commands {
    let team = [Team::Red, Team::Blue][rng.usize(..2)];
    let ending = match round.number % 4 {
        1 if beat >= FLAG_BEAT => {
            Some(vec![(Role::Referee, ReportAction::Flag { team, which: Default::default() }.into())])
        }
        2 if beat >= HUNT_BEAT => hunt(game, round, team).or_else(|| hunt(game, round, team.opponent())),
        0 => hunt(game, round, team).filter(|_| round.clock().unlocked.len() == round.plan.late_cards.len()),
        _ => None,
    };
    let waiting = deal_all(game, round, rng);
    match ending {
        Some(commands) if watched => commands,
        _ if !waiting.is_empty() && beat.is_multiple_of(2) => waiting,
        _ => late_card(game, round, team, rng).or_else(|| duel(game, round, team, rng, watched)).unwrap_or_default(),
    }
}

fn tag(tagger: Runner, tagged: Runner) -> (Role, Action) {
    let side = |(team, player, card): Runner| Duellist { team, card: card.id.clone(), player: Some(player.clone()) };
    (Role::Referee, ReportAction::Tag { tagger: side(tagger), tagged: side(tagged), outcome: None }.into())
}

fn duel(game: &Game, round: &Round, team: Team, rng: &mut Rng, watched: bool) -> Option<Commands> {
    // Those who could end the round keep out of the way.
    let mut pick = |team, tags: bool| {
        let free = runners(game, round, team)
            .into_iter()
            .filter(|(_, _, card)| card.capture.is_none() && (card.can_tag || !tags));
        rng.choice(free.collect::<Vec<_>>())
    };
    let (tagger, tagged) = (pick(team, true)?, pick(team.opponent(), false)?);
    let Ruling::Decided(outcome) = game.rules().duel(tagger.2, tagged.2) else { return None };
    if watched {
        return Some(vec![tag(tagger, tagged)]);
    }
    let losers =
        [outcome.tagger_loses().then_some(tagger), outcome.tagged_loses().then_some(tagged)].into_iter().flatten();
    Some(
        losers
            .map(|(team, player, _)| (Role::Captain(team), ReportAction::Lost { player: player.clone() }.into()))
            .collect(),
    )
}

fn swap_in<'a>(
    game: &'a Game,
    round: &'a Round,
    team: Team,
    card: &'a Card,
    place: usize,
) -> Option<(Runner<'a>, (Role, Action))> {
    let free: Vec<Runner> =
        runners(game, round, team).into_iter().filter(|(_, _, held)| !held.required && held.unlock.is_none()).collect();
    let (_, player, _) =
        free.get(place % free.len().max(1)).filter(|_| round.tally().sides[team].base.pool(card) > 0)?;
    Some((
        (team, player, card),
        (
            Role::Captain(team),
            ReportAction::Swap { player: (*player).clone(), card: card.id.clone(), force: false }.into(),
        ),
    ))
}

fn late_card(game: &Game, round: &Round, team: Team, rng: &mut Rng) -> Option<Commands> {
    let mut released = game.rules().cards.iter().filter(|card| round.clock().unlocked.contains_key(&card.id));
    released.find_map(|card| swap_in(game, round, team, card, rng.usize(..100))).map(|(_, swap)| vec![swap])
}

/// Sends whichever card beats the other team's prize after it, fetching that card from base if need be.
fn hunt(game: &Game, round: &Round, team: Team) -> Option<Commands> {
    let prey = runners(game, round, team.opponent()).into_iter().find(|(_, _, card)| card.capture.is_some())?;
    let wins =
        |card: &Card| matches!(game.rules().duel(card, prey.2), Ruling::Decided(outcome) if outcome.tagged_loses());
    let in_play = |card: &&Card| card.unlock.is_none() || round.clock().unlocked.contains_key(&card.id);
    game.rules().cards.iter().rev().filter(in_play).filter(|card| wins(card)).find_map(|card| {
        match runners(game, round, team).into_iter().find(|(_, _, held)| held.id == card.id) {
            Some(hunter) => Some(vec![tag(hunter, prey)]),
            None => swap_in(game, round, team, card, 0).map(|(hunter, swap)| vec![swap, tag(hunter, prey)]),
        }
    })
}
