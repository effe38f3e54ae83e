//! The pages. Each is a shell with no data in it, so that a phone can keep it and reopen it out of range.

use std::sync::OnceLock;

use askama::Template;
use axum::Router;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use serde_json::json;

use super::assets::{FOLDER, script};
use super::policy;
use crate::catalogue::{Catalogue, t};
use crate::rules::{Evening, Language};
use crate::web::Site;
use crate::web::client::language::Reader;
use crate::web::errors::api_error::ApiError;

/// Whose language a page is in, and so how long it may be kept.
#[derive(Clone, Copy)]
enum Kind {
    /// In the language that its address names. It is kept long enough that a phone can reopen it out of range all evening,
    /// and after an upgrade it reloads itself.
    Role,
    /// The same, but of no use without the server.
    OfGame,
    /// In the browser's language.
    Lobby,
    /// The same, but kept as long as a role's page, because it is how a leader out of range gets back to their game.
    OwnGames,
}

#[derive(Deserialize)]
struct PageQuery {
    #[serde(default)]
    lang: Language,
}

impl Kind {
    fn language(self, reader: &Reader, query: Result<Query<PageQuery>, QueryRejection>) -> Language {
        match self {
            Kind::Role | Kind::OfGame => query.map(|query| query.lang).unwrap_or_default(),
            Kind::Lobby | Kind::OwnGames => reader.language(),
        }
    }

    fn caching(self) -> &'static str {
        match self {
            Kind::Role => "max-age=43200",
            // A proxy must not hand one visitor's language to the next.
            Kind::OwnGames => "private, max-age=43200",
            Kind::OfGame | Kind::Lobby => "no-cache",
        }
    }
}

/// What pages say differently from one server to the next.
#[derive(Clone, Copy)]
struct PageTerms {
    self_serve: bool,
    keep_days: Option<u32>,
}

impl PageTerms {
    /// The page with a leader's games.
    fn games_page(self) -> &'static str {
        if self.self_serve { "./" } else { "host" }
    }
}

macro_rules! pages {
    ($terms:ident; $($path:literal => $template:literal, $kind:expr;)*) => {
        Router::new()$(.route($path, get(async move |headers: HeaderMap, reader: Reader, query: Result<Query<PageQuery>, QueryRejection>| {
            #[derive(Template)]
            #[template(path = $template)]
            struct Page {
                assets: &'static str,
                text: &'static Catalogue,
                messages: &'static str,
                #[allow(dead_code, reason = "not every page depends on them")]
                terms: PageTerms,
            }
            static MESSAGES: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];
            let text = Catalogue::of($kind.language(&reader, query));
            let messages = MESSAGES[text.language as usize].get_or_init(|| messages_for($template, text));
            let page = Page { assets: &FOLDER, text, messages, terms: $terms };
            let headers = [(CACHE_CONTROL, $kind.caching().to_owned()), (CONTENT_SECURITY_POLICY, policy::for_page(&headers))];
            render(&page).map(|page| (headers, page))
        })))*
    };
}

pub fn routes<S: Clone + Send + Sync + 'static>(site: &Site) -> Router<S> {
    let terms = PageTerms { self_serve: site.terms.self_serve, keep_days: site.hub.keep_days };
    let front = if terms.self_serve {
        pages! { terms; "/" => "host.html", Kind::OwnGames; }
    } else {
        pages! { terms; "/" => "join.html", Kind::Lobby; }
    };
    front.merge(pages! {
        terms;
        "/host" => "host.html", Kind::Lobby;
        "/leader" => "leader.html", Kind::Role;
        "/captain" => "captain.html", Kind::Role;
        "/referee" => "referee.html", Kind::Role;
        "/scorekeeper" => "scorekeeper.html", Kind::Role;
        "/scoreboard" => "scoreboard.html", Kind::Role;
        "/print" => "print.html", Kind::OfGame;
        "/demo" => "demo.html", Kind::OfGame;
    })
}

/// What the script of the same name as this template needs, as JSON that is safe inside a `<script>` element.
fn messages_for(template: &str, text: &Catalogue) -> String {
    let scripts = script(&format!("js/{}", template.replace(".html", ".js"))).unwrap_or_default();
    let scripts = String::from_utf8_lossy(&scripts);
    json!({"messages": text.for_scripts(&scripts), "lives": text.lives_for_scripts(&scripts), "forms": text.forms})
        .to_string()
        .replace('<', "\\u003c")
}

pub fn render(template: &impl Template) -> Result<Response, ApiError> {
    template.render().map(|page| Html(page).into_response()).map_err(ApiError::logged)
}
