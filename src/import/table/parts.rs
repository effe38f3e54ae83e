//! Picks the sheets, and then the sections, that list the children.

use super::sections::Section;
use crate::import::Reason;
use crate::import::question::{Choice, Interview, MOST_CHOICES, Subject, Topic};
use crate::import::row::{Cells, width};
use crate::import::text::{Standing, could_be_name, is_full_name, is_proper_name, name_in};

pub fn choose(sections: &mut [Section], interview: &mut Interview) {
    choose_among(sections, Topic::Sheet, interview);
    // With several sheets chosen, the leader or the sheets' names have already said that all is wanted.
    let sheets: Vec<_> = sections.iter().filter(|section| section.has_list()).map(|section| section.sheet).collect();
    if sheets.first() == sheets.last() {
        choose_among(sections, Topic::Section, interview);
    }
}

fn choose_among(sections: &mut [Section], topic: Topic, interview: &mut Interview) {
    let by_sheet = topic == Topic::Sheet;
    let mut listed: Vec<&mut Section> = sections.iter_mut().filter(|section| section.has_list()).collect();
    let parts = listed.chunk_by_mut(|one, next| by_sheet && one.sheet == next.sheet);
    // A sheet of single words beside one of names is a shopping list, but such a section is children known by first names.
    let is_name = if by_sheet { is_full_name } else { is_proper_name };
    let parts = parts.map(|part| (part.iter().find_map(|section| choice_of(section, by_sheet, is_name)), part));
    let (mut rivals, mut others): (Vec<_>, Vec<_>) = parts.partition(|(choice, _)| choice.is_some());
    if rivals.is_empty() {
        return;
    }
    if rivals.len() > 1 && (by_sheet || rivals.len() <= MOST_CHOICES) {
        let announced: Vec<bool> = rivals.iter().map(|(_, part)| part[0].standing != Standing::Unsaid).collect();
        let (is_sure, all) = (!announced.contains(&false), rivals.len());
        let guess = if by_sheet && !is_sure { announced.iter().position(|&is| is).unwrap_or(0) } else { all };
        let choices = Choice::with_all(rivals.iter().filter_map(|(choice, _)| choice.clone()).collect());
        let taken = interview.ask(topic, choices, guess, is_sure);
        if taken != all {
            rivals.remove(taken);
            others.append(&mut rivals);
        }
    }
    for section in others.into_iter().flat_map(|(_, part)| part) {
        section.standing = Standing::Out(if by_sheet { Reason::OtherSheet } else { Reason::OtherSection });
    }
}

/// `None` if no column of the section has names. Under a heading or a label that promises names, any few words will do.
fn choice_of(section: &Section, by_sheet: bool, is_name: fn(&str) -> bool) -> Option<Choice> {
    let is_promised = section.headings.promise_names() || section.standing != Standing::Unsaid;
    let columns = (0..width(section.body.iter().copied())).rev();
    let columns =
        columns.map(|column| (section.headings.meaning(column), Cells::of(section.body.iter().copied(), column)));
    let named = columns.filter(|(_, cells)| cells.mostly(if is_promised { could_be_name } else { is_name }));
    let (_, cells) = named.max_by_key(|(heading, _)| (heading.has_names(), heading.whose))?;
    let subject = match if by_sheet { section.sheet.1 } else { section.label } {
        Some(name) => Subject::Named(name.trim_end_matches(':').into()),
        None => Subject::FromRow(section.body[0].number),
    };
    Some(Choice::new(subject, cells.0.into_iter().map(name_in)))
}
