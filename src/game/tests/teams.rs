//! Games with more than two teams.

use super::*;
use crate::view::results_csv;

const GREEN: Role = Role::Captain(Team::Green);

fn of_teams(teams: usize) -> Evening {
    Evening::of_teams(Rulebook::default(), teams)
}

fn set_teams(teams: usize) -> Value {
    json!({"type": "set_teams", "teams": teams})
}

fn points(evening: &Evening) -> Vec<i64> {
    evening.game.totals().values().copied().collect()
}

fn sizes(evening: &Evening) -> Vec<usize> {
    let size = |team| evening.game.roster.listed().filter(|player| player.team == team).count();
    evening.game.teams().iter().map(size).collect()
}

#[test]
fn a_view_has_a_key_for_each_team_and_no_others() {
    let view = of_teams(3).playing(&[]).view(LEADER);
    for keyed in [&view["sides"], &view["scores"], &view["teams"], &view["counts"], &view["table"][0]["points"]] {
        assert!(keyed.as_object().unwrap().keys().eq(["blue", "green", "red"]));
    }
    assert_eq!(of_teams(3).playing(&[]).refusal(LEADER, hand_in("yellow", "spy")), "unknown_team");
}

#[test]
fn the_number_changes_until_the_first_start_and_players_are_shared_out() {
    let mut evening = of_teams(4);
    evening.ok(LEADER, set_teams(3));
    assert_eq!(sizes(&evening), [8, 8, 8]);
    evening.ok(LEADER, set_teams(6));
    evening.ok(LEADER, json!({"type": "even_teams"}));
    assert_eq!(sizes(&evening), [4; 6]);
    assert_eq!(evening.refusal(GREEN, set_teams(2)), "forbidden");
    assert_eq!(evening.playing(&[]).refusal(LEADER, set_teams(2)), "wrong_phase");
}

#[test]
fn a_jail_needs_two_teams_whichever_is_chosen_first() {
    let prisoners = Rulebook::built_in("prisoners").unwrap();
    assert_eq!(Evening::with(prisoners.clone()).refusal(LEADER, set_teams(3)), "needs_two_teams");
    let change = json!({"type": "set_rulebook", "rulebook_toml": prisoners.to_toml()});
    assert_eq!(of_teams(3).refusal(LEADER, change), "needs_two_teams");
}

#[test]
fn a_loss_at_base_scores_for_nobody_and_the_estimate_is_the_greater_of_pile_and_tags() {
    let mut evening = of_teams(3).playing(&[("r0", "major"), ("b0", "major")]);
    evening.ok(RED, lost("r0"));
    assert_eq!((points(&evening), evening.card_of("r0")), (vec![0, 0, 0], Value::Null));
    evening.ok(REFEREE, tag_between(("green", "colonel"), ("red", "major r0")));
    evening.ok(GREEN, hand_in("green", "major"));
    let major = evening.game.rules().cards.iter().find(|card| &*card.id == "major").unwrap().points;
    assert_eq!(points(&evening), [0, 0, major]);
    evening.ok(GREEN, hand_in("green", "major"));
    assert_eq!(points(&evening), [0, 0, 2 * major]);
}

#[test]
fn a_count_can_have_all_that_the_other_decks_hold() {
    let mut evening = of_teams(4).playing(&[]);
    evening.ok(LEADER, count("red", json!({"general": 3})));
    assert_eq!(evening.refusal(LEADER, count("red", json!({"general": 4}))), "too_many");
}

#[test]
fn a_flag_needs_its_owners_and_scores_for_its_first_captor_alone() {
    let mut evening = of_teams(3).playing(&[]);
    assert_eq!(of_teams(3).playing(&[]).refusal(REFEREE, flag("green")), "unknown_team");
    assert_eq!(of_teams(3).playing(&[]).refusal(REFEREE, flag_from("green", "green")), "same_team");
    evening.ok(REFEREE, flag_from("green", "red"));
    evening.ok(LEADER, flag_from("blue", "red"));
    let worth = evening.round().plan.flag_points.unwrap();
    assert_eq!((points(&evening), &evening.view(RED)["phase"]), (vec![0, 0, worth], &json!("counting")));
    evening.remedy("flag_taken_twice");
    assert_eq!(points(&evening), [0, worth, 0]);
}

#[test]
fn a_general_lost_at_base_ends_the_round_and_an_official_says_who_took_it() {
    let mut evening = of_teams(3).playing(&[("g0", "general")]);
    evening.ok(GREEN, lost("g0"));
    assert_eq!((&evening.view(RED)["ended_by"], points(&evening)), (&json!("capture"), vec![0, 0, 0]));
    evening.remedy("captors_unknown");
    assert_eq!(evening.view(RED)["ending"], json!({"team": "red", "card": "general"}));
}

#[test]
fn a_shared_first_place_is_a_draw_and_the_team_behind_has_lost() {
    let mut evening = of_teams(3).playing(&[]);
    for team in ["blue", "green"] {
        evening.ok(LEADER, count(team, json!({"major": 1})));
    }
    evening.lead(&["end_round", "confirm_round", "finish"]);
    assert_eq!(evening.view(Role::Scoreboard)["winner"], "draw");
    let sheet = String::from_utf8(results_csv(&evening.game).unwrap()).unwrap();
    let rows = sheet.lines().skip(1).take(3).map(|line| line.split(',').collect::<Vec<_>>());
    let results: Vec<_> = rows.map(|cells| format!("{} {}", cells[2], cells[8])).collect();
    assert_eq!(results, ["Blue Draw", "Green Draw", "Red Lost"]);
}

#[test]
fn a_third_team_keeps_its_name_when_names_are_erased_and_its_late_count_is_reviewed() {
    let mut evening = of_teams(3);
    evening.ok(LEADER, json!({"type": "update_team", "team": "green", "name": "Otters"}));
    evening = evening.playing(&[]);
    evening.lead(&["end_round", "confirm_round"]);
    evening.ok(GREEN, aged(1, count("green", json!({"major": 1}))));
    assert_eq!(evening.listed(), ["count_differs"]);
    evening.ok(LEADER, json!({"type": "erase_names"}));
    assert_eq!(evening.game.team_name(Team::Green), "Otters");
}
