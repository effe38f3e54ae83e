//! What a page or a program may ask for: each command's `type` and its own fields.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use derive_more::{From, Into};
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantNames;
use utoipa::ToSchema;

use crate::field::{Count, Duellist, WhichFlag};
use crate::floor::{Rows, Square};
use crate::game::parts::{Programme, Status};
use crate::rules::{
    ByTeam, CardId, Colour, CommandId, Faults, LONGEST_BRIEFING_LINE, Language, Line, Millis, Outcome, PlayerId,
    Rulebook, Team, Teams, Victor,
};

#[derive(Debug, Clone, Serialize, ToSchema, From)]
#[serde(untagged)]
pub enum Action {
    Report(ReportAction),
    Control(ControlAction),
}

/// Says what happened on the field. It is judged at the time of the tap, and can be voided.
#[derive(Debug, Clone, Serialize, Deserialize, strum::EnumDiscriminants, VariantNames, ToSchema)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(ReportKind), derive(Serialize, Deserialize), serde(rename_all = "snake_case"))]
pub enum ReportAction {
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
        /// In set-up, `from` gets the other's card in return.
        #[serde(default)]
        exchange: bool,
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
        #[serde(flatten)]
        which: WhichFlag,
    },
    /// A captain says that their team has a flag. It ends and scores nothing.
    ClaimFlag {
        team: Team,
        #[serde(flatten)]
        which: WhichFlag,
    },
    /// One more card on the pile of `team`, the captors.
    HandIn {
        team: Team,
        card: CardId,
    },
    /// The prisoners of `team` go free. With `card` or `player`, just one of them does.
    Freed {
        team: Team,
        card: Option<CardId>,
        player: Option<PlayerId>,
    },
    Count {
        team: Team,
        #[serde(flatten)]
        count: Count,
    },
    /// A count for a round that is already confirmed. It replaces that team's score, and can give or take the flag.
    Recount {
        team: Team,
        #[serde(flatten)]
        count: Count,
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
}

/// Runs the game, or corrects it.
#[derive(Debug, Clone, Serialize, Deserialize, strum::EnumDiscriminants, VariantNames, ToSchema)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(ControlKind), derive(Serialize, Deserialize), serde(rename_all = "snake_case"))]
pub enum ControlAction {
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
    /// Counts the late reports of a review item in their confirmed round.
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
    /// Until the first round starts. The players of a team that goes are shared out.
    SetTeams {
        teams: Teams,
    },
    /// Takes back an `add_players` or an `even_teams`. One that has not arrived yet is refused if it ever does.
    UndoRoster {
        command: CommandId,
    },
    UpdateTeam {
        team: Team,
        #[schema(value_type = Option<String>, max_length = 30)]
        name: Option<Line<30>>,
        colour: Option<Colour>,
    },
    TakeBase {
        team: Team,
    },
    CallIn {
        /// A head count, and no alarm. Left out, it is one if the round is over.
        calm: Option<bool>,
    },
    MarkPresent {
        player: PlayerId,
        present: bool,
    },
    MarkAllPresent {
        team: Team,
    },
    EndCall,

    PlanRound {
        #[serde(flatten)]
        changes: PlanChanges,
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
        /// The time that was left on the sender's clock. Left out, it is the server's.
        remaining_ms: Option<Millis>,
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
        #[schema(value_type = String)]
        rulebook_toml: RulebookFile,
        /// The `rulebook_seq` of the rules that were edited. If they have changed since, the command is refused.
        after_seq: Option<u64>,
    },
    HideScores {
        hidden: bool,
    },
    SetOptions {
        cardless: Option<bool>,
        show_ranks: Option<bool>,
        show_names: Option<bool>,
        language: Option<Language>,
    },
    Show {
        screen: Programme,
        #[serde(default)]
        step: u16,
    },
    /// Each list that is given replaces the last. An empty one goes back to the usual briefing.
    SetBriefing {
        /// What holds at this place: boundaries, bases, the meeting point.
        #[schema(value_type = Option<Vec<String>>, max_items = 6)]
        own_lines: Option<Vec<BriefingLine>>,
        /// Where the flag may be hidden, and how it may be guarded.
        #[schema(value_type = Option<Vec<String>>, max_items = 6)]
        flag_rules: Option<Vec<BriefingLine>>,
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

type BriefingLine = Line<LONGEST_BRIEFING_LINE>;

/// Whatever is left out stays as it was planned.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct PlanChanges {
    pub length_ms: Option<Millis>,
    pub flag_points: Option<i64>,
    pub late_cards: Option<Vec<CardId>>,
    /// For how many minutes at the end of the round each late card is in play, in place of the rulebook's.
    pub last_minutes: Option<BTreeMap<CardId, u32>>,
    pub last: Option<bool>,
}

/// What goes with confirming a round.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct Closing {
    /// The round's points as they were shown. If they have changed, the command is refused. If it has an `age_ms`, it
    /// is taken, and the difference goes to the review list.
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
    /// Left out, the player joins the smallest team.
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

impl PlayerChange {
    /// One that changes nothing yet.
    pub fn of(id: &PlayerId) -> PlayerChange {
        PlayerChange { id: id.clone(), name: None, team: None, status: None, starred: None }
    }
}

/// A rulebook as it was sent, and what was read from it.
#[derive(Debug, Clone, Serialize, Deserialize, Into)]
#[serde(from = "String", into = "String")]
pub struct RulebookFile {
    toml: String,
    #[into(skip)]
    pub read: Result<Arc<Rulebook>, Faults>,
}

impl From<String> for RulebookFile {
    fn from(toml: String) -> Self {
        RulebookFile { read: Rulebook::from_toml(&toml).map(Arc::new), toml }
    }
}

/// A command's `type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum CommandKind {
    Report(ReportKind),
    Control(ControlKind),
}

impl Action {
    pub fn kind(&self) -> CommandKind {
        match self {
            Action::Report(report) => CommandKind::Report(report.into()),
            Action::Control(control) => CommandKind::Control(control.into()),
        }
    }
}

/// Goes by `type`. An untagged enum would only say that nothing fitted, and not which field was wrong.
impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Action, D::Error> {
        static KINDS: LazyLock<Vec<&str>> =
            LazyLock::new(|| [ReportAction::VARIANTS, ControlAction::VARIANTS].concat());
        let fields = Value::deserialize(input)?;
        let action = match (CommandKind::deserialize(&fields["type"]), fields["type"].as_str()) {
            (Ok(CommandKind::Report(_)), _) => serde_json::from_value(fields).map(Action::Report),
            (Err(_), Some(unknown)) => return Err(D::Error::unknown_variant(unknown, &KINDS)),
            _ => serde_json::from_value(fields).map(Action::Control),
        };
        action.map_err(D::Error::custom)
    }
}
