//! Holds later code to what each release stored and answered. Its files in `tests/stored` are never changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::*;

struct Release {
    folder: &'static str,
    in_database: &'static [&'static str],
    exported: &'static [&'static str],
    /// Each is the start of a change to its views that was made on purpose.
    corrected_views: &'static [&'static str],
    /// The fields whose sentences are now better worded in this release's games, by the last two names of their path.
    reworded: &'static [&'static str],
    /// A game's name, and what its results said and now say.
    corrected_results: &'static [[&'static str; 3]],
}

const FIRST: Release = Release {
    folder: "1",
    in_database: &["field", "floor"],
    exported: &["field", "floor", "mishaps"],
    // Late reports are now listed, and are accepted into their round with one command.
    corrected_views: &[
        "field/review/0/text ",
        "field/review/0/remedies/0/commands ",
        "field/review/0/remedies/0/label ",
        "field/review/0/remedies/1/label ",
    ],
    reworded: &[],
    // It gave a game on the floor no points, and put a resignation down to the leader.
    corrected_results: &[["floor", "0,Won", "1,Won"], ["floor", "Leader", "Resignation"]],
};

const SECOND: Release = Release {
    folder: "2",
    in_database: &["field", "jail", "floor", "mishaps"],
    exported: &["field", "jail", "floor", "mishaps"],
    // Nobody counted the cards that Red took in the last round, which confirming it used to hide.
    corrected_views: &["field/scores/red/estimate "],
    // Its games are in Dutch, German and Spanish, where names now have their articles.
    reworded: &["reports/text", "reports/when", "reports/by", "review/text", "remedies/effect"],
    corrected_results: &[],
};

const GAMES_OF_THIRD: &[&str] = &["field", "patrols", "woodland", "lives", "flags", "jail", "floor"];
const THIRD: Release = Release {
    folder: "3",
    in_database: GAMES_OF_THIRD,
    exported: GAMES_OF_THIRD,
    corrected_views: &[],
    reworded: &[],
    corrected_results: &[],
};

const RELEASES: [Release; 3] = [FIRST, SECOND, THIRD];

impl Release {
    fn path(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(self.folder).join(name)
    }

    fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn parsed(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    /// A server with its database, and each stored game by name: from that database, and from its export.
    fn games(&self) -> (Server, Vec<(&'static str, Game)>) {
        let mut server = Server::start();
        server.kill();
        // SQLite leaves working files beside a database that it reads, so it is given a copy.
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("database.db");
        std::fs::copy(self.path("database.db"), &copy).unwrap();
        assert!(server.task(&["restore", copy.to_str().unwrap()]).status.success());
        server.restart();
        let kept = |&name| (name, Game(self.parsed("games.json")[name]["created"].clone()));
        let imported = |&name| {
            (name, Game(server.call("POST", "/api/import", HOST_KEY, self.text(&format!("{name}-export.json"))).body))
        };
        let games = self.in_database.iter().map(kept).chain(self.exported.iter().map(imported)).collect();
        (server, games)
    }

    /// Columns that were added at the end since this release are left out here.
    fn check_results(&self, name: &str, now: &str) {
        let corrections = self.corrected_results.iter().filter(|[game, ..]| *game == name);
        let then =
            corrections.fold(self.text(&format!("{name}-results.csv")), |text, [_, was, is]| text.replace(was, is));
        let columns = |text: &str| text.lines().next().unwrap().split(',').count();
        let added = columns(now) - columns(&then);
        let as_then: Vec<&str> = now.lines().map(|line| line.rsplitn(added + 1, ',').last().unwrap()).collect();
        assert_eq!(as_then, then.lines().collect::<Vec<_>>());
    }

    /// A sentence that was reworded still has the same figures in it, though a 1 may have become an article.
    fn is_reworded(&self, change: &str) -> bool {
        let Some((path, (was, is))) =
            change.split_once(" was ").and_then(|(path, rest)| Some((path, rest.split_once("\", and is \"")?)))
        else {
            return false;
        };
        let names: Vec<&str> = path.split('/').filter(|name| name.parse::<u32>().is_err()).collect();
        let figures = |text: &str| -> Vec<u64> {
            let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            numbers.filter(|number| *number != 1).collect()
        };
        self.reworded.iter().any(|field| names.join("/").ends_with(field)) && figures(was) == figures(is)
    }

    /// Checks its results, and gives the changes to its views that were not made on purpose.
    fn check_game(&self, server: &Server, name: &str, game: &Game) -> Vec<String> {
        let views = self.parsed(&format!("{name}-views.json"));
        let mut found: Vec<String> =
            ROLES.iter().flat_map(|role| changes(&server.view(game, role), &views[role], name)).collect();
        if let Some(view) = self.parsed("games.json")[name].get("view") {
            found.extend(changes(&server.view(game, "leader"), view, name));
        }
        for (trace, round) in self.parsed(&format!("{name}-traces.json")).as_array().unwrap().iter().zip(1..) {
            let route = format!("rounds/{round}");
            found.extend(changes(&server.get(game, "leader", &route).body, trace, &format!("{name}/{route}")));
        }
        found.retain(|change| !self.corrected_views.iter().any(|corrected| change.starts_with(corrected)));
        found.retain(|change| !self.is_reworded(change));
        self.check_results(name, &server.get(game, "leader", "results.csv").text);
        found
    }
}

/// The places where `now` lacks or changes something that `then` had. Later releases may add fields.
fn changes(now: &Value, then: &Value, here: &str) -> Vec<String> {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let of_field = |(name, then): (&String, &Value)| match now.get(name) {
                Some(now) => changes(now, then, &format!("{here}/{name}")),
                None => vec![format!("{here}/{name} is gone")],
            };
            then.iter().flat_map(of_field).collect()
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            let pairs = now.iter().zip(then).enumerate();
            pairs.flat_map(|(place, (now, then))| changes(now, then, &format!("{here}/{place}"))).collect()
        }
        _ if now == then => Vec::new(),
        _ => vec![format!("{here} was {then}, and is {now}")],
    }
}

#[test]
fn stored_games_keep_every_view_trace_and_result() {
    for release in RELEASES {
        let (mut server, games) = release.games();
        // The second time, from what the upgrade wrote.
        for _ in 0..2 {
            let found = games.iter().flat_map(|(name, game)| release.check_game(&server, name, game));
            assert_eq!(found.collect::<BTreeSet<_>>(), BTreeSet::new(), "release {}", release.folder);
            server.restart();
        }
        server.create(json!({"name": "Old rules", "rulebook_toml": release.text("rulebook.toml")}));
    }
}

#[test]
fn games_from_the_first_release_are_listed_with_their_winners_and_players() {
    let (server, games) = FIRST.games();
    let listed = server.call("GET", "/api/games", HOST_KEY, "").body;
    for (_, game) in &games[..2] {
        let row = listed["games"].as_array().unwrap().iter().find(|row| row["id"] == game.0["id"]).unwrap();
        assert_eq!((&row["winner"], &row["named_players"]), (&server.view(game, "leader")["winner"], &row["players"]));
    }
}

#[test]
fn old_receipts_keep_their_answers() {
    let (server, games) = FIRST.games();
    for (_, game) in games.iter().filter(|(name, _)| *name == "field") {
        let again = |role, id: &str| {
            let mut command = tag();
            command["id"] = id.into();
            server.send(game, role, command).body
        };
        assert_eq!(
            again("referee", "c16"),
            json!({"seq": 18, "outcome": "tagger_wins", "say": "Orange Major takes Blue Scout."})
        );
        let message = "Round 1 was already closed. The scorekeeper has this, and can adjust it.";
        assert_eq!(again("leader", "c38"), json!({"error": {"code": "round_closed", "message": message}}));
    }
}

/// What an OpenAPI document promises, a line each, whatever its schemas are called and however they are split.
#[derive(Default)]
struct Promises {
    offered: BTreeSet<String>,
    /// The fields that are always there: in an answer a promise, and in a request a demand.
    required: BTreeSet<String>,
}

impl Promises {
    fn of(document: &Value) -> Promises {
        let mut promises = Promises::default();
        for (path, item) in document["paths"].as_object().unwrap() {
            for (method, operation) in item.as_object().unwrap().iter().filter(|(_, value)| value.is_object()) {
                let route = format!("{method} {path}");
                let in_query = operation["parameters"].as_array().into_iter().flatten();
                let in_query = in_query.filter(|parameter| parameter["in"] == "query");
                promises.offered.extend(in_query.map(|parameter| format!("{route} ?{}", parameter["name"])));
                let answers = operation["responses"].as_object().unwrap().iter();
                let answers = answers.map(|(status, answer)| (format!("answer {status} of {route}"), answer));
                for (here, body) in answers.chain([(format!("request of {route}"), &operation["requestBody"])]) {
                    for (kind, content) in body["content"].as_object().into_iter().flatten() {
                        promises.note(document, &content["schema"], &format!("{here} {kind}"));
                    }
                    promises.offered.insert(here);
                }
            }
        }
        promises
    }

    fn note(&mut self, document: &Value, schema: &Value, here: &str) {
        let list = |name| schema[name].as_array().into_iter().flatten();
        if let Some(pointer) = schema["$ref"].as_str() {
            return self.note(document, document.pointer(&pointer[1..]).unwrap(), here);
        }
        // A variant with fields from elsewhere is made of several parts, and only one of them has its tag.
        let tags =
            list("allOf").chain([schema]).flat_map(|part| ["type", "kind"].map(|tag| &part["properties"][tag]["enum"]));
        let tag =
            tags.filter_map(Value::as_array).find(|values| values.len() == 1).map(|values| format!("({})", values[0]));
        let here = &format!("{here}{}", tag.filter(|tag| !here.ends_with(tag)).unwrap_or_default());
        ["allOf", "oneOf", "anyOf"].into_iter().flat_map(list).for_each(|part| self.note(document, part, here));
        let kinds = list("type").chain(schema.get("type").filter(|kind| kind.is_string()));
        let kinds = kinds.filter(|kind| *kind != "null" || here.starts_with("request"));
        self.offered.extend(kinds.chain(list("enum")).map(|kind| format!("{here} is {kind}")));
        self.required.extend(list("required").map(|name| format!("{here}.{}", name.as_str().unwrap())));
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            self.offered.insert(format!("{here}.{name}"));
            self.note(document, field, &format!("{here}.{name}"));
        }
        for inner in ["items", "additionalProperties"].into_iter().filter_map(|name| schema.get(name)) {
            self.note(document, inner, &format!("{here}[]"));
        }
    }
}

#[test]
fn every_released_route_and_field_remains_and_no_request_needs_more() {
    let now = Promises::of(&Server::start().call("GET", "/api/openapi.json", "", "").body);
    for release in RELEASES {
        let then = Promises::of(&release.parsed("openapi.json"));
        assert!(then.offered.contains("request of post /api/games/{id}/commands application/json(\"deal\").card"));
        let dropped = then.required.difference(&now.required).filter(|field| field.starts_with("answer"));
        let was_an_object =
            |field: &str| then.offered.contains(&format!("{} is \"object\"", field.rsplit_once('.').unwrap().0));
        let demanded = now
            .required
            .difference(&then.required)
            .filter(|field| field.starts_with("request") && was_an_object(field));
        let broken: Vec<&String> = then.offered.difference(&now.offered).chain(dropped).chain(demanded).collect();
        assert_eq!(broken, [""; 0], "release {}", release.folder);
    }
}
