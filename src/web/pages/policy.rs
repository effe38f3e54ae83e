//! The Content Security Policy: a page may load from this server, and from nowhere else.

use axum::http::HeaderMap;
use axum::http::header::HOST;

/// `child-src` is for browsers that do not know `worker-src`. `connect-src` comes last, so that more can be added to it.
pub const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; worker-src 'self'; \
                          child-src 'self'; manifest-src 'self'; frame-ancestors 'self'; base-uri 'none'; \
                          form-action 'none'; connect-src 'self'";

/// Safari 15 does not count a socket as `'self'`, so the address that the page was asked for at is named too. Where that
/// cannot be written in a policy, or a proxy has changed it, such a browser polls instead.
pub fn for_page(request: &HeaderMap) -> String {
    let is_plain = |host: &&str| {
        !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte))
    };
    match request.get(HOST).and_then(|host| host.to_str().ok()).filter(is_plain) {
        Some(host) => format!("{POLICY} ws://{host} wss://{host}"),
        None => POLICY.into(),
    }
}
