//! Cases for the rules that the scripts repeat in order to work out of range. `tests/scripts/agreement.test.js` asks
//! for them, and holds `timeline.js` to the server's answers.

use fastrand::Rng;

use super::*;
use crate::rules::{MINUTE, OnLoss, SECOND};

const CARDS: [&str; 5] = ["major", "colonel", "scout", "spy", "atom-bomb"];

fn next_whistle(rng: &mut Rng) -> Value {
    match rng.u32(..12) {
        0..3 => json!({"type": "start_round", "force": true, "in_ms": rng.choice([0, 0, 3 * MINUTE])}),
        3..5 => json!({"type": "call_in", "calm": rng.choice([None, Some(true), Some(false)])}),
        _ => {
            json!({"type": rng.choice(["cancel_start", "pause", "pause", "resume", "resume", "end_round", "end_call"])})
        }
    }
}

fn teams_in(view: &Value) -> Teams {
    Teams::of(view["sides"].as_object().unwrap().len())
}

/// What a page in this role might send next, going by its view.
fn next_command(rng: &mut Rng, role: Role, view: &Value, saved: &mut Vec<Value>) -> Value {
    let own = if let Role::Captain(team) = role { team } else { teams_in(view).any(rng) };
    let (team, other) = (own.id(), teams_in(view).any_opponent(own, rng).id());
    let player = &view["teams"][team]["players"][rng.usize(..5)];
    let (id, card) = (player["id"].as_str().unwrap(), CARDS[rng.usize(..CARDS.len())]);
    let held = |team: &str, place: usize| {
        let player = &view["teams"][team]["players"][place];
        // A tag that is typed late names the card that its player had then.
        let card = player["losses"][0]["card"].as_str().filter(|_| place.is_multiple_of(2)).or(player["card"].as_str());
        format!("{} {}", card.unwrap_or("unknown"), player["id"].as_str().unwrap())
    };
    let has_jail = view["jail"] == true;
    match rng.u32(..17) {
        0 if has_jail => lost(id),
        1 if has_jail => {
            let prisoners = if role == RED { "blue" } else { team };
            let one = if role == RED { json!({"card": card}) } else { json!({"player": id}) };
            with(freed(prisoners), if rng.bool() { one } else { json!({}) })
        }
        0..4 => deal(id, card),
        4 => swap(id, card),
        5 => lost(id),
        6 => hand_in(team, card),
        7 | 15 if role != RED => {
            tag_between((team, &held(team, rng.usize(..4))), (other, &held(other, rng.usize(..4))))
        }
        8 if view["teams"][team]["ready"] == false => json!({"type": "ready", "team": team}),
        8 if view["teams"][team]["stopped_tracking"].is_null() => json!({"type": "stop_tracking", "team": team}),
        9 => json!({"type": "mark_present", "player": id, "present": rng.bool()}),
        10 => {
            json!({"type": "add_players", "players": [{"id": format!("new{}", rng.u32(..)), "name": "Latecomer", "team": team}]})
        }
        11 => with(count(team, json!({card: 1})), json!({"flag": rng.choice([None, Some(true)])})),
        12 => json!({"type": "mark_all_present", "team": team}),
        13 if view["phase"] == "setup" => {
            let other = &view["teams"][team]["players"][rng.usize(4..6)]["id"];
            json!({"type": "pass_card", "from": id, "to": other, "exchange": true})
        }
        14 | 16 if role != RED && view["scores"]["red"].get("flags").is_some() => {
            with(flag_from(team, other), json!({"number": rng.u32(1..=2)}))
        }
        13 if role == LEADER => {
            json!({"type": "pass_card", "from": id, "to": view["teams"][team]["players"][rng.usize(4..6)]["id"]})
        }
        13 | 14 if role == RED && view["teams"][team]["claims_flag"] == false => {
            json!({"type": "claim_flag", "team": team, "from": other})
        }
        _ => saved
            .pop()
            .map_or_else(|| lost(id), |report| with(void(report["id"].as_str().unwrap()), json!({"undoes": report}))),
    }
}

/// What a leader who runs the evening alone might do next. They also stand in for a referee and for the piles.
fn next_step_of_evening(rng: &mut Rng, view: &Value, book: &Rulebook) -> Value {
    let own = teams_in(view).any(rng);
    let (team, other) = (own.id(), teams_in(view).any_opponent(own, rng).id());
    let ordinary = || book.cards.iter().filter(|card| card.unlock.is_none());
    let card = ordinary().nth(rng.usize(..ordinary().count())).unwrap().id.to_string();
    let flag = rng.choice([None, None, Some(true), Some(false)]).unwrap().filter(|_| book.flag_points.is_some());
    let counted = with(count(team, json!({&card: 1})), json!({"flag": flag}));
    let adjust = json!({"type": "adjust", "team": team, "points": rng.i64(-3..9) * 25, "reason": "Why"});
    let closing = |kind| json!({"type": kind, "hide_scores": flag == Some(true)});
    let set_clock = json!({"type": "set_clock", "remaining_ms": rng.i64(1..12) * MINUTE});
    let played = view["confirmed_rounds"].as_array().unwrap().len() as u32;
    match (view["phase"].as_str().unwrap(), rng.u32(..12)) {
        (_, 0) if played > 0 => {
            with(counted, json!({"type": "recount", "round": rng.u32(1..=played), "flag": flag == Some(true)}))
        }
        (_, 1) => with(adjust, json!({"round": rng.u32(1..=played + 1).min(view["round"].as_u64().unwrap() as u32)})),
        ("finished", 2..5) => json!({"type": "add_round"}),
        ("finished", _) => json!({"type": "hide_scores", "hidden": rng.bool()}),
        ("setup", 2) if played > 0 => closing("finish"),
        ("setup", 3) => set_clock,
        ("setup", 4) => {
            let minutes = rng.i64(2..9);
            let last_minutes: Value = book
                .late_cards()
                .map(|(card, _)| (card.id.to_string(), json!(minutes / 2)))
                .collect::<serde_json::Map<_, _>>()
                .into();
            json!({"type": "plan_round", "length_ms": minutes * MINUTE, "last_minutes": last_minutes, "last": rng.bool()})
        }
        ("setup", 5) => json!({"type": "show", "screen": "briefing", "step": rng.u16(..4)}),
        ("setup", _) => json!({"type": "start_round", "force": true, "in_ms": rng.choice([0, 0, MINUTE])}),
        ("counting", 2) => {
            json!({"type": "reopen_round", "undo_ending": true, "remaining_ms": view["clock"]["remaining_ms"]})
        }
        ("counting", 3) => closing("finish"),
        ("counting", 4..9) => counted,
        ("counting", _) => closing("confirm_round"),
        (_, 2) => set_clock,
        (_, 3) => json!({"type": if view["phase"] == "paused" { "resume" } else { "pause" }}),
        (_, 4) if book.has_jail() => freed(team),
        (_, 4) => with(flag_from(team, other), json!({"number": rng.u32(1..=book.flags)})),
        (_, 5..7) => hand_in(team, &card),
        (_, 7..10) => tag_between((team, &book.cards[1].id), (other, &card)),
        _ => json!({"type": "end_round"}),
    }
}

/// Sends a command as a page would, and returns it as sent if it was accepted.
fn press(evening: &mut Evening, rng: &mut Rng, role: Role, action: Value) -> Option<Value> {
    let view = evening.view(role);
    let has_started = !["setup", "finished"].contains(&view["phase"].as_str().unwrap());
    let id = format!("p{}", rng.u32(..));
    let mut command =
        with(json!({"id": id, "round": view["round"], "after_start": has_started, "device": "phone"}), action);
    // Each tap is at a whole millisecond, as the phone reckons it.
    evening.wait_until(Moment::default() + (evening.now.max(evening.game.latest).in_millis() + 1));
    let answer = evening.send(role, command.clone()).ok()?;
    if let Some(outcome) = answer.get("outcome") {
        command["outcome"] = outcome.clone();
    }
    command["tapped_ms"] = evening.now.in_millis().into();
    Some(command)
}

fn view_with_time(evening: &Evening, role: Role) -> Value {
    with(evening.view(role), json!({"now_ms": evening.now.in_millis()}))
}

/// The view with which a phone left range, what it then held, and the server's view with all of that in it.
fn case(
    name: String,
    evening: &mut Evening,
    role: Role,
    saved: Vec<Value>,
    go_on: impl FnOnce(&mut Evening) -> Vec<Value>,
) -> Value {
    evening.wait_until(Moment::default() + (evening.game.latest.in_millis() + 1));
    let view = view_with_time(evening, role);
    let waiting = go_on(evening);
    evening.wait_until(Moment::default() + (evening.now.max(evening.game.latest).in_millis() + 1));
    json!({"name": name, "rulebook": evening.game.rules(), "view": view, "saved": saved, "waiting": waiting, "after": view_with_time(evening, role)})
}

/// One round, with taps a few seconds apart.
fn case_on_the_field(seed: u64) -> Value {
    let mut rng = Rng::with_seed(seed);
    let role = rng.choice([RED, RED, REFEREE, Role::Scorekeeper, LEADER, LEADER]).unwrap();
    let ways = [
        (OnLoss::NewCard, 2),
        (OnLoss::Jail, 2),
        (OnLoss::NewCard, 3),
        (OnLoss::NewCard, 6),
        (OnLoss::Life, 2),
        (OnLoss::Life, 3),
    ];
    let (on_loss, teams) = ways[seed as usize % ways.len()];
    let mut rules = Rulebook { on_loss, ..Rulebook::default() };
    if rng.u32(..3) == 0 {
        (rules.flags, rules.flag_ends_round) = (2, false);
    }
    rules.cards.iter_mut().filter(|_| on_loss == OnLoss::Life).for_each(|card| card.lives = 2);
    let mut evening = Evening::of_teams(rules, teams);
    evening.ok(LEADER, json!({"type": "plan_round", "length_ms": 12 * MINUTE, "late_cards": ["atom-bomb"]}));
    let act = |evening: &mut Evening, rng: &mut Rng, role, undoable: &mut Vec<Value>| {
        let pause = if rng.u32(..5) == 0 { rng.i64(100..200) } else { rng.i64(0..20) };
        evening.wait(pause * SECOND);
        let is_whistle = role == LEADER && rng.bool();
        let action =
            if is_whistle { next_whistle(rng) } else { next_command(rng, role, &evening.view(role), undoable) };
        press(evening, rng, role, action)
    };
    for _ in 0..rng.u32(..40) {
        let sender = if rng.u32(..4) == 0 { LEADER } else { Role::Scorekeeper };
        act(&mut evening, &mut rng, sender, &mut Vec::new());
    }
    let saved: Vec<Value> = (0..3).filter_map(|_| act(&mut evening, &mut rng, role, &mut Vec::new())).collect();
    let kinds = ["deal", "swap", "lost", "hand_in", "tag", "ready", "stop_tracking", "flag", "claim_flag", "pass_card"];
    let mut undoable: Vec<Value> =
        saved.iter().filter(|it| kinds.contains(&it["type"].as_str().unwrap())).cloned().collect();
    case(format!("field {seed}"), &mut evening, role, saved, |evening| {
        let mut waiting = Vec::new();
        for _ in 0..rng.u32(..if role == LEADER { 16 } else { 8 }) {
            let pressed = act(evening, &mut rng, role, &mut undoable);
            // Undos come first, newest first, as when someone finds that they have tapped the wrong things.
            if pressed.as_ref().is_some_and(|command| command["type"] != "void") {
                undoable.clear();
            }
            waiting.extend(pressed);
        }
        evening.wait(rng.i64(0..200) * SECOND);
        waiting
    })
}

/// The leader leaves range at any point of an evening, and plays on alone.
fn case_of_an_evening(seed: u64) -> Value {
    let mut rng = Rng::with_seed(seed);
    let ways = [
        ("human-stratego", 2),
        ("levend-stratego", 2),
        ("prisoners", 2),
        ("human-stratego", 3),
        ("levend-stratego", 6),
        ("life-points", 2),
        ("woodland", 3),
    ];
    let (book, teams) = ways[seed as usize % ways.len()];
    let mut book = Rulebook::built_in(book).unwrap();
    if book.name == "Woodland" {
        (book.flags, book.flag_ends_round) = (3, seed.is_multiple_of(2));
    }
    let (in_range, out_of_range) = (rng.u32(..20), rng.u32(..60));
    let mut act = |evening: &mut Evening| {
        evening.wait(rng.i64(0..100) * SECOND);
        let step = next_step_of_evening(&mut rng, &evening.view(LEADER), &book);
        press(evening, &mut rng, LEADER, step)
    };
    let mut evening = Evening::of_teams(book.clone(), teams);
    (0..in_range).for_each(|_| drop(act(&mut evening)));
    case(format!("evening {seed}"), &mut evening, LEADER, vec![], |evening| {
        (0..out_of_range).filter_map(|_| act(evening)).collect()
    })
}

/// Each role's view at the end of each round but the last, and in the set-up of the next.
fn changes_of_round(teams: usize) -> Vec<Value> {
    let (mut evening, mut changes) = (Evening::of_teams(Rulebook::default(), teams), Vec::new());
    for _ in 1..evening.game.rounds_planned {
        evening.ok(LEADER, json!({"type": "plan_round", "length_ms": MINUTE + SECOND, "late_cards": ["atom-bomb"]}));
        evening.ok(RED, json!({"type": "ready", "team": "red"}));
        evening = evening.playing(&[("r0", "major"), ("r1", "scout"), ("b0", "spy")]);
        for command in [lost("r0"), hand_in("red", "spy"), json!({"type": "claim_flag", "team": "red", "from": "blue"})]
        {
            evening.ok(RED, command);
        }
        evening.lead(&["end_round", "call_in"]);
        evening.ok(RED, json!({"type": "mark_all_present", "team": "red"}));
        let views = [RED, REFEREE, Role::Scorekeeper].map(|role| (role, view_with_time(&evening, role)));
        evening.lead(&["confirm_round"]);
        let rulebook = evening.game.rules();
        changes.extend(
            views.map(
                |(role, view)| json!({"rulebook": rulebook, "view": view, "after": view_with_time(&evening, role)}),
            ),
        );
    }
    changes
}

#[test]
#[ignore = "makes a file for the scripts' tests"]
fn write_cases_for_the_scripts() {
    let file = json!({
        "on_the_field": (0..540).map(case_on_the_field).collect::<Vec<_>>(),
        "evenings": (0..175).map(case_of_an_evening).collect::<Vec<_>>(),
        "changes_of_round": TEAM_COUNTS.map(changes_of_round).concat(),
    });
    std::fs::write(std::env::var("CASES_FILE").unwrap(), file.to_string()).unwrap();
}
