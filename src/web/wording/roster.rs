//! The words for what was found in a sign-up sheet. Row and column numbers go in as text, so that they read as they do
//! in a spreadsheet, with no grouped thousands.

use crate::catalogue::{Catalogue, t};
use crate::import::{MOST_UNPACKED_MEGABYTES, Unreadable, Warning};
use crate::rules::{LineFault, MOST_PLAYERS};

pub fn unreadable(text: &Catalogue, unreadable: &Unreadable) -> String {
    match unreadable {
        Unreadable::TooManyPlayers => t!(text, "roster-too-many-players", most = MOST_PLAYERS),
        Unreadable::SpreadsheetTooBig => t!(text, "roster-spreadsheet-too-big", megabytes = MOST_UNPACKED_MEGABYTES),
        Unreadable::DamagedSpreadsheet => text.get("roster-damaged-spreadsheet"),
        Unreadable::OldOfficeFile => text.get("roster-old-office-file"),
        Unreadable::FormattedDocument => text.get("roster-formatted-document"),
        Unreadable::ControlCharacter { row } => t!(text, "roster-control-character", row = row.to_string()),
        Unreadable::UnclosedQuote { row } => t!(text, "roster-unclosed-quote", row = row.to_string()),
        Unreadable::NoNames => text.get("roster-no-names"),
        Unreadable::ReaderCrashed => text.get("roster-reader-crashed"),
    }
}

pub fn warning(text: &Catalogue, warning: &Warning) -> String {
    match warning {
        Warning::SheetsSkipped { read, skipped } => {
            let skipped: Vec<_> = skipped.iter().map(|sheet| t!(text, "roster-quoted-sheet", sheet = sheet)).collect();
            t!(text, "roster-sheets-skipped", read = read, skipped = skipped)
        }
        Warning::GuessedFirstAndLastName => text.get("roster-guessed-first-and-last-name"),
        Warning::GuessedAllColumnsAreNames => text.get("roster-guessed-all-columns"),
        Warning::GuessedNameColumn { column } => t!(text, "roster-guessed-name-column", column = column.to_string()),
        Warning::TitleLeftOut { row, title } => t!(text, "roster-title-left-out", row = row.to_string(), title = title),
        Warning::NoName { row } => t!(text, "roster-no-name", row = row.to_string()),
        Warning::NameTooLong { row } => t!(text, "roster-name-too-long", row = row.to_string()),
        Warning::IgnoredQuote { row } => t!(text, "roster-ignored-quote", row = row.to_string()),
        Warning::LostLetters { row, name } => t!(text, "roster-lost-letters", row = row.to_string(), name = name),
        Warning::KeptAsOneName { row, name } => t!(text, "roster-kept-as-one-name", row = row.to_string(), name = name),
        Warning::GuessedTeams { labels, teams } => t!(
            text,
            "roster-guessed-teams",
            red_label = labels.red,
            red = teams.red,
            blue_label = labels.blue,
            blue = teams.blue
        ),
        Warning::UnknownTeam { row, label, name } => {
            t!(text, "roster-unknown-team", row = row.to_string(), label = label, name = name)
        }
        Warning::Namesakes { name, count, rows } => {
            t!(text, "roster-namesakes", name = name, count = count, rows = rows)
        }
        Warning::AlreadyOnRoster { row, name } => t!(text, "roster-already-listed", row = row.to_string(), name = name),
        Warning::More { count } => t!(text, "roster-more-warnings", count = count),
    }
}

/// Why a request with this name or reason in it was turned away.
pub fn typed_line(text: &Catalogue, fault: &LineFault) -> String {
    match fault {
        LineFault::Empty => text.get("roster-typed-empty"),
        LineFault::TooLong { length, most } => t!(text, "roster-typed-too-long", length = length, most = most),
    }
}
