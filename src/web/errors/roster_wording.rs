//! The words for what was found in a sign-up sheet. Row and column numbers go in as text, so that they read as they do
//! in a spreadsheet, with no grouped thousands.

use crate::catalogue::{Catalogue, t};
use crate::import::{Doubt, Mention, Question, Reason, Subject, Topic, Unreadable, Warning};
use crate::rules::MOST_PLAYERS;

const MOST_MENTIONS: usize = 4;

pub fn unreadable(text: &Catalogue, unreadable: &Unreadable) -> String {
    match unreadable {
        Unreadable::TooManyPlayers => t!(text, "roster-too-many-players", most = MOST_PLAYERS),
        Unreadable::TooFull => text.get("roster-too-full"),
        Unreadable::SpreadsheetTooSpread => text.get("roster-spreadsheet-too-spread"),
        Unreadable::DamagedSpreadsheet => text.get("roster-damaged-spreadsheet"),
        Unreadable::Password => text.get("roster-password"),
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
        Warning::GuessedTeams { labels, teams } => t!(
            text,
            "roster-guessed-teams",
            red_label = labels[0],
            red = teams[0],
            blue_label = labels[1],
            blue = teams[1]
        ),
        Warning::Rows(doubt, rows) => {
            let rows = mentions(text, rows);
            match *doubt {
                Doubt::UnknownTeam => t!(text, "roster-unknown-teams", rows = rows),
                Doubt::LostLetters => t!(text, "roster-lost-letters", rows = rows),
                Doubt::KeptAsTyped => t!(text, "roster-kept-as-typed", rows = rows),
                Doubt::Remark => t!(text, "roster-remarks", rows = rows),
                Doubt::Namesake => t!(text, "roster-namesakes", rows = rows),
                Doubt::LeftOut(why) => t!(text, "roster-left-out", why = reason(text, why), rows = rows),
            }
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
        Reason::Removed => text.get("roster-why-removed"),
        Reason::OnRoster => text.get("roster-why-on-roster"),
    }
}

pub fn question(text: &Catalogue, topic: Topic) -> String {
    match topic {
        Topic::FirstRow => text.get("roster-ask-first-row"),
        Topic::Blocks => text.get("roster-ask-blocks"),
        Topic::Sheet => text.get("roster-ask-sheet"),
        Topic::Section => text.get("roster-ask-section"),
        Topic::Column => text.get("roster-ask-column"),
        Topic::Coming => text.get("roster-ask-coming"),
        Topic::Adults => text.get("roster-ask-adults"),
    }
}

pub fn subject(text: &Catalogue, about: &Subject) -> String {
    match about {
        Subject::Named(name) => name.clone(),
        Subject::Column(number) => t!(text, "teams-column", number = number.to_string()),
        Subject::Columns(columns) => columns.iter().map(|column| subject(text, column)).collect::<Vec<_>>().join(" + "),
        Subject::FromRow(row) => t!(text, "roster-choice-from-row", row = row.to_string()),
        Subject::All => text.get("roster-choice-all"),
        Subject::Headings => text.get("roster-choice-headings"),
        Subject::Player => text.get("roster-choice-player"),
        Subject::Marked(cells, column) => {
            t!(text, "roster-choice-marked", cell = any_of(cells), column = subject(text, column))
        }
        Subject::Nobody => text.get("roster-choice-nobody"),
    }
}

/// Says what the choice that was taken means for the list.
pub fn outcome(text: &Catalogue, Question { topic, choices, taken, .. }: &Question) -> String {
    let choice = &choices[*taken];
    let chosen = if choice.subject == Subject::All { &choices[..*taken] } else { std::slice::from_ref(choice) };
    let quoted = |words: &String| t!(text, "roster-quoted", text = words);
    let samples: Vec<String> = choice.samples.iter().map(quoted).collect();
    let sources: Vec<String> = chosen.iter().map(|choice| quoted(&subject(text, &choice.subject))).collect();
    match topic {
        Topic::FirstRow | Topic::Blocks if choice.subject == Subject::Headings => {
            t!(text, "roster-taken-headings", lines = samples)
        }
        Topic::FirstRow | Topic::Blocks => t!(text, "roster-taken-players", lines = samples),
        Topic::Sheet | Topic::Section | Topic::Column => t!(text, "roster-taken-source", sources = sources),
        Topic::Coming if choice.subject == Subject::Nobody => text.get("roster-taken-all-coming"),
        Topic::Adults if choice.subject == Subject::Nobody => text.get("roster-taken-no-adults"),
        Topic::Coming | Topic::Adults => {
            let sentences = chosen.iter().filter_map(|choice| {
                let Subject::Marked(cells, column) = &choice.subject else { return None };
                Some(t!(text, "roster-taken-marked", cell = any_of(cells), column = subject(text, column)))
            });
            sentences.collect::<Vec<_>>().join(" ")
        }
    }
}

/// The first few of the different cells that leave a row out.
fn any_of(cells: &[String]) -> String {
    let shown = cells.iter().take(MOST_MENTIONS).map(String::as_str);
    shown.chain((cells.len() > MOST_MENTIONS).then_some("…")).collect::<Vec<_>>().join(" / ")
}
