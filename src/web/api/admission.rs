//! Whether one more game or demo may be made. Visitors to a self-serve server are limited by address and in total.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;

use super::access::Creator;
use crate::game::History;
use crate::live::Room;
use crate::rules::Language;
use crate::web::Site;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;

const MOST_GAMES: usize = 10_000;
/// On a server where every demo is the host's, the oldest is ended to make room.
const MOST_OWN_DEMOS: usize = 3;
/// On a self-serve server no demo is ended to make room, not even for the host's.
const MOST_SHARED_DEMOS: usize = 30;
/// Each beat of a demo is a write to the disk.
const QUICKEST_BEAT_FOR_VISITORS: Duration = Duration::from_millis(250);

/// Held from counting what the server has until one more is stored, so that two cannot take the last place.
static COUNTING: Mutex<()> = Mutex::const_new(());

/// Charges a visitor's rate limit for one game. Call it before `create_game`, and before any costly work.
pub async fn admit_game(site: &Site, creator: Creator) -> Result<(), ApiError> {
    check_room_for_game(site, creator).await?;
    if let Creator::Visitor(from) = creator { Ok(site.throttle.spend_game(from)?) } else { Ok(()) }
}

pub async fn create_game(site: &Site, creator: Creator, history: History) -> Result<Arc<Room>, ApiError> {
    let Creator::Visitor(from) = creator else { return Ok(site.hub.create(history).await?) };
    let _counting = COUNTING.lock().await;
    check_room_for_game(site, creator).await?;
    // A demo's export is a demo again.
    if history.game.options.demo {
        make_room_for_demo(site).await?;
        site.throttle.spend_demo(from)?;
    }
    Ok(site.hub.create(history).await?)
}

async fn check_room_for_game(site: &Site, creator: Creator) -> Result<(), ApiError> {
    let (most, problem) = match creator {
        Creator::Host => (MOST_GAMES, Problem::TooManyGames),
        Creator::Visitor(_) => (site.terms.max_games.min(MOST_GAMES), Problem::FullForVisitors),
    };
    if site.hub.count_real_games().await? < most { Ok(()) } else { Err(problem.into()) }
}

async fn make_room_for_demo(site: &Site) -> Result<(), ApiError> {
    let demos = site.hub.demos().await?;
    if site.terms.self_serve {
        return if demos.len() < MOST_SHARED_DEMOS { Ok(()) } else { Err(Problem::TooManyDemos.into()) };
    }
    for old in demos.into_iter().skip(MOST_OWN_DEMOS - 1) {
        site.hub.delete(&old).await?;
    }
    Ok(())
}

pub async fn start_demo(
    site: &Site,
    creator: Creator,
    language: Language,
    seed: u64,
    mut beat: Duration,
) -> Result<Arc<Room>, ApiError> {
    let _counting = COUNTING.lock().await;
    make_room_for_demo(site).await?;
    if let Creator::Visitor(from) = creator {
        site.throttle.spend_demo(from)?;
        beat = beat.max(QUICKEST_BEAT_FOR_VISITORS);
    }
    Ok(site.hub.start_demo(language, seed, beat).await?)
}
