//! The review list as plain sentences, each with the commands that would put it right.

use serde::Serialize;
use utoipa::ToSchema;

use super::word_refusal;
use super::wording::{clock_face, describe, describe_haul, describe_worth, naming_flag, role_name, sender_name};
use crate::catalogue::{Catalogue, t};
use crate::field::{Claim, Count, Doubt, Ledger, Report, RoundScore, Tally};
use crate::game::{
    Action, Concern, ConcernKind, ControlAction, Game, Item, LateBatch, LeftOut, ReportAction, Round, ScoreChange,
    review_list,
};
use crate::rules::{ByTeam, Role, Team, Teams, Victor};

/// Nobody works through more at a sitting, and the rest follow as these are settled.
const MOST_SHOWN: usize = 100;
/// Each remedy's worth takes a pass over the round, so a huge round shows fewer items: this many, over its reports.
const MOST_WEIGHED: usize = 100_000;
/// An item lists this many of its reports.
const MOST_LINES: usize = 40;

#[derive(Clone, Serialize, ToSchema)]
pub struct ReviewItem {
    id: String,
    kind: ConcernKind,
    /// The round that it is about.
    round: u32,
    /// `sentence` and `details` together, a line each.
    text: String,
    sentence: String,
    /// The reports or cards that it is about, where there are several.
    details: Vec<String>,
    /// The last leaves the score as it is.
    remedies: Vec<Remedy>,
}

#[derive(Clone, Serialize, ToSchema)]
struct Remedy {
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

impl ReviewItem {
    /// Only the leader can reopen a round or add one.
    pub fn shown_to(&self, viewer: Role, text: &Catalogue) -> ReviewItem {
        let mut item = self.clone();
        if viewer != Role::Leader {
            item.remedies.retain(|Remedy { commands: [command], .. }| {
                !matches!(command.action, Action::Control(ControlAction::ReopenRound { .. } | ControlAction::AddRound))
            });
            if item.kind == ConcernKind::EndingUndone {
                item.sentence = format!("{} {}", item.sentence, text.get("review-leader-can-reopen"));
                item.text.clone_from(&item.sentence);
            }
        }
        item
    }

    pub fn list(game: &Game) -> Vec<ReviewItem> {
        let item = |Item { round, kind, id, concern }: Item| {
            let writer = Writer { game, text: game.text(), round, id };
            let ((mut sentence, mut remedies, leave), details) = (writer.explain(&concern), writer.details(&concern));
            remedies.push(writer.remedy(leave, ControlAction::Dismiss { item: writer.id.clone() }, round.score()));
            let names_round = matches!(concern, Concern::Late(_) | Concern::ScoreChanged(_) | Concern::Unplayed(_));
            if !names_round && (round.confirmed.is_some() || round.number != game.play.number()) {
                sentence = t!(writer.text, "review-in-round", round = round.number, item = sentence);
            }
            let text = [std::slice::from_ref(&sentence), &details].concat().join("\n");
            ReviewItem { id: writer.id, kind, round: round.number, text, sentence, details, remedies }
        };
        let largest = game.rounds().map(|round| round.ledger.standing().len()).max().unwrap_or(0);
        let shown = MOST_SHOWN.min(MOST_WEIGHED / largest.max(1));
        review_list(game).take(shown.max(1)).map(item).collect()
    }
}

/// A sentence, its remedies, and the words for leaving things as they are.
type Explanation = (String, Vec<Remedy>, String);

/// Puts one item into words.
struct Writer<'a> {
    game: &'a Game,
    text: &'a Catalogue,
    round: &'a Round,
    id: String,
}

impl Writer<'_> {
    fn explain(&self, concern: &Concern) -> Explanation {
        let Writer { game, text, round, .. } = *self;
        let carried = round.rules.flag_carried;
        match concern {
            Concern::Doubt(doubt) => self.doubt(doubt),
            Concern::CountDiffers { team, count } => {
                let who = if count.by.is_official() { role_name(game, count.by) } else { game.team_name(*team) };
                let [own, scored] = [&round.haul_by(count), &round.score().hauls[*team]]
                    .map(|haul| describe_haul(text, &round.rules, haul));
                let accept =
                    count.count().map(|count| self.recount(text.get("remedy-accept-count"), *team, count.clone()));
                let said = t!(text, "review-count-differs", who = who, counted = own, scored = scored);
                (said, accept.into_iter().collect(), text.get("remedy-keep-score"))
            }
            Concern::FlagClaimed { team, which, .. } => {
                let ledger = self.ledger_with(Claim::Flag { team: *team, which: *which });
                let grant = self.changing(
                    t!(text, "remedy-has-flag", carried = carried),
                    ReportAction::Flag { team: *team, which: *which },
                    &ledger,
                );
                (
                    naming_flag(
                        game,
                        &round.rules,
                        *which,
                        t!(text, "review-flag-claimed", team = game.team_name(*team), carried = carried),
                    ),
                    vec![grant],
                    t!(text, "remedy-has-no-flag", carried = carried),
                )
            }
            Concern::LeftOut(left_out) => (
                t!(text, "review-left-out", team = game.team_name(left_out.team)),
                vec![self.recount(text.get("remedy-change-count"), left_out.team, left_out.amended_count())],
                text.get("remedy-keep-count"),
            ),
            Concern::Lowered { lowering, report } => {
                let (who, team, points) =
                    (role_name(game, lowering.by), game.team_name(lowering.team), lowering.points);
                let it = self.said(report);
                if lowering.undone {
                    let said = t!(text, "review-lowered-by-undo", who = who, report = it, points = points, team = team);
                    (said, vec![self.restore(text.get("remedy-count-again"), report)], text.get("remedy-leave-undone"))
                } else {
                    let said =
                        t!(text, "review-lowered-by-report", who = who, report = it, points = points, team = team);
                    (said, vec![self.void(text.get("remedy-undo"), report)], text.get("remedy-keep"))
                }
            }
            Concern::EndingUndone { report, .. } => self.ending_undone(*report),
            Concern::Rejected { rejected, repeats } => {
                let (who, why) = (role_name(game, rejected.by), word_refusal(text, &rejected.refusal));
                let mut sentences = vec![match &rejected.report {
                    Some(report) => t!(text, "review-refused", who = who, report = self.said(report), why = why),
                    None => t!(text, "review-refused-unread", who = who, why = why),
                }];
                sentences.extend(repeats.map(|other| t!(text, "review-repeats", report = self.said(other))));
                let restore =
                    rejected.report.iter().map(|report| self.restore(text.get("remedy-count-anyway"), report));
                (sentences.join(" "), restore.collect(), text.get("remedy-leave-out"))
            }
            Concern::Late(batch) => self.late(batch),
            Concern::ScoreChanged(change) => (self.score_change(change), Vec::new(), text.get("remedy-fine")),
            Concern::WhistleContradicted(_) => {
                (text.get("refusal-whistle-contradicted"), Vec::new(), text.get("remedy-fine"))
            }
            Concern::Unplayed(reports) => {
                let said = t!(text, "review-unplayed", reports = reports.len(), round = round.number);
                let can_be_added = round.number == game.rounds_planned + 1;
                let label = t!(text, "leader-add-round-confirm", round = round.number);
                let add = can_be_added.then(|| self.remedy(label, ControlAction::AddRound, round.score()));
                (said, add.into_iter().collect(), text.get("remedy-leave-them-out"))
            }
        }
    }

    fn doubt(&self, doubt: &Doubt) -> Explanation {
        let Writer { game, text, round, .. } = *self;
        let jail = round.rules.has_jail();
        let said = |report| self.said(report);
        match *doubt {
            Doubt::Twins { first, second } => (
                t!(text, "review-twins", report = said(second), time = clock_face(second.at - first.at)),
                vec![self.void(text.get("remedy-once"), second)],
                text.get("remedy-twice"),
            ),
            Doubt::QuickDeals { first, second } => (
                t!(text, "review-quick-deals", first = said(first), second = said(second)),
                vec![
                    self.void(text.get("remedy-undo-first"), first),
                    self.void(text.get("remedy-undo-second"), second),
                ],
                text.get("remedy-keep-both"),
            ),
            Doubt::DealAfterWhistle(deal) => (
                t!(text, "review-deal-after-whistle", report = said(deal)),
                vec![self.void(text.get("remedy-undo"), deal)],
                text.get("remedy-keep"),
            ),
            Doubt::Contradicted { tag, swap } => (
                t!(text, "review-contradicted", jail = jail, tag = said(tag), swap = said(swap)),
                vec![self.void(text.get("remedy-undo-tag"), tag), self.void(text.get("remedy-undo-swap"), swap)],
                text.get("remedy-keep-both"),
            ),
            Doubt::CardsDiffer { team, tag, base, paired: true } => {
                let ledger = self.ledger_with(Claim::Uphold { team, tag: tag.id.clone() });
                let uphold = ReportAction::Uphold { team, tag: tag.id.clone() };
                (
                    t!(text, "review-cards-differ", tag = said(tag), base = said(base)),
                    vec![self.changing(text.get("remedy-referee-is-right"), uphold, &ledger)],
                    text.get("remedy-base-is-right"),
                )
            }
            Doubt::CardsDiffer { tag, base, .. } => (
                t!(text, "review-both-cards-score", tag = said(tag), base = said(base)),
                vec![self.void(t!(text, "remedy-one-loss", jail = jail), tag)],
                t!(text, "remedy-two-losses", jail = jail),
            ),
            Doubt::TagAfterRescue { tag, rescue } => (
                t!(
                    text,
                    "review-after-rescue",
                    tag = said(tag),
                    rescue = said(rescue),
                    time = clock_face(tag.at - rescue.at)
                ),
                vec![self.void(text.get("remedy-was-freed"), tag)],
                text.get("remedy-still-prisoner"),
            ),
            Doubt::BothFlags => self.rival_flags(),
            Doubt::FlagTakenTwice { first, second } => (
                t!(text, "review-flag-taken-twice", first = said(first), second = said(second)),
                vec![self.void(text.get("remedy-undo-first"), first)],
                text.get("remedy-first-is-right"),
            ),
            Doubt::CaptorsUnknown { team, card, .. } => {
                let taken_by = |team: Team| {
                    let ledger = self.ledger_with(Claim::HandIn { team, card: card.clone() });
                    let label = t!(text, "remedy-taken-by", team = game.team_name(team));
                    match round.tally().sides[team].count.as_ref().and_then(Report::count).cloned() {
                        None => self.changing(label, ReportAction::HandIn { team, card: card.clone() }, &ledger),
                        Some(mut count) => {
                            *count.cards.entry(card.clone()).or_default() += 1;
                            self.recount(label, team, count)
                        }
                    }
                };
                (
                    t!(text, "review-captors-unknown", team = game.team_name(team), card = round.rules.card_name(card)),
                    round.teams.other_than(team).map(taken_by).collect(),
                    text.get("remedy-nobody-scores"),
                )
            }
            Doubt::Late(report) => {
                let after = round.timing.blown_at().map_or(0, |whistle| report.at - whistle);
                let said = t!(text, "review-after-whistle", report = said(report), time = clock_face(after));
                (said, vec![self.void(text.get("remedy-too-late"), report)], text.get("remedy-in-time"))
            }
            Doubt::BeforeStart(report) => {
                let before = round.clock().started.map_or(0, |start| start - report.at);
                let said = t!(text, "review-before-start", report = said(report), time = clock_face(before));
                (said, vec![self.void(text.get("remedy-undo"), report)], text.get("remedy-keep"))
            }
            Doubt::CountNeeded(team) => {
                let (team, captors) = (game.team_name(team), game.team_name(team.opponent()));
                (
                    t!(text, "review-count-needed", jail = jail, team = team, captors = captors),
                    Vec::new(),
                    text.get("remedy-go-by-reports"),
                )
            }
            Doubt::OutOfPlay { team, card, .. } => {
                let said =
                    t!(text, "review-out-of-play", team = game.team_name(team), card = round.rules.card_name(card));
                (said, Vec::new(), text.get("remedy-play-on"))
            }
        }
    }

    /// With two teams, taking the flag from one leaves it with the other.
    fn rival_flags(&self) -> Explanation {
        let Writer { game, text, round, .. } = *self;
        let carried = round.rules.flag_carried;
        let strike = |label, team: Team| {
            let mut hauls = round.score().hauls.clone();
            hauls[team] = hauls[team].clone().with_flags(0, &round.terms());
            self.remedy(label, ControlAction::StrikeFlag { team }, &round.tally().score_with(hauls, &round.rules))
        };
        let remedy = |team: Team| match round.teams.sole_opponent(team) {
            Some(other) => {
                strike(t!(text, "remedy-only-one-flag", carried = carried, team = game.team_name(team)), other)
            }
            None => strike(t!(text, "remedy-no-flag-for", team = game.team_name(team)), team),
        };
        let remedies = round.teams.iter().filter(|team| round.score().hauls[*team].flag).map(remedy).collect();
        if round.teams == Teams::TWO {
            (text.get("review-both-flags"), remedies, t!(text, "remedy-both-flags", carried = carried))
        } else {
            (text.get("review-several-flags"), remedies, text.get("remedy-all-flags"))
        }
    }

    fn ending_undone(&self, report: Option<&Report>) -> Explanation {
        let Writer { text, round, .. } = *self;
        let said = match report {
            Some(report) => t!(text, "review-ending-undone", report = self.said(report)),
            None => text.get("review-ending-gone"),
        };
        let counts = round.ledger.standing().iter().filter(|report| report.count().is_some());
        let ledger = counts.fold(round.ledger.clone(), |ledger, count| ledger.without(count));
        let reopen = ControlAction::ReopenRound { undo_ending: false, remaining_ms: None };
        let mut remedies = vec![self.changing(text.get("remedy-reopen"), reopen, &ledger)];
        remedies.extend(report.map(|report| self.restore(text.get("remedy-did-happen"), report)));
        (said, remedies, text.get("remedy-leave-over"))
    }

    fn left_out(&self, LeftOut { team, amended, .. }: &LeftOut) -> Vec<String> {
        let Writer { text, round, .. } = *self;
        let (counted, mut lines) = (&round.score().hauls[*team], Vec::new());
        for card in &round.rules.cards {
            let [counted, reported] = [counted, amended].map(|haul| haul.cards.get(&card.id).copied().unwrap_or(0));
            lines.extend(
                (counted != reported)
                    .then(|| t!(text, "review-left-out-card", card = card, counted = counted, reported = reported)),
            );
        }
        if counted.unsorted != amended.unsorted {
            lines.push(t!(
                text,
                "review-left-out-cards",
                jail = round.rules.has_jail(),
                counted = counted.size(),
                reported = amended.size()
            ));
        }
        if counted.flags_taken() != amended.flags_taken() {
            lines.push(text.get("review-left-out-flag"));
        }
        lines
    }

    fn late(&self, batch: &LateBatch) -> Explanation {
        let Writer { game, text, round, .. } = *self;
        let who = sender_name(game, batch.reports[0].by, batch.reports[0].device.as_ref());
        let said = t!(text, "review-late", who = who, reports = batch.reports.len(), round = round.number);
        let score = batch.score_if_accepted(game.latest.just_after());
        let accept =
            self.remedy(text.get("remedy-count-them"), ControlAction::AcceptLate { item: self.id.clone() }, &score);
        (said, vec![accept], text.get("remedy-leave-them-out"))
    }

    fn details(&self, concern: &Concern) -> Vec<String> {
        let reports = match concern {
            Concern::LeftOut(left_out) => return self.left_out(left_out),
            Concern::Late(LateBatch { reports, .. }) | Concern::Unplayed(reports) => &reports[..],
            _ => &[],
        };
        let mut lines: Vec<String> = reports.iter().take(MOST_LINES).map(|report| self.said(report)).collect();
        if reports.len() > MOST_LINES {
            lines.push(t!(self.text, "review-more", reports = reports.len() - MOST_LINES));
        }
        lines
    }

    fn score_change(&self, ScoreChange { points, ahead, senders, .. }: &ScoreChange) -> String {
        let Writer { game, text, round, .. } = *self;
        let worded = |points: ByTeam<i64>| {
            text.list(
                game.teams()
                    .iter()
                    .map(|team| t!(text, "review-team-points", team = game.team_name(team), points = points[team])),
            )
        };
        let before = worded(game.teams().by_team(|team| points[team] + round.adjustment(team)));
        let mut sentences =
            vec![t!(text, "review-score-changed", round = round.number, before = before, now = worded(round.points()))];
        if *ahead != round.ahead() {
            sentences.push(match round.ahead() {
                Victor::Team(team) => t!(text, "review-now-won", team = game.team_name(team)),
                Victor::Draw => text.get("review-now-drawn"),
            });
        }
        let who: Vec<String> = senders.iter().map(|(role, device)| sender_name(game, *role, device.as_ref())).collect();
        sentences.push(if who.is_empty() {
            text.get("review-leader-was-away")
        } else {
            t!(text, "review-came-back", who = who)
        });
        sentences.join(" ")
    }

    fn said(&self, report: &Report) -> String {
        describe(self.game, self.round, report)
    }

    fn void(&self, label: String, report: &Report) -> Remedy {
        let action = ControlAction::Void { report: report.id.clone(), withdraw: false };
        self.changing(label, action, &self.round.ledger.without(report))
    }

    fn restore(&self, label: String, report: &Report) -> Remedy {
        let ledger = self.round.ledger.with(self.round.as_restored(report).as_ref().unwrap_or(report));
        self.changing(label, ControlAction::Restore { report: report.id.clone() }, &ledger)
    }

    fn recount(&self, label: String, team: Team, count: Count) -> Remedy {
        let ledger = self.ledger_with(Claim::Count { team, count: count.clone() });
        self.changing(label, ReportAction::Count { team, count }, &ledger)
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
        Remedy {
            label,
            effect: self.effect(after).unwrap_or_else(|| self.text.get("remedy-effect-none")),
            worth: after.gain_over(self.round.score()),
            commands: [RemedyCommand { round: self.round.number, settles: self.id.clone(), action: action.into() }],
        }
    }

    /// `None` if the score would be the same.
    fn effect(&self, after: &RoundScore) -> Option<String> {
        let gain = after.gain_over(self.round.score());
        let worth = describe_worth(self.game, &gain);
        match after.outright {
            outright if outright == self.round.score().outright => gain.any().then_some(worth),
            Some(team) => Some(t!(self.text, "remedy-effect-wins", worth = worth, team = self.game.team_name(team))),
            None => Some(t!(self.text, "remedy-effect-no-winner", worth = worth)),
        }
    }
}
