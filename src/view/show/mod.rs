//! The slides that the leader steps through on the scoreboard: the teams, the briefing, a round's reveal, and the finale.

mod awards;
mod briefing;
mod chart;
mod line_up;
mod race;
mod reveal;
#[cfg(test)]
mod tests;
mod topics;

use serde::Serialize;
use utoipa::ToSchema;

pub use awards::{Award, awards};
pub use briefing::{Face, notes, worth_in_words};
pub use chart::Chart;
use line_up::LineUp;
use race::Race;
use topics::OwnBriefing;
pub use topics::{Topic, topics};

use crate::catalogue::t;
use crate::field::EndedBy;
use crate::game::{Ending, Game, Programme, Showing};
use crate::rules::{ByTeam, CardId, Moment, Outcome, Team, Victor};

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Slide<'a> {
    Teams(LineUp<'a>),

    Topic(Topic),
    /// Many cards, by name and worth.
    Ladder {
        title: String,
        note: String,
        /// What the scoreboard writes over it.
        heading: String,
        cards: Vec<Face<'a>>,
    },
    /// A few cards, each with its rules.
    Cards {
        title: String,
        heading: String,
        cards: Vec<Face<'a>>,
        #[serde(skip)]
        late: Option<&'a CardId>,
    },
    Quiz {
        verb: String,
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
        totals_estimate: ByTeam<bool>,
        winner_estimate: bool,
        /// With this round, even before it is confirmed.
        rounds_won: ByTeam<usize>,
        rounds_won_estimate: bool,
    },
    Race(Race<'a>),

    Drumroll,
    Winner {
        totals: ByTeam<i64>,
        rounds_won: ByTeam<usize>,
        totals_estimate: ByTeam<bool>,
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
    what: String,
    points: i64,
}

fn slides(game: &Game, programme: Programme) -> Vec<Slide<'_>> {
    match programme {
        Programme::Live => Vec::new(),
        Programme::Teams => LineUp::pages(game).into_iter().map(Slide::Teams).collect(),
        Programme::ShortBriefing => briefing::short_slides(game),
        Programme::Briefing => briefing::slides(game),
        Programme::Race => reveal::race_slides(game),
        Programme::Reveal => reveal::round_slides(game),
        Programme::Finale => reveal::finale_slides(game),
    }
}

pub fn slide_count(game: &Game, programme: Programme) -> usize {
    slides(game, programme).len()
}

impl<'a> Slide<'a> {
    pub fn showing(game: &'a Game, now: Moment) -> Option<Self> {
        let Showing { screen, step } = game.screen.showing;
        let mut slide = slides(game, screen).into_iter().take(usize::from(step) + 1).next_back()?;
        if let Slide::Race(race) = &mut slide {
            race.age_ms = (now - game.screen.shown_at).max(0);
        }
        Some(slide)
    }

    fn late_card(&self) -> Option<&'a CardId> {
        if let Slide::Cards { late, .. } = self { *late } else { None }
    }

    /// For the leader's list. It gives no result away, since that screen can be seen too.
    fn title(&self, game: &Game) -> String {
        let text = game.text();
        match self {
            Slide::Teams(LineUp { page, pages, .. }) => t!(text, "slide-teams", page = page, pages = pages),
            Slide::Topic(Topic { title, .. }) | Slide::Ladder { title, .. } | Slide::Cards { title, .. } => {
                title.clone()
            }
            Slide::Quiz { tagger, tagged, answer: None, .. } => {
                t!(text, "slide-quiz", tagger = tagger.name, tagged = tagged.name)
            }
            Slide::Quiz { .. } => text.get("slide-answer"),
            Slide::Ended { round, .. } => t!(text, "slide-ended", round = round),
            Slide::Haul { team, .. } => {
                t!(text, "slide-haul", jail = game.rules().has_jail(), team = game.team_name(*team))
            }
            Slide::Extras { .. } => text.get("slide-extras"),
            Slide::Totals { .. } => text.get("slide-totals"),
            Slide::Race(Race { round, .. }) => t!(text, "slide-race", round = round),
            Slide::Drumroll => text.get("slide-drumroll"),
            Slide::Winner { .. } => text.get("slide-winner"),
            Slide::Chart(_) => text.get("slide-chart"),
            Slide::Awards { awards } => {
                t!(text, "slide-awards", names = awards.iter().map(|award| &award.name).collect::<Vec<_>>())
            }
        }
    }
}

/// Both briefings, for a phone to keep and to show when it is out of range.
#[derive(Serialize, ToSchema)]
pub struct Briefings<'a> {
    short_briefing: Vec<TitledSlide<'a>>,
    briefing: Vec<TitledSlide<'a>>,
}

#[derive(Serialize, ToSchema)]
struct TitledSlide<'a> {
    title: String,
    /// The surprise card that it explains.
    late_card: Option<&'a CardId>,
    slide: Slide<'a>,
}

impl<'a> Briefings<'a> {
    pub fn of(game: &'a Game) -> Self {
        let titled = |programme| {
            slides(game, programme)
                .into_iter()
                .map(|slide| TitledSlide { title: slide.title(game), late_card: slide.late_card(), slide })
                .collect()
        };
        Briefings { short_briefing: titled(Programme::ShortBriefing), briefing: titled(Programme::Briefing) }
    }
}

/// What the leader needs to run the show.
#[derive(Serialize, ToSchema)]
pub struct Cue<'a> {
    #[serde(flatten)]
    showing: Showing,
    titles: Vec<String>,
    /// The one that is up, for a leader who has no projector.
    slide: Option<Slide<'a>>,
    /// The full briefing's slide for each late card of the round that is being set up.
    to_explain: Vec<(CardId, usize)>,
    briefing: OwnBriefing,
    /// Each programme that has been up.
    shown_before: Vec<Programme>,
}

impl<'a> Cue<'a> {
    pub fn of(game: &'a Game) -> Self {
        let programme = slides(game, game.screen.showing.screen);
        let titles: Vec<String> = programme.iter().map(|slide| slide.title(game)).collect();
        let step = game.screen.showing.step.min(titles.len().saturating_sub(1) as u16);
        let planned = game
            .round()
            .filter(|round| round.clock().started.is_none())
            .map_or(&[][..], |round| &round.plan.late_cards);
        let briefing = if planned.is_empty() { Vec::new() } else { briefing::slides(game) };
        let to_explain = briefing
            .iter()
            .enumerate()
            .filter_map(|(step, slide)| Some((slide.late_card().filter(|card| planned.contains(card))?.clone(), step)));
        Cue {
            showing: Showing { step, ..game.screen.showing },
            titles,
            slide: programme.into_iter().nth(step.into()),
            to_explain: to_explain.collect(),
            briefing: OwnBriefing::of(game),
            shown_before: game.screen.shown_before.iter().copied().collect(),
        }
    }
}
