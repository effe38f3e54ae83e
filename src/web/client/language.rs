//! The language of an answer: that of the game once a key has opened one, and until then the browser's.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;

use crate::catalogue::Catalogue;
use crate::rules::Language;

/// Whoever will read the answer to a request. All copies for one request agree.
#[derive(Clone)]
pub struct Reader {
    of_browser: Language,
    of_game: Arc<OnceLock<Language>>,
}

impl Reader {
    pub fn of(parts: &mut Parts) -> Reader {
        let new = || Reader { of_browser: preferred(&parts.headers), of_game: Arc::default() };
        parts.extensions.get_or_insert_with(new).clone()
    }

    pub fn follow_game(&self, language: Language) {
        self.of_game.get_or_init(|| language);
    }

    pub fn language(&self) -> Language {
        self.of_game.get().copied().unwrap_or(self.of_browser)
    }

    pub fn text(&self) -> &'static Catalogue {
        Catalogue::of(self.language())
    }
}

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Reader::of(parts))
    }
}

fn preferred(headers: &HeaderMap) -> Language {
    let header = headers.get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok()).unwrap_or_default();
    let wanted = accept_language::parse_with_quality(header).into_iter().filter(|(_, quality)| *quality > 0.0);
    wanted.filter_map(|(tag, _)| tag.split('-').next()?.parse().ok()).next().unwrap_or_default()
}
