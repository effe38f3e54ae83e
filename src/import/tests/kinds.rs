//! The kinds of sign-up sheet that forms, club software and chats produce.

use super::*;

const THREE: &str = "Ada Roy, Kim Lee, Sam Fox";

pub const LISTS: &str = include_str!("../../../tests/rosters/lists.txt");

#[test]
fn each_list_gives_its_children_after_just_the_questions_that_it_names() {
    let misread = LISTS.split("\n=== ").skip(1).filter_map(|case| {
        let (about, text) = case.split_once('\n').unwrap();
        let field = |name: &str| about.split(" | ").find_map(|field| field.strip_prefix(name));
        let answer = field("answer ").map(|answer| answer.split_once(':').unwrap());
        let answer =
            answer.map(|(topic, choice)| (serde_json::from_value(topic.into()).unwrap(), choice.parse().unwrap()));
        let first = read(text).unwrap();
        let (asked, guess) = (open_topics(&first), summary(first));
        let draft = answer.map_or_else(|| read(text).unwrap(), |(topic, choice)| answering(text, topic, choice));
        let found = (asked, open_topics(&draft), summary(draft));
        let expected =
            (answer.iter().map(|(topic, _)| *topic).collect(), vec![], field("gives ").unwrap_or(THREE).into());
        (found != expected || field("guesses ").is_some_and(|guessed| guessed != guess))
            .then(|| format!("{about}: {found:?} after guessing {guess}"))
    });
    assert_eq!(misread.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn one_answer_or_choosing_the_columns_brings_everyone_back() {
    let text = "Name,Coming?\nKim Lee,Yes\nSam Fox,No\nAda Roy,No";
    assert_eq!((&*players(text), &*summary(answering(text, Topic::Coming, 0))), ("Kim Lee", THREE));
    let by_hand = Said { columns: Some(vec![Use::Name]), ..Said::default() };
    assert_eq!(summary(read_roster(text.as_bytes(), "uk", &Known::default(), &by_hand).unwrap()), THREE);
}

#[test]
fn each_row_that_is_left_out_has_its_own_reason() {
    let text =
        "Autumn camp 2026\nName,Status\nKim Lee,\nLeo Fry,Cancelled\n,Paid\n#N/A,\nReserves\nEva Orr,\nAdults\nJo Day,";
    let reasons = [
        (1, Reason::Note),
        (4, Reason::DroppedOut),
        (5, Reason::NoName),
        (6, Reason::ErrorCell),
        (8, Reason::Waiting),
        (10, Reason::Adult),
    ];
    assert_eq!(left_out(&read(text).unwrap()), reasons);
}

#[test]
fn a_title_that_could_be_a_child_is_pointed_out() {
    let draft = read("Oak Hill\n1. Kim Lee\n2. Sam Fox").unwrap();
    assert_eq!(warnings(&draft), ["We have left out “Oak Hill” in row 1 (a title or a note)."]);
}
