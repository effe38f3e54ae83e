use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Results, results_csv};
use crate::game::Opening;
use crate::game::tests::*;
use crate::rules::{Role, Rulebook, Team};

/// Cards of which a deck has enough for these tests, and which all beat a Scout.
const SECRETS: [&str; 6] = ["marshall", "spy", "colonel", "major", "captain", "lieutenant"];

/// What the other captains and the scoreboard see at each step, while Red holds and swaps these cards.
fn seen_by_others(teams: usize, dealt: &[usize], swapped: &[usize], general: usize) -> Vec<Value> {
    let mut evening = Evening::of_teams(Rulebook::default(), teams);
    let viewers = evening.game.teams().other_than(Team::Red).map(Role::Captain).chain([Role::Scoreboard]);
    let mut seen = Vec::new();
    let mut step = |role, command| {
        evening.ok(role, with(command, json!({"force": true, "device": "phone"})));
        seen.extend(viewers.clone().map(|viewer| evening.view(viewer)));
    };
    step(LEADER, json!({"type": "set_options", "show_names": true}));
    step(RED, deal(&format!("r{}", 4 + general), "general"));
    for (n, card) in dealt.iter().enumerate() {
        step(RED, deal(&format!("r{n}"), SECRETS[*card]));
    }
    step(BLUE, deal("b0", "scout"));
    step(LEADER, json!({"type": "start_round"}));
    step(REFEREE, tag(&format!("{} r0", SECRETS[dealt[0]]), "scout b0"));
    for (n, card) in swapped.iter().enumerate() {
        step(RED, swap(&format!("r{n}"), SECRETS[*card]));
    }
    step(LEADER, json!({"type": "update_players", "players": [{"id": "r1", "team": "blue"}]}));
    step(LEADER, json!({"type": "end_round"}));
    seen
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_opponents_hidden_cards_leave_no_trace(hands in [[0..6_usize, 0..6, 0..6, 0..6], [0..6_usize, 0..6, 0..6, 0..6]], general in 0..2_usize) {
        for teams in TEAM_COUNTS {
            prop_assert_eq!(seen_by_others(teams, &hands[0], &hands[1], general), seen_by_others(teams, &[3; 4], &[4; 4], 0));
        }
    }
}

#[test]
fn each_role_gets_the_teams_that_it_may_know() {
    let evening = Evening::new();
    let teams = |role| evening.view(role)["teams"].as_object().map(|teams| teams.keys().cloned().collect::<Vec<_>>());
    assert_eq!(teams(Role::Scoreboard), None);
    assert_eq!(teams(RED).unwrap(), ["red"]);
    assert_eq!(teams(REFEREE).unwrap(), ["blue", "red"]);
    assert!(evening.view(REFEREE).get("review").is_none());
    let of_six = Evening::of_teams(Rulebook::default(), 6);
    for team in Team::ALL {
        assert!(of_six.view(Role::Captain(team))["teams"].as_object().unwrap().keys().eq([team.id()]));
    }
}

#[test]
fn hidden_scores_are_not_sent_to_the_room_or_the_captains() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, tag("major", "captain"));
    evening.ok(LEADER, json!({"type": "hide_scores", "hidden": true}));
    for role in [Role::Scoreboard, RED] {
        let view = evening.view(role);
        assert_eq!((&view["scores"], &view["table"]), (&Value::Null, &json!([])));
    }
    assert_eq!(evening.view(Role::Scoreboard)["feed"], json!([]));
    assert_eq!(evening.view(REFEREE)["scores"]["red"]["total"], 150);
}

#[test]
fn a_flag_or_capture_in_the_score_ended_the_round_whoever_stopped_the_clock() {
    for (report, ended_by, ending) in [
        (aged(30_000, flag("blue")), "Flag", json!({"team": "blue", "card": null})),
        (flag("blue"), "Flag", json!({"team": "blue", "card": null})),
        (with(count("red", json!({})), json!({"flag": true})), "Flag", json!({"team": "red", "card": null})),
        (aged(30_000, tag("spy", "general")), "Capture", json!({"team": "red", "card": "general"})),
        (aged(30_000, tag("major", "scout")), "Leader", Value::Null),
    ] {
        let mut evening = Evening::new().playing(&[]);
        evening.lead(&["end_round"]);
        evening.wait(10_000);
        evening.ok(LEADER, report);
        let view = evening.view(Role::Scoreboard);
        assert_eq!((&view["ended_by"], &view["ending"]), (&json!(ended_by.to_lowercase()), &ending));
        evening.lead(&["finish"]);
        assert_eq!(Results::of(&evening.game).rows[0].ended_by, ended_by);
        assert!(String::from_utf8(results_csv(&evening.game).unwrap()).unwrap().contains(ended_by));
    }
}

#[test]
fn what_a_count_strikes_off_gets_no_headline_no_award_and_no_place_in_the_feed() {
    for report in [tag("spy r1", "general b0"), flag("red")] {
        let mut evening = Evening::new().playing(&[("b0", "general")]);
        evening.ok(REFEREE, report);
        evening.ok(LEADER, with(count("red", json!({})), json!({"flag": false})));
        let view = evening.view(Role::Scoreboard);
        assert_eq!([&view["ending"], &view["ending_undone"], &view["feed"]], [&Value::Null, &json!(true), &json!([])]);
        evening.lead(&["finish"]);
        assert_eq!(slide(&mut evening, "reveal", 0)["ending"], Value::Null);
        let deeds: Vec<String> = Results::of(&evening.game).awards.into_iter().map(|award| award.deed).collect();
        assert_eq!(deeds, ["Kept the General safe for 1 round"]);
    }
}

#[test]
fn the_feed_shows_ranks_and_names_only_as_the_leader_chooses() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(REFEREE, tag("major r1", "scout b2"));
    assert_eq!(
        evening.view(Role::Scoreboard)["feed"],
        json!([{"team": "red", "number": 1, "card": "scout", "from": null}])
    );
    evening.ok(LEADER, json!({"type": "set_options", "show_ranks": false, "show_names": true}));
    assert_eq!(
        evening.view(Role::Scoreboard)["feed"],
        json!([{"team": "red", "number": 1, "card": null, "from": "Child 2"}])
    );
}

pub(super) fn slide(evening: &mut Evening, screen: &str, step: usize) -> Value {
    evening.ok(LEADER, json!({"type": "show", "screen": screen, "step": step}));
    evening.view(Role::Scoreboard)["slide"].clone()
}

#[test]
fn the_briefing_follows_the_rulebook_and_its_quiz_has_the_right_answers() {
    let briefing = |mut evening: Evening| (0..30).map(|step| slide(&mut evening, "briefing", step)).collect::<Vec<_>>();
    let slides = briefing(Evening::new());
    let answers: Vec<&str> = slides.iter().filter_map(|slide| slide["answer"]["text"].as_str()).collect();
    assert_eq!(
        answers[1..],
        ["Blue Spy takes Red General", "Blue Bomb takes Red Marshall", "Red Scout and Blue Scout both lose"]
    );
    assert!(json!(slides).to_string().contains("750 points"));
    let without_flag = json!(briefing(Evening::with_rules("flag_points = 750", ""))).to_string();
    assert!(!without_flag.contains("flag"));
}

#[test]
fn a_reveal_sends_one_step_at_a_time() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(LEADER, json!({"type": "hide_scores", "hidden": true}));
    evening.ok(REFEREE, tag("major", "captain"));
    assert_eq!(slide(&mut evening, "reveal", 9), Value::Null);
    evening.lead(&["end_round"]);
    slide(&mut evening, "reveal", 0);
    assert!(!evening.view(Role::Scoreboard).to_string().contains("150"));
    assert_eq!(slide(&mut evening, "reveal", 1)["points"], 150);
    assert_eq!(slide(&mut evening, "reveal", 3)["totals"], json!({"red": 150, "blue": 0}));
}

#[test]
fn awards_come_from_reports_and_go_one_to_a_child() {
    let awards = |evening: &mut Evening| {
        evening.lead(&["finish"]);
        let awards = super::show::awards(&evening.game).into_iter();
        awards.map(|award| format!("{}: {}", award.name, award.deed)).collect::<Vec<_>>()
    };
    let mut counted_only = Evening::new().playing(&[("r1", "scout"), ("b1", "scout")]);
    counted_only.ok(LEADER, json!({"type": "count", "team": "red", "cards": {"spy": 2}}));
    counted_only.lead(&["end_round"]);
    assert_eq!(awards(&mut counted_only), [""; 0]);

    let mut evening = Evening::new().playing(&[("r0", "general"), ("b0", "general"), ("r4", "major"), ("r5", "scout")]);
    for duel in [tag("marshall r1", "major b1"), tag("marshall r1", "scout b2"), tag("captain r2", "scout b3")] {
        evening.ok(REFEREE, duel);
    }
    evening.ok(REFEREE, tag("marshall r1", "lieutenant b4"));
    evening.ok(RED, lost("r5"));
    evening.ok(REFEREE, tag("spy r3", "general b0"));
    assert_eq!(
        awards(&mut evening),
        [
            "Child 3: Captured the General in round 1",
            "Child 1: Captured cards worth 350 points",
            "Child 0: Kept the General safe for 1 round",
        ]
    );
    assert_eq!(slide(&mut evening, "finale", 9)["kind"], "chart");
}

#[test]
fn a_tag_that_the_count_overrules_costs_no_other_survivor_their_award() {
    let mut evening = Evening::new();
    for closing in ["confirm_round", "finish"] {
        evening = evening.playing(&[("b1", "scout"), ("b2", "major")]);
        evening.ok(BLUE, lost("b1"));
        evening.ok(REFEREE, tag("major", "captain"));
        evening.ok(LEADER, json!({"type": "count", "team": "red", "cards": {"scout": 1}}));
        evening.lead(&["end_round", closing]);
    }
    let awards = super::show::awards(&evening.game);
    assert_eq!(
        awards.iter().map(|award| (&*award.name, &*award.title)).collect::<Vec<_>>(),
        [("Child 2", "Hard to catch")]
    );
}

/// Every line of the briefing's topics.
fn briefing(evening: &Evening) -> Vec<String> {
    super::show::topics(&evening.game).into_iter().flat_map(|topic| topic.lines).collect()
}

#[test]
fn each_rulebook_s_briefing_tells_of_its_own_game() {
    let told = |id| briefing(&Evening::with(crate::rules::Rulebook::built_in(id).unwrap())).join(" ");
    let prisoners = told("prisoners");
    assert!(
        prisoners
            .contains("Capturing an opposing Flag wins the round. Having every Spy of theirs in jail at once wins")
    );
    assert!(prisoners.contains("One player is secretly the Flag.") && !told("levend-stratego").contains("secretly"));
    assert!(prisoners.contains("When your Spy touches the chain, you all go free."));
    assert!(
        ["new card", "hands their card", "Hand in", "swap", "Hide it"].iter().all(|words| !prisoners.contains(words))
    );
    assert!(told("levend-stratego").contains("Bring another team’s flag to your base to win the round."));
    assert!(told("scout-chits").contains("Bring another team’s flag to your base for 25 points. That ends the round."));
    assert!(!told("human-stratego").contains("to your base for"));
}

#[test]
fn the_leader_s_own_lines_are_typed_text_that_a_rematch_keeps_and_erasing_removes() {
    let mut evening = Evening::new();
    let usual = briefing(&evening);
    evening.ok(LEADER, json!({"type": "set_briefing", "own_lines": ["Meet at  Wilma’s van.", "No\nstream."]}));
    evening.ok(LEADER, json!({"type": "set_briefing", "flag_rules": ["Hang it from a branch."]}));
    let own = briefing(&evening);
    let [added, dropped] = [(&own, &usual), (&usual, &own)]
        .map(|(lines, others)| lines.iter().filter(|line| !others.contains(line)).collect::<Vec<_>>());
    assert_eq!(added, ["Meet at Wilma’s van.", "No stream.", "Hang it from a branch."]);
    assert_eq!(dropped.len(), 3);
    assert!(evening.log.iter().all(|entry| !entry.to_json().contains("Wilma")));
    assert_eq!(
        briefing(&Evening::from(
            Opening::like(&evening.game, evening.game.language).rematch(&evening.game, false).unwrap()
        )),
        own
    );

    assert!(evening.refusal(LEADER, json!({"type": "set_briefing", "own_lines": vec!["x"; 7]})).contains("6 lines"));
    evening.ok(LEADER, json!({"type": "set_briefing", "own_lines": vec!["é".repeat(120); 6]}));
    assert_eq!(crate::game::Export::read(&evening.export()).unwrap().game.words, evening.game.words);
    evening.lead(&["erase_names"]);
    assert_eq!(briefing(&evening), usual);
}

#[test]
fn the_report_gives_rounds_won_only_where_they_decide() {
    let rounds_won = |book| {
        let mut evening = Evening::with(Rulebook::built_in(book).unwrap()).playing(&[]);
        evening.ok(REFEREE, tag("major", "captain"));
        evening.lead(&["end_round", "confirm_round"]);
        Results::of(&evening.game).rounds_won.map(|won| (won[Team::Red], won[Team::Blue]))
    };
    assert_eq!(rounds_won("prisoners"), Some((1, 0)));
    assert_eq!(rounds_won("human-stratego"), None);
}
