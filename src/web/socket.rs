//! The live socket. It only carries views and heartbeats out, and signs of life in: commands go by POST.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use tokio::time::{Instant, timeout};

use super::Site;
use super::access::{Caller, Named};
use super::error::ApiError;
use super::play::CheckIn;
use crate::live::Room;

/// Nothing that a page sends comes near this. The defaults would cost 128 KiB a screen.
const BUFFER: usize = 512;
const LARGEST_MESSAGE: usize = 4096;
const KEY_TIMEOUT: Duration = Duration::from_secs(5);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const PING_AFTER: Duration = Duration::from_secs(30);

#[derive(Default, Deserialize)]
struct Hello {
    key: String,
    #[serde(flatten)]
    check_in: CheckIn,
}

pub async fn upgrade(
    State(site): State<Arc<Site>>,
    Named(id): Named,
    caller: Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let room = site.hub.room(&id).await?;
    let upgrade =
        upgrade.map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "malformed", "Open this as a WebSocket."))?;
    let upgrade = upgrade.read_buffer_size(BUFFER).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(LARGEST_MESSAGE).max_message_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Some(refusal) = attend(&mut socket, &site, &room, caller).await {
            send(&mut socket, Message::text(refusal.body().to_string())).await;
            send(&mut socket, Message::Close(Some(CloseFrame { code: close_code::POLICY, reason: "".into() }))).await;
        }
    }))
}

/// Serves a screen until it goes. Returns the refusal to send, if it is turned away.
async fn attend(socket: &mut WebSocket, site: &Site, room: &Room, caller: Caller) -> Option<ApiError> {
    let Message::Text(hello) = timeout(KEY_TIMEOUT, socket.recv()).await.ok()??.ok()? else { return None };
    let Hello { key, check_in: CheckIn { device, mut waiting } } = serde_json::from_str(&hello).unwrap_or_default();
    let Some((role, mut screen, first)) = room.watch(&key).await else {
        return Some(site.throttle.wrong_guess(caller.address, ApiError::unknown_key()));
    };
    send(socket, Message::Text(first)).await?;
    let (mut heard, mut pinged) = (Instant::now(), false);
    loop {
        if let (Some(device), Some(waiting)) = (&device, waiting.take()) {
            room.hear(role, caller.contact(device.clone(), Some(waiting))).await;
        }
        tokio::select! {
            messages = screen.next() => {
                // Its key or its game has gone. It will learn which when it comes back.
                for message in messages? {
                    send(socket, Message::Text(message)).await?;
                }
                // Heartbeats bring us here every two seconds, so silence needs no timer of its own.
                match (heard.elapsed(), pinged) {
                    (silence, true) if silence > PING_AFTER * 2 => return None,
                    (silence, false) if silence > PING_AFTER => {
                        send(socket, Message::Ping(Default::default())).await?;
                        pinged = true;
                    }
                    _ => {}
                }
            }
            message = socket.recv() => {
                if let Message::Text(text) = message?.ok()? {
                    waiting = serde_json::from_str::<CheckIn>(&text).ok().and_then(|check_in| check_in.waiting);
                }
                (heard, pinged) = (Instant::now(), false);
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_TIMEOUT, socket.send(message)).await.ok()?.ok()
}
