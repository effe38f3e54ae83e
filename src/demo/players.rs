//! The simulated children, and the captains and the referee who report on them.

use fastrand::Rng;
use serde_json::json;

use super::Commands;
use crate::game::Game;
use crate::rules::{Card, PlayerId, Role, Ruling, Team};

/// The beat on which each round gets its ending, if not by time.
const FLAG_BEAT: u32 = 16;
const HUNT_BEAT: u32 = 14;

type Runner<'a> = (Team, &'a PlayerId, &'a Card);

fn runners(game: &Game, team: Team) -> Vec<Runner<'_>> {
    let side = &game.round.tally().sides[team];
    let own = game.roster.playing().filter(|player| player.team == team);
    own.filter_map(|player| Some((team, &player.id, game.rules().card(side.card_of(&player.id)?)?))).collect()
}

/// What a base could hand out now, shuffled, with any required card on top.
fn pile<'a>(game: &'a Game, team: Team, rng: &mut Rng) -> Vec<&'a Card> {
    let base = &game.round.tally().sides[team].base;
    let ordinary = game.rules().cards.iter().filter(|card| card.unlock.is_none());
    let mut pile: Vec<&Card> = ordinary.flat_map(|card| vec![card; base.pool(card) as usize]).collect();
    rng.shuffle(&mut pile);
    pile.sort_by_key(|card| !card.required);
    pile
}

pub fn deal_all(game: &Game, rng: &mut Rng) -> Commands {
    let mut commands = Vec::new();
    for team in Team::BOTH {
        let side = &game.round.tally().sides[team];
        let mut waiting: Vec<_> =
            game.roster.playing().filter(|player| player.team == team && side.card_of(&player.id).is_none()).collect();
        rng.shuffle(&mut waiting);
        let deals = waiting.into_iter().zip(pile(game, team, rng));
        commands.extend(deals.map(|(player, card)| {
            (Role::Captain(team), json!({"type": "deal", "player": player.id, "card": card.id}))
        }));
    }
    commands
}

/// One beat of a round. `watched` is false while a person is the referee, so that the bases alone tell of losses.
pub fn act(game: &Game, rng: &mut Rng, beat: u32, watched: bool) -> Commands {
    let team = Team::BOTH[rng.usize(..2)];
    let ending = match game.round.number % 4 {
        1 if beat >= FLAG_BEAT => Some(vec![(Role::Referee, json!({"type": "flag", "team": team}))]),
        2 if beat >= HUNT_BEAT => hunt(game, team).or_else(|| hunt(game, team.opponent())),
        0 => hunt(game, team).filter(|_| game.round.unlocked.len() == game.round.plan.late_cards.len()),
        _ => None,
    };
    let waiting = deal_all(game, rng);
    match ending {
        Some(commands) if watched => commands,
        _ if !waiting.is_empty() && beat.is_multiple_of(2) => waiting,
        _ => late_card(game, team, rng).or_else(|| duel(game, team, rng, watched)).unwrap_or_default(),
    }
}

fn tag(tagger: Runner, tagged: Runner) -> (Role, serde_json::Value) {
    let side = |(team, player, card): Runner| json!({"team": team, "card": card.id, "player": player});
    (Role::Referee, json!({"type": "tag", "tagger": side(tagger), "tagged": side(tagged)}))
}

fn duel(game: &Game, team: Team, rng: &mut Rng, watched: bool) -> Option<Commands> {
    // Those who could end the round keep out of the way.
    let mut pick = |team, tags: bool| {
        let free =
            runners(game, team).into_iter().filter(|(_, _, card)| card.capture.is_none() && (card.can_tag || !tags));
        rng.choice(free.collect::<Vec<_>>())
    };
    let (tagger, tagged) = (pick(team, true)?, pick(team.opponent(), false)?);
    let Ruling::Decided(outcome) = game.rules().duel(tagger.2, tagged.2) else { return None };
    if watched {
        return Some(vec![tag(tagger, tagged)]);
    }
    let losers =
        [outcome.tagger_loses().then_some(tagger), outcome.tagged_loses().then_some(tagged)].into_iter().flatten();
    Some(losers.map(|(team, player, _)| (Role::Captain(team), json!({"type": "lost", "player": player}))).collect())
}

fn swap_in<'a>(
    game: &'a Game,
    team: Team,
    card: &'a Card,
    place: usize,
) -> Option<(Runner<'a>, (Role, serde_json::Value))> {
    let free: Vec<Runner> =
        runners(game, team).into_iter().filter(|(_, _, held)| !held.required && held.unlock.is_none()).collect();
    let (_, player, _) =
        free.get(place % free.len().max(1)).filter(|_| game.round.tally().sides[team].base.pool(card) > 0)?;
    Some(((team, player, card), (Role::Captain(team), json!({"type": "swap", "player": player, "card": card.id}))))
}

fn late_card(game: &Game, team: Team, rng: &mut Rng) -> Option<Commands> {
    let mut released = game.rules().cards.iter().filter(|card| game.round.unlocked.contains_key(&card.id));
    released.find_map(|card| swap_in(game, team, card, rng.usize(..100))).map(|(_, swap)| vec![swap])
}

/// Sends whichever card beats the other team's prize after it, fetching that card from base if need be.
fn hunt(game: &Game, team: Team) -> Option<Commands> {
    let prey = runners(game, team.opponent()).into_iter().find(|(_, _, card)| card.capture.is_some())?;
    let wins =
        |card: &Card| matches!(game.rules().duel(card, prey.2), Ruling::Decided(outcome) if outcome.tagged_loses());
    let in_play = |card: &&Card| card.unlock.is_none() || game.round.unlocked.contains_key(&card.id);
    game.rules().cards.iter().rev().filter(in_play).filter(|card| wins(card)).find_map(|card| {
        match runners(game, team).into_iter().find(|(_, _, held)| held.id == card.id) {
            Some(hunter) => Some(vec![tag(hunter, prey)]),
            None => swap_in(game, team, card, 0).map(|(hunter, swap)| vec![swap, tag(hunter, prey)]),
        }
    })
}
