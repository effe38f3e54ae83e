//! The list of the API's handlers. Each one's `#[utoipa::path]` gives its method and path, both to the router and to
//! the OpenAPI document.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::handler::Handler;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::on;
use utoipa::OpenApi;
use utoipa_axum::PathItemExt;

use super::error::ErrorBody;
use super::{Site, commands, files, host, invites, openapi, play, print, setup, sign_up, socket};

/// Defines `routes` and `Document`. `utoipa_axum::routes!` would build every schema at start-up, which takes 2 MB of
/// memory for a document that most servers are never asked for.
macro_rules! handlers {
    ($($module:ident::$handler:ident,)*) => {
        pub fn routes() -> Router<Arc<Site>> {
            route::<__path_document, _>(document)
                $(.merge(route::<pastey::paste!($module::[<__path_ $handler>]), _>($module::$handler)))*
        }

        #[derive(OpenApi)]
        #[openapi(
            paths(document, $($module::$handler),*),
            components(schemas(ErrorBody)),
            security(("key" = [])),
            servers((url = "..")),
        )]
        struct Document;
    };
}

handlers! {
    host::health,
    host::list,
    host::listing,
    host::create,
    host::delete,
    host::demo,
    play::view,
    commands::command,
    commands::batch,
    play::trace,
    play::devices,
    play::briefings,
    socket::live,
    setup::rulebook,
    setup::rulebook_toml,
    setup::preview_rulebook,
    sign_up::preview_roster,
    invites::invites,
    invites::choose_address,
    invites::replace_key,
    invites::join,
    print::kit,
    print::report,
    files::results,
    files::results_xlsx,
    files::export,
    files::import,
}

fn route<Annotation: utoipa::Path, T: 'static>(handler: impl Handler<T, Arc<Site>>) -> Router<Arc<Site>> {
    Annotation::methods().iter().fold(Router::new(), |router, method| {
        router.route(&Annotation::path(), on(method.to_method_filter(), handler.clone()))
    })
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, body = Object)), security(()))]
async fn document() -> impl IntoResponse {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::complete(Document::openapi()).to_string());
    ([(CONTENT_TYPE, "application/json")], DOCUMENT.as_str())
}
