//! A game to play in tests, with a clock that is moved by hand.

mod clock;
mod counts;
mod delivery;
mod export;
mod flags;
mod floor;
mod for_scripts;
mod invariant;
mod jail;
mod languages;
mod late;
mod limits;
mod lives;
mod people;
mod properties;
mod rematch;
mod reports;
mod review;
mod roster_undo;
mod rule_changes;
mod simulation;
mod teams;
mod whistles;
mod witnesses;

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::decide::decide;
use super::event::Entry;
use super::{Answer, Command, Export, Game, Mode, NewEntry, Opening, after_gap, next_due, review_list};
use crate::rules::{ByTeam, Language, Millis, Moment, Role, Rulebook, Team, Teams};
use crate::view::{Acceptance, View, word_form_fault};

pub const LEADER: Role = Role::Leader;
pub const REFEREE: Role = Role::Referee;
pub const RED: Role = Role::Captain(Team::Red);
pub const BLUE: Role = Role::Captain(Team::Blue);

impl Team {
    pub const BOTH: [Team; 2] = [Team::Red, Team::Blue];
}

/// The numbers of teams with which the simulations and properties are run.
pub const TEAM_COUNTS: [usize; 3] = [2, 3, 6];

impl Teams {
    pub fn of(count: usize) -> Teams {
        Teams::try_from(count).unwrap()
    }

    pub fn any(self, rng: &mut fastrand::Rng) -> Team {
        Team::ALL[rng.usize(..self.count())]
    }

    pub fn any_opponent(self, team: Team, rng: &mut fastrand::Rng) -> Team {
        self.sole_opponent(team).unwrap_or_else(|| rng.choice(self.other_than(team).collect::<Vec<_>>()).unwrap())
    }
}

impl<T: Default> ByTeam<T> {
    pub fn of_two(red: T, blue: T) -> Self {
        let mut values = [red, blue].into_iter();
        Teams::TWO.by_team(|_| values.next().unwrap())
    }
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(8420), failure_persistence: None, ..Config::default() }
}

pub struct Evening {
    pub game: Game,
    pub log: Vec<Entry>,
    pub now: Moment,
    sent: usize,
}

impl Evening {
    pub fn with(rulebook: Rulebook) -> Evening {
        Evening::of_teams(rulebook, 2)
    }

    /// Red has the players `r0` to `r5`, Blue `b0` to `b5`, and so on.
    pub fn of_teams(rulebook: Rulebook, teams: usize) -> Evening {
        let teams = Teams::of(teams);
        let mut evening = Evening::from(Opening { rulebook, teams, ..Opening::default() }.entry().unwrap());
        let player = |team: Team, n| json!({"id": format!("{}{n}", &team.id()[..1]), "name": format!("Child {n}"), "team": team});
        let players: Vec<Value> = teams.iter().flat_map(|team| (0..6).map(move |n| player(team, n))).collect();
        evening.ok(LEADER, json!({"type": "add_players", "players": players}));
        evening
    }

    pub fn from(opening: NewEntry) -> Evening {
        let log = vec![opening.entry];
        Evening { game: Game::replay(&log, opening.words).unwrap(), log, now: Moment(0), sent: 0 }
    }

    pub fn new() -> Evening {
        Evening::with(Rulebook::default())
    }

    /// Under the default rules with some lines of them replaced.
    pub fn with_rules(from: &str, to: &str) -> Evening {
        let toml = Rulebook::default().to_toml();
        assert!(toml.contains(from));
        Evening::with(Rulebook::from_toml(&toml.replacen(from, to, 1)).unwrap())
    }

    /// Deals these hands, starts the round, and lets a minute pass.
    pub fn playing(mut self, hands: &[(&str, &str)]) -> Evening {
        for (player, card) in hands {
            self.ok(LEADER, deal(player, card));
        }
        self.ok(LEADER, json!({"type": "start_round", "force": true}));
        self.wait(60_000);
        self
    }

    pub fn wait(&mut self, ms: Millis) {
        self.wait_until(self.now.max(self.game.latest) + ms);
    }

    pub fn wait_until(&mut self, moment: Moment) {
        self.now = moment;
        while let Some(entry) = next_due(&self.game).filter(|due| due.at <= self.now) {
            self.record(entry.into());
        }
    }

    pub fn record(&mut self, new_entry: NewEntry) {
        self.log.push(new_entry.entry.clone());
        self.game.adopt(new_entry);
    }

    /// The answer's body, or the code of the refusal.
    pub fn send(&mut self, role: Role, mut command: Value) -> Result<Value, String> {
        self.sent += 1;
        command.as_object_mut().unwrap().entry("id").or_insert(format!("c{}", self.sent).into());
        let command: Command = serde_json::from_value(command).unwrap();
        command.check_form().map_err(|fault| word_form_fault(self.game.text(), &fault))?;
        let (answer, new_entry) = decide(&self.game, role, &command, self.now);
        new_entry.into_iter().for_each(|new_entry| self.record(new_entry));
        let answer = answer.ok_or("forbidden")?;
        self.wait(0);
        match answer {
            Answer::Accepted(accepted) => Ok(json!(Acceptance::of(self.game.text(), &accepted))),
            Answer::Refused(refusal) => Err(json!(refusal.code()).as_str().unwrap().into()),
        }
    }

    #[track_caller]
    pub fn ok(&mut self, role: Role, command: Value) -> Value {
        self.send(role, command).unwrap()
    }

    #[track_caller]
    pub fn refusal(&mut self, role: Role, command: Value) -> String {
        self.send(role, command).unwrap_err()
    }

    #[track_caller]
    pub fn lead(&mut self, steps: &[&str]) {
        for step in steps {
            self.ok(LEADER, json!({"type": step, "force": true}));
        }
    }

    pub fn export(&self) -> Vec<u8> {
        Export::write(self.now, self.log.iter().map(Entry::to_json).collect(), self.game.words.clone()).unwrap()
    }

    pub fn round(&self) -> &super::Round {
        self.game.round().unwrap()
    }

    pub fn view(&self, role: Role) -> Value {
        json!(View::of(&self.game, role, self.now))
    }

    /// Red's and Blue's.
    pub fn totals(&self) -> (i64, i64) {
        (self.game.totals()[Team::Red], self.game.totals()[Team::Blue])
    }

    /// The kind of each item on the review list.
    pub fn listed(&self) -> Vec<String> {
        review_list(&self.game).map(|item| <&str>::from(item.kind).into()).collect()
    }

    /// Checks that the list has just this item, presses its first remedy twice, and checks that the list is then clear.
    #[track_caller]
    pub fn remedy(&mut self, kind: &str) {
        assert_eq!(self.listed(), [kind]);
        let command = self.view(LEADER)["review"][0]["remedies"][0]["commands"][0].clone();
        for _ in 0..2 {
            self.ok(LEADER, command.clone());
        }
        assert_eq!(self.listed(), [""; 0]);
    }

    /// Dismisses the list's only item.
    #[track_caller]
    pub fn leave_it(&mut self) {
        let item = self.view(LEADER)["review"][0]["id"].clone();
        self.ok(Role::Scorekeeper, json!({"type": "dismiss", "item": item}));
        assert_eq!(self.listed(), [""; 0]);
    }

    pub fn card_of(&self, player: &str) -> Value {
        let view = self.view(LEADER);
        let mut players =
            self.game.teams().iter().flat_map(|team| view["teams"][team.id()]["players"].as_array().unwrap());
        players.find(|listed| listed["id"] == player).unwrap()["card"].clone()
    }
}

pub fn deal(player: &str, card: &str) -> Value {
    json!({"type": "deal", "player": player, "card": card})
}

pub fn swap(player: &str, card: &str) -> Value {
    json!({"type": "swap", "player": player, "card": card})
}

pub fn lost(player: &str) -> Value {
    json!({"type": "lost", "player": player})
}

pub fn flag(team: &str) -> Value {
    json!({"type": "flag", "team": team})
}

pub fn hand_in(team: &str, card: &str) -> Value {
    json!({"type": "hand_in", "team": team, "card": card})
}

/// All of this team's prisoners.
pub fn freed(team: &str) -> Value {
    json!({"type": "freed", "team": team})
}

pub fn count(team: &str, cards: Value) -> Value {
    json!({"type": "count", "team": team, "cards": cards})
}

pub fn void(report: &str) -> Value {
    json!({"type": "void", "report": report})
}

/// Red tags Blue. Each side is a card, or a card and its player as in "scout b1".
pub fn tag(red: &str, blue: &str) -> Value {
    tag_between(("red", red), ("blue", blue))
}

/// Each side comes after its team.
pub fn tag_between(tagger: (&str, &str), tagged: (&str, &str)) -> Value {
    let side = |(team, text): (&str, &str)| {
        let mut words = text.split(' ');
        json!({"team": team, "card": words.next(), "player": words.next()})
    };
    json!({"type": "tag", "tagger": side(tagger), "tagged": side(tagged)})
}

pub fn flag_from(team: &str, owners: &str) -> Value {
    with(flag(team), json!({"from": owners}))
}

/// The command with more fields.
pub fn with(mut command: Value, fields: Value) -> Value {
    command.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    command
}

pub fn named(id: &str, command: Value) -> Value {
    with(command, json!({"id": id}))
}

/// Pressed this long ago, in round 1.
pub fn aged(age_ms: Millis, command: Value) -> Value {
    with(command, json!({"age_ms": age_ms, "round": 1}))
}

pub fn from_phone(device: &str, command: Value) -> Value {
    with(command, json!({"device": device}))
}
