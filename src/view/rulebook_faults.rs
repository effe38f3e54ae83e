//! The words for a rulebook's faults.

use crate::catalogue::{Catalogue, t};
use crate::rules::{CardLabel, Fault, Faults, LineFault, MOST_ROUNDS, Mistake, Place};

/// A sentence or two for each fault.
pub fn faults(text: &Catalogue, faults: &Faults) -> Vec<String> {
    faults.0.iter().map(|each| fault(text, each)).collect()
}

/// The same for the settings form, which has labels where a file has keys and ids.
pub fn faults_on_form(text: &Catalogue, faults: &Faults) -> Vec<String> {
    faults.0.iter().map(|each| on_form(text, each).unwrap_or_else(|| fault(text, each))).collect()
}

/// `None` for a fault that the form cannot make.
fn on_form(text: &Catalogue, fault: &Fault) -> Option<String> {
    let (at, mistake) = match fault {
        Fault::At(at, mistake) => (at, mistake),
        Fault::NoCardsToStart => return Some(text.get("rulebook-form-no-cards-to-start")),
        _ => return None,
    };
    let place = match at {
        Place::Card(CardLabel::NameAndId { name, .. }) | Place::Unlock(CardLabel::NameAndId { name, .. }) => {
            t!(text, "rulebook-place-card", label = name)
        }
        Place::Exception(number) => t!(text, "rulebook-form-place-exception", number = number),
        _ => place(text, at),
    };
    Some(match mistake {
        Mistake::OutOfRange { key, least, most } => {
            t!(text, "rulebook-form-out-of-range", place = place, key = key, least = least, most = most)
        }
        Mistake::Missing { key } | Mistake::BadLine { key, fault: LineFault::Empty } => {
            t!(text, "rulebook-form-empty", place = place, key = key)
        }
        Mistake::DuplicateName => t!(text, "rulebook-form-duplicate-name", place = place),
        Mistake::RequiredCardNotInPlay => t!(text, "rulebook-form-required-not-in-play", place = place),
        Mistake::NoSuchRound => t!(text, "rulebook-form-no-such-round", place = place, most = MOST_ROUNDS),
        Mistake::AgainstNobody => t!(text, "rulebook-form-against-nobody", place = place),
        other => self::mistake(text, &place, other),
    })
}

/// Worded faults as one message.
pub fn summary(text: &Catalogue, faults: &[String]) -> String {
    t!(text, "rulebook-faults", count = faults.len(), faults = faults.join(" "))
}

/// Why a command with this rulebook in it was turned away.
pub fn not_saved(text: &Catalogue, found: &Faults) -> String {
    t!(text, "rulebook-not-saved", count = found.0.len(), faults = faults(text, found).join(" "))
}

fn fault(text: &Catalogue, fault: &Fault) -> String {
    match fault {
        Fault::NotText => text.get("rulebook-not-text"),
        Fault::Syntax { line, detail } => t!(text, "rulebook-syntax", line = line.to_string(), detail = detail),
        Fault::CodeFence { line } => t!(text, "rulebook-code-fence", line = line.to_string()),
        Fault::InvisibleCharacter { lines } => {
            t!(text, "rulebook-odd-space", lines = some_of(text, lines), count = lines.len())
        }
        Fault::CurlyQuotes { lines } => {
            t!(text, "rulebook-curly-quotes", lines = some_of(text, lines), count = lines.len())
        }
        Fault::At(at, what) => mistake(text, &place(text, at), what),
        Fault::NoCardsToStart => text.get("rulebook-no-cards-to-start"),
    }
}

/// The first few line numbers, and how many more there are.
fn some_of(text: &Catalogue, lines: &[usize]) -> Vec<String> {
    const MOST: usize = 6;
    let more = (lines.len() > MOST).then(|| t!(text, "rulebook-more-lines", count = lines.len() - MOST));
    lines.iter().take(MOST).map(usize::to_string).chain(more).collect()
}

fn place(text: &Catalogue, place: &Place) -> String {
    match place {
        Place::Settings => text.get("rulebook-place-settings"),
        Place::Card(label) => card(text, label),
        Place::Unlock(label) => t!(text, "rulebook-place-unlock", card = card(text, label)),
        Place::Exception(number) => t!(text, "rulebook-place-exception", number = number),
    }
}

fn card(text: &Catalogue, label: &CardLabel) -> String {
    match label {
        CardLabel::NameAndId { name, id } => t!(text, "rulebook-place-card-and-id", name = name, id = id),
        CardLabel::NameOrId(label) => t!(text, "rulebook-place-card", label = label),
        CardLabel::Number(number) => t!(text, "rulebook-place-card", label = number),
    }
}

fn mistake(text: &Catalogue, place: &str, mistake: &Mistake) -> String {
    match mistake {
        Mistake::Missing { key } => t!(text, "rulebook-missing", place = place, key = key),
        Mistake::UnknownKey { key, nearest: None } => t!(text, "rulebook-unknown-key", place = place, key = key),
        Mistake::UnknownKey { key, nearest: Some(nearest) } => {
            t!(text, "rulebook-misspelt-key", place = place, key = key, nearest = nearest)
        }
        Mistake::WrongValue { key, detail } => {
            t!(text, "rulebook-wrong-value", place = place, key = key, detail = detail)
        }
        Mistake::UnknownChoice { key, choice, choices } => {
            let choices: Vec<String> = choices.iter().map(|choice| format!("`{choice}`")).collect();
            t!(text, "rulebook-unknown-choice", place = place, key = key, choice = choice, choices = choices)
        }
        Mistake::BadLine { key, fault: LineFault::Empty } => t!(text, "rulebook-empty", place = place, key = key),
        Mistake::BadLine { key, fault: LineFault::TooLong { length, most } } => {
            t!(text, "rulebook-too-long", place = place, key = key, length = length, most = most)
        }
        Mistake::OutOfRange { key, least, most } => {
            // As they must be typed in the file: with no grouped thousands, and a plain hyphen.
            let (least, most) = (least.to_string(), most.to_string());
            t!(text, "rulebook-out-of-range", place = place, key = key, least = least, most = most)
        }
        Mistake::QuotedNumber { key } => t!(text, "rulebook-quoted-number", place = place, key = key),
        Mistake::QuotedSwitch { key } => t!(text, "rulebook-quoted-switch", place = place, key = key),
        Mistake::TooManyTables { key, count, most } => {
            t!(text, "rulebook-too-many-tables", place = place, key = key, count = count, most = most)
        }
        Mistake::NoCards => t!(text, "rulebook-no-cards", place = place),
        Mistake::FlagWinsWithoutFlag => t!(text, "rulebook-flag-wins-without-flag", place = place),
        Mistake::FlagCarriedWithoutFlag => t!(text, "rulebook-flag-carried-without-flag", place = place),
        Mistake::FlagsWithoutPoints => t!(text, "rulebook-flags-without-points", place = place),
        Mistake::FlagWinsWithoutEnding => t!(text, "rulebook-flag-wins-without-ending", place = place),
        Mistake::LivesWithoutLosingThem => t!(text, "rulebook-lives-without-losing", place = place),
        Mistake::NotOneEmoji => t!(text, "rulebook-not-one-emoji", place = place),
        Mistake::NeedsAllWithoutCapture => t!(text, "rulebook-needs-all-without-capture", place = place),
        Mistake::DuplicateId => t!(text, "rulebook-duplicate-id", place = place),
        Mistake::DuplicateName => t!(text, "rulebook-duplicate-name", place = place),
        Mistake::RequiredCardNotInPlay => t!(text, "rulebook-required-not-in-play", place = place),
        Mistake::NoSuchRound => t!(text, "rulebook-no-such-round", place = place, most = MOST_ROUNDS),
        Mistake::UnknownCard { id, nearest: Some(nearest) } => {
            t!(text, "rulebook-misspelt-card", place = place, id = id.to_string(), nearest = nearest)
        }
        Mistake::UnknownCard { id, nearest: None } => {
            t!(text, "rulebook-unknown-card", place = place, id = id.to_string())
        }
        Mistake::AgainstNobody => t!(text, "rulebook-against-nobody", place = place),
    }
}
