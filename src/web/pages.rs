//! The pages. Each is a shell with no data in it, so that a phone can keep it and reopen it out of range.

use askama::Template;
use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::assets::FOLDER;
use super::error::ApiError;

/// An evening, and a bit.
const KEPT_FOR: &str = "max-age=43200";

macro_rules! pages {
    ($($path:literal => $template:literal,)*) => {
        Router::new()$(.route($path, get(async || {
            #[derive(Template)]
            #[template(path = $template)]
            struct Page {
                assets: &'static str,
            }
            render(&Page { assets: &FOLDER }).map(|page| ([(CACHE_CONTROL, KEPT_FOR)], page))
        })))*
    };
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    pages! {
        "/" => "join.html",
        "/host" => "host.html",
        "/leader" => "leader.html",
        "/captain" => "captain.html",
        "/referee" => "referee.html",
        "/scorekeeper" => "scorekeeper.html",
        "/scoreboard" => "scoreboard.html",
        "/print" => "print.html",
        "/demo" => "demo.html",
    }
}

pub fn render(template: &impl Template) -> Result<Response, ApiError> {
    template.render().map(|page| Html(page).into_response()).map_err(ApiError::logged)
}
