use super::*;

fn change(player: Value) -> Value {
    json!({"type": "update_players", "players": [player]})
}

#[test]
fn leaving_play_hands_the_card_back_unscored() {
    for leaving in [json!({"status": "sitting_out"}), json!({"status": "gone_home"}), json!({"team": "blue"})] {
        let mut evening = Evening::new().playing(&[("r0", "general")]);
        evening.ok(LEADER, change(with(leaving, json!({"id": "r0"}))));
        assert_eq!((evening.totals(), evening.card_of("r0")), ((0, 0), Value::Null));
        evening.ok(RED, deal("r1", "general"));
    }
}

#[test]
fn a_waiting_report_is_judged_by_the_team_of_its_time() {
    let mut evening = Evening::new().playing(&[("r0", "major")]);
    evening.ok(LEADER, change(json!({"id": "r0", "team": "blue"})));
    evening.wait(5000);
    evening.ok(RED, aged(20_000, deal("r0", "spy")));
    assert_eq!(evening.refusal(RED, deal("r0", "scout")), "not_on_team");
    assert_eq!((evening.totals(), &evening.view(RED)["teams"]["red"]["pool"]["spy"]), ((0, 200), &json!(2)));
}

#[test]
fn the_general_is_passed_on_unscored() {
    let mut evening = Evening::new().playing(&[("r0", "general"), ("r1", "spy")]);
    assert_eq!(evening.refusal(LEADER, json!({"type": "pass_card", "from": "r0", "to": "b0"})), "not_on_team");
    evening.ok(LEADER, json!({"type": "pass_card", "from": "r0", "to": "r1"}));
    evening.ok(RED, deal("r0", "scout"));
    assert_eq!((evening.totals(), evening.card_of("r1")), ((0, 0), json!("general")));
    assert_eq!(evening.view(RED)["teams"]["red"]["pool"]["spy"], 2);
}

#[test]
fn latecomers_join_the_smaller_team() {
    let mut evening = Evening::new();
    evening.ok(LEADER, change(json!({"id": "b0", "status": "captain"})));
    evening.ok(LEADER, json!({"type": "add_players", "players": [{"id": "late", "name": "Late"}]}));
    assert_eq!(evening.view(BLUE)["teams"]["blue"]["players"][6]["name"], "Late");
    assert_eq!(evening.refusal(BLUE, deal("b0", "scout")), "not_playing");
}

#[test]
fn even_teams_spread_the_starred_players() {
    for starred in 0..=6 {
        let mut evening = Evening::new();
        evening.ok(LEADER, change(json!({"id": "b5", "status": "gone_home"})));
        for n in 0..starred {
            evening.ok(LEADER, change(json!({"id": format!("r{n}"), "starred": true})));
        }
        evening.lead(&["even_teams"]);
        let roster = &evening.game.roster;
        let stars = |team| roster.playing().filter(|player| player.starred && player.team == team).count();
        assert_eq!(roster.sizes()[Team::Red].abs_diff(roster.sizes()[Team::Blue]), 1);
        assert_eq!(stars(Team::Red).abs_diff(stars(Team::Blue)), starred % 2);
    }
}

#[test]
fn a_rematch_keeps_the_players_and_teams_and_no_score() {
    let mut evening = Evening::new().playing(&[("r0", "major")]);
    evening.ok(LEADER, json!({"type": "update_team", "team": "red", "name": "Foxes", "colour": "orange"}));
    evening.ok(REFEREE, flag("red"));
    let again = Evening::from(Opening::like(&evening.game, Language::En).rematch(&evening.game, true).unwrap());
    assert_eq!(again.view(RED)["sides"]["red"], json!({"name": "Foxes", "colour": "orange"}));
    assert_eq!((again.game.roster.sizes()[Team::Blue], again.totals(), again.card_of("r0")), (6, (0, 0), Value::Null));
}

#[test]
fn the_log_holds_no_typed_text() {
    let mut evening = Evening::new().playing(&[]);
    evening.ok(LEADER, json!({"type": "update_team", "team": "red", "name": "Typed"}));
    evening.ok(LEADER, json!({"type": "adjust", "team": "red", "points": 5, "reason": "Typed"}));
    evening.ok(REFEREE, from_phone("p", json!({"type": "name_device", "name": "Typed"})));
    evening.ok(REFEREE, tag("major r0", "scout b0"));
    evening.refusal(RED, lost("r0"));
    let log = json!(evening.log).to_string();
    assert!(!log.contains("Typed") && !log.contains("Child"));
}

#[test]
fn a_shuffle_splits_the_captains_and_moves_no_more_of_them_than_it_must() {
    for (captains, after) in
        [("b0", "b"), ("r0 b0", "rb"), ("r0 r1", "rb"), ("b0 b1 b2", "bbr"), ("r0 r1 r2 b0", "rrbb")]
    {
        let mut evening = Evening::new();
        for id in captains.split(' ') {
            evening.ok(LEADER, change(json!({"id": id, "status": "captain"})));
        }
        evening.lead(&["even_teams"]);
        let roster = &evening.game.roster;
        let listed = roster.listed().filter(|player| player.status == crate::game::Status::Captain);
        assert_eq!(listed.map(|player| &player.team.id()[..1]).collect::<String>(), after);
        assert!(roster.sizes()[Team::Red].abs_diff(roster.sizes()[Team::Blue]) <= 1);
    }
}

#[test]
fn two_teams_cannot_share_a_name() {
    let update = |team, fields| with(json!({"type": "update_team", "team": team}), fields);
    let mut evening = Evening::new();
    assert_eq!(evening.refusal(LEADER, update("red", json!({"name": "Blue"}))), "name_taken");
    evening.ok(LEADER, update("red", json!({"name": "Green"})));
    assert_eq!(evening.refusal(LEADER, update("blue", json!({"colour": "green"}))), "name_taken");
    evening.ok(LEADER, update("red", json!({"name": "Red Foxes"})));
    let same = update("blue", json!({"name": " red  FOXES", "colour": "green"}));
    assert_eq!(evening.refusal(LEADER, same), "name_taken");
    assert_eq!(evening.view(RED)["sides"]["blue"], json!({"name": "Blue", "colour": "blue"}));
}

#[test]
fn a_name_that_an_earlier_release_let_both_teams_have_stays_until_the_next_game() {
    let words = ["team:red", "team:blue"].map(|key| (key.to_owned(), "Foxes".to_owned()));
    let mut evening = Evening::new();
    evening.game = Game::replay(&evening.log, std::collections::BTreeMap::from_iter(words).into()).unwrap();
    evening.ok(LEADER, json!({"type": "update_team", "team": "blue", "name": "Foxes", "colour": "green"}));
    assert_eq!(evening.view(RED)["sides"]["blue"], json!({"name": "Foxes", "colour": "green"}));
    let again = Evening::from(Opening::like(&evening.game, Language::En).rematch(&evening.game, true).unwrap());
    assert_eq!(again.view(RED)["sides"]["blue"]["name"], "Green");
}
