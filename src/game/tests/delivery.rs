//! The time of the tap decides, and the order of delivery never does.

use fastrand::Rng;

use super::*;
use crate::rules::{MINUTE, OnLoss, SECOND};

const KEEPER: Role = Role::Scorekeeper;
const PHONES: [(Role, &str); 10] = [
    (LEADER, "phone"),
    (LEADER, "spare"),
    (RED, "red"),
    (BLUE, "blue"),
    (REFEREE, "referee"),
    (KEEPER, "desk"),
    (Role::Captain(Team::Green), "green"),
    (Role::Captain(Team::Yellow), "yellow"),
    (Role::Captain(Team::Orange), "orange"),
    (Role::Captain(Team::Purple), "purple"),
];

fn phone_of(team: Team) -> usize {
    PHONES.iter().position(|(role, _)| *role == Role::Captain(team)).unwrap()
}

/// In 403, a reopening undoes a capture of which a base and a referee both tell, and the referee's report comes last.
const RARE_SEEDS: [u64; 1] = [403];

/// Each phone's commands in order, with the time of the tap.
type Outboxes = [Vec<(Millis, Value)>; PHONES.len()];

fn rules_for(seed: u64, teams: Teams) -> Rulebook {
    let mut rules = Rulebook::default();
    match seed % 6 {
        1 | 3 | 5 if teams == Teams::TWO => return Rulebook::built_in("prisoners").unwrap(),
        2 => {
            rules.on_loss = OnLoss::Life;
            rules.cards.iter_mut().for_each(|card| card.lives = 2);
        }
        4 => (rules.flags, rules.flag_ends_round) = (3, false),
        _ => {}
    }
    rules
}

struct Script {
    rng: Rng,
    teams: Teams,
    has_jail: bool,
    rules: Rulebook,
    outboxes: Outboxes,
    now: Millis,
    round: u32,
}

impl Script {
    fn write(seed: u64, teams: Teams) -> Script {
        let rules = rules_for(seed, teams);
        let mut script = Script {
            rng: Rng::with_seed(seed),
            teams,
            has_jail: rules.has_jail(),
            rules,
            outboxes: Default::default(),
            now: 0,
            round: 0,
        };
        let rounds = script.rng.u32(2..=5);
        for round in 1..=rounds {
            script.round = round;
            if round == 5 {
                script.lead(with(step("add_round"), json!({"round": 4})));
            }
            script.play_round();
        }
        if rounds < 4 {
            script.round += 1;
            script.lead(step("finish"));
        }
        script.outboxes.iter_mut().for_each(|outbox| outbox.sort_by_key(|(tapped, _)| *tapped));
        script
    }

    fn tap(&mut self, phone: usize, at: Millis, command: Value) -> String {
        let id = format!("{phone}-{}", self.outboxes[phone].len());
        // No two phones tap in the same millisecond.
        self.outboxes[phone]
            .push((at / 10 * 10 + phone as Millis, with(json!({"id": id, "round": self.round}), command)));
        id
    }

    /// The second of the leader's devices repeats some steps a moment earlier or later.
    fn lead(&mut self, command: Value) {
        self.now += self.rng.i64(10..90) * SECOND;
        if self.rng.u32(..5) == 0 && command.get("team").is_none() {
            let at = self.now + self.rng.i64(-3000..3000);
            self.tap(1, at, command.clone());
        }
        self.tap(0, self.now, command);
    }

    fn any_card(&mut self) -> &'static str {
        let (usual, prize) = match self.has_jail {
            true => (["sergeant", "sergeant", "miner", "lieutenant", "spy"], "flag"),
            false => (["major", "major", "scout", "spy", "colonel"], "general"),
        };
        if self.rng.u32(..40) == 0 { prize } else { usual[self.rng.usize(..usual.len())] }
    }

    fn any_count(&mut self, team: Team) -> Value {
        count(team.id(), json!({self.any_card(): 1}))
    }

    fn any_flag(&mut self, team: Team) -> Value {
        let owners = self.teams.any_opponent(team, &mut self.rng);
        let number = (self.rules.flags > 1).then(|| self.rng.u32(1..=self.rules.flags));
        with(flag_from(team.id(), owners.id()), json!({"number": number}))
    }

    fn play_round(&mut self) {
        let opened = self.now;
        if self.rng.bool() {
            let length = self.rng.i64(4..9) * MINUTE;
            self.lead(json!({"type": "plan_round", "length_ms": length}));
        }
        self.lead(step("start_round"));
        let started = self.now;
        self.play_until_the_whistle();
        if self.rng.u32(..3) == 0 {
            let early = self.any_count(Team::Red);
            self.lead(early);
            let undo_ending = self.rng.bool();
            let left = self.rng.choice([0, 12 * MINUTE]).unwrap();
            self.lead(json!({"type": "reopen_round", "undo_ending": undo_ending, "remaining_ms": left}));
            if left == 0 {
                self.lead(json!({"type": "set_clock", "remaining_ms": 10 * MINUTE}));
                self.lead(step("resume"));
            }
            self.play_until_the_whistle();
        }
        for team in self.teams.iter() {
            let command = match self.rng.u32(..4) {
                0 => json!({"type": "adjust", "team": team, "points": 25, "reason": "Kindness"}),
                1 => continue,
                _ => self.any_count(team),
            };
            self.lead(command);
        }
        self.lead(step("confirm_round"));
        self.help(opened, started);
    }

    fn play_until_the_whistle(&mut self) {
        if self.rng.bool() {
            let pause = self.rng.choice(["pause", "call_in"]).unwrap();
            self.lead(step(pause));
            self.now += self.rng.i64(0..20 * MINUTE);
            self.lead(step("resume"));
        }
        self.now += self.rng.i64(0..2 * MINUTE);
        match self.rng.u32(..4) {
            0 => self.now += 15 * MINUTE,
            1 if !self.has_jail && self.rules.flag_ends_round => self.lead(flag_from("blue", "red")),
            _ => self.lead(step("end_round")),
        }
    }

    /// Helpers go on tapping until a little after the round is confirmed.
    fn help(&mut self, opened: Millis, started: Millis) {
        for team in self.teams.iter() {
            for child in 0..3 {
                let card = self.any_card();
                let command = with(deal(&format!("{}{child}", &team.id()[..1]), card), json!({"force": true}));
                self.tap(phone_of(team), opened + (child + 1) * SECOND, command);
            }
        }
        for _ in 0..self.rng.u32(..30) {
            let (at, team, card) =
                (self.rng.i64(started + 4000..self.now + 5000), self.teams.any(&mut self.rng), self.any_card());
            let (captain, player) = (phone_of(team), format!("{}{}", &team.id()[..1], self.rng.u32(..3)));
            let winner = if self.has_jail { "marshal" } else { "marshall" };
            let (phone, report) = match self.rng.u32(..20) {
                0..3 if self.has_jail => (captain, freed(team.opponent().id())),
                3 if self.has_jail => (4, with(freed(team.id()), json!({"card": card}))),
                0..3 if self.rules.flags > 1 => (self.rng.usize(4..6), self.any_flag(team)),
                0 if self.rng.bool() => (4, self.any_flag(team)),
                0..5 => (captain, with(deal(&player, card), json!({"force": true}))),
                5..8 => (captain, lost(&player)),
                8..13 => (captain, hand_in(team.id(), card)),
                13 => (captain, self.any_count(team)),
                14 => (5, self.any_count(team)),
                _ => {
                    let captors = self.teams.any_opponent(Team::Blue, &mut self.rng).id();
                    let loser = format!("{card}{}", self.rng.choice(["", " b1", " b2"]).unwrap());
                    (4, tag_between((captors, winner), ("blue", &loser)))
                }
            };
            let id = self.tap(phone, at, with(report, json!({"after_start": true})));
            if self.rng.u32(..8) == 0 {
                let later = at + self.rng.i64(SECOND..MINUTE);
                self.tap(phone, later, void(&id));
            }
        }
    }
}

fn step(kind: &str) -> Value {
    json!({"type": kind, "force": true})
}

/// Each phone is in range throughout, at a few moments, or only at the end. The leader's steps must never be refused.
fn deliver(script: &Script, rng: &mut Rng) -> Evening {
    let end = script.now + 10 * MINUTE;
    let mut deliveries = Vec::new();
    for (phone, outbox) in
        script.outboxes.iter().enumerate().filter(|(phone, _)| PHONES[*phone].0.is_among(script.teams))
    {
        let is_always_in_range = rng.u32(..3) == 0;
        let mut in_range: Vec<Millis> = (0..rng.u32(..4).pow(3)).map(|_| rng.i64(0..end)).collect();
        in_range.push(end + rng.i64(0..MINUTE));
        for (tapped, command) in outbox {
            let next_in_range = in_range.iter().filter(|at| *at > tapped).min().unwrap();
            deliveries.push((if is_always_in_range { tapped + 100 } else { *next_in_range }, phone, *tapped, command));
        }
    }
    // The spare device follows the leader's own from round to round, and never gets ahead of it.
    let phone_arrivals: Vec<_> = deliveries.iter().filter(|(_, phone, ..)| *phone == 0).cloned().collect();
    for (arrives, _, tapped, _) in deliveries.iter_mut().filter(|(_, phone, ..)| *phone == 1) {
        let before = phone_arrivals.iter().rfind(|(.., at, _)| *at < *tapped - 5000);
        *arrives = before.map_or(*arrives, |(theirs, ..)| *theirs.max(arrives));
    }
    deliveries.sort_by_key(|(arrives, phone, ..)| (*arrives, *phone));

    let (mut evening, mut now) = (Evening::of_teams(script.rules.clone(), script.teams.count()), 0);
    for (arrives, phone, tapped, command) in deliveries {
        now = arrives.max(now + 1);
        evening.wait_until(Moment::default() + now);
        let (role, device) = PHONES[phone];
        let answer = evening.send(role, with(command.clone(), json!({"device": device, "age_ms": now - tapped})));
        let is_step = role == LEADER && command.get("team").is_none();
        assert!(answer.is_ok() || !is_step, "{command}: {answer:?}");
    }
    evening.wait_until(Moment::default() + end + 10 * MINUTE);
    evening
}

fn outcome(evening: &Evening) -> Vec<Value> {
    let view = evening.view(LEADER);
    let rounds = evening.game.played_rounds().map(|round| {
        let clock = round.clock();
        let captures = round.account().captures.map(Vec::len);
        let times = format!("{:?} {:?} {:?} {:?}", clock.started, clock.stage, clock.unlocked, clock.confirmed);
        json!([times, round.plan, round.score(), round.account().ending, captures])
    });
    let fields = ["phase", "round", "rounds", "clock", "table", "scores", "winner", "winner_estimate"];
    rounds.chain([json!(fields.map(|field| &view[field]))]).collect()
}

#[test]
fn the_same_outboxes_in_any_order_give_the_same_rounds_clocks_scores_and_winner() {
    for (teams, seeds) in TEAM_COUNTS.into_iter().zip([60, 24, 24]) {
        compare_orders(Teams::of(teams), seeds);
    }
}

fn compare_orders(teams: Teams, seeds: u32) {
    let (mut endings, mut reopened, mut late) = (std::collections::BTreeSet::new(), 0, 0);
    for seed in (0..u64::from(seeded(seeds).cases)).chain(RARE_SEEDS) {
        let (script, mut rng) = (Script::write(seed, teams), Rng::with_seed(seed));
        let first = deliver(&script, &mut rng);
        assert!(first.game.finished, "seed {seed} with {teams:?}");
        for _ in 0..4 {
            let other = deliver(&script, &mut rng);
            for (one, another) in outcome(&first).iter().zip(outcome(&other)) {
                assert_eq!(one.to_string(), another.to_string(), "seed {seed} with {teams:?}");
            }
            assert!(Export::read(&other.export()).unwrap().game == other.game, "seed {seed} with {teams:?}");
        }
        for round in first.game.played_rounds() {
            endings.insert(format!("{:?}", round.account().ended_by));
            (reopened, late) = (reopened + round.clock().reopenings, late + round.for_review.late.len());
        }
    }
    assert!(
        endings.len() == 4 && reopened > seeds as usize / 3 && late > seeds as usize / 4,
        "{endings:?} {reopened} {late}"
    );
}
