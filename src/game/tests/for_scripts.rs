//! Cases for the rules that the scripts repeat in order to work out of range. `tests/scripts/agreement.test.js` asks
//! for them, and holds `overlay.js` and `clock.js` to the server's answers.

use fastrand::Rng;

use super::*;
use crate::game::Phase;
use crate::rules::{MINUTE, SECOND};

const CARDS: [&str; 5] = ["major", "colonel", "scout", "spy", "atom-bomb"];

/// What a page in this role might send next, going by its view.
fn next_command(rng: &mut Rng, role: Role, view: &Value, saved: &mut Vec<Value>) -> Value {
    let team = if let Role::Captain(team) = role { team.id() } else { Team::BOTH[rng.usize(..2)].id() };
    let player = &view["teams"][team]["players"][rng.usize(..4)];
    let (id, card) = (player["id"].as_str().unwrap(), CARDS[rng.usize(..CARDS.len())]);
    let held = |team: &str, place: usize| {
        let player = &view["teams"][team]["players"][place];
        format!("{} {}", player["card"].as_str().unwrap_or("unknown"), player["id"].as_str().unwrap())
    };
    match rng.u32(..14) {
        0..4 => deal(id, card),
        4 => swap(id, card),
        5 => lost(id),
        6 => hand_in(team, card),
        7 if role != RED => tag(&held("red", rng.usize(..4)), &held("blue", rng.usize(..4))),
        8 => json!({"type": rng.choice(["ready", "stop_tracking"]), "team": team}),
        9 => json!({"type": "mark_present", "player": id, "present": rng.bool()}),
        10 => {
            json!({"type": "add_players", "players": [{"id": format!("new{}", rng.u32(..)), "name": "Latecomer", "team": team}]})
        }
        11 => with(count(team, json!({card: 1})), json!({"flag": rng.choice([None, Some(true)])})),
        _ => saved
            .pop()
            .map_or_else(|| lost(id), |report| with(void(report["id"].as_str().unwrap()), json!({"undoes": report}))),
    }
}

/// Sends a command as a page would, and returns it as sent if it was accepted.
fn press(evening: &mut Evening, rng: &mut Rng, role: Role, saved: &mut Vec<Value>) -> Option<Value> {
    let view = evening.view(role);
    let envelope = json!({"id": format!("p{}", rng.u32(..)), "round": 1, "after_start": view["phase"] != "setup", "device": "phone"});
    let mut command = with(next_command(rng, role, &view, saved), envelope);
    let answer = evening.send(role, command.clone()).ok()?;
    if let Some(outcome) = answer.get("outcome") {
        command["outcome"] = outcome.clone();
    }
    // A page offers to undo its latest press.
    saved.clear();
    Some(command)
}

fn case(seed: u64) -> Value {
    let mut rng = Rng::with_seed(seed);
    let role = rng.choice([RED, RED, REFEREE, Role::Scorekeeper]).unwrap();
    let mut evening = Evening::new();
    evening.ok(LEADER, json!({"type": "plan_round", "length_ms": 12 * MINUTE, "late_cards": ["atom-bomb"]}));
    let whistles = ["start_round", "start_round", "pause", "resume", "call_in", "end_round"];
    for _ in 0..rng.u32(..40) {
        press(&mut evening, &mut rng, LEADER, &mut Vec::new());
        if rng.u32(..8) == 0 {
            evening
                .send(
                    LEADER,
                    json!({"type": rng.choice(whistles), "force": true, "in_ms": rng.choice([0, 3 * MINUTE])}),
                )
                .ok();
        }
        evening.wait(rng.i64(0..20) * SECOND);
    }
    // A phone does not pair tags with losses, so none is left that a tag from now on could be paired with.
    evening.wait(121 * SECOND);
    let last_saved = press(&mut evening, &mut rng, role, &mut Vec::new());
    let is_report =
        |command: &Value| !["mark_present", "add_players", "count"].contains(&command["type"].as_str().unwrap());
    let mut saved: Vec<Value> = last_saved.clone().into_iter().filter(is_report).collect();

    let (view, left_range) = (evening.view(role), evening.now.max(evening.game.latest));
    let mut waiting = Vec::new();
    for _ in 0..rng.u32(..8) {
        evening.wait(121 * SECOND + rng.i64(0..30) * SECOND);
        waiting.extend(press(&mut evening, &mut rng, role, &mut saved));
    }
    assert_ne!(evening.game.phase(), Phase::Finished);
    json!({"seed": seed, "view": view, "saved": last_saved, "waiting": waiting, "age_ms": evening.now - left_range, "after": evening.view(role)})
}

#[test]
#[ignore = "makes a file for the scripts' tests"]
fn write_cases_for_the_scripts() {
    let cases: Vec<Value> = (0..400).map(case).collect();
    std::fs::write(std::env::var("CASES_FILE").unwrap(), json!(cases).to_string()).unwrap();
}
