//! Whole rounds with a known truth. This file has what all of them share: the phones, which come in and out of range,
//! and the comparison of the score with the truth. `cargo test simulation -- --nocapture` prints the figures.

mod cards;
mod jail;

use std::ops::Range;

use fastrand::Rng;

use super::*;
use crate::field::Cards;
use crate::rules::MINUTE;

const A_SIDE: usize = 13;
const LENGTH: Millis = 15 * MINUTE;
const PHONES: [Role; 9] = [
    RED,
    BLUE,
    REFEREE,
    REFEREE,
    Role::Scorekeeper,
    Role::Captain(Team::Green),
    Role::Captain(Team::Yellow),
    Role::Captain(Team::Orange),
    Role::Captain(Team::Purple),
];

/// Each phone's reports, with the time after the start at which they were pressed.
type Outboxes = [Vec<(Millis, Value)>; PHONES.len()];

/// In seconds.
struct Ground {
    to_base: Range<Millis>,
    typing: Range<Millis>,
}

impl Ground {
    fn kinds() -> [(&'static str, Ground); 3] {
        [
            ("woods, typed 5 to 40 s late", Ground { to_base: 20..90, typing: 5..41 }),
            ("gym, typed 5 to 40 s late", Ground { to_base: 5..21, typing: 5..41 }),
            ("gym, called in 20 to 100 s late", Ground { to_base: 5..21, typing: 20..101 }),
        ]
    }
}

/// The place of a team's captain in `PHONES`.
fn phone(team: Team) -> usize {
    PHONES.iter().position(|role| *role == Role::Captain(team)).unwrap()
}

fn id(team: Team, child: usize) -> String {
    format!("{}{child}", &team.id()[..1])
}

/// Each phone is in range at a few moments, or only after the round. It then sends what it holds, in order.
/// With `counted`, the leader counts those cards and confirms, before some of the phones are back.
fn deliver(
    teams: Teams,
    rules: &Rulebook,
    outboxes: &mut Outboxes,
    rng: &mut Rng,
    counted: Option<&ByTeam<Cards>>,
) -> Evening {
    let closing = counted.into_iter().flat_map(|taken| {
        let counts = teams.iter().map(|team| count(team.id(), json!(taken[team])));
        counts.chain([json!({"type": "confirm_round"})])
    });
    let (closing, closed): (Vec<Value>, _) = (closing.collect(), LENGTH + 4 * MINUTE);
    let mut deliveries: Vec<_> = closing.iter().map(|command| (closed, PHONES.len(), closed, command)).collect();
    for (phone, outbox) in outboxes.iter_mut().enumerate().filter(|(phone, _)| PHONES[*phone].is_among(teams)) {
        outbox.sort_by_key(|(pressed, _)| *pressed);
        let mut in_range: Vec<Millis> = (0..rng.u32(..4).pow(4)).map(|_| rng.i64(1..LENGTH)).collect();
        in_range.push(LENGTH + rng.i64(3 * MINUTE..6 * MINUTE));
        for (pressed, report) in outbox.iter() {
            deliveries.push((*in_range.iter().filter(|at| *at >= pressed).min().unwrap(), phone, *pressed, report));
        }
    }
    deliveries.sort_by_key(|(arrives, phone, ..)| (*arrives, *phone));

    let mut evening = Evening::of_teams(rules.clone(), teams.count());
    let more = teams
        .iter()
        .flat_map(|team| (6..A_SIDE).map(move |child| json!({"id": id(team, child), "name": "Child", "team": team})));
    evening.ok(LEADER, json!({"type": "add_players", "players": more.collect::<Vec<_>>()}));
    evening.wait(MINUTE);
    evening.lead(&["start_round"]);
    let start = evening.round().clock().started.unwrap();
    for (arrives, phone, pressed, report) in deliveries {
        evening.wait((start + arrives - evening.now).max(0));
        let report =
            with(report.clone(), json!({"device": phone.to_string(), "force": true, "after_start": pressed > 0}));
        evening.ok(PHONES.get(phone).copied().unwrap_or(LEADER), aged(evening.now - (start + pressed), report));
    }
    evening
}

/// What came of one way of playing.
#[derive(Default)]
struct Verdicts {
    rounds: u64,
    wrong_estimates: u64,
    clear_lists: u64,
}

impl Verdicts {
    /// Plays a round twice: confirmed with no count, and counted.
    fn add(&mut self, rules: &Rulebook, outboxes: &mut Outboxes, rng: &mut Rng, truth: &ByTeam<Cards>) {
        let teams = truth.teams();
        let hauls = |evening: &Evening| {
            teams.by_team(|team| evening.game.round_numbered(1).unwrap().score().hauls[team].cards.clone())
        };
        let mut skipped = deliver(teams, rules, outboxes, rng, None);
        skipped.wait(LENGTH);
        skipped.lead(&["confirm_round", "finish"]);
        let view = skipped.view(Role::Scoreboard);
        for team in teams.iter().filter(|team| hauls(&skipped)[*team] != truth[*team]) {
            let marks = [
                &view["table"][0]["estimate"][team.id()],
                &view["scores"][team.id()]["uncounted_rounds"],
                &view["winner_estimate"],
            ];
            assert_eq!(marks, [&json!(true), &json!([1]), &json!(true)]);
        }
        let counted = deliver(teams, rules, outboxes, rng, Some(truth));
        assert_eq!(hauls(&counted), *truth);
        assert_eq!(counted.view(RED)["table"][0]["estimate"], json!(teams.by_team(|_| false)));
        self.rounds += 1;
        self.wrong_estimates += u64::from(hauls(&skipped) != *truth);
        self.clear_lists += u64::from(review_list(&counted.game).next().is_none());
    }

    fn check(&self, name: &str) {
        let Verdicts { rounds, wrong_estimates, clear_lists } = *self;
        println!(
            "{name}: {rounds} rounds, {wrong_estimates} wrong estimates, {clear_lists} counted with an empty list"
        );
        assert!(wrong_estimates > 0 && clear_lists * 100 >= rounds * 95, "{name}");
    }
}
