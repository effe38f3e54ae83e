//! The pages. Each is a shell with no data in it, so that a phone can keep it and reopen it out of range.

use std::sync::LazyLock;

use askama::Template;
use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::assets::{FOLDER, script_with_imports};
use super::error::ApiError;
use crate::catalogue::Catalogue;

/// Long enough that a phone can reopen the page out of range all evening.
const KEPT_FOR: &str = "max-age=43200";

macro_rules! pages {
    ($($path:literal => $template:literal,)*) => {
        Router::new()$(.route($path, get(async || {
            #[derive(Template)]
            #[template(path = $template)]
            struct Page {
                assets: &'static str,
                text: &'static Catalogue,
                messages: &'static str,
            }
            static MESSAGES: LazyLock<String> = LazyLock::new(|| messages_for($template, Catalogue::english()));
            let page = Page { assets: &FOLDER, text: Catalogue::english(), messages: &MESSAGES };
            render(&page).map(|page| ([(CACHE_CONTROL, KEPT_FOR)], page))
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

/// What the script of the same name as this template needs, as JSON that is safe inside a `<script>` element.
fn messages_for(template: &str, text: &Catalogue) -> String {
    let scripts = script_with_imports(&format!("js/{}", template.replace(".html", ".js")));
    text.for_scripts(&scripts).to_string().replace('<', "\\u003c")
}

pub fn render(template: &impl Template) -> Result<Response, ApiError> {
    template.render().map(|page| Html(page).into_response()).map_err(ApiError::logged)
}
