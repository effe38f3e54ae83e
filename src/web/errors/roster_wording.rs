//! The words for what was found in a sign-up sheet. Row and column numbers go in as text, so that they read as they do
//! in a spreadsheet, with no grouped thousands.

use crate::catalogue::{Catalogue, t};
use crate::import::{Mention, Reason, Subject, Topic, Unreadable, Warning};
use crate::rules::{MOST_PLAYERS, Team};

const MOST_MENTIONS: usize = 4;

pub fn unreadable(text: &Catalogue, unreadable: &Unreadable) -> String {
    match unreadable {
        Unreadable::TooManyPlayers => t!(text, "roster-too-many-players", most = MOST_PLAYERS),
        Unreadable::TooFull => text.get("roster-too-full"),
        Unreadable::SpreadsheetTooSpread => text.get("roster-spreadsheet-too-spread"),
        Unreadable::DamagedSpreadsheet => text.get("roster-damaged-spreadsheet"),
        Unreadable::LockedOrWordFile => text.get("roster-locked-or-word-file"),
        Unreadable::WebPage => text.get("roster-web-page"),
        Unreadable::FormattedDocument => text.get("roster-formatted-document"),
        Unreadable::ControlCharacter { row } => t!(text, "roster-control-character", row = row.to_string()),
        Unreadable::UnclosedQuote { row } => t!(text, "roster-unclosed-quote", row = row.to_string()),
        Unreadable::NoNames => text.get("roster-no-names"),
        Unreadable::ReaderCrashed => text.get("roster-reader-crashed"),
    }
}

pub fn warning(text: &Catalogue, warning: &Warning) -> String {
    match warning {
        Warning::GuessedFirstAndLastName => text.get("roster-guessed-first-and-last-name"),
        Warning::OnlyAdultsColumn { heading } => t!(text, "roster-only-adults-column", heading = heading),
        Warning::GuessedTeams { labels, teams } => t!(
            text,
            "roster-guessed-teams",
            red_label = labels[Team::Red],
            red = teams[Team::Red],
            blue_label = labels[Team::Blue],
            blue = teams[Team::Blue]
        ),
        Warning::UnknownTeams(rows) => t!(text, "roster-unknown-teams", rows = mentions(text, rows)),
        Warning::IgnoredQuotes(rows) => t!(text, "roster-ignored-quotes", rows = mentions(text, rows)),
        Warning::LostLetters(rows) => t!(text, "roster-lost-letters", rows = mentions(text, rows)),
        Warning::KeptAsTyped(rows) => t!(text, "roster-kept-as-typed", rows = mentions(text, rows)),
        Warning::Namesakes(rows) => t!(text, "roster-namesakes", rows = mentions(text, rows)),
        Warning::LeftOut(why, rows) => {
            t!(text, "roster-left-out", why = reason(text, *why), rows = mentions(text, rows))
        }
    }
}

/// The first few, and a count of the rest.
fn mentions(text: &Catalogue, rows: &[Mention]) -> Vec<String> {
    let (named, rest) = rows.split_at(rows.len().min(MOST_MENTIONS));
    let named =
        named.iter().map(|mention| t!(text, "roster-mention", text = mention.text, row = mention.row.to_string()));
    named.chain((!rest.is_empty()).then(|| t!(text, "roster-more-mentions", count = rest.len()))).collect()
}

pub fn reason(text: &Catalogue, reason: Reason) -> String {
    match reason {
        Reason::Heading => text.get("roster-why-heading"),
        Reason::Note => text.get("roster-why-note"),
        Reason::EmptyPlace => text.get("roster-why-empty-place"),
        Reason::NoName => text.get("roster-why-no-name"),
        Reason::ErrorCell => text.get("roster-why-error-cell"),
        Reason::TooLong => text.get("roster-why-too-long"),
        Reason::Adult => text.get("roster-why-adult"),
        Reason::DroppedOut => text.get("roster-why-dropped-out"),
        Reason::Waiting => text.get("roster-why-waiting"),
        Reason::Hidden => text.get("roster-why-hidden"),
        Reason::OtherSheet => text.get("roster-why-other-sheet"),
        Reason::OtherSection => text.get("roster-why-other-section"),
        Reason::OnRoster => text.get("roster-why-on-roster"),
    }
}

pub fn question(text: &Catalogue, topic: Topic) -> String {
    match topic {
        Topic::FirstRow => text.get("roster-ask-first-row"),
        Topic::Sheet => text.get("roster-ask-sheet"),
        Topic::Section => text.get("roster-ask-section"),
        Topic::Column => text.get("roster-ask-column"),
    }
}

pub fn subject(text: &Catalogue, subject: &Subject) -> String {
    match subject {
        Subject::Named(name) => name.clone(),
        Subject::Column(number) => t!(text, "teams-column", number = number.to_string()),
        Subject::FromRow(row) => t!(text, "roster-choice-from-row", row = row.to_string()),
        Subject::All => text.get("roster-choice-all"),
        Subject::Headings => text.get("roster-choice-headings"),
        Subject::Player => text.get("roster-choice-player"),
    }
}
