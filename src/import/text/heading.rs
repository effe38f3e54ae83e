//! What a column's heading says, read as a whole: "Parent's name" and "School name" do not head the children's names.

use super::vocabulary::Sense::{self, *};
use super::vocabulary::Words;

const NAME_WORDS: &[Sense] = &[Name, FirstName, LastName];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Holds {
    WholeNames,
    FirstNames,
    LastNames,
    Teams,
    Groups,
    Details,
    #[default]
    Unknown,
}

/// Whose names a column has, from the least likely to be the children's to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whose {
    Adults,
    /// "Your name", or a heading that speaks of both adults and children.
    Vague,
    #[default]
    Unsaid,
    Children,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Heading {
    pub holds: Holds,
    pub whose: Whose,
    /// Every word of it is known.
    pub is_clear: bool,
    /// It has a word for "name", so it is unlikely to be a child's answer, as "Member" could be.
    pub says_name: bool,
    /// "Second child", "Name 2".
    pub is_further: bool,
    /// "Children's names".
    pub is_plural: bool,
}

impl Heading {
    pub fn of(text: &str) -> Heading {
        let (words, with_remark) = (Words::without_remarks(text), Words::of(text));
        // In "Contact 1 - First name", what follows the dash is no remark.
        let words = if words.any(NAME_WORDS) || !text.contains(" - ") { words } else { Words::of(text) };
        Heading {
            holds: holds(&words, text.contains([',', '/', '+'])),
            whose: whose(&words).or_else(|| whose(&with_remark)).unwrap_or_default(),
            is_clear: !words.0.is_empty() && words.are_all_known(),
            says_name: words.any(NAME_WORDS),
            is_further: with_remark.0.iter().any(|word| word.means(&[Further]) || word.is_number() && word.text != "1"),
            is_plural: with_remark.any(&[Plural]) || text.contains("(s)"),
        }
    }

    pub fn has_names(&self) -> bool {
        matches!(self.holds, Holds::WholeNames | Holds::FirstNames | Holds::LastNames)
    }

    pub fn is_known(&self) -> bool {
        self.holds != Holds::Unknown
    }
}

/// Whether the text is nothing but a heading for names, such as "Child's name".
pub fn heads_names(text: &str) -> bool {
    let heading = Heading::of(text);
    heading.says_name && heading.has_names() && heading.is_clear && !text.contains(':')
}

fn whose(words: &Words) -> Option<Whose> {
    match (words.any(&[Parent, Staff]), words.any(&[Child])) {
        (true, true) => Some(Whose::Vague),
        (true, false) => Some(Whose::Adults),
        (false, true) => Some(Whose::Children),
        (false, false) => words.any(&[You]).then_some(Whose::Vague),
    }
}

/// `has_commas` says that the heading may list several things, as "Name, age" does.
fn holds(words: &Words, has_commas: bool) -> Holds {
    let says_name = words.any(NAME_WORDS);
    // Without a word for "name", every word must be known, so that Julia Child is not a heading.
    let says_who = words.are_all_known() && words.any(&[First, Last, Child, Person, Parent, Staff]);
    let is_persons_name = says_name && words.any(&[Child, Person, Parent, Staff, And]);
    if words.any(&[Detail, Age]) && !(says_name && (has_commas || words.any(&[And, Coming]))) {
        Holds::Details
    } else if words.any(&[Team]) && !is_persons_name && !words.any(&[Person]) || words.only(&[Colour]) {
        Holds::Teams
    } else if words.any(&[Group]) && !is_persons_name && (says_name || words.are_all_known()) {
        Holds::Groups
    } else if words.any(&[Colour, Year]) || words.only(&[Coming]) {
        Holds::Details
    } else if (says_name || says_who) && !matches!(&words.0[..], [only] if only.text == "christian") {
        part_of_name(words)
    } else {
        Holds::Unknown
    }
}

fn part_of_name(words: &Words) -> Holds {
    // In "First child's name" and "First surname", it is not the name that is first.
    let is_first = words.0.iter().enumerate().any(|(place, word)| {
        let next = words.0.get(place + 1);
        word.means(&[FirstName]) || word.means(&[First]) && !next.is_some_and(|next| next.means(&[Child, LastName]))
    });
    // "Nom et prénom" and "Name, Vorname" name both parts.
    let has_both =
        words.any(&[And]) && !words.any(&[Detail, Age]) || words.any(&[Name]) && words.any(&[FirstName, LastName]);
    if has_both || is_first == words.any(&[Last, LastName]) {
        Holds::WholeNames
    } else if is_first {
        Holds::FirstNames
    } else {
        Holds::LastNames
    }
}
