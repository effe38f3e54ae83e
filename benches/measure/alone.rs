//! What is measured of our server alone.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until};

use crate::client::{Audience, Game, Line, TEAMS};
use crate::contenders::{Contender, Kind, data_folder};
use crate::percentile;

/// The screens of a usual evening.
pub const SCREENS: [&str; 8] =
    ["leader", "scorekeeper", "referee", "referee", "red", "blue", "scoreboard", "scoreboard"];

pub async fn seated(server: &Contender, game: &Game, roles: &[&str]) -> Audience {
    let mut audience = Audience::default();
    for role in roles {
        audience.seat(server, Some((game, role))).await;
    }
    audience
}

pub async fn start_and_stop() {
    let folder = data_folder();
    let server = Contender::start(Kind::Ours, folder.path());
    let mut line = Line::to(&server).await;
    for _ in 0..1000 {
        let mut game = Game::running(&mut line, 40, false).await;
        for _ in 0..10 {
            game.report(&mut line).await;
        }
        game.send(&mut line, json!({"type": "end_round"})).await;
    }
    drop(server);

    let (mut starts, mut stops, mut memory) = (Vec::new(), Vec::new(), 0.0_f64);
    for _ in 0..9 {
        let began = Instant::now();
        let mut server = Contender::start(Kind::Ours, folder.path());
        Line::to(&server).await.call("GET", "/healthz", "", "").await;
        starts.push(began.elapsed());
        sleep(Duration::from_millis(500)).await;
        memory = memory.max(server.memory());
        let game = Game::running(&mut Line::to(&server).await, 2, false).await;
        let _audience = seated(&server, &game, &SCREENS).await;
        let began = Instant::now();
        Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
        assert!(server.process.wait().unwrap().success());
        stops.push(began.elapsed());
    }
    println!(
        "with 1,000 stored games: ready in {:.0} ms (p50 of 9), {memory:.1} MiB when idle (most)",
        percentile(&mut starts, 0.5)
    );
    println!("SIGTERM to exit with screens open: {:.0} ms (most)", percentile(&mut stops, 1.0));
}

pub async fn cost_of_a_report() {
    let folder = data_folder();
    let server = Contender::start(Kind::Ours, folder.path());
    let mut line = Line::to(&server).await;
    for (label, roles) in [("one scoreboard", &["scoreboard"][..]), ("all 8 screens", &SCREENS[..])] {
        let mut games = Vec::new();
        for (players, reports) in [(40, 200), (400, 2000)] {
            let mut game = Game::running(&mut line, players, true).await;
            for _ in players..reports {
                game.report(&mut line).await;
            }
            games.push((seated(&server, &game, roles).await, game, Vec::new()));
        }
        for _ in 0..60 {
            for (audience, game, times) in &mut games {
                times.push(audience.time(game.report(&mut line)).await);
            }
        }
        let [small, large] = [0, 1].map(|size| percentile(&mut games[size].2, 0.5));
        println!("one report to {label}, p50: {small:.2} ms small, {large:.2} ms large, {:.1}×", large / small);
    }

    let mut games = Vec::new();
    for teams in [2, 6] {
        let mut game = Game::of_teams(&mut line, teams, 20 * teams, true).await;
        for _ in 0..80 * teams {
            game.report(&mut line).await;
        }
        games.push((seated(&server, &game, &[&SCREENS[..], &TEAMS[2..teams]].concat()).await, game, Vec::new()));
    }
    for _ in 0..60 {
        for (audience, game, times) in &mut games {
            times.push(audience.time(game.report(&mut line)).await);
        }
    }
    let [two, six] = [0, 1].map(|size| percentile(&mut games[size].2, 0.5));
    println!("one report at 20 a team, p50: {two:.2} ms with two teams, {six:.2} ms with six, {:.1}×", six / two);

    let mut game = Game::running(&mut line, 40, true).await;
    game.send(&mut line, json!({"type": "set_options", "show_names": true})).await;
    for _ in 0..3 {
        for step in ["end_round", "confirm_round", "start_round"] {
            game.send(&mut line, json!({"type": step, "force": true})).await;
        }
    }
    for _ in 0..80 {
        game.report(&mut line).await;
    }
    for role in ["scoreboard", "red"] {
        let size = line.call("GET", &game.path("view"), game.key(role), "").await.to_string().len();
        println!("an update for `{role}` in round 4, at 20 a side: {size} bytes");
    }
}

pub async fn soak() {
    const GAMES: u32 = 1000;
    const EVERY: Duration = Duration::from_secs(4);
    let minutes: u32 = std::env::var("MINUTES").map_or(5, |minutes| minutes.parse().unwrap());
    let folder = data_folder();
    let server = Contender::start(Kind::Ours, folder.path());
    let (mut line, mut halls) = (Line::to(&server).await, Vec::new());
    for _ in 0..GAMES {
        let game = Game::running(&mut line, 40, false).await;
        halls.push((seated(&server, &game, &SCREENS).await, game));
    }
    let mut lines = Vec::new();
    for _ in 0..GAMES {
        lines.push(Line::to(&server).await);
    }
    let (began, mut playing) = (tokio::time::Instant::now(), JoinSet::new());
    for (((audience, mut game), mut line), place) in halls.into_iter().zip(lines).zip(0..) {
        playing.spawn(async move {
            let (mut times, mut seq) = (Vec::new(), 0);
            for turn in 0..minutes * 15 {
                let due = began + EVERY * turn + EVERY * place / GAMES;
                sleep_until(due).await;
                audience.time(async { seq = game.report(&mut line).await }).await;
                // From when it was due, so that a stall also counts against the reports that it delays.
                times.push(due.elapsed());
            }
            (times, game, seq, audience)
        });
    }
    for minute in 0..=minutes {
        sleep_until(began + Duration::from_secs(60) * minute).await;
        println!("minute {minute}: {:.0} MiB", server.memory());
    }
    let played = playing.join_all().await;
    drop(server);

    let server = Contender::start(Kind::Ours, folder.path());
    let (mut line, mut times, mut short) = (Line::to(&server).await, Vec::new(), 0);
    for (own_times, game, seq, _) in played {
        short += usize::from(
            line.call("GET", &game.path("view"), game.key("scoreboard"), "").await["seq"].as_u64() < Some(seq),
        );
        times.extend(own_times);
    }
    let [median, slow] = [0.5, 0.99].map(|share| percentile(&mut times, share));
    println!("{} reports, each to all 8 screens: p50 {median:.1} ms, p99 {slow:.1} ms", times.len());
    println!("games short of a report after a kill and a restart: {short}");
}
