//! The live socket: its handshake, its key, and the messages from a screen. The room writes to it, and commands go
//! by POST.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::{Message, WebSocket};

use super::access::GameInPath;
use crate::catalogue::Catalogue;
use crate::live::{Connection, FrameKind, Room, text_frame};
use crate::rules::{DeviceId, Role};
use crate::web::Site;
use crate::web::client::caller::{Caller, CheckIn};
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::limits::capacity::{DOWNLOADS, Permit, SOCKETS};

/// It grows to fit a longer message. The default would cost 128 KiB a screen.
const READ_BUFFER: usize = 64;
const LARGEST_MESSAGE: usize = 4096;
const KEY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default, Deserialize)]
struct Hello {
    key: String,
    #[serde(flatten)]
    check_in: CheckIn,
}

/// Watch a game over a WebSocket.
///
/// Send `{"key": KEY}` first. Then `{"view": View}` comes at once and on each change, and `{"clock": Clock}` every 2 s.
#[utoipa::path(get, path = "/api/games/{id}/live", responses((status = 101)), security(()))]
pub async fn live(
    State(site): State<Arc<Site>>,
    GameInPath(id): GameInPath,
    caller: Caller,
    mut request: Request,
) -> Result<Response, ApiError> {
    let room = site.hub.room(&id).await?;
    let has_key = request.headers().get(SEC_WEBSOCKET_KEY).is_some_and(|key| is_16_bytes_in_base64(key.as_bytes()));
    let (true, Ok(response)) = (has_key, create_response_with_body(&request, Body::empty)) else {
        return Ok(([(SEC_WEBSOCKET_VERSION, "13")], ApiError::from(Problem::NotWebsocket)).into_response());
    };
    let (permit, upgrade) = (Box::new(SOCKETS.take(caller.limited_as, 1)?), hyper::upgrade::on(&mut request));
    tokio::spawn(async move {
        // This task is most of a screen's memory, and is allocated in steps of 128 bytes. So what it can do without is boxed.
        let Some((mut screen, role, device)) = Box::pin(authenticate(upgrade, &room, caller, permit)).await else {
            return;
        };
        let read_waiting = |text: String| serde_json::from_str(&text).ok().map(|CheckIn { waiting, .. }| waiting);
        while let Some(waiting) = screen.next_text().await.map(read_waiting) {
            if let (Some(device), Some(waiting)) = (&device, waiting) {
                Box::pin(room.record_contact(role, caller.contact(device.clone(), waiting))).await;
            }
        }
    });
    Ok(response)
}

/// The WebSocket library takes any text as the handshake's key, but RFC 6455 does not.
fn is_16_bytes_in_base64(key: &[u8]) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    key.strip_suffix(b"==").is_some_and(|digits| digits.len() == 22 && digits.iter().all(is_digit))
}

type Watcher = (Screen, Role, Option<DeviceId>);

async fn authenticate(upgrade: OnUpgrade, room: &Room, caller: Caller, permit: Box<Permit>) -> Option<Watcher> {
    let upgraded = timeout(KEY_TIMEOUT, upgrade).await.ok()?.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let mut screen = Screen::new(upgraded.io.into_inner(), upgraded.read_buf.to_vec(), permit);
    drop(upgraded.read_buf);
    let Ok(hello) = timeout(KEY_TIMEOUT, screen.next_text()).await else {
        screen.connection.close(CloseCode::Policy);
        return None;
    };
    let Hello { key, check_in: CheckIn { device, waiting } } = serde_json::from_str(&hello?).unwrap_or_default();
    let Some(role) = room.watch(&key, &screen.connection).await.ok()? else {
        let refusal = ApiError::from(Problem::UnknownKey).body(Catalogue::of(room.language().await));
        screen.connection.send(FrameKind::View, &text_frame(refusal.to_string()));
        screen.connection.close(CloseCode::Policy);
        return None;
    };
    if let Some(device) = &device {
        room.record_contact(role, caller.contact(device.clone(), waiting)).await;
    }
    Some((screen, role, device))
}

struct Screen {
    connection: Arc<Connection>,
    reader: Box<WebSocket<SocketIo>>,
    permit: Box<Permit>,
}

impl Screen {
    fn new(stream: TcpStream, already_read: Vec<u8>, permit: Box<Permit>) -> Screen {
        let connection = Arc::new(Connection::new(stream));
        let limit = Some(LARGEST_MESSAGE);
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
        let config = config.max_frame_size(limit).max_message_size(limit);
        let (io, side) = (SocketIo(connection.clone()), tungstenite::protocol::Role::Server);
        let reader = WebSocket::from_partially_read(io, already_read, side, Some(config));
        Screen { connection, reader: Box::new(reader), permit }
    }

    /// Waits for the screen's next text message, and meanwhile flushes the backlog. `None` once the socket is closed.
    async fn next_text(&mut self) -> Option<String> {
        while !self.connection.is_closed() {
            // Yields now and then, so that a screen which never stops sending cannot starve other tasks.
            tokio::task::consume_budget().await;
            match self.reader.read().inspect(|_| self.connection.record_activity()) {
                Ok(Message::Text(text)) => return Some(text.as_str().into()),
                Ok(_) => continue,
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
                Err(tungstenite::Error::Capacity(_)) => self.connection.close(CloseCode::Size),
                Err(tungstenite::Error::Protocol(_)) => self.connection.close(CloseCode::Protocol),
                Err(tungstenite::Error::Utf8(_)) => self.connection.close(CloseCode::Invalid),
                Err(_) => return None,
            }
            // A view that the screen is slow to take is a download like any other.
            let _counted = match self.connection.unsent_bytes() {
                0 => None,
                bytes => Some(Box::new(DOWNLOADS.take(self.permit.address, bytes).ok()?)),
            };
            std::future::poll_fn(|context| self.connection.poll_readable(context)).await;
        }
        None
    }
}

/// Lets the WebSocket library read from the connection, and answer pings and closes in turn with the room's frames.
struct SocketIo(Arc<Connection>);

impl Read for SocketIo {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.stream.try_read(buffer)
    }
}

impl Write for SocketIo {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.0.send(FrameKind::Control, &Bytes::copy_from_slice(frames));
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
