//! A team's hands and pool. This is the game's secret: it goes to the team's own captain and to neutrals only.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{Cards, Change, Side};
use crate::game::{Game, Status};
use crate::rules::{CardId, CommandId, DeviceId, PlayerId, Role, Team};

#[derive(Serialize, ToSchema)]
pub struct TeamView<'a> {
    pool: BTreeMap<&'a CardId, u32>,
    /// The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own.
    pile: Cards,
    players: Vec<PlayerView<'a>>,
    /// Its flag is hidden and checked.
    ready: bool,
    /// Its captain says that it has the other flag, and no official has answered.
    claims_flag: bool,
    /// The report to void in order to follow the hands again.
    stopped_tracking: Option<&'a CommandId>,
    base_phone: Option<&'a DeviceId>,
}

#[derive(Serialize, ToSchema)]
struct PlayerView<'a> {
    id: &'a PlayerId,
    name: String,
    /// `None` for a player who is out.
    card: Option<&'a CardId>,
    status: Status,
    /// How many strong cards they have had this evening, so that a captain can share those out.
    #[serde(skip_serializing_if = "Option::is_none")]
    strong_cards: Option<u32>,
    /// They had one in the game that the players were taken from, which adds one to `strong_cards`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strong_before: bool,
    /// The card that a referee saw them lose, until the base hears of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    tagged_out: Option<&'a CardId>,
    /// The card that they keep in jail, once their own base has said that they are there.
    #[serde(skip_serializing_if = "Option::is_none")]
    jailed: Option<&'a CardId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_change: Option<&'a Change>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    starred: bool,
    /// Has answered the open roll call.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    present: bool,
}

impl<'a> TeamView<'a> {
    pub fn of(game: &'a Game, team: Team, viewer: Role) -> Self {
        // A referee deals no cards, and has no use for some of this.
        let for_base = viewer != Role::Referee;
        let only_own = game.options.scores_hidden && viewer == Role::Captain(team);
        // On the floor there is no base, and the players hold nothing.
        static NO_BASE: LazyLock<Side> = LazyLock::new(Side::default);
        let side = game.round().map_or(&*NO_BASE, |round| &round.tally().sides[team]);
        let strong_cards = for_base.then(|| game.strong_cards_had(team));
        let players = game.roster.listed().filter(|player| player.team == team).map(|player| {
            let card = side.card_of(&player.id);
            PlayerView {
                id: &player.id,
                name: game.player_name(&player.id),
                card,
                status: player.status,
                tagged_out: side.base.card_of(&player.id).filter(|_| card.is_none()),
                jailed: side.base.jailed.get(&player.id),
                last_change: for_base.then(|| side.base.changes.get(&player.id)).flatten(),
                strong_cards: strong_cards.as_ref().map(|counts| counts.get(&player.id).copied().unwrap_or(0)),
                strong_before: for_base && game.strong_before.contains(&player.id),
                starred: player.starred,
                present: game.roll_call.as_ref().is_some_and(|call| call.is_present(&player.id)),
            }
        });
        TeamView {
            pool: game.rules().cards.iter().map(|card| (&card.id, side.base.pool(card))).collect(),
            pile: side.pile_from(|sender| !only_own || sender == viewer),
            players: players.collect(),
            ready: side.ready,
            claims_flag: game.claims_flag(team),
            stopped_tracking: side.stopped_tracking.as_ref(),
            base_phone: game.base_phones[team].as_ref(),
        }
    }
}
