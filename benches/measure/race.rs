//! Ours against the relays that save nothing.

use std::time::Duration;

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use tokio::time::sleep;

use crate::client::{Audience, Game, Line};
use crate::contenders::{Contender, Kind, data_folder};
use crate::percentile;

const KINDS: [Kind; 3] = [Kind::Ours, Kind::SocketIo, Kind::Bun];

struct Hall {
    server: Contender,
    line: Line,
    game: Option<Game>,
    audience: Audience,
    empty_memory: f64,
    _folder: tempfile::TempDir,
}

impl Hall {
    async fn fill(kind: Kind, screens: usize) -> Hall {
        let folder = data_folder();
        let server = Contender::start(kind, folder.path());
        let mut line = Line::to(&server).await;
        let game = if kind == Kind::Ours { Some(Game::running(&mut line, 40, true).await) } else { None };
        let (empty_memory, mut audience) = (server.memory(), Audience::default());
        for _ in 0..screens {
            audience.seat(&server, game.as_ref().map(|game| (game, "scoreboard"))).await;
        }
        Hall { server, line, game, audience, empty_memory, _folder: folder }
    }

    /// Ours takes a real report. A peer relays the view that ours last sent, which `payload` carries between them.
    async fn broadcast(&mut self, payload: &mut String) -> Duration {
        let Some(game) = &mut self.game else {
            return self.audience.time(self.line.call("POST", "/", "", payload)).await;
        };
        let time = self.audience.time(game.report(&mut self.line)).await;
        *payload = self.audience.last_view();
        time
    }
}

fn keep_to(core: usize) {
    let mut only = CpuSet::new();
    only.set(core);
    sched_setaffinity(None, &only).unwrap();
}

pub async fn fan_out() {
    const WARM_UP: usize = 50;
    // The servers get one core and the client another, so that no server is timed on more cores than its peers.
    let every_core = sched_getaffinity(None).unwrap();
    let mut cores = (0..CpuSet::MAX_CPU).filter(|core| every_core.is_set(*core));
    let mut halls = Vec::new();
    // A process starts on the cores of the thread that starts it.
    keep_to(cores.next().unwrap());
    for kind in KINDS {
        halls.push(Hall::fill(kind, 1000).await);
    }
    keep_to(cores.next().expect("this needs two cores"));
    for hall in &mut halls {
        hall.line = Line::to(&hall.server).await;
    }
    let (mut times, mut payload) = (KINDS.map(|_| Vec::new()), String::new());
    for _ in 0..WARM_UP + 300 {
        for (hall, times) in halls.iter_mut().zip(&mut times) {
            times.push(hall.broadcast(&mut payload).await);
            sleep(Duration::from_millis(10)).await;
        }
    }
    sched_setaffinity(None, &every_core).unwrap();
    let [ours, socket_io, bun] = times.map(|mut times| percentile(&mut times[WARM_UP..], 0.5));
    println!("report to the last of 1,000 scoreboards, p50, {} bytes each", payload.len());
    println!("ours {ours:.1} ms, Socket.IO {socket_io:.1} ms, Bun {bun:.1} ms");
    println!("Socket.IO takes {:.2}× our time, and we take {:.2}× Bun's", socket_io / ours, ours / bun);
}

pub async fn memory() {
    const SCREENS: usize = 10_000;
    let (mut totals, mut payload) = (Vec::new(), String::new());
    for kind in KINDS {
        let mut hall = Hall::fill(kind, SCREENS).await;
        hall.line = Line::to(&hall.server).await;
        for _ in 0..20 {
            hall.broadcast(&mut payload).await;
        }
        sleep(Duration::from_secs(3)).await;
        let total = hall.server.memory();
        println!(
            "{kind:?}: {total:.1} MiB with 10,000 screens, {:.1} KiB a screen",
            (total - hall.empty_memory) * 1024.0 / SCREENS as f64
        );
        totals.push(total);
    }
    println!("ours is {:.2}× Socket.IO's, and {:.2}× Bun's", totals[0] / totals[1], totals[0] / totals[2]);
}
