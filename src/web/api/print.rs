//! What is printed: the kit and the report. Each is a piece of HTML that the print page fetches with its key.

use std::sync::Arc;

use askama::Template;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::access::{Leader, Official};
use super::invites::Invites;
use crate::catalogue::{Catalogue, t};
use crate::rules::Role;
use crate::view::{CardSize, Kit, Results};
use crate::web::Site;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::pages::shells::render;

#[derive(Template)]
#[template(path = "print/kit.html")]
struct KitPages<'a> {
    text: &'static Catalogue,
    kit: Kit<'a>,
    backs: bool,
    invites: Invites,
}

#[derive(Template)]
#[template(path = "print/report.html")]
struct ReportPages<'a> {
    text: &'static Catalogue,
    results: Results<'a>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Layout {
    /// Of the cards. If left out, it goes by the size of the deck.
    #[param(inline)]
    size: Option<CardSize>,
    /// For printing on both sides: each sheet of cards is followed by its backs, and each other part by a blank page.
    backs: Option<bool>,
}

/// The printed kit, as HTML for the print page. For the leader.
#[utoipa::path(get, path = "/api/games/{id}/kit", params(Layout), responses((status = 200, body = String, content_type = "text/html")))]
pub async fn kit(
    Leader(room): Leader,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    query: Result<Query<Layout>, QueryRejection>,
) -> Result<Response, ApiError> {
    let Query(Layout { size, backs }) = query?;
    let backs = backs.unwrap_or_default();
    let mut invites = Invites::of(&site, &headers, &room).await;
    // On a shared server, a printed short code would have stopped working by the time that it is needed.
    if site.terms.self_serve {
        invites.invites.iter_mut().for_each(|invite| invite.short_code = None);
    }
    room.read(|game, _| {
        if Kit::is_too_large(game) {
            return Err(Problem::KitTooLarge { most: Kit::MOST_PIECES }.into());
        }
        render(&KitPages { text: game.text(), kit: Kit::of(game, size), backs, invites })
    })
    .await
}

/// The report, as HTML for the print page. For the leader and the scorekeeper.
#[utoipa::path(get, path = "/api/games/{id}/report", responses((status = 200, body = String, content_type = "text/html")))]
pub async fn report(Official(room): Official) -> Result<Response, ApiError> {
    room.read(|game, _| render(&ReportPages { text: game.text(), results: Results::of(game) })).await
}
