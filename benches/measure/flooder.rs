//! A client that sends as much as it may, on threads of its own, and takes refusals.

use std::time::Duration;

use serde_json::{Value, json};

use crate::contenders::{Contender, HOST_KEY};

/// A status and a body.
type Reply = (u16, String);

pub struct Flooder {
    address: String,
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
        let request = request.header("Authorization", format!("Bearer {key}")).body(body.as_ref()).unwrap();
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

    /// With no key, as from the front page of a shared server.
    pub fn post_as_visitor(&self, path: &str, body: Value) -> Reply {
        self.call("POST", path, "", body.to_string())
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
    fn call(&self, method: &str, role: &str, route: &str, body: impl AsRef<[u8]>) -> Reply {
        let path = format!("/api/games/{}/{route}", self.created["id"].as_str().unwrap());
        self.flooder.call(method, path.trim_end_matches('/'), crate::client::key_of(&self.created, role), body)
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
