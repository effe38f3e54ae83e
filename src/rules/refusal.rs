//! An expected "no", with a code for programs. `view` puts it into words for the volunteer.

use serde::{Deserialize, Serialize};

use super::{Card, CardId, CardName, Colour, Rulebook, Teams};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadSetup,
    BaseTakenOver,
    CannotSwap,
    CannotTag,
    CardLocked,
    ColourTaken,
    DuplicatePlayer,
    IdReused,
    IllegalMove,
    LimitReached,
    NameTaken,
    NeedsTwoTeams,
    NoCard,
    NoFlag,
    NoJail,
    NotInJail,
    NotOnTeam,
    NotPlaying,
    NotReady,
    NotRunning,
    NotYourTurn,
    OutcomeNeeded,
    PoolEmpty,
    RanksNeeded,
    RoundClosed,
    RulesChanged,
    SameTeam,
    ScoreChanged,
    StillEnded,
    TooLate,
    TooMany,
    UnknownCard,
    UnknownPlayer,
    UnknownReport,
    UnknownTeam,
    Withdrawn,
    WrongMode,
    WrongPhase,
}

/// This is a stored format. Refusals are kept for good, so they name cards and colours, never people.
/// `AlreadyWorded` is how the first release stored them. No command gets `OnlyAdjustable` any more, but a game from the
/// second release can have it in its log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    IdReused,
    Withdrawn,
    NotInSetUpYet { round: u32 },
    KeptForUnplannedRound { round: u32 },
    RoundNotStarted { round: u32 },
    RoundRunning { round: u32 },
    RoundPaused { round: u32 },
    RoundOver { round: u32 },
    GameFinished,
    RollCallOver,
    EveryoneCalledIn,
    WhistleContradicted,
    ExchangeInPlay,
    FloorTakesNoReports,
    FloorHasNoClock,
    OnlyOnFloor,
    TooManyReports { most: usize },
    TooManyRounds { most: u32 },
    TooManyPlayers { most: usize },
    TooManyWhistles { most: usize },
    TooManyMoves { most: usize },
    GameFull,
    DuplicatePlayer,
    NeedsTwoTeams,
    TeamsFixed,
    UnknownTeam,
    WhoseFlag,
    OwnFlag,
    NoSuchFlag { most: u32 },
    OutOfLives,
    TooManyFlags { most: u32 },
    ColourTaken,
    TeamNameTaken,
    PlayedSince,
    ShuffledSince,
    NoRosterChange,
    UnknownPlayer,
    UnknownCard,
    NotOnTeam,
    NotPlaying,
    BaseTakenOver,
    SameTeam,
    CannotTag { card: CardName },
    OutcomeNeeded,
    NoSwaps,
    NeverSwapped { card: CardName },
    PoolEmpty { card: CardName },
    CardLocked { card: CardName },
    NoCard,
    NoFlag,
    NoJail,
    NotInJail,
    BeforeTheStart,
    TooManyOfCard { card: CardName, counted: u32, most: u32 },
    TooManyCards,
    RanksNeeded,
    RoundClosed { round: u32 },
    KeptAsLate { round: u32 },
    OnlyAdjustable { round: u32 },
    NothingToUndo,
    NothingToRestore,
    NoSuchTag,
    StillEnded,
    ScoreChanged,
    RulesChanged,
    WrongArmySize { needed: usize, size: u32 },
    TiesUnsettled,
    SetUpMisshapen,
    SetUpHasStranger,
    NoPiece { square: String },
    OtherSidesPiece { square: String },
    CannotMove { card: CardName },
    MustLeaveSquare,
    NotStraight,
    OneSquareOnly { card: CardName },
    CannotJump { card: CardName, square: String },
    Lake { square: String },
    OwnSide { square: String },
    CannotAttack { card: CardName },
    BoardChanged,
    NothingToTakeBack,
    ArmiesShown,
    NotReady(Vec<Wanting>),
    SetUpMiscounted(Vec<Miscount>),
    NotYourTurn { turn: Colour },
    AlreadyWorded { code: Code, message: String },
}

/// What a team has still to do before the start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wanting {
    Deal(Colour, CardName),
    FlagCheck(Colour),
    Placement(Colour),
}

/// A set-up has the wrong number of one piece.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miscount {
    pub card: CardName,
    pub placed: usize,
    pub needed: u32,
}

impl Refusal {
    pub fn code(&self) -> Code {
        use Refusal::*;
        match self {
            WrongArmySize { .. } | TiesUnsettled | SetUpMisshapen | SetUpHasStranger | SetUpMiscounted(_) => {
                Code::BadSetup
            }
            BaseTakenOver => Code::BaseTakenOver,
            NoSwaps | ExchangeInPlay | NeverSwapped { .. } => Code::CannotSwap,
            CannotTag { .. } => Code::CannotTag,
            CardLocked { .. } => Code::CardLocked,
            ColourTaken => Code::ColourTaken,
            NeedsTwoTeams => Code::NeedsTwoTeams,
            UnknownTeam | WhoseFlag => Code::UnknownTeam,
            NoSuchFlag { .. } => Code::NoFlag,
            OutOfLives => Code::NoCard,
            TeamsFixed => Code::WrongPhase,
            TeamNameTaken => Code::NameTaken,
            PlayedSince | ShuffledSince => Code::TooLate,
            DuplicatePlayer => Code::DuplicatePlayer,
            IdReused => Code::IdReused,
            NoPiece { .. } | OtherSidesPiece { .. } | CannotMove { .. } | CannotAttack { .. } => Code::IllegalMove,
            MustLeaveSquare | NotStraight | OneSquareOnly { .. } | CannotJump { .. } => Code::IllegalMove,
            Lake { .. } | OwnSide { .. } | BoardChanged => Code::IllegalMove,
            TooManyReports { .. } | TooManyRounds { .. } | TooManyPlayers { .. } => Code::LimitReached,
            TooManyWhistles { .. } | TooManyMoves { .. } | GameFull => Code::LimitReached,
            NoCard => Code::NoCard,
            NoFlag => Code::NoFlag,
            NoJail => Code::NoJail,
            NotInJail => Code::NotInJail,
            NotOnTeam => Code::NotOnTeam,
            NotPlaying => Code::NotPlaying,
            NotReady(_) => Code::NotReady,
            BeforeTheStart => Code::NotRunning,
            NotYourTurn { .. } => Code::NotYourTurn,
            OutcomeNeeded => Code::OutcomeNeeded,
            PoolEmpty { .. } => Code::PoolEmpty,
            RanksNeeded => Code::RanksNeeded,
            RoundClosed { .. } | KeptAsLate { .. } | OnlyAdjustable { .. } => Code::RoundClosed,
            SameTeam | OwnFlag => Code::SameTeam,
            ScoreChanged => Code::ScoreChanged,
            RulesChanged => Code::RulesChanged,
            StillEnded => Code::StillEnded,
            TooManyOfCard { .. } | TooManyCards | TooManyFlags { .. } => Code::TooMany,
            UnknownCard => Code::UnknownCard,
            UnknownPlayer => Code::UnknownPlayer,
            NothingToUndo | NothingToRestore | NoSuchTag | NoRosterChange => Code::UnknownReport,
            Withdrawn => Code::Withdrawn,
            FloorTakesNoReports | FloorHasNoClock | OnlyOnFloor => Code::WrongMode,
            NotInSetUpYet { .. } | KeptForUnplannedRound { .. } | RoundNotStarted { .. } => Code::WrongPhase,
            RoundRunning { .. } | RoundPaused { .. } | RoundOver { .. } | GameFinished => Code::WrongPhase,
            RollCallOver | EveryoneCalledIn | WhistleContradicted | NothingToTakeBack | ArmiesShown => Code::WrongPhase,
            AlreadyWorded { code, .. } => *code,
        }
    }
}

impl Rulebook {
    pub fn check_teams(&self, teams: Teams) -> Result<(), Refusal> {
        ensure(teams == Teams::TWO || !self.has_jail(), Refusal::NeedsTwoTeams)
    }

    pub fn known_card(&self, id: &CardId) -> Result<&Card, Refusal> {
        self.card(id).ok_or(Refusal::UnknownCard)
    }
}

pub fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
