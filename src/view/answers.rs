//! The answer to a command in words: its verdict, its refusal, or what is wrong with its form.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::rulebook_faults;
use super::wording::verdict;
use crate::catalogue::{Catalogue, colour_name, t};
use crate::game::{Accepted, ExportFault, FormFault, UpgradeError, Verdict, VerdictSide};
use crate::rules::{LineFault, Miscount, Outcome, Refusal, Wanting};

#[derive(Serialize, ToSchema)]
pub struct Acceptance {
    seq: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    /// A sentence to read aloud.
    #[serde(skip_serializing_if = "Option::is_none")]
    say: Option<String>,
}

impl Acceptance {
    pub fn of(text: &Catalogue, Accepted { seq, outcome, verdict: said }: &Accepted) -> Acceptance {
        let side = |VerdictSide { colour, card }: &VerdictSide| match (colour_name(text, *colour), card) {
            (team, Some(card)) => t!(text, "verdict-side-team", team = team, card = card),
            (team, None) => team,
        };
        let say = outcome.zip(said.as_ref()).map(|(outcome, said)| match said {
            Verdict::Duel { tagger, tagged, jail } => {
                t!(text, "verdict-sentence", verdict = verdict(text, outcome, *jail, &side(tagger), &side(tagged)))
            }
            Verdict::AlreadyWorded(sentence) => sentence.clone(),
        });
        Acceptance { seq: *seq, outcome: *outcome, say }
    }
}

pub fn word_refusal(text: &Catalogue, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NeedsTwoTeams => text.get("refusal-needs-two-teams"),
        TeamsFixed => text.get("refusal-teams-fixed"),
        UnknownTeam => text.get("refusal-unknown-team"),
        NoSuchFlag { most } => t!(text, "refusal-no-such-flag", most = most),
        OutOfLives => text.get("refusal-out-of-lives"),
        OwnFlag => text.get("refusal-own-flag"),
        WhoseFlag => text.get("refusal-whose-flag"),
        TooManyFlags { most } => t!(text, "refusal-too-many-flags", most = most),
        IdReused => text.get("refusal-id-reused"),
        Withdrawn => text.get("refusal-withdrawn"),
        NotInSetUpYet { round } => t!(text, "refusal-not-in-set-up-yet", round = round),
        KeptForUnplannedRound { round } => t!(text, "refusal-kept-for-unplanned-round", round = round),
        RoundNotStarted { round } => t!(text, "refusal-round-not-started", round = round),
        RoundRunning { round } => t!(text, "refusal-round-running", round = round),
        RoundPaused { round } => t!(text, "refusal-round-paused", round = round),
        RoundOver { round } => t!(text, "refusal-round-over", round = round),
        GameFinished => text.get("refusal-game-finished"),
        EveryoneCalledIn => text.get("refusal-everyone-called-in"),
        WhistleContradicted => text.get("refusal-whistle-contradicted"),
        ExchangeInPlay => text.get("refusal-exchange-in-play"),
        RollCallOver => text.get("refusal-roll-call-over"),
        FloorTakesNoReports => text.get("refusal-floor-takes-no-reports"),
        FloorHasNoClock => text.get("refusal-floor-has-no-clock"),
        OnlyOnFloor => text.get("refusal-only-on-floor"),
        TooManyReports { most } => t!(text, "refusal-too-many-reports", most = most),
        TooManyRounds { most } => t!(text, "refusal-too-many-rounds", most = most),
        TooManyPlayers { most } => t!(text, "refusal-too-many-players", most = most),
        TooManyWhistles { most } => t!(text, "refusal-too-many-whistles", most = most),
        TooManyMoves { most } => t!(text, "refusal-too-many-moves", most = most),
        GameFull => text.get("refusal-game-full"),
        DuplicatePlayer => text.get("refusal-duplicate-player"),
        ColourTaken => text.get("refusal-colour-taken"),
        TeamNameTaken => text.get("refusal-team-name-taken"),
        PlayedSince => text.get("refusal-played-since"),
        ShuffledSince => text.get("refusal-shuffled-since"),
        NoRosterChange => text.get("refusal-no-roster-change"),
        UnknownPlayer => text.get("refusal-unknown-player"),
        UnknownCard => text.get("refusal-unknown-card"),
        NotOnTeam => text.get("refusal-not-on-team"),
        NotPlaying => text.get("refusal-not-playing"),
        BaseTakenOver => text.get("refusal-base-taken-over"),
        SameTeam => text.get("refusal-same-team"),
        CannotTag { card } => t!(text, "refusal-cannot-tag", card = card),
        OutcomeNeeded => text.get("refusal-outcome-needed"),
        NoSwaps => text.get("refusal-no-swaps"),
        NeverSwapped { card } => t!(text, "refusal-never-swapped", card = card),
        PoolEmpty { card } => t!(text, "refusal-pool-empty", card = card),
        CardLocked { card } => t!(text, "refusal-card-locked", card = card),
        NoCard => text.get("refusal-no-card"),
        NoFlag => text.get("refusal-no-flag"),
        NoJail => text.get("refusal-no-jail"),
        NotInJail => text.get("refusal-not-in-jail"),
        BeforeTheStart => text.get("refusal-before-the-start"),
        TooManyOfCard { card, counted, most } => {
            t!(text, "refusal-too-many-of-card", card = card, counted = counted, most = most)
        }
        TooManyCards => text.get("refusal-too-many-cards"),
        RanksNeeded => text.get("refusal-ranks-needed"),
        RoundClosed { round } => t!(text, "refusal-round-closed", round = round),
        KeptAsLate { round } => t!(text, "refusal-kept-as-late", round = round),
        OnlyAdjustable { round } => t!(text, "refusal-only-adjustable", round = round),
        NothingToUndo => text.get("refusal-nothing-to-undo"),
        NothingToRestore => text.get("refusal-nothing-to-restore"),
        NoSuchTag => text.get("refusal-no-such-tag"),
        StillEnded => text.get("refusal-still-ended"),
        ScoreChanged => text.get("refusal-score-changed"),
        RulesChanged => text.get("refusal-rules-changed"),
        WrongArmySize { needed, size } => t!(text, "refusal-wrong-army-size", needed = needed, size = size),
        TiesUnsettled => text.get("refusal-ties-unsettled"),
        SetUpMisshapen => text.get("refusal-set-up-misshapen"),
        SetUpHasStranger => text.get("refusal-set-up-has-stranger"),
        NoPiece { square } => t!(text, "refusal-no-piece", square = square),
        OtherSidesPiece { square } => t!(text, "refusal-other-sides-piece", square = square),
        CannotMove { card } => t!(text, "refusal-cannot-move", card = card),
        MustLeaveSquare => text.get("refusal-must-leave-square"),
        NotStraight => text.get("refusal-not-straight"),
        OneSquareOnly { card } => t!(text, "refusal-one-square-only", card = card),
        CannotJump { card, square } => t!(text, "refusal-cannot-jump", card = card, square = square),
        Lake { square } => t!(text, "refusal-lake", square = square),
        OwnSide { square } => t!(text, "refusal-own-side", square = square),
        CannotAttack { card } => t!(text, "refusal-cannot-attack", card = card),
        BoardChanged => text.get("refusal-board-changed"),
        NothingToTakeBack => text.get("refusal-nothing-to-take-back"),
        ArmiesShown => text.get("refusal-armies-shown"),
        NotReady(wanting) => {
            let reasons: Vec<String> = wanting.iter().map(|wanting| word_wanting(text, wanting)).collect();
            let can_be_forced = !wanting.iter().any(|wanting| matches!(wanting, Wanting::Placement(_)));
            t!(text, "refusal-not-ready", reasons = reasons.join(" "), can_be_forced = can_be_forced)
        }
        SetUpMiscounted(miscounts) => {
            let word = |Miscount { card, placed, needed }: &Miscount| {
                t!(text, "refusal-miscount", card = card, placed = placed, needed = needed)
            };
            t!(text, "refusal-set-up-miscounted", miscounts = miscounts.iter().map(word).collect::<Vec<_>>())
        }
        NotYourTurn { turn } => t!(text, "refusal-not-your-turn", team = colour_name(text, *turn)),
        AlreadyWorded { message, .. } => message.clone(),
    }
}

fn word_wanting(text: &Catalogue, wanting: &Wanting) -> String {
    match wanting {
        Wanting::Deal(colour, card) => t!(text, "readiness-wants-card", team = colour_name(text, *colour), card = card),
        Wanting::FlagCheck(colour) => t!(text, "readiness-wants-flag", team = colour_name(text, *colour)),
        Wanting::Placement(colour) => t!(text, "readiness-wants-placing", team = colour_name(text, *colour)),
    }
}

pub fn word_form_fault(text: &Catalogue, fault: &FormFault) -> String {
    match fault {
        FormFault::OutOfRange { field, least, most } => {
            t!(text, "form-out-of-range", field = *field, least = least.to_string(), most = most.to_string())
        }
        FormFault::Line(LineFault::Empty) => text.get("roster-typed-empty"),
        FormFault::Line(LineFault::TooLong { length, most }) => {
            t!(text, "roster-typed-too-long", length = length, most = most)
        }
        FormFault::Rulebook(faults) => rulebook_faults::not_saved(text, faults),
        FormFault::AgeNeedsRound => text.get("form-age-needs-round"),
        FormFault::TooManyLines { most } => t!(text, "form-too-many-lines", most = most),
        FormFault::NeedsDevice { kind } => {
            t!(text, "form-needs-device", kind = json!(kind).as_str().unwrap_or_default())
        }
    }
}

pub fn word_export_fault(text: &Catalogue, fault: &ExportFault) -> String {
    match fault {
        ExportFault::Foreign => text.get("export-foreign"),
        ExportFault::NotReplayed(UpgradeError::TooNew) => text.get("export-too-new"),
        ExportFault::TooLarge => text.get("export-too-large"),
        ExportFault::Excess(excess) => t!(text, "export-excess", of = <&str>::from(excess)),
        ExportFault::NotReplayed(UpgradeError::NoGame) => text.get("export-no-game"),
        ExportFault::Unreadable(detail) | ExportFault::NotReplayed(UpgradeError::Unreadable(detail)) => {
            t!(text, "export-unreadable", detail = detail.to_string())
        }
    }
}
