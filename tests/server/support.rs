//! Starts the binary, and talks to it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};
use uuid::Uuid;

pub const HOST_KEY: &str = "the-host-key";
pub const ROLES: [&str; 6] = ["leader", "scorekeeper", "referee", "scoreboard", "red", "blue"];

pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_human-stratego"));
    command.env("HUMAN_STRATEGO_NO_OPEN", "1");
    command
}

pub fn binary_with(flags: &str) -> Command {
    let mut command = binary();
    command.args(flags.split_whitespace());
    command
}

/// What a server has written to standard error.
pub struct Log(tempfile::NamedTempFile);

pub fn logging(mut command: Command) -> (Command, Log) {
    let file = tempfile::NamedTempFile::new().unwrap();
    command.stderr(file.reopen().unwrap());
    (command, Log(file))
}

impl Log {
    /// Returns all that has been logged, once it includes this.
    pub fn wait_for(&self, text: &str) -> String {
        eventually(|| Some(std::fs::read_to_string(self.0.path()).unwrap()).filter(|log| log.contains(text)))
    }
}

pub struct Server {
    pub process: Child,
    pub folder: TempDir,
    pub client: Client,
    pub greeting: String,
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    agent: ureq::Agent,
    header: Option<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub text: String,
    pub bytes: Vec<u8>,
    /// Null if the text is not JSON.
    pub body: Value,
    pub headers: ureq::http::HeaderMap,
}

impl Reply {
    pub fn refusal(&self) -> (u16, &str) {
        assert!(self.body["error"]["message"].as_str().is_some_and(|message| message.ends_with('.')), "{self:?}");
        (self.status, self.body["error"]["code"].as_str().unwrap())
    }
}

/// Returns the process and what it printed, once it is ready.
pub fn launch(command: &mut Command) -> (Child, String) {
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    (process, lines.take_while(|line| !line.contains("Games are in")).collect::<Vec<_>>().join("\n"))
}

impl Server {
    pub fn start() -> Server {
        Server::start_with(binary())
    }

    pub fn start_with(command: Command) -> Server {
        let folder = TempDir::new().unwrap();
        let (process, client, greeting) = Server::run(command, &folder);
        Server { process, folder, client, greeting }
    }

    fn run(mut command: Command, folder: &TempDir) -> (Child, Client, String) {
        let command = command.args(["--listen", "127.0.0.1:0", "--host-key", HOST_KEY, "--data-dir"]);
        let (process, greeting) = launch(command.arg(folder.path()));
        let address = greeting.split("http://").nth(1).unwrap().split('/').next().unwrap();
        (process, Client::new(address), greeting)
    }

    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().unwrap();
    }

    /// Kills it as a power cut would, and starts it again on a new port.
    pub fn restart(&mut self) {
        self.restart_with(binary());
    }

    pub fn restart_with(&mut self, command: Command) {
        self.kill();
        (self.process, self.client, self.greeting) = Server::run(command, &self.folder);
    }

    /// Runs a command such as `backup` on this server's data folder.
    pub fn task(&self, words: &[&str]) -> std::process::Output {
        binary().args(words).arg("--data-dir").arg(self.folder.path()).output().unwrap()
    }

    pub fn backups(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.folder.path().join("backups")).into_iter().flatten().flatten();
        let mut names: Vec<String> = files.map(|file| file.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn wait_for_backup(&self, number: u32) {
        eventually(|| self.backups().into_iter().find(|name| *name == format!("backup-{number:06}.db")));
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("human-stratego.db")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// The answer to `POST /api/games`.
#[derive(Clone)]
pub struct Game(pub Value);

impl Game {
    /// `red` and `blue` stand for the captains.
    pub fn key(&self, role: &str) -> &str {
        self.0["keys"].get(role).unwrap_or(&self.0["keys"]["captains"][role]).as_str().unwrap()
    }

    pub fn path(&self, route: &str) -> String {
        format!("/api/games/{}/{route}", self.0["id"].as_str().unwrap()).trim_end_matches('/').into()
    }
}

impl Client {
    pub fn new(address: &str) -> Client {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        Client {
            address: address.into(),
            agent: config.timeout_global(Some(Duration::from_secs(60))).build().into(),
            header: None,
        }
    }

    /// The same client, with this as its `X-Forwarded-For`.
    pub fn forwarding(&self, hops: &str) -> Client {
        self.with_header("X-Forwarded-For", hops)
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Client {
        Client { header: Some((name, value.into())), ..self.clone() }
    }

    pub fn try_call(&self, method: &str, path: &str, key: &str, body: impl AsRef<[u8]>) -> Result<Reply, ureq::Error> {
        let request = ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = self.header.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let request = request.header("Authorization", format!("Bearer {key}")).body(body.as_ref()).unwrap();
        let (head, mut body) = self.agent.run(request)?.into_parts();
        let bytes = body.with_config().limit(1 << 28).read_to_vec()?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let body = serde_json::from_str(&text).unwrap_or_default();
        Ok(Reply { status: head.status.as_u16(), text, bytes, body, headers: head.headers })
    }

    pub fn call(&self, method: &str, path: &str, key: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_call(method, path, key, body).unwrap()
    }

    pub fn create(&self, order: Value) -> Game {
        let reply = self.call("POST", "/api/games", HOST_KEY, order.to_string());
        assert_eq!(reply.status, 201, "{reply:?}");
        Game(reply.body)
    }

    /// A game in its first round, with Ava on Red and Gus on Blue.
    pub fn running_game(&self) -> Game {
        let game = self.create(json!({"name": "Friday night"}));
        let players =
            json!([{"id": "ava", "name": "Ava", "team": "red"}, {"id": "gus", "name": "Gus", "team": "blue"}]);
        self.lead(&game, json!({"type": "add_players", "players": players}));
        self.lead(&game, json!({"type": "start_round", "force": true}));
        game
    }

    /// Gives the command an id if it has none.
    pub fn send(&self, game: &Game, role: &str, mut command: Value) -> Reply {
        command.as_object_mut().unwrap().entry("id").or_insert(Uuid::new_v4().to_string().into());
        self.call("POST", &game.path("commands"), game.key(role), command.to_string())
    }

    #[track_caller]
    pub fn lead(&self, game: &Game, command: Value) -> Value {
        let reply = self.send(game, "leader", command);
        assert_eq!(reply.status, 200, "{reply:?}");
        reply.body
    }

    pub fn get(&self, game: &Game, role: &str, route: &str) -> Reply {
        self.call("GET", &game.path(route), game.key(role), "")
    }

    pub fn view(&self, game: &Game, role: &str) -> Value {
        self.get(game, role, "view").body
    }

    pub fn dial(&self, game: &Game) -> Screen {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Screen(tungstenite::client(format!("ws://{}{}", self.address, game.path("live")), stream).unwrap().0)
    }

    pub fn watch(&self, game: &Game, key: &str) -> Screen {
        let mut screen = self.dial(game);
        screen.0.send(Message::text(json!({"key": key}).to_string())).unwrap();
        screen
    }
}

pub struct Screen(pub WebSocket<TcpStream>);

impl Screen {
    /// The next message with this field, or `None` if the server hangs up first.
    pub fn next(&mut self, field: &str) -> Option<Value> {
        for _ in 0..30 {
            match self.0.read() {
                Ok(Message::Text(text)) => {
                    if let Some(value) = serde_json::from_str::<Value>(&text).unwrap().get(field) {
                        return Some(value.clone());
                    }
                }
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => break,
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
        panic!("no `{field}` came, and the socket stayed open");
    }

    pub fn view_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next("view")).find(wanted).unwrap()
    }
}

/// A Red Major takes a Blue Scout.
pub fn tag() -> Value {
    json!({"type": "tag", "tagger": {"team": "red", "card": "major"}, "tagged": {"team": "blue", "card": "scout"}})
}

/// Waits for something that the server does in the background.
pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(20))).find_map(|_| found()).unwrap()
}
