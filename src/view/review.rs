//! The review list as plain sentences, each with the commands that would put it right.

use serde::Serialize;
use utoipa::ToSchema;

use super::wording::{describe, describe_haul, describe_worth, role_name};
use crate::field::{Claim, Count, Doubt, Ledger, Report, RoundScore, Tally};
use crate::game::{Action, Concern, Game, LateBatch, LeftOut, Round};
use crate::rules::{ByTeam, Role, Team, clock_face, numeral, plural};

/// Nobody works through more at a sitting, and the rest follow as these are settled.
const MOST_SHOWN: usize = 100;

#[derive(Serialize, ToSchema)]
pub struct ReviewItem {
    id: String,
    /// For late reports, each follows on a line of its own.
    text: String,
    /// The last leaves the score as it is.
    remedies: Vec<Remedy>,
}

#[derive(Serialize, ToSchema)]
struct Remedy {
    label: String,
    /// What it does to the score, in words.
    effect: String,
    /// The points that it adds for each team.
    worth: ByTeam<i64>,
    /// Always one, to be sent with a new `id`. Sent again, it does nothing.
    commands: [RemedyCommand; 1],
}

#[derive(Serialize, ToSchema)]
struct RemedyCommand {
    round: u32,
    settles: String,
    #[serde(flatten)]
    action: Action,
}

impl ReviewItem {
    pub fn list(game: &Game, viewer: Role) -> Vec<ReviewItem> {
        let item = |concern: Concern| {
            let round = if let Concern::Late { round, .. } = concern { round } else { &game.round };
            let writer = Writer { game, round, id: concern.id(game.round.number) };
            let (text, mut remedies, leave) = writer.explain(&concern, viewer);
            remedies.push(writer.remedy(leave, Action::Dismiss { item: writer.id.clone() }, round.accepted_score()));
            ReviewItem { id: writer.id, text, remedies }
        };
        game.review().take(MOST_SHOWN).map(item).collect()
    }
}

/// A sentence, its remedies, and the words for leaving things as they are.
type Explanation = (String, Vec<Remedy>, &'static str);

/// Puts one item into words.
struct Writer<'a> {
    game: &'a Game,
    round: &'a Round,
    id: String,
}

impl Writer<'_> {
    fn explain(&self, concern: &Concern, viewer: Role) -> Explanation {
        let (game, round) = (self.game, self.round);
        match concern {
            Concern::Doubt(doubt) => self.doubt(doubt),
            Concern::CountDiffers { team, count } => {
                let who = if count.by.is_official() { role_name(game, count.by) } else { game.team_name(*team).into() };
                let (own, scored) = (describe_haul(&round.haul_by(count)), describe_haul(&round.score().hauls[*team]));
                let text = format!("{who} counted {own}. The score has {scored}.");
                let accept = count.count().map(|count| self.recount("Accept their count", *team, count.clone()));
                (text, accept.into_iter().collect(), "Keep the score")
            }
            Concern::LeftOut(left_out) => self.left_out(left_out),
            Concern::Lowered { lowering, report } => {
                let (who, team) = (role_name(game, lowering.by), game.team_name(lowering.team));
                let (said, points) = (self.said(report), numeral(lowering.points));
                if lowering.undone {
                    let text = format!("{who} undid {said}, which took {points} from {team}.");
                    (text, vec![self.restore("Count it again", report)], "Leave it undone")
                } else {
                    let text =
                        format!("{who} sent {said}, dated before other reports, which took {points} from {team}.");
                    (text, vec![self.void("Undo it", report)], "Keep it")
                }
            }
            Concern::EndingUndone { report, .. } => {
                let what = report.map_or_else(|| "What ended the round".into(), |report| self.said(report));
                let ask = if viewer == Role::Leader { "" } else { " The leader can reopen it." };
                let reopen = (viewer == Role::Leader).then(|| {
                    let counts = round.ledger.standing().iter().filter(|report| report.count().is_some());
                    let ledger = counts.fold(round.ledger.clone(), |ledger, count| ledger.without(count));
                    self.changing("Reopen the round", Action::ReopenRound { undo_ending: false }, &ledger)
                });
                let remedies = reopen.into_iter().chain(report.map(|report| self.restore("It did happen", report)));
                (
                    format!("{what} was undone, and the round is still over.{ask}"),
                    remedies.collect(),
                    "Leave the round over",
                )
            }
            Concern::Rejected { rejected, repeats } => {
                let (who, report) = (role_name(game, rejected.by), rejected.report.as_ref());
                let said = report.map(|report| format!(" {}", self.said(report))).unwrap_or_default();
                let warning = repeats.map(|other| {
                    format!(" The new phone has already reported {}, so this may count twice.", self.said(other))
                });
                let text = format!(
                    "{who}: a report{said} was refused. {}{}",
                    rejected.refusal.message,
                    warning.unwrap_or_default()
                );
                (
                    text,
                    report.map(|report| self.restore("Count it anyway", report)).into_iter().collect(),
                    "Leave it out",
                )
            }
            Concern::Late { batch, .. } => self.late(batch),
        }
    }

    fn doubt(&self, doubt: &Doubt) -> Explanation {
        let (game, round) = (self.game, self.round);
        let said = |report| self.said(report);
        match *doubt {
            Doubt::Twins { first, second } => {
                let text = format!("Two phones reported {}, {} apart.", said(second), clock_face(second.at - first.at));
                (text, vec![self.void("It happened once", second)], "It happened twice")
            }
            Doubt::QuickDeals { first, second } => {
                let text = format!("Two deals came within 5 seconds: {}, then {}.", said(first), said(second));
                (text, vec![self.void("Undo the first", first), self.void("Undo the second", second)], "Keep both")
            }
            Doubt::DealAfterWhistle(deal) => (
                format!("A card was dealt after the whistle: {}.", said(deal)),
                vec![self.void("Undo it", deal)],
                "Keep it",
            ),
            Doubt::Contradicted { tag, swap } => {
                let text =
                    format!("A referee saw {}, but the loser still had a card later: {}.", said(tag), said(swap));
                (text, vec![self.void("Undo the tag", tag), self.void("Undo the swap", swap)], "Keep both")
            }
            Doubt::CardsDiffer { team, tag, base, paired: true } => {
                let text =
                    format!("A referee saw {}, but the base says {}. The base’s card scores.", said(tag), said(base));
                let ledger = self.ledger_with(Claim::Uphold { team, tag: tag.id.clone() });
                let uphold =
                    self.changing("The referee is right", Action::Uphold { team, tag: tag.id.clone() }, &ledger);
                (text, vec![uphold], "The base is right")
            }
            Doubt::CardsDiffer { tag, base, .. } => {
                let text = format!("A referee saw {}, just after the base said {}. Both score.", said(tag), said(base));
                (text, vec![self.void("It was one loss", tag)], "It was two losses")
            }
            Doubt::BothFlags => {
                let only = |team: Team| {
                    let mut hauls = round.score().hauls.clone();
                    let other = &mut hauls[team.opponent()];
                    (other.flag, other.flag_points) = (false, 0);
                    let label = format!("Only {} took it", game.team_name(team));
                    self.remedy(
                        &label,
                        Action::StrikeFlag { team: team.opponent() },
                        &round.tally().score_with(hauls, &round.rules),
                    )
                };
                ("Both teams claim a flag.".into(), Team::BOTH.map(only).into(), "Both took one")
            }
            Doubt::Late(report) => {
                let after = round.whistle().map_or(0, |(whistle, _)| report.at - whistle);
                let text = format!("{} was reported {} after the whistle.", said(report), clock_face(after));
                (text, vec![self.void("Too late: undo it", report)], "It was in time")
            }
            Doubt::CountNeeded(team) => {
                let (base, takers) = (game.team_name(team), game.team_name(team.opponent()));
                let text = format!("{base} stopped tracking cards, so the cards that {takers} took need counting.");
                (text, Vec::new(), "Go by the reports")
            }
            Doubt::OutOfPlay { team, card, .. } => {
                let (team, card) = (game.team_name(team), round.rules.card_name(card));
                (
                    format!("{team} has no {card} in play, since its holder left. Have it dealt to someone else."),
                    Vec::new(),
                    "Play on without it",
                )
            }
        }
    }

    fn left_out(&self, LeftOut { team, count, amended, .. }: &LeftOut) -> Explanation {
        let (rules, counted) = (&self.round.rules, &self.round.score().hauls[*team]);
        let cards =
            rules.cards.iter().map(|card| (&*card.name, counted.cards.get(&card.id), amended.cards.get(&card.id)));
        let mut changes: Vec<String> = cards
            .filter(|(_, counted, amended)| counted != amended)
            .map(|(name, counted, amended)| {
                format!("{name}: {} counted, {} reported", counted.unwrap_or(&0), amended.unwrap_or(&0))
            })
            .collect();
        if counted.unsorted != amended.unsorted {
            changes.push(format!("Cards: {} counted, {} reported", counted.size(), amended.size()));
        }
        if counted.flag != amended.flag {
            changes.push(
                if amended.flag {
                    "The flag: reported, and not counted"
                } else {
                    "The flag: counted, and since undone"
                }
                .into(),
            );
        }
        let text =
            format!("Reports have changed since the count for {}.\n{}", self.game.team_name(*team), changes.join("\n"));
        let flag = count.count().and_then(|count| count.flag).map(|_| amended.flag);
        let recount = Count { cards: amended.cards.clone(), unsorted: amended.unsorted, flag };
        (text, vec![self.recount("Change the count", *team, recount)], "Keep the count")
    }

    fn late(&self, batch: &LateBatch) -> Explanation {
        let (game, round) = (self.game, self.round);
        let source = if batch.replaced { " from a replaced phone" } else { "" };
        let arrived =
            format!("{}{source} came after round {} was closed", plural(batch.lines.len(), "report"), round.number);
        let changes = batch.worth != ByTeam::default() || batch.score.outright != round.outright();
        let mut lines = vec![match changes {
            true => format!("{arrived}, worth {}.", self.effect(&batch.score)),
            false => format!("{arrived}. The score would be the same."),
        }];
        lines.extend(batch.lines.iter().map_while(|line| {
            let worth = match line.worth? {
                _ if line.repeats => "left out, since the new phone has already reported it".into(),
                worth => describe_worth(game, &worth),
            };
            Some(format!("{}: {} ({worth})", role_name(game, line.report.by), describe(game, round, &line.report)))
        }));
        let unlisted = batch.lines.len() + 1 - lines.len();
        lines.extend((unlisted > 0).then(|| format!("{unlisted} more are listed under round {}.", round.number)));
        let accept = changes
            .then(|| self.remedy("Adjust the score", Action::AcceptLate { item: self.id.clone() }, &batch.score));
        (lines.join("\n"), accept.into_iter().collect(), if changes { "Leave it" } else { "Fine" })
    }

    fn said(&self, report: &Report) -> String {
        format!("“{}”", describe(self.game, self.round, report))
    }

    fn void(&self, label: &str, report: &Report) -> Remedy {
        let action = Action::Void { report: report.id.clone(), withdraw: false };
        self.changing(label, action, &self.round.ledger.without(report))
    }

    fn restore(&self, label: &str, report: &Report) -> Remedy {
        let ledger = self.round.ledger.with(self.round.as_restored(report).as_ref().unwrap_or(report));
        self.changing(label, Action::Restore { report: report.id.clone() }, &ledger)
    }

    fn recount(&self, label: &str, team: Team, count: Count) -> Remedy {
        let Count { cards, unsorted, flag } = count.clone();
        self.changing(
            label,
            Action::Count { team, cards, unsorted, flag },
            &self.ledger_with(Claim::Count { team, count }),
        )
    }

    /// The round's ledger if an official said this now.
    fn ledger_with(&self, claim: Claim) -> Ledger {
        let id = String::from("remedy").try_into().expect("that is an id");
        self.round.ledger.with(&Report { id, at: self.game.latest.just_after(), by: Role::Leader, device: None, claim })
    }

    /// A remedy that leaves the round with this ledger.
    fn changing(&self, label: &str, action: Action, ledger: &Ledger) -> Remedy {
        self.remedy(label, action, &Tally::of(ledger.standing(), &self.round.terms()).score)
    }

    fn remedy(&self, label: &str, action: Action, after: &RoundScore) -> Remedy {
        let worth = after.gain_over(self.round.accepted_score());
        let is_same = worth == ByTeam::default() && after.outright == self.round.outright();
        Remedy {
            label: label.into(),
            effect: if is_same { "No change to the score".into() } else { self.effect(after) },
            worth,
            commands: [RemedyCommand { round: self.round.number, settles: self.id.clone(), action }],
        }
    }

    fn effect(&self, after: &RoundScore) -> String {
        let points = describe_worth(self.game, &after.gain_over(self.round.accepted_score()));
        match after.outright {
            outright if outright == self.round.outright() => points,
            Some(team) => format!("{points}, and {} wins the round", self.game.team_name(team)),
            None => format!("{points}, and nobody wins the round outright"),
        }
    }
}
