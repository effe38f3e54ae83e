//! Letting helpers in: links, QR codes, the projector's short code, and replacing a key.

use std::fmt::Write;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::Leader;
use super::links::link;
use crate::catalogue::Catalogue;
use crate::live::Room;
use crate::rules::Role;
use crate::view::role_name;
use crate::web::Site;
use crate::web::client::caller::Caller;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::limits::body::JsonBody;

/// A QR code as one SVG path, in a square of `size` units that includes its quiet zone.
#[derive(Serialize, ToSchema)]
pub struct Qr {
    pub size: usize,
    pub path: String,
}

impl Qr {
    fn of(text: &str) -> Option<Qr> {
        const QUIET: usize = 4;
        let code = QrCode::with_error_correction_level(text, EcLevel::M).ok()?;
        let mut path = String::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = QUIET;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] == Color::Dark {
                    write!(path, "M{x} {}h{1}v1h-{1}z", y + QUIET, run.len()).ok()?;
                }
                x += run.len();
            }
        }
        Some(Qr { size: code.width() + 2 * QUIET, path })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Invite {
    pub role: Role,
    pub name: String,
    /// For opening on the leader's own device, relative to its page.
    here: String,
    /// This and `qr` are `None` while there is no address that a phone could reach.
    pub link: Option<String>,
    pub qr: Option<Qr>,
    pub short_code: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Address)]
struct LabelledAddress {
    url: String,
    label: String,
}

#[derive(Serialize, ToSchema)]
pub struct Invites {
    pub address: Option<String>,
    addresses: Vec<LabelledAddress>,
    /// The address that earlier join codes carried, if this computer no longer has it.
    lost_address: Option<String>,
    pub invites: Vec<Invite>,
}

impl Invites {
    pub async fn of(site: &Site, headers: &HeaderMap, room: &Room) -> Invites {
        let text = Catalogue::of(room.language().await);
        let mut addresses = site.network.addresses(Some(headers));
        let chosen = room.address().await;
        let (kept, lost_address) = match chosen {
            Some(url) if site.network.still_offers(&url, &mut addresses) => (Some(url), None),
            lost => (None, lost),
        };
        let address = kept.clone().or_else(|| addresses.first().map(|address| address.url.clone()));
        // Phones keep their unsent reports by address, so the first one shown is kept until the leader changes it.
        if let (None, None, Some(first)) = (&kept, &lost_address, &address) {
            room.set_address(first.clone()).await.ok();
        }
        let keys = room.keys().await;
        let invites = room.read(|game, _| {
            let invite = |role: Role| {
                let key = keys.get(&role)?;
                let far = address.as_ref().map(|base| link(base, &room.id, game.language, role, &key.secret));
                Some(Invite {
                    role,
                    name: role_name(game, role),
                    here: link(".", &room.id, game.language, role, &key.secret),
                    qr: far.as_deref().and_then(Qr::of),
                    link: far,
                    short_code: key.short_code.clone(),
                })
            };
            Role::all(game.teams()).filter_map(invite).collect()
        });
        let addresses =
            addresses.into_iter().map(|address| LabelledAddress { label: address.label(text), url: address.url });
        Invites { invites: invites.await, address, addresses: addresses.collect(), lost_address }
    }
}

/// Each role's link and QR code, and the addresses that they could carry. For the leader. On a self-serve server, the
/// short code works for 15 minutes after this was last asked for.
#[utoipa::path(get, path = "/api/games/{id}/invites", responses((status = 200, body = Invites)))]
pub async fn invites(Leader(room): Leader, State(site): State<Arc<Site>>, headers: HeaderMap) -> Json<Invites> {
    if site.terms.self_serve {
        // The links are still of use while the disk is full.
        site.hub.renew_code(&room.id).await.ok();
    }
    Json(Invites::of(&site, &headers, &room).await)
}

#[derive(Deserialize, ToSchema)]
pub struct ChosenAddress {
    address: String,
}

/// Choose the address in the join codes. For the leader.
#[utoipa::path(put, path = "/api/games/{id}/address", request_body = ChosenAddress, responses((status = 200, body = Invites)))]
pub async fn choose_address(
    Leader(room): Leader,
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    JsonBody(ChosenAddress { address }): JsonBody<ChosenAddress>,
) -> Result<Json<Invites>, ApiError> {
    if !site.network.addresses(Some(&headers)).iter().any(|offered| offered.url == address) {
        return Err(Problem::NoSuchAddress.into());
    }
    room.set_address(address).await?;
    Ok(Json(Invites::of(&site, &headers, &room).await))
}

#[derive(Serialize, ToSchema)]
pub struct NewKey {
    key: Option<String>,
}

/// Replace a role's key, such as `captain_red`. For the leader.
#[utoipa::path(post, path = "/api/games/{id}/keys/{role}", responses((status = 200, body = NewKey)))]
pub async fn replace_key(
    Leader(room): Leader,
    Path((_, role)): Path<(String, String)>,
) -> Result<Json<NewKey>, ApiError> {
    let teams = room.read(|game, _| game.teams()).await;
    let role = Role::try_from(role).ok().filter(|role| role.is_among(teams)).ok_or(Problem::NoSuchRole)?;
    room.replace_key(role).await?;
    Ok(Json(NewKey { key: room.keys().await.remove(&role).map(|key| key.secret) }))
}

#[derive(Deserialize, ToSchema)]
pub struct Typed {
    code: String,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    /// Relative to the front page.
    link: String,
}

/// Trade a short code for the scoreboard's link.
#[utoipa::path(post, path = "/api/join", request_body = Typed, security(()), responses((status = 200, body = Joined)))]
pub async fn join(
    State(site): State<Arc<Site>>,
    caller: Caller,
    JsonBody(Typed { code }): JsonBody<Typed>,
) -> Result<Json<Joined>, ApiError> {
    site.throttle.code_guesses.wait_for_turn(caller.ip.into()).await?;
    site.throttle.wait_to_try_code().await?;
    let code = code.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
    let (game, role, key) = site.hub.look_up_code(code, site.terms.self_serve).await?.ok_or(Problem::UnknownCode)?;
    site.throttle.code_guesses.refund(caller.ip.into());
    let language = site.hub.room(&game).await?.language().await;
    Ok(Json(Joined { link: link(".", &game, language, role, &key) }))
}
