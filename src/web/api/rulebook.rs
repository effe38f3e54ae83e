//! Checking and sharing house rules.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::access::{AnyRole, Leader};
use crate::catalogue::Catalogue;
use crate::import::decode;
use crate::rules::{DuelTable, FEWEST_TO_FIT, Fault, Faults, MOST_TO_FIT, Rulebook, Ruling};
use crate::view::effects_of_saving;
use crate::web::client::language::Reader;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::limits::body::{self, Upload};

/// Pages hold no rules of their own, so they get the whole duel table with the cards.
#[derive(Serialize, ToSchema)]
pub struct Book {
    rulebook: Rulebook,
    /// A row for each tagger and a column for each card tagged, in the order of the cards.
    duel_table: Vec<Vec<Ruling>>,
    /// Only where points do not rank the cards: the strength that each shows, by its id. One that shows none is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    shown_strengths: Option<BTreeMap<String, i64>>,
    /// The ids of the cards that show no number, because one would mislead about who wins.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unnumbered: Vec<String>,
    /// The ids of the cards that count towards a player's `strong_cards`.
    strong: Vec<String>,
    /// The game's `rulebook_seq`, for its own rulebook.
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u64>,
    /// For a preview.
    #[serde(skip_serializing_if = "Option::is_none")]
    toml: Option<String>,
    /// For a preview: what saving these rules now would undo, a sentence each.
    #[serde(skip_serializing_if = "Option::is_none")]
    effects: Option<Vec<String>>,
}

impl Book {
    fn of(rules: &Rulebook) -> Book {
        let duels = DuelTable::of(rules);
        let numbers = rules.cards.iter().filter_map(|card| Some((card.id.to_string(), duels.number_on(card)?)));
        let shown_strengths = rules.shows_strength().then(|| numbers.collect());
        let unnumbered = rules.cards.iter().filter(|card| duels.number_on(card).is_none());
        let unnumbered = unnumbered.map(|card| card.id.to_string()).collect();
        let strong = rules.cards.iter().filter(|card| duels.is_strong(card)).map(|card| card.id.to_string()).collect();
        Book {
            rulebook: rules.clone(),
            duel_table: duels.rows,
            shown_strengths,
            unnumbered,
            strong,
            seq: None,
            toml: None,
            effects: None,
        }
    }
}

/// The game's rules, with every duel worked out.
#[utoipa::path(get, path = "/api/games/{id}/rulebook", responses((status = 200, body = Book)))]
pub async fn rulebook(AnyRole { room, .. }: AnyRole) -> Json<Book> {
    Json(room.read(|game, _| Book { seq: Some(game.rulebook_seq), ..Book::of(game.rules()) }).await)
}

/// The game's rules as a file to share.
#[utoipa::path(get, path = "/api/games/{id}/rulebook.toml", responses((status = 200, body = String, content_type = "application/toml")))]
pub async fn rulebook_toml(AnyRole { room, .. }: AnyRole) -> Response {
    body::download(room.read(|game, _| game.rules().to_toml()).await, "application/toml", "rulebook.toml")
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Fit {
    /// Players a side to fit the deck to.
    fit: Option<u32>,
    /// Word any faults for the settings form, and not for someone who edits the file.
    form: Option<bool>,
}

/// Check a rulebook, as TOML or as the JSON that the settings form edits, and save nothing. For the leader.
#[utoipa::path(post, path = "/api/games/{id}/rulebook/preview", params(Fit), request_body(content((String = "application/toml"), (Rulebook = "application/json"))), responses((status = 200, body = Book)))]
pub async fn preview_rulebook(
    Leader(room): Leader,
    reader: Reader,
    query: Result<Query<Fit>, QueryRejection>,
    upload: Upload,
) -> Result<Json<Book>, ApiError> {
    let Query(Fit { fit, form }) = query?;
    let (mut rules, _permit) =
        upload.parse_with(|bytes| read_rulebook(bytes, reader.text())).await.map_err(|error| match error {
            ApiError::FaultyRulebook(faults) if form == Some(true) => ApiError::FaultyForm(faults),
            other => other,
        })?;
    if let Some(players) = fit {
        if !(FEWEST_TO_FIT..=MOST_TO_FIT).contains(&players) {
            return Err(Problem::CannotFitDeck { least: FEWEST_TO_FIT, most: MOST_TO_FIT }.into());
        }
        rules.fit_deck(players);
    }
    let effects = room.read(|game, _| effects_of_saving(game, &rules)).await;
    Ok(Json(Book { toml: Some(rules.to_toml()), effects: Some(effects), ..Book::of(&rules) }))
}

fn read_rulebook(bytes: &[u8], text: &Catalogue) -> Result<Rulebook, ApiError> {
    let source = decode(bytes, &text.get("language-country")).map_err(|_| Faults::from(Fault::NotText))?;
    if !source.starts_with('{') {
        return Ok(Rulebook::from_toml(&source)?);
    }
    let json = without_nulls(body::parse(source.as_bytes())?);
    Ok(Rulebook::from_table(body::parse(json.to_string().as_bytes())?)?)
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
