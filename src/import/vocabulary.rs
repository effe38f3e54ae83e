//! The words that head columns, name teams and title lists, in the languages that we know them in.

use unicode_normalization::UnicodeNormalization;

use super::cell::unlisted;
use super::{Known, Use};
use crate::rules::Team;

const FIRST: &str =
    "first firstname given givenname forename christian fname vorname prenom voornaam fornavn fornamn imie";
const LAST: &str = "last lastname surname family familyname lname nachname familienname famille achternaam apellido \
                    apellidos cognome sobrenome etternavn efternavn efternamn nazwisko";
const NAME: &str = "name names fullname playername naam namen nom noms nombre nombres nome navn namn";
const PERSON: &str = "player players child childs children kid kids student students participant participants attendee \
                      attendees camper campers member members youth teen person who spieler teilnehmer kind joueur \
                      enfant jugador speler deelnemer";
const TEAM: &str = "team teams teamname side colour color mannschaft equipe equipo squadra ploeg lag druzyna";
const GROUP: &str = "group gruppe groupe grupo groep";
const FILLER: &str =
    "s your what is the of full and please enter which are you on de du des del completo complet required";
const OTHER_HEADINGS: &str = "email mail phone mobile age grade year class timestamp date allergies notes parent parents \
                              guardian gender address alter telefon";
const TITLE: &str = "list roster register night evening sign signup up sheet club stratego attendance total count \
                     exported printed generated updated page liste lijst lista";
const RED: &str = "red reds rot rote rouge rouges rojo rood rosso vermelho rod rød czerwoni";
const BLUE: &str = "blue blues blau blaue bleu bleus azul blauw blu bla niebiescy";

/// The words of a text, in lower case and without accents. "first_name" is two words, and "FirstName" is one.
fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|c| !unicode_normalization::char::is_combining_mark(*c)).collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn among(word: &str, lists: &[&str]) -> bool {
    lists.iter().any(|list| list.split_whitespace().any(|known| known == word))
}

/// What a column with this heading holds. Every word must be known, so that "Parent's name" and a child called Julia
/// Child are not taken for the heading of the players' names.
pub fn heading(cell: &str) -> Option<Use> {
    let words = words(cell.split_once('(').map_or(cell, |(before, _)| before));
    let has = |list| words.iter().any(|word| among(word, &[list]));
    if !words.iter().all(|word| among(word, &[FIRST, LAST, NAME, PERSON, TEAM, GROUP, FILLER])) {
        return has(OTHER_HEADINGS).then_some(Use::Nothing);
    }
    let alone = |word: &str| words == [word];
    match (has(FIRST), has(LAST)) {
        _ if has(TEAM) && !has(PERSON) => Some(Use::Team),
        _ if has(GROUP) => Some(Use::Nothing),
        _ if alone("christian") => None,
        (true, false) => Some(Use::FirstName),
        (false, true) => Some(Use::LastName),
        (true, true) => Some(Use::Name),
        _ => (has(NAME) || has(PERSON)).then_some(Use::Name),
    }
}

/// Reads like the title or the last line of a list, and not like a name.
pub fn is_title(cell: &str) -> bool {
    let words = words(unlisted(cell));
    let counts_people =
        cell.starts_with(|c: char| c.is_ascii_digit()) && words.len() == 1 && among(&words[0], &[PERSON]);
    let known = words.iter().filter(|word| {
        among(word, &[TITLE, NAME, TEAM, GROUP]) || word.parse::<u32>().is_ok_and(|n| (2000..2100).contains(&n))
    });
    // Page, List and Night are also surnames, so two capitalised words that end in one are taken as a name.
    let like_a_name = words.len() == 2
        && among(&words[1], &["page list night"])
        && cell.split(' ').all(|word| word.starts_with(char::is_uppercase));
    cell.ends_with(':') || counts_people || (known.count() > 0 && !like_a_name && words != ["page"])
}

/// The label without the word "team" or any decoration, and whether it had that word.
fn bare_label(cell: &str) -> (String, bool) {
    let words = words(cell.split_once('(').filter(|(before, _)| !before.is_empty()).map_or(cell, |(before, _)| before));
    let bare: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| !among(word, &["team teams equipe equipo the"])).collect();
    (bare.join(" "), bare.len() < words.len())
}

/// The team that a cell names, by its name in this game or by its colour.
pub fn team(cell: &str, known: &Known) -> Option<Team> {
    let (label, _) = bare_label(cell);
    let by_name = Team::BOTH.into_iter().find(|team| known.teams[*team].iter().any(|name| bare_label(name).0 == label));
    let by_colour = || [(RED, Team::Red), (BLUE, Team::Blue)].into_iter().find(|(list, _)| among(&label, &[list]));
    by_name.or_else(|| by_colour().map(|(_, team)| team)).filter(|_| !label.is_empty())
}

/// Names one of this game's teams, or any other in the form "Team Lions".
pub fn is_team_label(cell: &str, known: &Known) -> bool {
    let (label, says_team) = bare_label(cell);
    team(cell, known).is_some()
        || (says_team
            && label.split(' ').count() == 1
            && !label.is_empty()
            && !among(&label, &[TITLE, NAME, PERSON, TEAM]))
}

pub fn same_label(one: &str, other: &str) -> bool {
    bare_label(one).0 == bare_label(other).0
}
