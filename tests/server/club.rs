//! The list of games, for a club that plays again.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_list_has_the_winner_once_it_may_be_known_and_the_players_who_can_come_along() {
    let server = Server::start();
    let game = server.running_game();
    let listed = |fields: &[&str]| -> Value {
        let games = server.call("GET", "/api/games", HOST_KEY, "").body;
        assert_eq!(server.get(&game, "leader", "listing").body, games["games"][0]);
        fields.iter().map(|field| games["games"][0][field].clone()).collect()
    };
    server.lead(&game, json!({"type": "flag", "team": "blue"}));
    server.lead(&game, json!({"type": "finish", "hide_scores": true}));
    assert_eq!(listed(&["winner", "winner_name", "named_players"]), json!([null, null, 2]));
    server.lead(&game, json!({"type": "hide_scores", "hidden": false}));
    assert_eq!(listed(&["winner", "winner_name"]), json!(["blue", "Blue"]));
    server.lead(&game, json!({"type": "update_team", "team": "blue", "name": "Owls"}));
    server.lead(&game, json!({"type": "erase_names"}));
    assert_eq!(listed(&["winner_name", "players", "named_players"]), json!(["Owls", 2, 0]));
}

#[test]
fn a_new_game_takes_the_roster_unless_told_not_to() {
    let server = Server::start();
    let like = &server.running_game().0["id"];
    for (order, mode, red) in [
        (json!({"name": "Indoors", "like": like, "mode": "floor"}), "floor", 1),
        (json!({"name": "Others", "like": like, "roster": false}), "field", 0),
    ] {
        let view = server.view(&server.create(order), "leader");
        assert_eq!((&view["mode"], view["teams"]["red"]["players"].as_array().unwrap().len()), (&json!(mode), red));
    }
}
