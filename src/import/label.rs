//! Text that stands alone and is not a name: a team, a label over a part of the list, a title or a note.

use super::cell::{is_proper_name, unlisted};
use super::vocabulary::Sense::{self, *};
use super::vocabulary::{Word, Words};
use super::{Known, Reason};
use crate::rules::Team;

/// What a label says of the names under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// "Playing", "Youth members".
    Children,
    Team,
    /// "Friday", or no label at all.
    Unsaid,
    Out(Reason),
}

/// The words that go with those that give a standing: "Waiting list", "Adult members".
const AROUND_STANDING: &[Sense] =
    &[Child, Person, Staff, Parent, Coming, DroppedOut, Waiting, No, And, Name, Title, TitleOrName];

/// For a sheet's name, or a line that is known to be a label.
pub fn standing(label: &str, known: &Known) -> Standing {
    let words = Words::before_brackets(label);
    // A sentence such as "Leaders, please add your scouts:" puts nobody out.
    let is_terse = words.0.len() <= 3 || words.only(AROUND_STANDING);
    let names_adults = words.any(&[Staff]) || words.only(&[Parent, Name]) && words.any(&[Parent]);
    let names_children_too = words.any(&[And]) && words.any(&[Child]);
    match why_out(&words) {
        _ if is_team_label(label, known) => Standing::Team,
        Some(reason) if is_terse => Standing::Out(reason),
        None if is_terse && names_adults && !names_children_too => Standing::Out(Reason::Adult),
        _ if words.any(&[Child, Coming]) => Standing::Children,
        _ => Standing::Unsaid,
    }
}

fn why_out(words: &Words) -> Option<Reason> {
    if words.any(&[DroppedOut]) || words.any(&[No]) && words.any(&[Coming]) {
        return Some(Reason::DroppedOut);
    }
    words.any(&[Waiting]).then_some(Reason::Waiting)
}

/// Why a cell or a remark such as "Refunded" takes its row out, if it says that and nothing else.
pub fn status(text: &str) -> Option<Reason> {
    let words = Words::of(text);
    why_out(&words).filter(|_| words.only(AROUND_STANDING))
}

/// Whether a line is a label by its words alone. A team's name is not, since a child can be called Blue.
pub fn is_label(line: &str) -> bool {
    let words = Words::before_brackets(line);
    let gives_standing =
        words.any(&[Child, Plural, Staff, Parent, Coming, DroppedOut, Waiting]) && !words.only(&[AlsoName]);
    let counts_people = line.starts_with(|c: char| c.is_ascii_digit());
    // "Year 7", "Tent 2".
    let numbers_group = matches!(&words.0[..], [kind, number] if kind.means(&[Group, Year]) && number.is_number());
    line.trim_end_matches(['*', '_']).ends_with(':')
        || numbers_group
        || gives_standing && words.only(AROUND_STANDING) && !counts_people
}

/// A title, a total or a sentence.
pub fn is_note(line: &str) -> bool {
    let words = Words::before_brackets(unlisted(line));
    let is_year = |text: &str| text.parse::<u32>().is_ok_and(|number| (2000..2100).contains(&number));
    let is_title = words.any(&[Title]) || words.0.iter().any(|word| is_year(&word.text));
    let could_be_person =
        is_proper_name(line) && (!words.are_all_known() || words.0.len() == 1 && !words.any(&[Sense::Team]));
    let may_be_title = words.any(&[TitleOrName, Group, Name, Sense::Team]) && !could_be_person;
    let counts_people =
        line.starts_with(|c: char| c.is_ascii_digit()) && !line.contains(['.', ')']) && words.only(&[Child, Person]);
    let (is_long, has_prose) = (words.0.len() > 2, words.any(&[Prose]));
    let is_sentence =
        if line.contains('!') { is_long || has_prose } else { is_long && has_prose && !is_proper_name(line) };
    is_title || may_be_title || counts_people || is_sentence || words.0.len() > 8 || unlisted(line).contains(':')
}

/// The label without the word "team" or any decoration, and whether it had that word.
fn bare_label(cell: &str) -> (Words, bool) {
    let Words(mut words) = Words::before_brackets(cell);
    let means_team = |word: &Word| word.means(&[Sense::Team]) && !word.means(&[AlsoName]);
    let says_team = words.iter().any(means_team);
    words.retain(|word| !means_team(word) && word.text != "the");
    (Words(words), says_team)
}

/// The team that a cell names, by its name in this game or by its colour.
pub fn team(cell: &str, known: &Known) -> Option<Team> {
    let (label, _) = bare_label(cell);
    let by_name =
        known.teams.teams().iter().find(|team| known.teams[*team].iter().any(|name| bare_label(name).0 == label));
    let by_colour = || match &label.0[..] {
        [word] if word.means(&[Red]) => Some(Team::Red),
        [word] if word.means(&[Blue]) => Some(Team::Blue),
        _ => None,
    };
    by_name.or_else(by_colour).filter(|_| !label.0.is_empty())
}

/// Names one of this game's teams, or any other in the form "Team Lions".
pub fn is_team_label(cell: &str, known: &Known) -> bool {
    let (label, says_team) = bare_label(cell);
    let is_heading = label.any(&[Title, TitleOrName, Name, Child, Person, Staff, Colour]);
    team(cell, known).is_some() || says_team && label.0.len() == 1 && !is_heading
}

/// Equal for two ways of writing one label.
pub fn label_key(label: &str) -> Words {
    bare_label(label).0
}

/// "None", "n/a".
pub fn is_nobody(cell: &str) -> bool {
    let letters: String = cell.chars().filter(|c| c.is_alphanumeric()).collect();
    // Na and No are names too, when they are written as names.
    let is_name = letters.len() == 2 && letters == cell && letters != "No" && !letters.chars().all(char::is_uppercase);
    matches!(&Words::of(&letters).0[..], [word] if word.means(&[Sense::Nobody])) && !is_name
}
