//! What each item on the review list says, and which remedies it offers.

use super::remedy::{Remedies, Remedy};
use crate::catalogue::{Catalogue, t};
use crate::field::{Doubt, Report, copies};
use crate::game::{Concern, Game, LateBatch, LeftOut, Round, ScoreChange};
use crate::rules::{ByTeam, Team, Teams, Victor};
use crate::view::word_refusal;
use crate::view::wording::{clock_face, describe, describe_haul, naming_flag, role_name, sender_name};

/// An item lists this many of its reports.
const MOST_LINES: usize = 40;

/// A sentence, its remedies, and the words for leaving things as they are.
type Explanation = (String, Vec<Remedy>, String);

/// Puts one item into words.
pub struct Writer<'a> {
    pub game: &'a Game,
    pub text: &'a Catalogue,
    pub round: &'a Round,
    pub offer: Remedies<'a>,
}

impl Writer<'_> {
    pub fn explain(&self, concern: &Concern) -> Explanation {
        let Writer { game, text, round, offer } = *self;
        let carried = round.rules.flag_carried;
        match concern {
            Concern::Doubt(doubt) => self.doubt(doubt),
            Concern::CountDiffers { team, count } => {
                let who = if count.by.is_official() { role_name(game, count.by) } else { game.team_name(*team) };
                let [own, scored] = [&round.haul_by(count), &round.score().hauls[*team]]
                    .map(|haul| describe_haul(text, &round.rules, haul));
                let accept =
                    count.count().map(|count| offer.recount(text.get("remedy-accept-count"), *team, count.clone()));
                let said = t!(text, "review-count-differs", who = who, counted = own, scored = scored);
                (said, accept.into_iter().collect(), text.get("remedy-keep-score"))
            }
            Concern::FlagClaimed { team, which, .. } => {
                let said = t!(text, "review-flag-claimed", team = game.team_name(*team), carried = carried);
                (
                    naming_flag(game, &round.rules, *which, said),
                    vec![offer.grant_flag(t!(text, "remedy-has-flag", carried = carried), *team, *which)],
                    t!(text, "remedy-has-no-flag", carried = carried),
                )
            }
            Concern::LeftOut(left_out) => (
                t!(text, "review-left-out", team = game.team_name(left_out.team)),
                vec![offer.recount(text.get("remedy-change-count"), left_out.team, left_out.amended_count())],
                text.get("remedy-keep-count"),
            ),
            Concern::Lowered { lowering, report } => {
                let (who, team, points) =
                    (role_name(game, lowering.by), game.team_name(lowering.team), lowering.points);
                let it = self.said(report);
                if lowering.undone {
                    let said = t!(text, "review-lowered-by-undo", who = who, report = it, points = points, team = team);
                    (said, vec![offer.restore(text.get("remedy-count-again"), report)], text.get("remedy-leave-undone"))
                } else {
                    let said =
                        t!(text, "review-lowered-by-report", who = who, report = it, points = points, team = team);
                    (said, vec![offer.void(text.get("remedy-undo"), report)], text.get("remedy-keep"))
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
                    rejected.report.iter().map(|report| offer.restore(text.get("remedy-count-anyway"), report));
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
                let add = can_be_added.then(|| offer.add_round(label));
                (said, add.into_iter().collect(), text.get("remedy-leave-them-out"))
            }
        }
    }

    fn doubt(&self, doubt: &Doubt) -> Explanation {
        let Writer { game, text, round, offer } = *self;
        let jail = round.rules.has_jail();
        let said = |report| self.said(report);
        match *doubt {
            Doubt::Twins { first, second } => (
                t!(text, "review-twins", report = said(second), time = clock_face(second.at - first.at)),
                vec![offer.void(text.get("remedy-once"), second)],
                text.get("remedy-twice"),
            ),
            Doubt::QuickDeals { first, second } => (
                t!(text, "review-quick-deals", first = said(first), second = said(second)),
                vec![
                    offer.void(text.get("remedy-undo-first"), first),
                    offer.void(text.get("remedy-undo-second"), second),
                ],
                text.get("remedy-keep-both"),
            ),
            Doubt::DealAfterWhistle(deal) => (
                t!(text, "review-deal-after-whistle", report = said(deal)),
                vec![offer.void(text.get("remedy-undo"), deal)],
                text.get("remedy-keep"),
            ),
            Doubt::Contradicted { tag, swap } => (
                t!(text, "review-contradicted", jail = jail, tag = said(tag), swap = said(swap)),
                vec![offer.void(text.get("remedy-undo-tag"), tag), offer.void(text.get("remedy-undo-swap"), swap)],
                text.get("remedy-keep-both"),
            ),
            Doubt::CardsDiffer { team, tag, base, paired: true } => (
                t!(text, "review-cards-differ", tag = said(tag), base = said(base)),
                vec![offer.uphold(text.get("remedy-referee-is-right"), team, tag)],
                text.get("remedy-base-is-right"),
            ),
            Doubt::CardsDiffer { tag, base, .. } => (
                t!(text, "review-both-cards-score", tag = said(tag), base = said(base)),
                vec![offer.void(t!(text, "remedy-one-loss", jail = jail), tag)],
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
                vec![offer.void(text.get("remedy-was-freed"), tag)],
                text.get("remedy-still-prisoner"),
            ),
            Doubt::BothFlags => self.rival_flags(),
            Doubt::FlagTakenTwice { first, second } => (
                t!(text, "review-flag-taken-twice", first = said(first), second = said(second)),
                vec![offer.void(text.get("remedy-undo-first"), first)],
                text.get("remedy-first-is-right"),
            ),
            Doubt::CaptorsUnknown { team, card, .. } => {
                let taken_by =
                    |team| offer.add_card(t!(text, "remedy-taken-by", team = game.team_name(team)), team, card);
                (
                    t!(text, "review-captors-unknown", team = game.team_name(team), card = round.rules.card_name(card)),
                    round.teams.other_than(team).map(taken_by).collect(),
                    text.get("remedy-nobody-scores"),
                )
            }
            Doubt::Late(report) => {
                let after = round.timing.blown_at().map_or(0, |whistle| report.at - whistle);
                let said = t!(text, "review-after-whistle", report = said(report), time = clock_face(after));
                (said, vec![offer.void(text.get("remedy-too-late"), report)], text.get("remedy-in-time"))
            }
            Doubt::BeforeStart(report) => {
                let before = round.clock().started.map_or(0, |start| start - report.at);
                let said = t!(text, "review-before-start", report = said(report), time = clock_face(before));
                (said, vec![offer.void(text.get("remedy-undo"), report)], text.get("remedy-keep"))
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
        let Writer { game, text, round, offer } = *self;
        let carried = round.rules.flag_carried;
        let remedy = |team: Team| match round.teams.sole_opponent(team) {
            Some(other) => offer
                .strike_flag(t!(text, "remedy-only-one-flag", carried = carried, team = game.team_name(team)), other),
            None => offer.strike_flag(t!(text, "remedy-no-flag-for", team = game.team_name(team)), team),
        };
        let remedies = round.teams.iter().filter(|team| round.score().hauls[*team].flag).map(remedy).collect();
        if round.teams == Teams::TWO {
            (text.get("review-both-flags"), remedies, t!(text, "remedy-both-flags", carried = carried))
        } else {
            (text.get("review-several-flags"), remedies, text.get("remedy-all-flags"))
        }
    }

    fn ending_undone(&self, report: Option<&Report>) -> Explanation {
        let Writer { text, offer, .. } = *self;
        let said = match report {
            Some(report) => t!(text, "review-ending-undone", report = self.said(report)),
            None => text.get("review-ending-gone"),
        };
        let mut remedies = vec![offer.reopen(text.get("remedy-reopen"))];
        remedies.extend(report.map(|report| offer.restore(text.get("remedy-did-happen"), report)));
        (said, remedies, text.get("remedy-leave-over"))
    }

    fn left_out(&self, LeftOut { team, amended, .. }: &LeftOut) -> Vec<String> {
        let Writer { text, round, .. } = *self;
        let (counted, mut lines) = (&round.score().hauls[*team], Vec::new());
        for card in &round.rules.cards {
            let [counted, reported] = [counted, amended].map(|haul| copies(&haul.cards, &card.id));
            if counted != reported {
                lines.push(t!(text, "review-left-out-card", card = card, counted = counted, reported = reported));
            }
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
        let Writer { game, text, round, offer } = *self;
        let who = sender_name(game, batch.reports[0].by, batch.reports[0].device.as_ref());
        let said = t!(text, "review-late", who = who, reports = batch.reports.len(), round = round.number);
        let accept = offer.accept_late(text.get("remedy-count-them"), batch);
        (said, vec![accept], text.get("remedy-leave-them-out"))
    }

    /// The lines under the sentence, for an item that is about several reports or cards.
    pub fn details(&self, concern: &Concern) -> Vec<String> {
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
}
