//! The slides that the leader steps through on the scoreboard: the briefing, a round's reveal, and the finale.

mod awards;
mod briefing;
mod chart;
mod reveal;
mod topics;

use serde::Serialize;
use utoipa::ToSchema;

pub use awards::{Award, awards};
pub use briefing::{Face, notes};
pub use chart::Chart;
pub use topics::{Topic, topics};

use crate::game::{EndedBy, Ending, Game, Programme, Showing};
use crate::rules::{ByTeam, CardId, Outcome, Team, Victor, listed};

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Slide<'a> {
    Topic(Topic),
    /// Many cards, by name and worth.
    Ladder {
        title: String,
        note: String,
        cards: Vec<Face<'a>>,
    },
    /// A few cards, each with its rules.
    Cards {
        title: String,
        cards: Vec<Face<'a>>,
        #[serde(skip)]
        late: Option<&'a CardId>,
    },
    Quiz {
        verb: &'static str,
        tagger: Face<'a>,
        tagged: Face<'a>,
        answer: Option<Solution>,
    },

    Ended {
        round: u32,
        ended_by: Option<EndedBy>,
        ending: Option<&'a Ending>,
        ending_undone: bool,
    },
    /// `cards` is empty if ranks are not shown.
    Haul {
        team: Team,
        taken: u32,
        points: i64,
        cards: Vec<Taken<'a>>,
        estimate: bool,
    },
    Extras {
        extras: ByTeam<Vec<Extra>>,
    },
    Totals {
        round: u32,
        points: ByTeam<i64>,
        totals: ByTeam<i64>,
        winner: Victor,
        estimate: ByTeam<bool>,
    },

    Drumroll,
    Winner {
        totals: ByTeam<i64>,
        rounds_won: ByTeam<usize>,
    },
    Chart(Chart),
    Awards {
        awards: Vec<Award>,
    },
}

#[derive(Serialize, ToSchema)]
pub struct Solution {
    outcome: Outcome,
    text: String,
}

#[derive(Serialize, ToSchema)]
pub struct Taken<'a> {
    #[serde(flatten)]
    face: Face<'a>,
    count: u32,
}

#[derive(Serialize, ToSchema)]
pub struct Extra {
    what: &'static str,
    points: i64,
}

fn slides(game: &Game, programme: Programme) -> Vec<Slide<'_>> {
    match programme {
        Programme::Live => Vec::new(),
        Programme::Briefing => briefing::slides(game),
        Programme::Reveal => reveal::round_slides(game),
        Programme::Finale => reveal::finale_slides(game),
    }
}

pub fn slide_count(game: &Game, programme: Programme) -> usize {
    slides(game, programme).len()
}

impl<'a> Slide<'a> {
    pub fn showing(game: &'a Game) -> Option<Self> {
        let Showing { screen, step } = game.showing;
        slides(game, screen).into_iter().take(usize::from(step) + 1).next_back()
    }

    /// For the leader's list. It gives no result away, since that screen can be seen too.
    fn title(&self, game: &Game) -> String {
        match self {
            Slide::Topic(Topic { title, .. }) => (*title).into(),
            Slide::Ladder { title, .. } | Slide::Cards { title, .. } => title.clone(),
            Slide::Quiz { tagger, tagged, answer: None, .. } => format!("Quiz: {} or {}?", tagger.name, tagged.name),
            Slide::Quiz { .. } => "The answer".into(),
            Slide::Ended { round, .. } => format!("Why round {round} ended"),
            Slide::Haul { team, .. } => format!("What {} took", game.team_name(*team)),
            Slide::Extras { .. } => "Flag and extras".into(),
            Slide::Totals { .. } => "The totals".into(),
            Slide::Drumroll => "And the winner is…".into(),
            Slide::Winner { .. } => "The winner".into(),
            Slide::Chart(_) => "How the evening went".into(),
            Slide::Awards { awards } => format!("Awards: {}", listed(awards.iter().map(|award| &award.name))),
        }
    }
}

/// What the leader needs to run the show.
#[derive(Serialize, ToSchema)]
pub struct Cue {
    #[serde(flatten)]
    showing: Showing,
    titles: Vec<String>,
    /// The briefing's slide for each late card of the round that is being set up.
    to_explain: Vec<(CardId, usize)>,
}

impl Cue {
    pub fn of(game: &Game) -> Cue {
        let titles: Vec<String> = slides(game, game.showing.screen).iter().map(|slide| slide.title(game)).collect();
        let step = game.showing.step.min(titles.len().saturating_sub(1) as u16);
        let planned = if game.round.started.is_none() { &game.round.plan.late_cards[..] } else { &[] };
        let briefing = if planned.is_empty() { Vec::new() } else { briefing::slides(game) };
        let to_explain = briefing.iter().enumerate().filter_map(|(step, slide)| match slide {
            Slide::Cards { late: Some(card), .. } if planned.contains(card) => Some(((*card).clone(), step)),
            _ => None,
        });
        Cue { showing: Showing { step, ..game.showing }, titles, to_explain: to_explain.collect() }
    }
}
