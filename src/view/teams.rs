//! A team's hands and pool. This is the game's secret: it goes to the team's own captain and to neutrals only.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{Cards, Change, Side};
use crate::game::{Game, Round, Status, claims_flag, strong_cards_had};
use crate::rules::{CardId, CommandId, DeviceId, Millis, PlayerId, Role, Team};

/// As far back as a phone out of range can undo one player's deals.
const EARLIER_CHANGES: usize = 3;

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
    /// The other base does not report its losses, so the cards that this team hands in are its only live score.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    scores_by_pile: bool,
    /// With a jail: the prisoners whom this team is known to hold, by anyone's report.
    #[serde(skip_serializing_if = "Option::is_none")]
    jail: Option<Jail<'a>>,
}

#[derive(Serialize, ToSchema)]
struct Jail<'a> {
    /// Null for a captain while scores are hidden.
    cards: Option<&'a Cards>,
    /// Those whom a report names. The jailers saw their cards when they caught them.
    named: Vec<Prisoner<'a>>,
}

#[derive(Serialize, ToSchema)]
struct Prisoner<'a> {
    id: &'a PlayerId,
    name: String,
    card: &'a CardId,
}

#[derive(Serialize, ToSchema)]
struct ChangeView<'a> {
    #[serde(flatten)]
    change: &'a Change,
    /// On the game's own clock. Times are only for those who can report a tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_ms: Option<Millis>,
}

/// A card that a player's base says they lost.
#[derive(Serialize, ToSchema)]
struct LostCard<'a> {
    card: &'a CardId,
    at_ms: Millis,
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
    last_change: Option<ChangeView<'a>>,
    /// The few before `last_change`, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_changes: Vec<ChangeView<'a>>,
    /// When they were given their card, if that was in play. A tag from soon after may be about the card before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt_at_ms: Option<Millis>,
    /// The latest loss of each card.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    losses: Vec<LostCard<'a>>,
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
        let strong_cards = for_base.then(|| strong_cards_had(game, team));
        let mut losses: BTreeMap<&PlayerId, BTreeMap<&CardId, Millis>> = BTreeMap::new();
        let tags = !matches!(viewer, Role::Captain(_));
        let timed = |change: &'a Change| ChangeView { change, at_ms: tags.then_some(change.at.in_millis()) };
        for loss in side.base.losses.iter().filter(|_| tags) {
            losses.entry(&loss.player).or_default().insert(&loss.card, loss.at.in_millis());
        }
        let players = game.roster.listed().filter(|player| player.team == team).map(|player| {
            let card = side.card_of(&player.id);
            let changes = side.base.changes.get(&player.id).map_or(&[][..], Vec::as_slice);
            let (last_change, earlier) = changes.split_last().unzip();
            let earlier = earlier.filter(|_| for_base).unwrap_or_default();
            let lost = losses.get(&player.id).into_iter().flatten();
            PlayerView {
                id: &player.id,
                name: game.player_name(&player.id),
                card,
                status: player.status,
                tagged_out: side.base.card_of(&player.id).filter(|_| card.is_none()),
                jailed: side.base.jailed.get(&player.id),
                last_change: last_change.filter(|_| for_base).map(timed),
                earlier_changes: earlier[earlier.len().saturating_sub(EARLIER_CHANGES)..].iter().map(timed).collect(),
                dealt_at_ms: last_change
                    .filter(|last| tags && last.in_play && side.base.card_of(&player.id).is_some())
                    .map(|last| last.at.in_millis()),
                losses: lost.map(|(card, &at_ms)| LostCard { card, at_ms }).collect(),
                strong_cards: strong_cards.as_ref().map(|counts| counts.get(&player.id).copied().unwrap_or(0)),
                strong_before: for_base && game.roster.strong_before.contains(&player.id),
                starred: player.starred,
                present: game.roll_call.is_present(&player.id),
            }
        });
        TeamView {
            pool: game.rules().cards.iter().map(|card| (&card.id, side.base.pool(card))).collect(),
            pile: side.pile_from(|sender| !only_own || sender == viewer),
            players: players.collect(),
            ready: side.ready,
            claims_flag: claims_flag(game, team),
            stopped_tracking: side.stopped_tracking.as_ref(),
            base_phone: game.roster.base_phones[team].as_ref(),
            scores_by_pile: game
                .round()
                .is_some_and(|round| round.tally().sides[team.opponent()].stopped_tracking.is_some()),
            jail: game
                .round()
                .filter(|round| round.rules.has_jail())
                .map(|round| Jail::of(game, round, team, only_own)),
        }
    }
}

impl<'a> Jail<'a> {
    /// With `only_own`, it tells of no card that the team's captain has not tapped in.
    fn of(game: &'a Game, round: &'a Round, team: Team, only_own: bool) -> Self {
        let sides = &round.tally().sides;
        let own = sides[team].pile_from(|sender| sender == Role::Captain(team));
        let held = sides[team.opponent()].losses.iter().filter(|loss| !only_own || own.contains_key(&loss.card));
        let named = held.filter_map(|loss| {
            let id = loss.player.as_ref()?;
            Some(Prisoner { id, name: game.player_name(id), card: &loss.card })
        });
        Jail { cards: (!only_own).then_some(&sides[team].reported.cards), named: named.collect() }
    }
}
