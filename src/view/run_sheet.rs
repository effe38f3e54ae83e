//! The leader's page in the printed kit: who does what, and when.

use super::jobs::jobs_to_fill;
use crate::catalogue::t;
use crate::game::{Game, Round};
use crate::rules::Evening;

pub struct RunSheet {
    pub summary: String,
    pub jobs: String,
    pub timetable: Vec<Item>,
    pub each_round: Vec<String>,
}

pub struct Item {
    /// Hours and minutes from the beginning, such as "0:12".
    pub time: String,
    pub what: String,
}

impl RunSheet {
    pub fn of(game: &Game, current: &Round) -> RunSheet {
        let (text, rules, cardless) = (game.text(), game.rules(), game.options.cardless);
        let item = |minutes: u32, what| Item { time: format!("{}:{:02}", minutes / 60, minutes % 60), what };
        let (starts, finale, end) = Evening::timetable(game.rounds_planned, rules.round_minutes);
        let mut timetable = vec![item(0, text.get("run-sheet-opening"))];
        for (round, start) in (1_u32..).zip(starts) {
            let late = rules.late_cards().filter(|(_, unlock)| unlock.rounds.contains(&round));
            let releases =
                late.map(|(card, unlock)| t!(text, "run-sheet-release", card = card, minutes = unlock.last_minutes));
            let sentences: Vec<String> =
                [t!(text, "run-sheet-round", round = round)].into_iter().chain(releases).collect();
            timetable.push(item(start, sentences.join(" ")));
        }
        timetable.extend([item(finale, text.get("run-sheet-finale")), item(end, text.get("run-sheet-end"))]);
        let each_round = [
            Some(t!(text, "run-sheet-deal", cardless = cardless)),
            current.plan.flag_points.map(|_| text.get("run-sheet-flags")),
            Some(text.get("run-sheet-start")),
            Some(text.get("run-sheet-stop")),
            (!cardless).then(|| t!(text, "run-sheet-count", jail = rules.has_jail())),
            Some(text.get("run-sheet-result")),
        ];
        RunSheet {
            summary: t!(text, "topic-aim-length", rounds = game.rounds_planned, minutes = rules.round_minutes),
            jobs: jobs_to_fill(game),
            timetable,
            each_round: each_round.into_iter().flatten().collect(),
        }
    }
}
