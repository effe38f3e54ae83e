//! How much a game may hold. Whatever it holds can be exported and imported again.

use crate::game::event::{Event, NewEntry};
use crate::game::parts::{HISTORY, MEGABYTE, REPORTS_A_ROUND, TextKey};
use crate::game::play::{FloorEvent, MOST_WHISTLES, Play, RoundEvent};
use crate::game::state::Game;
use crate::rules::{MOST_PLAYERS, MOST_ROUNDS, Refusal, Role, ensure};

/// Only an imported game can be this large. It takes nothing more, so that its export still fits in a file.
const HISTORY_CEILING: usize = 44 * MEGABYTE;
pub const MOST_MOVES: usize = 5000;
const MOST_NAMED_DEVICES: usize = 240;
const MOST_TYPED_BYTES: usize = MEGABYTE;
/// The most players that a game can ever have had. Those who were removed are kept, because reports may name them.
pub const MOST_EVER_LISTED: usize = 10 * MOST_PLAYERS;

/// Whether one more entry can be stored for this role. Names can be erased even from a game that is full.
pub(super) fn has_room_for(game: &Game, role: Role, erases_names: bool) -> bool {
    let has_names = || game.words.keys().any(|key| !TextKey::is_lasting(key));
    (game.size() < HISTORY_CEILING && game.history.has_room(HISTORY, role)) || (erases_names && has_names())
}

/// Whether this may be stored, whichever command it came of.
pub(super) fn check_limits(game: &Game, role: Role, NewEntry { entry, words }: &NewEntry) -> Result<(), Refusal> {
    let round =
        entry.adds_report_to().and_then(|number| game.rounds_with_reports().find(|round| round.number == number));
    let has_room = round.is_none_or(|round| round.reports.has_room(REPORTS_A_ROUND, role));
    ensure(has_room, Refusal::TooManyReports { most: REPORTS_A_ROUND.shared })?;
    entry.events.iter().try_for_each(|event| check_event(game, event))?;
    if words.is_empty() {
        return Ok(());
    }
    let named_devices = game.words.keys().filter(|key| TextKey::is_device(key));
    let names_another = words.keys().any(|key| TextKey::is_device(key) && !game.words.contains_key(key));
    ensure(!names_another || named_devices.count() < MOST_NAMED_DEVICES, Refusal::GameFull)?;
    ensure(game.words.bytes() + words.bytes() <= MOST_TYPED_BYTES, Refusal::GameFull)
}

fn check_event(game: &Game, event: &Event) -> Result<(), Refusal> {
    match (event, &game.play) {
        (Event::RoundsPlanned { rounds }, _) => {
            let fits = *rounds <= MOST_ROUNDS.max(game.rounds_planned);
            ensure(fits, Refusal::TooManyRounds { most: MOST_ROUNDS })
        }
        (Event::Floor(FloorEvent::Moved { .. }), Play::Floor(games)) => {
            ensure(games.current.bout.moves.len() < MOST_MOVES, Refusal::TooManyMoves { most: MOST_MOVES })
        }
        (Event::Round { round, event: RoundEvent::Whistled { whistle } }, _) if whistle.call.is_by_leader() => {
            let fits = game.round_numbered(*round).is_none_or(|round| round.timing.has_room_for(whistle.call));
            ensure(fits, Refusal::TooManyWhistles { most: MOST_WHISTLES })
        }
        _ => Ok(()),
    }
}
