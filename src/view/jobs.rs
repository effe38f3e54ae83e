//! The helpers' jobs in words, for the pages and for paper.

use std::cmp::Ordering;

use crate::catalogue::t;
use crate::game::{Game, Mode};
use crate::rules::{Dealing, OnLoss, Role};

/// A job in three sentences. Empty for the leader and the scoreboard.
pub fn job_card(game: &Game, role: Role) -> Vec<String> {
    let text = game.text();
    let play = match (game.rules().on_loss, game.options.cardless) {
        (OnLoss::Jail, _) => "jail",
        (OnLoss::NewCard | OnLoss::Life, true) => "cardless",
        (OnLoss::NewCard, false) if game.rules().dealing == Dealing::Random => "drawn",
        (OnLoss::NewCard | OnLoss::Life, false) => "cards",
    };
    let cardless = game.options.cardless;
    let flag = game.round().and_then(|round| round.plan.flag_points);
    let flag_duty = flag.map(|_| match game.rules().flags {
        1 => format!(" {}", text.get("job-captain-flag")),
        flags => format!(" {}", t!(text, "job-captain-flags", flags = flags)),
    });
    match (role, game.mode()) {
        (Role::Leader | Role::Scoreboard, _) => Vec::new(),
        (Role::Captain(_), Mode::Floor) => {
            vec![text.get("job-floor-before"), text.get("job-floor-during"), text.get("job-floor-after")]
        }
        (Role::Referee | Role::Scorekeeper, Mode::Floor) => vec![text.get("job-floor-official")],
        (Role::Captain(_), Mode::Field) => vec![
            t!(text, "job-captain-before", cardless = cardless) + &flag_duty.unwrap_or_default(),
            t!(text, "job-captain-during", play = play),
            t!(text, "job-captain-after", play = if cardless { "cardless" } else { play }),
        ],
        (Role::Referee, Mode::Field) => vec![
            text.get("job-referee-where"),
            t!(text, "job-referee-tag", cardless = cardless),
            t!(text, "job-referee-missed", cardless = cardless),
        ],
        (Role::Scorekeeper, Mode::Field) => vec![
            text.get("job-scorekeeper-where"),
            t!(text, "job-scorekeeper-count", cardless = cardless),
            text.get("job-scorekeeper-review"),
        ],
    }
}

/// Which jobs to give to the adults who help.
pub fn jobs_to_fill(game: &Game) -> String {
    let (text, teams) = (game.text(), game.teams().count() as u32);
    let helpers = game.evening.map_or(teams, |evening| evening.helpers);
    match helpers.cmp(&teams) {
        _ if game.mode() == Mode::Floor => text.get("evening-jobs-floor"),
        _ if helpers == 0 => text.get("evening-jobs-none"),
        Ordering::Less => text.get("evening-jobs-few"),
        Ordering::Equal => text.get("evening-jobs-enough"),
        Ordering::Greater => text.get("evening-jobs-spare"),
    }
}
