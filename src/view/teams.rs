//! A team's hands and pool. This is the game's secret: it goes to the team's own captain and to neutrals only.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::field::{Cards, Change, LivesLost, Side};
use crate::game::{Game, Round, Status, claims_flag, strong_cards_had};
use crate::rules::{CardId, CommandId, DeviceId, Millis, PlayerId, Role, Team};

/// As far back as a phone out of range can undo one player's deals.
const EARLIER_CHANGES: usize = 3;

#[derive(Default, Serialize, ToSchema)]
pub struct TeamView<'a> {
    pool: BTreeMap<&'a CardId, u32>,
    /// The captured cards that have been handed in, or with a jail the prisoners who are in it. While scores are hidden, a captain gets only their own.
    pile: Cards,
    players: Vec<PlayerView<'a>>,
    /// Its flag is hidden and checked.
    ready: bool,
    /// Its captain says that it has taken a flag, and no official has answered.
    claims_flag: bool,
    /// The report to void in order to follow the hands again.
    stopped_tracking: Option<&'a CommandId>,
    base_phone: Option<&'a DeviceId>,
    /// No other base's losses score for it, so the cards that this team hands in are its only live score.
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
    #[serde(flatten)]
    hand: HandView<'a>,
    /// With lives, for a player who has a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    lives_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lives_lost: Option<LivesLost>,
    status: Status,
    /// How many strong cards they have had this evening, so that a captain can share those out.
    #[serde(skip_serializing_if = "Option::is_none")]
    strong_cards: Option<u32>,
    /// They had one in the game that the players were taken from, which adds one to `strong_cards`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strong_before: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    starred: bool,
    /// Has answered the open roll call.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    present: bool,
}

#[derive(Default, Serialize, ToSchema)]
struct HandView<'a> {
    /// `None` for a player who is out.
    card: Option<&'a CardId>,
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
}

impl<'a> TeamView<'a> {
    /// All that there is on the floor, where there is no base and the players hold nothing.
    pub fn without_base(game: &'a Game, team: Team, viewer: Role) -> Self {
        // A referee deals no cards, and has no use for some of this.
        let for_base = viewer != Role::Referee;
        let strong_cards = for_base.then(|| strong_cards_had(game, team));
        let players = game.roster.listed().filter(|player| player.team == team).map(|player| PlayerView {
            id: &player.id,
            name: game.player_name(&player.id),
            status: player.status,
            strong_cards: strong_cards.as_ref().map(|counts| counts.get(&player.id).copied().unwrap_or(0)),
            strong_before: for_base && game.roster.strong_before.contains(&player.id),
            starred: player.starred,
            present: game.roll_call.is_present(&player.id),
            hand: HandView::default(),
            lives_left: None,
            lives_lost: None,
        });
        TeamView {
            pool: game.rules().cards.iter().map(|card| (&card.id, card.count)).collect(),
            players: players.collect(),
            base_phone: game.roster.base_phones[team].as_ref(),
            ..TeamView::default()
        }
    }

    pub fn of(game: &'a Game, round: &'a Round, team: Team, viewer: Role) -> Self {
        let only_own = game.options.scores_hidden && viewer == Role::Captain(team);
        let (sides, mut view) = (&round.tally().sides, TeamView::without_base(game, team, viewer));
        let side = &sides[team];
        let mut losses: BTreeMap<&PlayerId, BTreeMap<&CardId, Millis>> = BTreeMap::new();
        for loss in &side.base.losses {
            losses.entry(&loss.player).or_default().insert(&loss.card, loss.at.in_millis());
        }
        for player in &mut view.players {
            player.hand = HandView::of(side, player.id, losses.remove(player.id).unwrap_or_default(), viewer);
            player.lives_left = side.base.lives_left(player.id, &round.rules);
            player.lives_lost = round.rules.has_lives().then(|| side.base.lives_lost(player.id));
        }
        TeamView {
            pool: round.rules.cards.iter().map(|card| (&card.id, side.base.pool(card))).collect(),
            pile: side.pile_from(|sender| !only_own || sender == viewer),
            ready: side.ready,
            claims_flag: claims_flag(game, round, team),
            stopped_tracking: side.stopped_tracking.as_ref(),
            scores_by_pile: round.teams.sole_opponent(team).is_none_or(|other| sides[other].stopped_tracking.is_some()),
            jail: round.rules.has_jail().then(|| Jail::of(game, round, team, only_own)),
            ..view
        }
    }
}

impl<'a> HandView<'a> {
    fn of(side: &'a Side, player: &PlayerId, losses: BTreeMap<&'a CardId, Millis>, viewer: Role) -> Self {
        let (deals, tags) = (viewer != Role::Referee, !matches!(viewer, Role::Captain(_)));
        let timed = |change: &'a Change| ChangeView { change, at_ms: tags.then_some(change.at.in_millis()) };
        let (card, by_base) = (side.card_of(player), side.base.card_of(player));
        let (last_change, earlier) = side.base.changes.get(player).and_then(|changes| changes.split_last()).unzip();
        let earlier = earlier.filter(|_| deals).unwrap_or_default();
        HandView {
            card,
            tagged_out: by_base.filter(|_| card.is_none()),
            jailed: side.base.jailed.get(player),
            last_change: last_change.filter(|_| deals).map(timed),
            earlier_changes: earlier[earlier.len().saturating_sub(EARLIER_CHANGES)..].iter().map(timed).collect(),
            dealt_at_ms: last_change
                .filter(|last| tags && last.in_play && by_base.is_some())
                .map(|last| last.at.in_millis()),
            losses: losses.into_iter().filter(|_| tags).map(|(card, at_ms)| LostCard { card, at_ms }).collect(),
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
