//! A client that sends as much as it may, on threads of its own, and takes refusals.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::contenders::{Contender, HOST_KEY};

pub const MEGABYTE: usize = 1024 * 1024;

pub static SLOWEST_REFUSAL_MS: AtomicU64 = AtomicU64::new(0);

/// A status and a body.
type Reply = (u16, String);

pub struct Flooder {
    pub address: String,
    agent: ureq::Agent,
}

pub struct HeavyGame<'a> {
    flooder: &'a Flooder,
    created: Value,
}

impl Flooder {
    pub fn of(server: &Contender) -> Flooder {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Flooder { address: server.address.clone(), agent }
    }

    fn call(&self, method: &str, path: &str, key: &str, body: impl AsRef<[u8]>) -> Reply {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        self.run(request.header("Authorization", format!("Bearer {key}")), body)
    }

    fn run(&self, request: ureq::http::request::Builder, body: impl AsRef<[u8]>) -> Reply {
        let request = request.body(body.as_ref()).unwrap();
        let (head, mut body) = self.agent.run(request).unwrap().into_parts();
        (head.status.as_u16(), body.with_config().read_to_string().unwrap())
    }

    pub fn import(&self, file: &str) -> Reply {
        self.call("POST", "/api/import", HOST_KEY, file)
    }

    /// The game that was just created or imported.
    pub fn adopt(&self, created: &str) -> HeavyGame<'_> {
        HeavyGame { flooder: self, created: serde_json::from_str(created).unwrap() }
    }

    pub fn game(&self) -> HeavyGame<'_> {
        self.game_of(json!({"name": "Heavy"}))
    }

    pub fn game_of(&self, order: Value) -> HeavyGame<'_> {
        self.adopt(&self.call("POST", "/api/games", HOST_KEY, order.to_string()).1)
    }

    /// With no key, as from the front page of a shared server, and through a proxy.
    pub fn post_as(&self, visitor: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let request = ureq::http::Request::post(format!("http://{}{path}", self.address));
        self.run(request.header("X-Forwarded-For", visitor), body)
    }

    pub fn import_from(&self, visitor: &str, file: &str) -> Reply {
        self.post_as(visitor, "/api/import", file)
    }

    pub fn started_game(&self) -> HeavyGame<'_> {
        let game = self.game();
        assert_eq!(game.send("leader", json!({"type": "start_round", "force": true})).0, 200);
        game
    }
}

fn with_id(mut command: Value) -> Value {
    command.as_object_mut().unwrap().entry("id").or_insert(uuid::Uuid::new_v4().to_string().into());
    command
}

impl HeavyGame<'_> {
    pub fn path(&self, route: &str) -> String {
        format!("/api/games/{}/{route}", self.created["id"].as_str().unwrap())
    }

    pub fn key(&self, role: &str) -> &str {
        crate::client::key_of(&self.created, role)
    }

    fn call(&self, method: &str, role: &str, route: &str, body: impl AsRef<[u8]>) -> Reply {
        self.flooder.call(method, self.path(route).trim_end_matches('/'), self.key(role), body)
    }

    pub fn get(&self, role: &str, route: &str) -> Reply {
        self.call("GET", role, route, "")
    }

    pub fn post(&self, role: &str, route: &str, body: impl AsRef<[u8]>) -> Reply {
        self.call("POST", role, route, body)
    }

    pub fn delete(&self) -> Reply {
        self.call("DELETE", "leader", "", "")
    }

    pub fn send(&self, role: &str, command: Value) -> Reply {
        self.post(role, "commands", with_id(command).to_string())
    }

    pub fn batch(&self, role: &str, commands: Vec<Value>) -> Reply {
        let commands: Vec<Value> = commands.into_iter().map(with_id).collect();
        self.post(role, "commands/batch", json!({"commands": commands}).to_string())
    }

    /// Has this many commands accepted, as fast as the server lets one key send.
    pub fn flood(&self, role: &str, count: usize, command: impl Fn(usize) -> Value) {
        for batch in (0..count).map(command).collect::<Vec<_>>().chunks(500) {
            let body = loop {
                match self.batch(role, batch.to_vec()) {
                    (429, _) => std::thread::sleep(Duration::from_millis(200)),
                    (_, body) => break body,
                }
            };
            assert_eq!(body.matches(r#""status":200"#).count(), batch.len(), "{body:.300}");
        }
    }
}

/// Times the making of one answer, and fails unless it has this status.
pub fn expect(what: &str, status: u16, send: impl FnOnce() -> Reply) -> String {
    let began = Instant::now();
    let (got, body) = send();
    let took = began.elapsed().as_millis() as u64;
    println!("  {what}: {got} in {took} ms");
    assert_eq!(got, status, "{body:.300}");
    if !(200..300).contains(&status) {
        SLOWEST_REFUSAL_MS.fetch_max(took, Ordering::Relaxed);
    }
    body
}

pub fn tag() -> Value {
    json!({"type": "tag", "tagger": {"team": "red", "card": "major"}, "tagged": {"team": "blue", "card": "scout"}})
}

/// The export of a game whose clock is running. `tags` is given the bytes that one tag takes, and says how many it has.
pub fn export_with_tags(flooder: &Flooder, tags: impl Fn(usize) -> usize, a_round: usize) -> String {
    let (game, mut pattern) = (flooder.started_game(), tag());
    pattern["id"] = "pattern".into();
    game.send("referee", pattern);
    let mut file: Value = serde_json::from_str(&game.get("leader", "export").1).unwrap();
    let one = file["log"].as_array_mut().unwrap().pop().unwrap().to_string();
    let entry = |n: usize| {
        let opening =
            if n > 0 && n.is_multiple_of(a_round) { r#"{"at":0,"events":[{"type":"round_opened"}]},"# } else { "" };
        let tag = one
            .replace("pattern", &format!("{n:07}"))
            .replace(r#""round":1"#, &format!(r#""round":{}"#, 1 + n / a_round));
        format!("{opening}{tag}")
    };
    file["log"].as_array_mut().unwrap().push("rest".into());
    file.to_string().replace(r#""rest""#, &(0..tags(one.len() + 1)).map(entry).collect::<Vec<_>>().join(","))
}
