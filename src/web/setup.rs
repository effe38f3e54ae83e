//! Getting a game ready: reading a sign-up sheet, and checking and sharing house rules.

use axum::Json;
use axum::body::Body;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::access::{Leader, Seat};
use super::body;
use super::error::ApiError;
use crate::import::{Draft, Known, Unreadable, Use, decode, read_roster};
use crate::rules::{ByTeam, Faults, Rulebook, Ruling};

impl From<Unreadable> for ApiError {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::TooLarge(message) => ApiError::too_large(message),
            Unreadable::Because(message) => ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "unreadable", message),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Columns {
    /// `auto`, or a use for each column. Only with this does the answer describe the columns, unused ones included.
    columns: Option<String>,
}

/// Read a list or a spreadsheet, and save nothing. For the leader.
#[utoipa::path(post, path = "/api/games/{id}/roster/preview", params(Columns), request_body(content_type = "application/octet-stream"), responses((status = 200, body = Draft)))]
pub async fn preview_roster(
    Leader(room): Leader,
    query: Result<Query<Columns>, QueryRejection>,
    body: Body,
) -> Result<Json<Draft>, ApiError> {
    let Query(Columns { columns }) = query?;
    let chosen =
        columns.as_deref().filter(|uses| *uses != "auto").map(|uses| json!(uses.split(',').collect::<Vec<_>>()));
    let chosen: Option<Vec<Use>> = chosen.map(|uses| body::parse(uses.to_string().as_bytes())).transpose()?;
    let bytes = body::read(body, 2).await?;
    let known = room.read(|game, _| Known {
        teams: ByTeam::from_fn(|team| vec![game.team_name(team), game.colour_name(team)]),
        players: game.roster.listed().map(|player| game.player_name(&player.id)).collect(),
    });
    let known = known.await;
    // Off the threads that keep time, where a reader that panics on a strange file harms nothing.
    let read = tokio::task::spawn_blocking(move || read_roster(&bytes, &known, chosen)).await;
    let mut draft =
        read.unwrap_or_else(|_| Err(Unreadable::Because("That file cannot be read. Paste the names.".into())))?;
    if draft.players.is_empty() && (columns.is_none() || draft.columns.len() < 2) {
        return Err(Unreadable::Because("There are no names in that. Put one name on each line.".into()).into());
    }
    draft.columns.retain(|_| columns.is_some());
    Ok(Json(draft))
}

/// Pages hold no rules of their own, so they get the whole duel table with the cards.
#[derive(Serialize, ToSchema)]
pub struct Book {
    rulebook: Rulebook,
    /// A row for each tagger and a column for each card tagged, in the order of the cards.
    duel_table: Vec<Vec<Ruling>>,
    /// The game's `rulebook_seq`, for its own rulebook.
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u64>,
    /// For a preview.
    #[serde(skip_serializing_if = "Option::is_none")]
    toml: Option<String>,
}

impl Book {
    fn of(rules: &Rulebook) -> Book {
        Book { rulebook: rules.clone(), duel_table: rules.duel_table(), seq: None, toml: None }
    }
}

/// The game's rules, with every duel worked out.
#[utoipa::path(get, path = "/api/games/{id}/rulebook", responses((status = 200, body = Book)))]
pub async fn rulebook(seat: Seat) -> Json<Book> {
    Json(seat.room.read(|game, _| Book { seq: Some(game.rulebook_seq), ..Book::of(game.rules()) }).await)
}

/// The game's rules as a file to share.
#[utoipa::path(get, path = "/api/games/{id}/rulebook.toml", responses((status = 200, body = String, content_type = "application/toml")))]
pub async fn rulebook_toml(seat: Seat) -> Response {
    body::download(seat.room.read(|game, _| game.rules().to_toml()).await, "application/toml", "rulebook.toml")
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Fit {
    /// Players a side to fit the deck to.
    fit: Option<u32>,
}

/// Check a rulebook, as TOML or as the JSON that the settings form edits, and save nothing. For the leader.
#[utoipa::path(post, path = "/api/games/{id}/rulebook/preview", params(Fit), request_body(content((String = "application/toml"), (Rulebook = "application/json"))), responses((status = 200, body = Book)))]
pub async fn preview_rulebook(
    _: Leader,
    query: Result<Query<Fit>, QueryRejection>,
    body: Body,
) -> Result<Json<Book>, ApiError> {
    let Query(Fit { fit }) = query?;
    let text = decode(&body::read(body, 1).await?)
        .map_err(|_| Faults(vec!["It is not a text file. Choose the .toml file that was downloaded.".into()]))?;
    let mut rules = if text.starts_with('{') {
        Rulebook::from_table(body::parse(without_nulls(body::parse(text.as_bytes())?).to_string().as_bytes())?)?
    } else {
        Rulebook::from_toml(&text)?
    };
    match fit {
        Some(players @ 5..=100) => rules.fit_deck(players),
        Some(_) => return Err(ApiError::malformed("A deck can be fitted to between 5 and 100 players a side.")),
        None => {}
    }
    Ok(Json(Book { toml: Some(rules.to_toml()), ..Book::of(&rules) }))
}

/// TOML has no null: it leaves the key out.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key, without_nulls(value)))
            .collect(),
        other => other,
    }
}
