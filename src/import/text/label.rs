//! Text that stands alone and is not a name: a team, a label over a part of the list, a title or a note.

use super::cell::{is_full_name, is_proper_name, name_in, without_remarks};
use super::vocabulary::Sense::{self, *};
use super::vocabulary::{Word, Words};
use crate::import::{Known, Reason};
use crate::rules::Team;

/// What a label says of the names under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// "Playing", "Youth members".
    Children,
    Team,
    /// A patrol or a class.
    Group,
    /// "Friday", or no label at all.
    Unsaid,
    Out(Reason),
}

/// The words that go with those that give a standing: "Waiting list", "Adult members".
const AROUND_STANDING: &[Sense] =
    &[Child, Person, Staff, Parent, Coming, DroppedOut, Waiting, No, And, Name, Title, TitleOrName];

/// For a sheet's name, or a line that is known to be a label.
pub fn standing(label: &str, known: &Known) -> Standing {
    let words = Words::without_remarks(label);
    // A sentence such as "Leaders, please add your scouts:" puts nobody out.
    let is_terse = words.0.len() <= 3 || words.only(AROUND_STANDING);
    let names_adults = words.any(&[Staff]) || words.only(&[Parent, Name]) && words.any(&[Parent]);
    let names_children_too = words.any(&[And]) && words.any(&[Child]);
    if is_team_label(label, known) {
        Standing::Team
    } else if let Some(reason) = why_out(&words).filter(|_| is_terse) {
        Standing::Out(reason)
    } else if is_terse && names_adults && !names_children_too {
        Standing::Out(Reason::Adult)
    } else if words.any(&[Child, Coming]) {
        Standing::Children
    } else if words.any(&[Group]) {
        Standing::Group
    } else {
        Standing::Unsaid
    }
}

fn why_out(words: &Words) -> Option<Reason> {
    if words.any(&[DroppedOut]) || words.any(&[No]) && words.any(&[Coming]) {
        return Some(Reason::DroppedOut);
    }
    words.any(&[Waiting]).then_some(Reason::Waiting)
}

/// Why a cell or a remark such as "Refunded" takes its row out, if it says that and nothing else.
pub fn status(words: &Words) -> Option<Reason> {
    why_out(words).filter(|_| words.only(AROUND_STANDING))
}

/// Whether a line is a label by its words alone. A team's name is not, since a child can be called Blue.
pub fn is_label(line: &str) -> bool {
    let words = Words::without_remarks(line);
    let gives_standing =
        words.any(&[Child, Plural, Staff, Parent, Coming, DroppedOut, Waiting]) && !words.only(&[AlsoName]);
    // "Year 7", "Den 2", "Eagle Patrol".
    let numbers_group = matches!(&words.0[..], [kind, number] if kind.means(&[Group, Year]) && number.is_number());
    let names_group = words.0.len() < 4 && words.any(&[Group]) && !words.any(&[AlsoName, Title, TitleOrName, Name]);
    let says_who = gives_standing && words.only(AROUND_STANDING) && !line.starts_with(char::is_numeric);
    line.trim_end_matches(['*', '_']).ends_with(':') || numbers_group || names_group || says_who
}

/// A word in small letters that sentences have and names do not.
pub fn is_sentence_word(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && Words::of(word).any(&[Prose, Coming])
}

/// "Hi Trevor" or "Kind regards".
pub fn is_courtesy(line: &str) -> bool {
    let words = Words::of(&name_in(line));
    words.any(&[Farewell]) || words.0.first().is_some_and(|word| word.means(&[Greeting]))
}

/// A title, a total or a sentence.
pub fn is_note(line: &str) -> bool {
    let (text, name) = (without_remarks(line), name_in(line));
    let words = Words::of(text.split(',').next().unwrap_or_default());
    let could_be_person =
        is_proper_name(line) && (!words.are_all_known() || words.0.len() == 1 && !words.any(&[Sense::Team]));
    let lists_headings = Words::of(&name).0.iter().filter(|word| word.means(&[Detail, Age, Child])).count() > 1;
    let is_title = lists_headings
        || words.any(&[Title, Name])
        || words.any(&[TitleOrName, Group, Sense::Team]) && !could_be_person;
    let counts_people =
        line.starts_with(char::is_numeric) && !line.contains(['.', ')']) && words.only(&[Child, Person]);
    let length = name.split(' ').count();
    let is_sentence = length > 2 && name.split(' ').any(is_sentence_word)
        || length > 3 && !is_proper_name(line)
        || text.contains('!') && (length > 2 || words.any(&[Prose]));
    is_title || counts_people || is_sentence || is_courtesy(line) || text.contains(':') && !is_full_name(line)
}

/// The label without the word "team" or any decoration, and whether it had that word.
fn bare_label(cell: &str) -> (Words, bool) {
    let Words(mut words) = Words::without_remarks(cell);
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
    let colours = [(Red, Team::Red), (Blue, Team::Blue)];
    let by_colour = || colours.into_iter().find(|(colour, _)| label.0.len() == 1 && label.any(&[*colour]));
    by_name.or_else(|| Some(by_colour()?.1)).filter(|_| !label.0.is_empty())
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
