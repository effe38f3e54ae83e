//! The commands that settle an item on the review list, each with what it would do to the score.

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::t;
use crate::field::{Claim, Count, Ledger, Report, RoundScore, Tally, WhichFlag};
use crate::game::{Action, ControlAction, Game, LateBatch, ReportAction, Round};
use crate::rules::{ByTeam, CardId, Role, Team};
use crate::view::wording::describe_worth;

#[derive(Clone, Serialize, ToSchema)]
pub struct Remedy {
    label: String,
    /// What it does to the score, in words.
    effect: String,
    /// The points that it adds for each team.
    worth: ByTeam<i64>,
    /// Always one, to be sent with a new `id`. Sent again, it does nothing.
    commands: [RemedyCommand; 1],
}

#[derive(Clone, Serialize, ToSchema)]
struct RemedyCommand {
    round: u32,
    settles: String,
    #[serde(flatten)]
    action: Action,
}

impl Remedy {
    /// Only the leader can reopen a round or add one.
    pub fn needs_leader(&self) -> bool {
        let [command] = &self.commands;
        matches!(command.action, Action::Control(ControlAction::ReopenRound { .. } | ControlAction::AddRound))
    }
}

/// Makes the remedies for one item. Each method takes the label for the remedy's button.
#[derive(Clone, Copy)]
pub struct Remedies<'a> {
    pub game: &'a Game,
    pub round: &'a Round,
    /// The id of the item.
    pub item: &'a str,
}

impl Remedies<'_> {
    pub fn dismiss(&self, label: String) -> Remedy {
        self.remedy(label, ControlAction::Dismiss { item: self.item.into() }, self.round.score())
    }

    pub fn void(&self, label: String, report: &Report) -> Remedy {
        let action = ControlAction::Void { report: report.id.clone(), withdraw: false };
        self.changing(label, action, &self.round.ledger.without(report))
    }

    pub fn restore(&self, label: String, report: &Report) -> Remedy {
        let ledger = self.round.ledger.with(self.round.as_restored(report).as_ref().unwrap_or(report));
        self.changing(label, ControlAction::Restore { report: report.id.clone() }, &ledger)
    }

    pub fn recount(&self, label: String, team: Team, count: Count) -> Remedy {
        let ledger = self.ledger_with(Claim::Count { team, count: count.clone() });
        self.changing(label, ReportAction::Count { team, count }, &ledger)
    }

    pub fn grant_flag(&self, label: String, team: Team, which: WhichFlag) -> Remedy {
        self.changing(label, ReportAction::Flag { team, which }, &self.ledger_with(Claim::Flag { team, which }))
    }

    pub fn strike_flag(&self, label: String, team: Team) -> Remedy {
        let round = self.round;
        let mut hauls = round.score().hauls.clone();
        hauls[team] = hauls[team].clone().with_flags(0, &round.terms());
        self.remedy(label, ControlAction::StrikeFlag { team }, &round.tally().score_with(hauls, &round.rules))
    }

    pub fn uphold(&self, label: String, team: Team, tag: &Report) -> Remedy {
        let ledger = self.ledger_with(Claim::Uphold { team, tag: tag.id.clone() });
        self.changing(label, ReportAction::Uphold { team, tag: tag.id.clone() }, &ledger)
    }

    /// Gives a team one more of a card: on its pile, or in its count if an official has made one.
    pub fn add_card(&self, label: String, team: Team, card: &CardId) -> Remedy {
        match self.round.tally().sides[team].count.as_ref().and_then(Report::count).cloned() {
            None => {
                let ledger = self.ledger_with(Claim::HandIn { team, card: card.clone() });
                self.changing(label, ReportAction::HandIn { team, card: card.clone() }, &ledger)
            }
            Some(mut count) => {
                *count.cards.entry(card.clone()).or_default() += 1;
                self.recount(label, team, count)
            }
        }
    }

    pub fn accept_late(&self, label: String, batch: &LateBatch) -> Remedy {
        let score = batch.score_if_accepted(self.game.latest.just_after());
        self.remedy(label, ControlAction::AcceptLate { item: self.item.into() }, &score)
    }

    /// Reopening a round sets its counts aside, so the score goes back to what was reported.
    pub fn reopen(&self, label: String) -> Remedy {
        let counts = self.round.ledger.standing().iter().filter(|report| report.count().is_some());
        let ledger = counts.fold(self.round.ledger.clone(), |ledger, count| ledger.without(count));
        self.changing(label, ControlAction::ReopenRound { undo_ending: false, remaining_ms: None }, &ledger)
    }

    pub fn add_round(&self, label: String) -> Remedy {
        self.remedy(label, ControlAction::AddRound, self.round.score())
    }

    /// The round's ledger if an official said this now.
    fn ledger_with(&self, claim: Claim) -> Ledger {
        let id = String::from("remedy").try_into().expect("that is an id");
        self.round.ledger.with(&Report {
            id,
            at: self.game.latest.just_after(),
            by: Role::Leader,
            device: None,
            held: false,
            correction: false,
            claim,
        })
    }

    /// A remedy that leaves the round with this ledger.
    fn changing(&self, label: String, action: impl Into<Action>, ledger: &Ledger) -> Remedy {
        self.remedy(label, action, &Tally::of(ledger.standing(), &self.round.terms()).score)
    }

    fn remedy(&self, label: String, action: impl Into<Action>, after: &RoundScore) -> Remedy {
        let text = self.game.text();
        Remedy {
            label,
            effect: self.effect(after).unwrap_or_else(|| text.get("remedy-effect-none")),
            worth: after.gain_over(self.round.score()),
            commands: [RemedyCommand { round: self.round.number, settles: self.item.into(), action: action.into() }],
        }
    }

    /// `None` if the score would be the same.
    fn effect(&self, after: &RoundScore) -> Option<String> {
        let text = self.game.text();
        let gain = after.gain_over(self.round.score());
        let worth = describe_worth(self.game, &gain);
        match after.outright {
            outright if outright == self.round.score().outright => gain.any().then_some(worth),
            Some(team) => Some(t!(text, "remedy-effect-wins", worth = worth, team = self.game.team_name(team))),
            None => Some(t!(text, "remedy-effect-no-winner", worth = worth)),
        }
    }
}
