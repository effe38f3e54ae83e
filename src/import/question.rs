//! The choices that the reader makes, and what the leader says about them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::text::without_contacts;

const MOST_SAMPLES: usize = 3;
/// A question offers no more columns than this. The others can still be chosen by hand.
pub const MOST_CHOICES: usize = 12;

/// In the order that they are asked in, since each answer can change the later questions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = QuestionTopic)]
pub enum Topic {
    FirstRow,
    Blocks,
    Sheet,
    Section,
    Column,
    Coming,
    Adults,
}

/// The place of the leader's choice among each question's.
pub type Answers = BTreeMap<Topic, usize>;

/// What the leader has said about this file.
#[derive(Debug, Clone, Default)]
pub struct Said {
    pub answers: Answers,
    /// Which column is which, in place of what would be worked out.
    pub columns: Option<Vec<Use>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Use {
    Nothing,
    Name,
    FirstName,
    LastName,
    Team,
    /// Names, on the team that heads the column.
    TeamList,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// A sheet, a section or a column, by what the file calls it.
    Named(String),
    /// Counted from 1.
    Column(usize),
    /// The columns that make up a name, or a list of names.
    Columns(Vec<Subject>),
    FromRow(usize),
    All,
    Headings,
    Player,
    /// Leave out the rows that have one of these cells in this column.
    Marked(Vec<String>, Box<Subject>),
    /// Leave out no row.
    Nobody,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub subject: Subject,
    pub samples: Vec<String>,
}

impl Choice {
    pub(super) fn new(subject: Subject, samples: impl IntoIterator<Item = String>) -> Choice {
        let samples = samples.into_iter().map(|sample| without_contacts(&sample)).filter(|sample| !sample.is_empty());
        Choice { subject, samples: samples.take(MOST_SAMPLES).collect() }
    }

    /// Adds a last choice that stands for all of them together, if there are several.
    pub(super) fn with_all(mut choices: Vec<Choice>) -> Vec<Choice> {
        if choices.len() > 1 {
            let samples = choices.iter().filter_map(|choice| choice.samples.first().cloned());
            choices.push(Choice::new(Subject::All, samples));
        }
        choices
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// The leader must choose before the names can be trusted.
    Open,
    /// The file leaves little doubt, but the leader may still choose otherwise.
    Assumed,
    Answered,
}

#[derive(Debug)]
pub struct Question {
    pub topic: Topic,
    pub choices: Vec<Choice>,
    /// The leader's answer, or else the best guess.
    pub taken: usize,
    pub state: State,
}

#[derive(Default)]
pub struct Interview {
    pub said: Said,
    pub questions: Vec<Question>,
}

impl Interview {
    /// Gives the choice to go on with. Only one question is open at a time, as its answer may settle the others.
    pub fn ask(&mut self, topic: Topic, choices: Vec<Choice>, guess: usize, is_sure: bool) -> usize {
        let (taken, state) = match self.said.answers.get(&topic).filter(|&&answer| answer < choices.len()) {
            Some(&answer) => (answer, State::Answered),
            None => (guess, if is_sure { State::Assumed } else { State::Open }),
        };
        if state != State::Open || self.questions.iter().all(|question| question.state != State::Open) {
            self.questions.push(Question { topic, choices, taken, state });
        }
        taken
    }

    /// Asks whether some text is headings or names.
    pub fn ask_if_headings(&mut self, topic: Topic, texts: Vec<&str>, guess: bool, is_sure: bool) -> bool {
        let headings = Choice::new(Subject::Headings, texts.into_iter().map(String::from));
        let names = Choice { subject: Subject::Player, ..headings.clone() };
        self.ask(topic, vec![headings, names], usize::from(!guess), is_sure) == 0
    }
}
