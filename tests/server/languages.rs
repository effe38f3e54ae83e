//! Which language an answer or a page is in.

use serde_json::json;

use crate::support::*;

fn browser(server: &Server, wanted: &str) -> Client {
    server.with_header("Accept-Language", wanted)
}

fn lang_of(page: &Reply) -> &str {
    &page.text.split("<html lang=\"").nth(1).unwrap()[..2]
}

#[test]
fn the_front_and_host_pages_follow_the_browser_and_a_games_pages_their_address() {
    let server = Server::start();
    for (wanted, language) in [
        ("nl-BE,nl;q=0.9,en;q=0.8", "nl"),
        ("pl, en;q=0.2, DE;q=0.7", "de"),
        ("fr;q=0, pl", "en"),
        ("*", "en"),
        (";;", "en"),
    ] {
        for page in ["/", "/host"] {
            assert_eq!(lang_of(&browser(&server, wanted).call("GET", page, "", "")), language, "{wanted}");
        }
    }
    for (page, language) in
        [("/captain", "en"), ("/captain?lang=es", "es"), ("/print?lang=fr", "fr"), ("/leader?lang=x", "en")]
    {
        assert_eq!(lang_of(&browser(&server, "nl").call("GET", page, "", "")), language, "{page}");
    }
}

#[test]
fn a_new_game_takes_the_language_asked_for_or_the_earlier_games_or_the_browsers() {
    let mut server = Server::start();
    let german = browser(&server, "de-AT");
    let first = german.create(json!({"name": "x", "language": "fr"}));
    let games = [
        german.create(json!({"name": "x", "like": first.0["id"], "rulebook": "classic"})),
        german.create(json!({"name": "x", "like": first.0["id"], "language": "nl"})),
        german.create(json!({"name": "x"})),
        Game(german.call("POST", "/api/demo", HOST_KEY, "{}").body),
    ];
    for (game, (language, scout)) in
        games.iter().zip([("fr", "Éclaireur"), ("nl", "Verkenner"), ("de", "Aufklärer"), ("de", "Aufklärer")])
    {
        assert_eq!(server.view(game, "red")["language"], language);
        assert!(server.get(game, "red", "rulebook").text.contains(scout));
        assert!(game.0["links"]["referee"].as_str().unwrap().contains(&format!("/referee?lang={language}#game=")));
    }
    assert_eq!(german.call("POST", "/api/games", HOST_KEY, r#"{"name":"x","language":"tlh"}"#).status, 422);
    server.restart();
    assert!(server.get(&first, "leader", "listing").body["leader_link"].as_str().unwrap().contains("?lang=fr#"));
}

#[test]
fn an_error_is_in_the_games_language_once_a_key_has_opened_it_and_keeps_its_code() {
    let server = Server::start();
    let errors = |client: &Client, language| {
        let game = server.create(json!({"name": "x", "language": language}));
        let batch = json!({"commands": [{"id": "a", "type": "resume"}]}).to_string();
        [
            client.send(&game, "leader", json!({"type": "resume"})).body,
            client.send(&game, "leader", json!({"type": "set_clock", "remaining_ms": -1})).body,
            client.call("POST", &game.path("commands/batch"), game.key("leader"), batch).body["answers"][0].take(),
            client.get(&game, "red", "kit").body,
            client.call("GET", &game.path("view"), "wrong", "").body,
        ]
        .map(|mut body| body["error"].take())
    };
    let (english, dutch) = (errors(&server, "en"), errors(&server, "nl"));
    let in_dutch_browser = errors(&browser(&server, "nl"), "en");
    let differences =
        |other: &[serde_json::Value; 5], field| [0, 1, 2, 3, 4].map(|n| other[n][field] != english[n][field]);
    assert_eq!(differences(&dutch, "message"), [true, true, true, true, false]);
    assert_eq!(differences(&in_dutch_browser, "message"), [false, false, false, false, true]);
    assert_eq!(differences(&dutch, "code"), [false; 5]);
}
