//! Whether one more game or demo may be made. Visitors to a self-serve server are limited by address and in total.

use std::sync::Arc;
use std::time::Duration;

use super::Site;
use super::access::Creator;
use super::error::ApiError;
use super::problem::Problem;
use crate::game::History;
use crate::live::Room;
use crate::rules::Language;

/// Each beat of a demo is a write to the disk.
const QUICKEST_BEAT_FOR_VISITORS: Duration = Duration::from_millis(250);

/// Leave to make one game, already paid for.
pub struct Ticket<'a> {
    site: &'a Site,
    creator: Creator,
}

impl<'a> Ticket<'a> {
    pub async fn for_game(site: &'a Site, creator: Creator) -> Result<Ticket<'a>, ApiError> {
        if let Creator::Visitor(from) = creator {
            check_room_for_game(site).await?;
            site.allowances.spend_game(from)?;
        }
        Ok(Ticket { site, creator })
    }

    pub async fn create(self, history: History) -> Result<Arc<Room>, ApiError> {
        let Ticket { site, creator } = self;
        let Creator::Visitor(from) = creator else { return Ok(site.hub.create(history).await?) };
        let _counting = site.allowances.counting.lock().await;
        check_room_for_game(site).await?;
        // A demo's export is a demo again.
        if history.game.options.demo {
            site.hub.has_room_for_shared_demo().await?.then_some(()).ok_or(Problem::TooManyDemos)?;
            site.allowances.spend_demo(from)?;
        }
        Ok(site.hub.create(history).await?)
    }
}

async fn check_room_for_game(site: &Site) -> Result<(), ApiError> {
    let is_full = site.hub.count_real_games().await? >= site.terms.max_games;
    if is_full { Err(Problem::FullForVisitors.into()) } else { Ok(()) }
}

/// On a self-serve server no demo is ended to make room, not even for the host's.
pub async fn start_demo(
    site: &Site,
    creator: Creator,
    language: Language,
    seed: u64,
    mut beat: Duration,
) -> Result<Arc<Room>, ApiError> {
    let _counting = site.allowances.counting.lock().await;
    if !site.terms.self_serve {
        site.hub.make_room_for_own_demo().await?;
    } else if !site.hub.has_room_for_shared_demo().await? {
        return Err(Problem::TooManyDemos.into());
    }
    if let Creator::Visitor(from) = creator {
        site.allowances.spend_demo(from)?;
        beat = beat.max(QUICKEST_BEAT_FOR_VISITORS);
    }
    Ok(site.hub.start_demo(language, seed, beat).await?)
}
