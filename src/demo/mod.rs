//! A simulated evening. It looks at the game and says which commands its people would send next.

mod players;

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;

use crate::catalogue::{Catalogue, t};
use crate::field::Count;
use crate::game::{
    Action, Closing, ControlAction, Game, NewEntry, NewPlayer, Opening, Options, Phase, Programme, ReportAction, Round,
    TextKey, translated,
};
use crate::rules::{CommandId, Language, Millis, Moment, Refusal, Role, Rulebook, SECOND, Team};
use crate::view::slide_count;

const NAMES: &str = "Amara Bo Carmen Dylan Esme Farid Greta Hugo Imani Jonas Keira Leo Maya Nico Olive Pablo Quinn Rosa \
                     Sami Tara Umar Vera Wes Yara";
/// How much of the round's clock one beat takes.
const ROUND_TIME_A_BEAT: Millis = 30 * SECOND;
const BEATS_A_SLIDE: u32 = 2;
/// Long enough for a race to be run, and for a winner to be cheered.
const BEATS_A_RACE: u32 = 14;
const BEATS_A_FINALE_SLIDE: u32 = 4;
const BRIEFING_SLIDES: usize = 4;
/// A role goes back to the simulation this long after a person last used it.
const PRACTICE: Millis = 45 * SECOND;
/// While a person has a role, the others act on one beat in this many.
const SLOWDOWN: u32 = 4;

pub struct Demo {
    rng: Rng,
    /// Beats since the phase or the slide last changed.
    beats: u32,
    /// Beats let pass for a person's sake, since the last one that was played.
    skipped: u32,
    place: Option<(u32, Phase, Programme, u16)>,
    /// The latest round whose ending has been shown, counting the briefing as 0.
    shown: Option<u32>,
    answered: BTreeMap<Role, CommandId>,
    practising: HashMap<Role, Moment>,
}

type Commands = Vec<(Role, Action)>;

fn lead(action: ControlAction) -> Commands {
    vec![(Role::Leader, action.into())]
}

fn show(screen: Programme, step: usize) -> Commands {
    lead(ControlAction::Show { screen, step: step as u16 })
}

fn children() -> Vec<NewPlayer> {
    let child = |(name, number): (&str, u32)| NewPlayer {
        id: format!("p{number}").try_into().expect("that is an id"),
        name: name.to_owned().into(),
        team: None,
        starred: false,
    };
    NAMES.split(' ').zip(1..).map(child).collect()
}

impl Demo {
    pub fn opening(language: Language) -> Result<NewEntry, Refusal> {
        let options = Options { demo: true, show_names: true, ..Options::default() };
        let mut opening = Opening {
            rulebook: translated(&Rulebook::default(), Language::En, language),
            options,
            language,
            ..Opening::default()
        }
        .entry()?;
        opening.words.insert(TextKey::Game.name(), t!(Catalogue::of(language), "demo-game-name"));
        Ok(opening)
    }

    pub fn new(seed: u64) -> Demo {
        Demo {
            rng: Rng::with_seed(seed),
            beats: 0,
            skipped: 0,
            place: None,
            shown: None,
            answered: BTreeMap::new(),
            practising: HashMap::new(),
        }
    }

    /// The commands of the next beat, without ids, or `None` once the evening is over.
    pub fn beat(&mut self, game: &Game, now: Moment) -> Option<Commands> {
        let round = game.round()?;
        self.notice_people(game, now);
        self.skipped = if self.practising.is_empty() { 0 } else { (self.skipped + 1) % SLOWDOWN };
        if self.skipped > 0 {
            return Some(Vec::new());
        }
        let place = Some((round.number, game.phase(), game.screen.showing.screen, game.screen.showing.step));
        self.beats = if place == self.place { self.beats + 1 } else { 0 };
        self.place = place;
        let mut commands = match game.phase() {
            _ if game.roster.listed().next().is_none() => lead(ControlAction::AddPlayers { players: children() }),
            _ if game.screen.showing.screen != Programme::Live => self.next_slide(game)?,
            Phase::Setup => self.set_up(game, round),
            Phase::Running => self.play(game, round, now),
            Phase::Paused => lead(ControlAction::Resume),
            Phase::Counting => self.settle(round),
            Phase::Finished => show(Programme::Finale, 0),
        };
        commands.retain(|(role, _)| !self.practising.contains_key(role));
        Some(commands)
    }

    /// Pages name their device and the simulation does not, so a command from a device is a person's.
    fn notice_people(&mut self, game: &Game, now: Moment) {
        for role in Role::all(game.teams()) {
            if let Some((_, latest)) = game.receipts.latest_of(role).next_back()
                && self.answered.insert(role, latest.clone()).as_ref() != Some(latest)
            {
                self.practising.insert(role, now + PRACTICE);
            }
        }
        self.practising.retain(|_, until| *until > now);
    }

    fn next_slide(&self, game: &Game) -> Option<Commands> {
        let (screen, next) = (game.screen.showing.screen, usize::from(game.screen.showing.step) + 1);
        let count = slide_count(game, screen).min(if screen == Programme::ShortBriefing {
            BRIEFING_SLIDES
        } else {
            usize::MAX
        });
        let beats = match screen {
            Programme::Race => BEATS_A_RACE,
            Programme::Finale => BEATS_A_FINALE_SLIDE,
            _ => BEATS_A_SLIDE,
        };
        match screen {
            _ if self.beats < beats => Some(Vec::new()),
            _ if next < count => Some(show(screen, next)),
            Programme::ShortBriefing => Some(show(Programme::Teams, 0)),
            Programme::Finale if game.finished => None,
            _ => Some(show(Programme::Live, 0)),
        }
    }

    fn set_up(&mut self, game: &Game, round: &Round) -> Commands {
        let mut commands = players::deal_all(game, round, &mut self.rng);
        let unchecked = round.teams.iter().filter(|team| round.flag_unchecked(*team));
        commands.extend(unchecked.map(|team| (Role::Captain(team), ReportAction::Ready { team }.into())));
        if self.shown.is_none() {
            self.shown = Some(0);
            commands.extend(show(Programme::ShortBriefing, 0));
        } else if self.beats >= BEATS_A_SLIDE {
            commands.extend(lead(ControlAction::StartRound { in_ms: None, force: true }));
        }
        commands
    }

    fn play(&mut self, game: &Game, round: &Round, now: Moment) -> Commands {
        let remaining = round.timing.remaining(now);
        let watched = !self.practising.contains_key(&Role::Referee);
        let happenings = players::act(game, round, &mut self.rng, self.beats, watched);
        // Someone who is practising gets a clock that runs at its true speed.
        if !self.practising.is_empty() {
            return happenings;
        }
        let beats_left = (round.plan.length_ms / ROUND_TIME_A_BEAT - Millis::from(self.beats) - 1).max(0);
        let mut commands =
            lead(ControlAction::SetClock { remaining_ms: remaining.min(beats_left * ROUND_TIME_A_BEAT) });
        commands.extend(happenings.into_iter().filter(|_| beats_left > 0));
        commands
    }

    fn settle(&mut self, round: &Round) -> Commands {
        let counts = |by: fn(Team) -> Role| {
            let count = |team: Team| {
                let cards = round.tally().sides[team].reported.cards.clone();
                ReportAction::Count { team, count: Count { cards, ..Count::default() } }.into()
            };
            round.teams.iter().map(|team| (by(team), count(team))).collect()
        };
        match self.beats {
            _ if self.shown == Some(round.number) => lead(ControlAction::ConfirmRound { closing: Closing::default() }),
            0 | 1 => Vec::new(),
            2 => counts(Role::Captain),
            3 => counts(|_| Role::Scorekeeper),
            _ => {
                self.shown = Some(round.number);
                show(Programme::Race, 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::tests::{Evening, RED, deal, from_phone};

    fn run(evening: &mut Evening, demo: &mut Demo, beats: usize) -> Vec<Role> {
        let mut senders = Vec::new();
        for _ in 0..beats {
            evening.wait(SECOND);
            for (role, command) in demo.beat(&evening.game, evening.now).unwrap_or_default() {
                evening.ok(role, json!(command));
                senders.push(role);
            }
        }
        senders
    }

    #[test]
    fn a_seed_plays_the_same_evening_to_its_end_with_nothing_refused() {
        let play = |seed| {
            let (mut evening, mut demo) = (Evening::from(Demo::opening(Language::En).unwrap()), Demo::new(seed));
            run(&mut evening, &mut demo, 400);
            assert!(demo.beat(&evening.game, evening.now).is_none());
            (evening.totals(), evening.game.rounds().map(|round| json!(round.account().ended_by)).collect::<Vec<_>>())
        };
        let evenings: Vec<_> = (0..8).map(play).collect();
        assert_eq!(play(0), evenings[0]);
        assert_ne!(evenings[0].0, evenings[1].0);
        assert_eq!(evenings[0].1, ["flag", "capture", "time", "capture"]);
    }

    #[test]
    fn a_role_that_a_person_uses_is_left_to_them_for_a_while() {
        let (mut evening, mut demo) = (Evening::from(Demo::opening(Language::En).unwrap()), Demo::new(1));
        run(&mut evening, &mut demo, 1);
        evening.ok(RED, from_phone("person", deal("p1", "scout")));
        assert!(!run(&mut evening, &mut demo, 44).contains(&RED));
        assert!(run(&mut evening, &mut demo, 60).contains(&RED));
    }

    #[test]
    fn the_whole_evening_slows_for_a_person_who_has_only_touched_a_page() {
        let phase_after_a_while = |touched: bool| {
            let (mut evening, mut demo) = (Evening::from(Demo::opening(Language::En).unwrap()), Demo::new(1));
            run(&mut evening, &mut demo, 2);
            if touched {
                evening.ok(RED, from_phone("visitor", json!({"type": "name_device", "name": "Visitor"})));
            }
            run(&mut evening, &mut demo, 30);
            evening.game.phase()
        };
        assert_eq!([false, true].map(phase_after_a_while), [Phase::Running, Phase::Setup]);
    }
}
