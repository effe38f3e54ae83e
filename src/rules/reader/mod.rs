//! Reads a rulebook that someone wrote, and reports all of its faults at once.

mod fault;
mod section;
mod syntax;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use toml::Table;

use super::rulebook::{CaptureNeeds, Exception, Unlock};
use super::{Card, CardId, Insignia, MOST_ROUNDS, OnLoss, Rulebook};
pub use fault::{CardLabel, Fault, Faults, Mistake, Place};
use section::{Section, nearest};
use syntax::syntax_faults;

const MOST_CARDS: usize = 40;
const LONGEST_CARD_NAME: usize = 30;
const MOST_COPIES: u32 = 500;
const MOST_EXCEPTIONS: usize = 400;
/// Of lives on a card, and of flags for a team.
const MOST_TOKENS: u32 = 20;
const MOST_POINTS: i64 = 100_000;

impl Rulebook {
    pub const MOST_MINUTES: u32 = 600;

    pub fn from_toml(text: &str) -> Result<Rulebook, Faults> {
        // A file that has been through two editors can carry two byte-order marks, or lone carriage returns.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (_, errors) = toml::de::DeTable::parse_recoverable(&text);
        if !errors.is_empty() {
            return Err(syntax_faults(&text, &errors));
        }
        let table = text.parse().map_err(|error| syntax_faults(&text, &[error]))?;
        Rulebook::from_table(table)
    }

    pub fn from_table(table: Table) -> Result<Rulebook, Faults> {
        let mut faults = Faults::default();
        // A faulty value has its own fault, and the keys that depend on it are not blamed too.
        let has_flag = table.contains_key("flag_points");
        let names_on_loss = table.contains_key("on_loss");
        let mut top = Section::new(table, Place::Settings, &mut faults);
        let (cards, duels) = (top.tables("cards", MOST_CARDS), top.tables("duels", MOST_EXCEPTIONS));
        let on_loss = top.choice("on_loss");
        let may_have_lives = on_loss.map_or(names_on_loss, |on_loss| on_loss == OnLoss::Life);
        let mut rules = Rulebook {
            name: top.required_line::<60>("name").unwrap_or_default(),
            rounds: top.number("rounds", 1..=MOST_ROUNDS).unwrap_or(4),
            round_minutes: top.number("round_minutes", 1..=Self::MOST_MINUTES).unwrap_or(15),
            flag_points: top.number("flag_points", 0..=MOST_POINTS),
            flag_wins: top.optional("flag_wins").unwrap_or(false),
            flag_carried: top.optional("flag_carried").unwrap_or(false),
            flags: top.number("flags", 1..=MOST_TOKENS).unwrap_or(1),
            flag_ends_round: top.optional("flag_ends_round").unwrap_or(true),
            on_loss: on_loss.unwrap_or_default(),
            tie: top.choice("tie").unwrap_or_default(),
            winner: top.choice("winner").unwrap_or_default(),
            dealing: top.choice("dealing").unwrap_or_default(),
            swaps: top.optional("swaps").unwrap_or(true),
            cards: Vec::new(),
            duels: Vec::new(),
        };
        if cards.is_empty() {
            top.fault(Mistake::NoCards);
        }
        if rules.flag_wins && !has_flag {
            top.fault(Mistake::FlagWinsWithoutFlag);
        }
        if rules.flag_carried && !has_flag {
            top.fault(Mistake::FlagCarriedWithoutFlag);
        }
        if (rules.flags > 1 || !rules.flag_ends_round) && !has_flag {
            top.fault(Mistake::FlagsWithoutPoints);
        }
        if rules.flag_wins && !rules.flag_ends_round {
            top.fault(Mistake::FlagWinsWithoutEnding);
        }
        top.finish();

        for (index, table) in cards.into_iter().enumerate() {
            let card = read_card(table, index, &rules.cards, may_have_lives, &mut faults);
            rules.cards.extend(card);
        }
        let ids: Vec<&CardId> = rules.cards.iter().map(|card| &card.id).collect();
        let duels = duels.into_iter().enumerate();
        rules.duels = duels.filter_map(|(index, table)| read_exception(table, index, &ids, &mut faults)).collect();
        if faults.0.is_empty() && rules.cards.iter().all(|card| card.count == 0 || card.unlock.is_some()) {
            faults.0.push(Fault::NoCardsToStart);
        }
        if faults.0.is_empty() { Ok(rules) } else { Err(faults) }
    }

    /// Checks only the reader's size limits, for a rulebook that did not come through the reader.
    pub fn is_within_limits(&self) -> bool {
        let mut ids = HashSet::new();
        let fits = |card: &Card| {
            let copies = card.count.max(card.fitted_from.unwrap_or(0));
            let can_be_summed =
                [card.points, card.strength].iter().all(|amount| amount.unsigned_abs() <= u32::MAX.into());
            can_be_summed
                && copies <= MOST_COPIES
                && (1..=MOST_TOKENS).contains(&card.lives)
                && card.symbol.as_deref().is_none_or(is_one_emoji)
                && card.name.chars().count() <= LONGEST_CARD_NAME
                && ids.insert(card.id.clone())
        };
        let cards_fit = (1..=MOST_CARDS).contains(&self.cards.len()) && self.cards.iter().all(fits);
        cards_fit
            && (1..=MOST_TOKENS).contains(&self.flags)
            && self.duels.len() <= MOST_EXCEPTIONS
            && self.rounds <= MOST_ROUNDS
            && self.round_minutes > 0
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a rulebook holds only what TOML can")
    }
}

fn is_one_emoji(text: &str) -> bool {
    emojis::get(text).is_some()
}

fn card_label(table: &Table, index: usize) -> CardLabel {
    let text = |key| table.get(key).and_then(toml::Value::as_str).filter(|text| !text.trim().is_empty());
    match (text("name"), text("id")) {
        (Some(name), Some(id)) => CardLabel::NameAndId { name: name.into(), id: id.into() },
        (Some(label), None) | (None, Some(label)) => CardLabel::NameOrId(label.into()),
        (None, None) => CardLabel::Number(index + 1),
    }
}

/// A faulty card is still returned if it has an id, so that exceptions which name it are not blamed too.
fn read_card(table: Table, index: usize, earlier: &[Card], may_have_lives: bool, faults: &mut Faults) -> Option<Card> {
    let label = card_label(&table, index);
    let has_capture = table.contains_key("capture");
    let mut section = Section::new(table, Place::Card(label.clone()), faults);
    let id: Option<CardId> = section.required("id");
    let name = section.required_line::<LONGEST_CARD_NAME>("name").unwrap_or_default();
    let gender = section.choice("gender");
    let count = section.required_number("count", 0..=MOST_COPIES).unwrap_or(1);
    let fitted_from = section.number("fitted_from", 1..=MOST_COPIES);
    let points = section.required_number("points", 0..=MOST_POINTS).unwrap_or(0);
    let strength = section.number("strength", -MOST_POINTS..=MOST_POINTS).unwrap_or(points);
    let insignia = section.choice("insignia").unwrap_or(Insignia::LADDER[index % Insignia::LADDER.len()]);
    let symbol = section.optional::<String>("symbol").map(|typed| typed.trim().to_owned()).filter(|it| !it.is_empty());
    let lives = section.number("lives", 1..=MOST_TOKENS).unwrap_or(1);
    let required = section.optional("required").unwrap_or(false);
    let capture = section.choice("capture");
    let capture_needs = section.choice("capture_needs").unwrap_or_default();
    let can_tag = section.optional("can_tag").unwrap_or(true);
    let frees = section.optional("frees").unwrap_or(false);
    let moves = section.choice("moves").unwrap_or_default();
    let unlock: Option<Table> = section.optional("unlock");
    if earlier.iter().any(|card| Some(&card.id) == id.as_ref()) {
        section.fault(Mistake::DuplicateId);
    } else if !name.is_empty() && earlier.iter().any(|card| card.name == name) {
        section.fault(Mistake::DuplicateName);
    }
    if required && (count == 0 || unlock.is_some()) {
        section.fault(Mistake::RequiredCardNotInPlay);
    }
    if capture_needs == CaptureNeeds::All && !has_capture {
        section.fault(Mistake::NeedsAllWithoutCapture);
    }
    if lives > 1 && !may_have_lives {
        section.fault(Mistake::LivesWithoutLosingThem);
    }
    if !symbol.as_deref().is_none_or(is_one_emoji) {
        section.fault(Mistake::NotOneEmoji);
    }
    section.finish();
    let unlock = unlock.map(|table| read_unlock(table, label, faults));
    Some(Card {
        id: id?,
        name,
        gender,
        count,
        fitted_from,
        points,
        strength,
        insignia,
        symbol,
        lives,
        required,
        capture,
        capture_needs,
        can_tag,
        frees,
        moves,
        unlock,
    })
}

fn read_unlock(table: Table, card: CardLabel, faults: &mut Faults) -> Unlock {
    let mut section = Section::new(table, Place::Unlock(card), faults);
    let (mut rounds, mut listed): (Vec<u32>, _) = (section.required("rounds").unwrap_or_default(), HashSet::new());
    rounds.retain(|round| listed.insert(*round));
    if rounds.iter().any(|round| !(1..=MOST_ROUNDS).contains(round)) {
        section.fault(Mistake::NoSuchRound);
    }
    let last_minutes = section.required_number("last_minutes", 1..=Rulebook::MOST_MINUTES).unwrap_or(1);
    section.finish();
    Unlock { rounds, last_minutes }
}

fn read_exception(table: Table, index: usize, ids: &[&CardId], faults: &mut Faults) -> Option<Exception> {
    let mut section = Section::new(table, Place::Exception(index + 1), faults);
    let card: Option<CardId> = section.required("card");
    let against: Option<Vec<CardId>> = section.optional("against");
    section.demand("result");
    let result = section.choice("result");
    let only_when_tagging = section.optional("only_when_tagging").unwrap_or(false);
    let mut told = HashSet::new();
    for id in card.iter().chain(against.iter().flatten()).filter(|id| !ids.contains(id) && told.insert(*id)) {
        section.fault(Mistake::UnknownCard { id: id.clone(), nearest: nearest(&id.to_string(), ids.iter()) });
    }
    if against.as_ref().is_some_and(Vec::is_empty) {
        section.fault(Mistake::AgainstNobody);
    }
    section.finish();
    Some(Exception { card: card?, against, result: result?, only_when_tagging })
}
