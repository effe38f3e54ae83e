//! What a page or a program may ask for. This is the wire format of `POST /api/games/{id}/commands`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Programme, Status};
use crate::field::{Cards, Duellist};
use crate::floor::{Rows, Square};
use crate::rules::{
    ByTeam, CardId, Colour, CommandId, DeviceId, Line, MINUTE, Millis, Outcome, PlayerId, Rulebook, Team, Victor,
};

const OLDEST_REPORT: Millis = 30 * 24 * 60 * MINUTE;
const LONGEST_ROUND: Millis = Rulebook::MOST_MINUTES as Millis * MINUTE;
const MOST_POINTS: i64 = 1_000_000;

#[derive(Debug, Clone, Deserialize, ToSchema)]
pub struct Command {
    pub id: CommandId,
    /// The round that the sender meant.
    pub round: Option<u32>,
    pub device: Option<DeviceId>,
    /// How long ago the button was pressed.
    pub age_ms: Option<Millis>,
    /// The sender knew that the round had started, so the report is never placed before the start.
    #[serde(default)]
    pub after_start: bool,
    /// The review item that this settles. If that has gone, the command is accepted and does nothing.
    pub settles: Option<String>,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Debug, Clone, Serialize, Deserialize, strum::IntoStaticStr, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Deal {
        player: PlayerId,
        card: CardId,
        #[serde(default)]
        force: bool,
    },
    Swap {
        player: PlayerId,
        card: CardId,
        #[serde(default)]
        force: bool,
    },
    Lost {
        player: PlayerId,
    },
    PassCard {
        from: PlayerId,
        to: PlayerId,
    },
    Ready {
        team: Team,
    },
    StopTracking {
        team: Team,
    },
    Tag {
        tagger: Duellist,
        tagged: Duellist,
        outcome: Option<Outcome>,
    },
    Flag {
        team: Team,
    },
    /// One more card on the pile of `team`, the captors.
    HandIn {
        team: Team,
        card: CardId,
    },
    /// Without `flag`, the flag reports still decide.
    Count {
        team: Team,
        cards: Cards,
        /// Further cards of no stated rank, where every card is worth the same.
        #[serde(default)]
        unsorted: u32,
        flag: Option<bool>,
    },
    /// Scores the card that a tag says `team` lost, where its base names another.
    Uphold {
        team: Team,
        tag: CommandId,
    },
    Adjust {
        team: Team,
        points: i64,
        #[schema(value_type = String, max_length = 200)]
        reason: Line<200>,
    },

    /// With `withdraw`, a report that has not arrived yet is refused if it ever does.
    Void {
        report: CommandId,
        #[serde(default)]
        withdraw: bool,
    },
    Restore {
        report: CommandId,
    },
    StrikeFlag {
        team: Team,
    },
    /// Adjusts a confirmed round by what the late reports of a review item are worth.
    AcceptLate {
        item: String,
    },
    Dismiss {
        item: String,
    },

    AddPlayers {
        players: Vec<NewPlayer>,
    },
    UpdatePlayers {
        players: Vec<PlayerChange>,
    },
    EvenTeams,
    UpdateTeam {
        team: Team,
        #[schema(value_type = Option<String>, max_length = 30)]
        name: Option<Line<30>>,
        colour: Option<Colour>,
    },
    TakeBase {
        team: Team,
    },
    CallIn,
    MarkPresent {
        player: PlayerId,
        present: bool,
    },
    EndCall,

    PlanRound {
        length_ms: Option<Millis>,
        flag_points: Option<i64>,
        late_cards: Option<Vec<CardId>>,
        last: Option<bool>,
    },
    StartRound {
        in_ms: Option<Millis>,
        #[serde(default)]
        force: bool,
    },
    CancelStart,
    Pause,
    Resume,
    SetClock {
        remaining_ms: Millis,
    },
    EndRound,
    ReopenRound {
        /// Voids the reports that ended the round, in the same step.
        #[serde(default)]
        undo_ending: bool,
    },
    ConfirmRound {
        #[serde(flatten)]
        closing: Closing,
    },
    AddRound,
    Finish {
        #[serde(flatten)]
        closing: Closing,
    },

    Place {
        team: Team,
        rows: Rows,
    },
    /// With `after_moves`, it is refused unless that is how many moves have been made.
    Move {
        from: Square,
        to: Square,
        after_moves: Option<usize>,
    },
    Resign {
        team: Team,
    },
    TakeBack,

    SetRulebook {
        #[serde(rename = "rulebook_toml", deserialize_with = "read_rulebook", serialize_with = "write_rulebook")]
        #[schema(value_type = String)]
        rulebook: Box<Rulebook>,
    },
    HideScores {
        hidden: bool,
    },
    SetOptions {
        cardless: Option<bool>,
        show_ranks: Option<bool>,
        show_names: Option<bool>,
    },
    Show {
        screen: Programme,
        #[serde(default)]
        step: u16,
    },
    EraseNames,
    RenameGame {
        #[schema(value_type = String, max_length = 80)]
        name: Line<80>,
    },
    NameDevice {
        #[schema(value_type = String, max_length = 30)]
        name: Line<30>,
    },
}

/// What goes with confirming a round.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Closing {
    /// The round's points as they were shown. If they have changed, the command is refused.
    pub expect: Option<ByTeam<i64>>,
    /// The same for who wins the round, which can change while the points do not.
    pub expect_winner: Option<Victor>,
    /// Hides the scores in the same step, so that the scoreboard does not give the winner away.
    #[serde(default)]
    pub hide_scores: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct NewPlayer {
    pub id: PlayerId,
    #[schema(value_type = String, max_length = 80)]
    pub name: Line<80>,
    /// Left out, the player joins the smaller team.
    pub team: Option<Team>,
    #[serde(default)]
    pub starred: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct PlayerChange {
    pub id: PlayerId,
    #[schema(value_type = Option<String>, max_length = 80)]
    pub name: Option<Line<80>>,
    pub team: Option<Team>,
    pub status: Option<Status>,
    pub starred: Option<bool>,
}

fn read_rulebook<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Box<Rulebook>, D::Error> {
    Rulebook::from_toml(&String::deserialize(input)?).map(Box::new).map_err(serde::de::Error::custom)
}

fn write_rulebook<S: serde::Serializer>(rulebook: &Rulebook, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(&rulebook.to_toml())
}

impl Action {
    /// The command's `type`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

impl Command {
    pub fn erases_names(&self) -> bool {
        matches!(self.action, Action::EraseNames)
    }

    /// What is wrong with the command whatever the state of the game.
    pub fn check_form(&self) -> Result<(), String> {
        within("age_ms", self.age_ms, 0, OLDEST_REPORT)?;
        within("round", self.round.map(i64::from), 1, i64::from(u32::MAX))?;
        if self.age_ms.is_some_and(|age| age > 0) && self.round.is_none() {
            return Err("`age_ms` needs `round`, the round in which the button was pressed".into());
        }
        match &self.action {
            Action::Adjust { points, .. } => within("points", Some(*points), -MOST_POINTS, MOST_POINTS),
            Action::Count { unsorted, .. } => within("unsorted", Some((*unsorted).into()), 0, MOST_POINTS),
            Action::StartRound { in_ms, .. } => within("in_ms", *in_ms, 0, LONGEST_ROUND),
            Action::SetClock { remaining_ms } => within("remaining_ms", Some(*remaining_ms), 0, LONGEST_ROUND),
            Action::PlanRound { length_ms, flag_points, .. } => {
                within("length_ms", *length_ms, 1, LONGEST_ROUND)?;
                within("flag_points", *flag_points, 0, MOST_POINTS)
            }
            Action::TakeBase { .. } | Action::NameDevice { .. } if self.device.is_none() => {
                Err(format!("`{}` needs `device`", self.action.kind()))
            }
            _ => Ok(()),
        }
    }
}

fn within(field: &str, value: Option<i64>, least: i64, most: i64) -> Result<(), String> {
    match value {
        Some(value) if !(least..=most).contains(&value) => Err(format!("`{field}` must be from {least} to {most}")),
        _ => Ok(()),
    }
}
