//! What browsers need of the pages' headers and of the socket.

use serde_json::json;
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::support::{HOST_KEY, Screen, Server};

fn close_code(mut screen: Screen) -> CloseCode {
    loop {
        if let Message::Close(frame) = screen.0.read().unwrap() {
            return frame.unwrap().code;
        }
    }
}

#[test]
fn a_page_s_policy_names_its_own_socket() {
    let server = Server::start();
    let policy = server.call("GET", "/captain", "", "").headers["content-security-policy"].clone();
    let own = &server.address;
    assert!(policy.to_str().unwrap().ends_with(&format!("connect-src 'self' ws://{own} wss://{own}")), "{policy:?}");
}

#[test]
fn only_this_build_s_address_has_its_scripts() {
    let server = Server::start();
    let build = server.call("GET", "/build", "", "").body["build"].as_str().unwrap().to_owned();
    assert!(server.call("GET", "/captain", "", "").text.contains(&format!("assets/{build}/js/captain.js")));
    assert_eq!(server.call("GET", &format!("/assets/{build}/js/captain.js"), "", "").status, 200);
    assert_eq!(server.call("GET", "/assets/0ld/js/captain.js", "", "").status, 404);
}

#[test]
fn a_wrong_socket_version_is_told_the_right_one() {
    let server = Server::start();
    let game = server.create(json!({"name": "Friday night"}));
    let mut request = format!("ws://{}{}", server.address, game.path("live")).into_client_request().unwrap();
    request.headers_mut().insert("sec-websocket-version", "8".parse().unwrap());
    let Err(tungstenite::Error::Http(refusal)) = tungstenite::connect(request) else { panic!("it was let in") };
    assert_eq!((refusal.status().as_u16(), refusal.headers()["sec-websocket-version"].to_str().unwrap()), (400, "13"));
}

#[test]
fn a_malformed_socket_key_gets_400() {
    let server = Server::start();
    let game = server.create(json!({"name": "Friday night"}));
    for key in ["", "short", "AAAAAAAAAAAAAAAAAAAAAAAA", "AAAAAAAAAAAAAAAAAAAAA!=="] {
        let mut request = format!("ws://{}{}", server.address, game.path("live")).into_client_request().unwrap();
        request.headers_mut().insert("sec-websocket-key", key.parse().unwrap());
        let Err(tungstenite::Error::Http(refusal)) = tungstenite::connect(request) else { panic!("{key} was let in") };
        assert_eq!(refusal.status(), 400);
    }
}

#[test]
fn the_server_says_why_it_hangs_up() {
    let server = Server::start();
    let game = server.running_game();
    let watching = || {
        let mut screen = server.watch(&game, game.key("referee"));
        screen.next("view").unwrap();
        screen
    };
    assert_eq!(close_code(server.watch(&game, "wrong")), CloseCode::Policy);

    let mut wordy = watching();
    wordy.0.send(Message::text("x".repeat(5000))).unwrap();
    assert_eq!(close_code(wordy), CloseCode::Size);

    let left_behind = watching();
    server.call("DELETE", game.path("").trim_end_matches('/'), HOST_KEY, "");
    assert_eq!(close_code(left_behind), CloseCode::Away);
}
