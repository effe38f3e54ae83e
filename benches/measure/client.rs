//! The one client that drives every contender.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::contenders::{Contender, HOST_KEY, Kind};

pub const TEAMS: [&str; 6] = ["red", "blue", "green", "yellow", "orange", "purple"];

/// One kept-alive HTTP connection.
pub struct Line(BufReader<TcpStream>);

impl Line {
    pub async fn to(server: &Contender) -> Line {
        let stream = TcpStream::connect(&server.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Line(BufReader::new(stream))
    }

    pub async fn call(&mut self, method: &str, path: &str, key: &str, body: &str) -> Value {
        let head = format!("{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {key}");
        self.0.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).await.unwrap();
        let mut head = String::new();
        while self.0.read_line(&mut head).await.unwrap() > 2 {}
        let length =
            head.to_lowercase().split("content-length: ").nth(1).and_then(|rest| rest.lines().next()?.parse().ok());
        let mut body = vec![0; length.unwrap()];
        self.0.read_exact(&mut body).await.unwrap();
        assert!(head.starts_with("HTTP/1.1 20"), "{head}{}", String::from_utf8_lossy(&body));
        serde_json::from_slice(&body).unwrap_or_default()
    }
}

#[derive(Clone)]
pub struct Game {
    created: Value,
    teams: &'static [&'static str],
    players: usize,
    sent: usize,
}

impl Game {
    /// In its first round, with a card in every hand.
    pub async fn running(line: &mut Line, players: usize, dealt: bool) -> Game {
        Game::of_teams(line, 2, players, dealt).await
    }

    pub async fn of_teams(line: &mut Line, teams: usize, players: usize, dealt: bool) -> Game {
        let order = json!({"name": "Friday night", "teams": teams}).to_string();
        let (created, teams) = (line.call("POST", "/api/games", HOST_KEY, &order).await, &TEAMS[..teams]);
        let mut game = Game { created, teams, players, sent: 0 };
        let team = |n: usize| teams[n % teams.len()];
        let roster: Vec<Value> = (0..players)
            .map(|n| json!({"id": player(n), "name": format!("Firstname Name{n}"), "team": team(n)}))
            .collect();
        game.send(line, json!({"type": "add_players", "players": roster})).await;
        for n in (0..players).filter(|_| dealt) {
            game.send(line, json!({"type": "deal", "player": player(n), "card": "scout", "force": true})).await;
        }
        game.send(line, json!({"type": "set_clock", "remaining_ms": 3_600_000})).await;
        game.send(line, json!({"type": "start_round", "force": true})).await;
        game
    }

    pub fn path(&self, route: &str) -> String {
        format!("/api/games/{}/{route}", self.created["id"].as_str().unwrap())
    }

    pub fn key(&self, role: &str) -> &str {
        key_of(&self.created, role)
    }

    /// Returns the new `seq`.
    pub async fn send(&mut self, line: &mut Line, mut command: Value) -> u64 {
        command["id"] = uuid::Uuid::new_v4().to_string().into();
        line.call("POST", &self.path("commands"), self.key("leader"), &command.to_string()).await["seq"]
            .as_u64()
            .unwrap()
    }

    /// In turn, a tag that names its loser, and that player's next card.
    pub async fn report(&mut self, line: &mut Line) -> u64 {
        self.sent += 1;
        let loser = self.sent.div_ceil(2) % self.players;
        let [own, other] = [loser, loser + 1].map(|n| self.teams[n % self.teams.len()]);
        let report = match self.sent % 2 {
            1 => {
                json!({"type": "tag", "tagger": {"team": other, "card": "major"}, "tagged": {"team": own, "card": "scout", "player": player(loser)}})
            }
            _ => json!({"type": "deal", "player": player(loser), "card": "scout", "force": true}),
        };
        self.send(line, report).await
    }
}

/// From the answer to creating a game. A team's id stands for its captain.
pub fn key_of<'a>(created: &'a Value, role: &str) -> &'a str {
    created["keys"].get(role).unwrap_or(&created["keys"]["captains"][role]).as_str().unwrap()
}

/// As long as the ids that pages make.
fn player(n: usize) -> String {
    format!("{n:036}")
}

/// Screens that count the views that reach them.
#[derive(Default)]
pub struct Audience {
    screens: JoinSet<()>,
    tally: Arc<Tally>,
}

#[derive(Default)]
struct Tally {
    awaited: AtomicUsize,
    all_in: Notify,
    /// The view that reached the last screen.
    last: Mutex<String>,
}

impl Audience {
    pub async fn seat(&mut self, server: &Contender, game: Option<(&Game, &str)>) {
        let path = game.map_or("/socket.io/?EIO=4&transport=websocket".into(), |(game, _)| game.path("live"));
        let stream = TcpStream::connect(&server.address).await.unwrap();
        // Enough for one view, so that this client's own reads are not what is measured.
        let buffer = game.filter(|(_, role)| *role != "scoreboard").map_or(2048, |(game, _)| 2048 + 200 * game.players);
        let config = Some(WebSocketConfig::default().read_buffer_size(buffer));
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(format!("ws://{}{path}", server.address), stream, config)
                .await
                .unwrap();
        if server.kind == Kind::SocketIo {
            socket.next().await;
        }
        if server.kind != Kind::Bun {
            let hello = game.map_or("40".into(), |(game, role)| json!({"key": game.key(role)}).to_string());
            socket.send(Message::text(hello)).await.unwrap();
            socket.next().await;
        }
        let tally = self.tally.clone();
        self.screens.spawn(async move {
            while let Some(Ok(message)) = socket.next().await {
                match message.to_text().unwrap_or_default() {
                    "2" => socket.send(Message::text("3")).await.unwrap(),
                    text if text.len() > 200 && tally.awaited.fetch_sub(1, Ordering::Relaxed) == 1 => {
                        text.clone_into(&mut tally.last.lock().unwrap());
                        tally.all_in.notify_one();
                    }
                    _ => {}
                }
            }
        });
    }

    /// How long it is from starting `send` until it is answered and every screen has the view.
    pub async fn time(&self, send: impl Future) -> std::time::Duration {
        self.tally.awaited.store(self.screens.len(), Ordering::Relaxed);
        let began = std::time::Instant::now();
        let everyone = tokio::time::timeout(std::time::Duration::from_secs(30), self.tally.all_in.notified());
        tokio::join!(send, everyone).1.expect("a screen never got the view");
        began.elapsed()
    }

    pub fn last_view(&self) -> String {
        self.tally.last.lock().unwrap().clone()
    }
}
