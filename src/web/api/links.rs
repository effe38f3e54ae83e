//! The links that carry keys, and the answer that hands them out for a new game.

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::live::{Keys, Room};
use crate::rules::{ByTeam, GameId, Language, Role, Teams};
use crate::web::Site;

/// The key is in the fragment, which browsers never send, so it stays out of logs.
pub fn link(base: &str, game: &GameId, language: Language, role: Role, key: &str) -> String {
    // A phone files its outbox by role, not by key, so that it carries on under a replaced key.
    let team = match role {
        Role::Captain(team) => format!("&team={}", team.id()),
        _ => String::new(),
    };
    let query = if language == Language::default() { String::new() } else { format!("?lang={}", language.code()) };
    format!("{base}/{}{query}#game={game}{team}&key={key}", role.job())
}

/// Escapes a key that someone chose themselves.
pub fn in_link(key: &str) -> String {
    form_urlencoded::byte_serialize(key.as_bytes()).collect()
}

/// The shape that `keys` and `links` share.
#[derive(Serialize, ToSchema)]
struct ByRole {
    leader: String,
    scorekeeper: String,
    referee: String,
    scoreboard: String,
    captains: ByTeam<String>,
}

impl ByRole {
    fn of(keys: &Keys, teams: Teams, value: impl Fn(Role, &str) -> String) -> ByRole {
        let of = |role| keys.get(&role).map(|key| value(role, &key.secret)).unwrap_or_default();
        ByRole {
            leader: of(Role::Leader),
            scorekeeper: of(Role::Scorekeeper),
            referee: of(Role::Referee),
            scoreboard: of(Role::Scoreboard),
            captains: teams.by_team(|team| of(Role::Captain(team))),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Created {
    id: GameId,
    keys: ByRole,
    links: ByRole,
}

pub async fn created(site: &Site, headers: &HeaderMap, room: &Room) -> (StatusCode, Json<Created>) {
    let (keys, (language, teams)) = (room.keys().await, room.read(|game, _| (game.language, game.teams())).await);
    let base = site.network.best_address(headers);
    let links = ByRole::of(&keys, teams, |role, key| link(&base, &room.id, language, role, key));
    (
        StatusCode::CREATED,
        Json(Created { id: room.id.clone(), keys: ByRole::of(&keys, teams, |_, key| key.into()), links }),
    )
}
