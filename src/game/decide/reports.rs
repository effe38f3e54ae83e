//! Takes a report: places it in time, makes out its claim, and has the field judge it.

use std::borrow::Cow;

use super::Decider;
use crate::field::{Base, Claim, Conditions, Duellist, EndedBy, Report, Tally, WhichFlag, rule_on_tag};
use crate::game::command::ReportAction;
use crate::game::event::Event;
use crate::game::parts::{Status, TextKey};
use crate::game::play::{Late, Rejected, Round, RoundEvent::*, Stage};
use crate::game::receipts::{Verdict, VerdictSide};
use crate::rules::{CardId, MOST_ROUNDS, Moment, Outcome, PlayerId, Refusal, Role, Team, ensure};

impl<'a> Decider<'a> {
    pub(super) fn report(&mut self, action: &ReportAction, current: &'a Round) -> Result<(), Refusal> {
        let (game, command) = (self.game, self.command);
        self.is_not_withdrawn()?;
        let round = &*self.round_for(action, current).inspect_err(|why| self.reject(current, why, None))?;
        if let ReportAction::Recount { .. } = action {
            ensure(round.confirmed.is_some() || self.has_waited(), self.wrong_phase())?;
            self.is_correction = true;
        }

        let at = self.time_pressed();
        let report = self.claim(action, round, at).map(|claim| {
            let is_ahead = round.number > current.number || (round.clock().started.is_none() && game.finished);
            Report { held: command.after_start || (is_ahead && claim.needs_play()), ..self.report_of(claim, at) }
        });
        if self.is_late(round, at) && !matches!(action, ReportAction::Adjust { .. }) {
            return Err(match report {
                Ok(report) => self.keep_late(round, Some(report)),
                Err(_) => Refusal::RoundClosed { round: round.number },
            });
        }
        let report = report.inspect_err(|why| self.reject(round, why, None))?;
        let force = matches!(action, ReportAction::Deal { force: true, .. } | ReportAction::Swap { force: true, .. });
        self.judge(round, &report, force).inspect_err(|why| self.reject(round, why, Some(&report)))?;
        ensure(self.has_waited() || frees_somebody(round, &report), Refusal::NotInJail)?;
        let is_planned = round.number <= game.rounds_planned || (game.finished && self.has_waited());
        let is_adjustment = report.claim.is_adjustment();
        ensure(is_planned || !is_adjustment || game.finished, Refusal::NotInSetUpYet { round: round.number })?;

        if let ReportAction::Adjust { reason, .. } = action {
            self.write(TextKey::Reason(&command.id), reason.clone());
        }
        if let Claim::Tag { tagger, tagged, outcome } = &report.claim {
            self.duel = Some((*outcome, self.verdict(tagger, tagged, *outcome)));
        }
        self.file(round, report.clone(), at);
        if is_dated_back(round, &report) {
            self.note_lowering(round, &round.ledger.with(&report), &report, false);
        }
        if !is_planned && !is_adjustment {
            // The leader may have added that round out of range. If they have not, the review list says what is kept.
            self.on_refusal = std::mem::take(&mut self.events);
            return Err(Refusal::KeptForUnplannedRound { round: round.number });
        }
        Ok(())
    }

    /// The round that a report goes to, which the game need not have reached. In a finished game, an adjustment for a
    /// round that was not played goes to the last one that was.
    fn round_for(&self, action: &ReportAction, current: &'a Round) -> Result<Cow<'a, Round>, Refusal> {
        let (game, mut number) = (self.game, self.command.round.unwrap_or(current.number));
        if game.finished && matches!(action, ReportAction::Adjust { .. }) {
            number = number.min(game.rounds_planned.max(1));
        }
        match game.rounds_with_reports().find(|round| round.number == number) {
            Some(round) => Ok(Cow::Borrowed(round)),
            None if number <= MOST_ROUNDS => Ok(Cow::Owned(Round::open(number, current.rules.clone(), current.teams))),
            None => Err(Refusal::NotInSetUpYet { round: number }),
        }
    }

    /// Whether something that was tapped at this moment comes too late for a round.
    pub(super) fn is_late(&self, round: &Round, at: Moment) -> bool {
        !self.is_correction && round.clock().confirmed.is_some_and(|confirmed| at > confirmed)
    }

    /// Keeps what came too late for the officials, and returns the refusal that says so.
    pub(super) fn keep_late(&mut self, round: &Round, report: Option<Report>) -> Refusal {
        let late = report.map(|report| Late { report, settled: false });
        self.on_refusal.extend(late.map(|late| Event::in_round(round.number, ReportedLate { late })));
        Refusal::KeptAsLate { round: round.number }
    }

    pub(super) fn report_of(&self, claim: Claim, at: Moment) -> Report {
        let (id, device) = (self.command.id.clone(), self.command.device.clone());
        Report { id, at, by: self.role, device, held: false, correction: self.is_correction, claim }
    }

    /// Files an accepted report. If it ends the round, the clock stops, though not before `earliest_stop` or the start.
    pub(super) fn file(&mut self, round: &Round, report: Report, earliest_stop: Moment) {
        let ending = ending_by(round, &report);
        self.record(round.number, Reported { report });
        if let Some((at, by)) = ending {
            let start = match round.clock().stage {
                Stage::Setup { starts } => starts,
                _ => round.clock().started,
            };
            self.stop_clock(round, at.max(earliest_stop).max(start.unwrap_or(at)), by);
        }
    }

    pub(super) fn rejection(&self, round: u32, refusal: &Refusal, report: Option<&Report>) -> Event {
        let (id, refusal, report) = (self.command.id.clone(), refusal.clone(), report.cloned());
        Event::in_round(round, ReportRefused { rejected: Rejected { id, by: self.role, refusal, report } })
    }

    pub(super) fn reject(&mut self, round: &Round, refusal: &Refusal, report: Option<&Report>) {
        self.on_refusal.push(self.rejection(round.number, refusal, report));
    }

    /// Never before the device's previous report, whatever has happened to the phone's date.
    pub(super) fn time_pressed(&self) -> Moment {
        let previous = self.command.device.as_ref().and_then(|device| self.game.receipts.last_tap(self.role, device));
        previous.map_or(self.time_tapped(), |previous| previous.just_after().max(self.time_tapped()))
    }

    fn claim(&self, action: &ReportAction, round: &Round, at: Moment) -> Result<Claim, Refusal> {
        let team_of = |player: &PlayerId| Ok::<Team, Refusal>(self.game.roster.known(player)?.team_at(at));
        let on_team = |player, team| ensure(team_of(player)? == team, Refusal::NotOnTeam);
        let base_of = |player| match self.role {
            Role::Captain(team) => on_team(player, team).map(|()| team),
            _ => team_of(player),
        };
        let known = |card| round.rules.known_card(card).map(|card| card.id.clone());
        let flag_of = |taker: Team, which: WhichFlag| {
            let owners = which.in_full(taker, round.teams).from.ok_or(Refusal::WhoseFlag)?;
            ensure(owners != taker, Refusal::OwnFlag).map(|()| which)
        };
        Ok(match action {
            ReportAction::Deal { player, card, .. } => {
                Claim::Deal { team: base_of(player)?, player: player.clone(), card: known(card)? }
            }
            ReportAction::Swap { player, card, .. } => {
                Claim::Swap { team: base_of(player)?, player: player.clone(), card: known(card)? }
            }
            ReportAction::Lost { player } => Claim::Lost { team: base_of(player)?, player: player.clone() },
            ReportAction::PassCard { from, to, exchange } => {
                let team = base_of(from)?;
                on_team(to, team)?;
                Claim::PassCard { team, from: from.clone(), to: to.clone(), exchange: *exchange }
            }
            ReportAction::Tag { tagger, tagged, outcome } => {
                let outcome = rule_on_tag(&round.rules, tagger, tagged, *outcome)?;
                for side in [tagger, tagged] {
                    side.player.iter().try_for_each(|player| on_team(player, side.team))?;
                }
                Claim::Tag { tagger: tagger.clone(), tagged: tagged.clone(), outcome }
            }
            ReportAction::Freed { team, card, player } => {
                player.iter().try_for_each(|player| on_team(player, *team))?;
                Claim::Freed { team: *team, card: card.as_ref().map(known).transpose()?, player: player.clone() }
            }
            ReportAction::HandIn { team, card } => Claim::HandIn { team: *team, card: known(card)? },
            ReportAction::Count { team, count } | ReportAction::Recount { team, count } => {
                count.cards.keys().try_for_each(|card| known(card).map(drop))?;
                Claim::Count { team: *team, count: count.clone() }
            }
            ReportAction::Uphold { team, tag } => {
                let is_tag = round.ledger.find_standing(tag).is_some_and(|tag| matches!(tag.claim, Claim::Tag { .. }));
                ensure(is_tag, Refusal::NoSuchTag)?;
                Claim::Uphold { team: *team, tag: tag.clone() }
            }
            ReportAction::Ready { team } => Claim::Ready { team: *team },
            ReportAction::StopTracking { team } => Claim::StopTracking { team: *team },
            ReportAction::ClaimFlag { team, which } => {
                Claim::AllegedFlag { team: *team, which: flag_of(*team, *which)? }
            }
            ReportAction::Flag { team, which } => Claim::Flag { team: *team, which: flag_of(*team, *which)? },
            ReportAction::Adjust { team, points, .. } => Claim::Adjust { team: *team, points: *points },
        })
    }

    pub(super) fn has_base(&self) -> Result<(), Refusal> {
        let (Role::Captain(team), Some(device)) = (self.role, &self.command.device) else { return Ok(()) };
        ensure(self.game.roster.speaks_for_base(team, device), Refusal::BaseTakenOver)
    }

    fn judge(&self, round: &Round, report: &Report, force: bool) -> Result<(), Refusal> {
        self.has_base()?;
        if let Some(player) = report.claim.recipient() {
            let playing = force || self.game.roster.known(player)?.status == Status::Playing;
            ensure(playing, Refusal::NotPlaying)?;
        }
        let believed = report.held && self.has_waited();
        let conditions = Conditions { terms: round.terms(), report, unlocked: &round.clock().unlocked, believed };
        conditions.judge(&base_before(round, report), force)
    }

    /// Without cards to show, a survivor's rank is a secret, so only a losing card is named.
    fn verdict(&self, tagger: &Duellist, tagged: &Duellist, outcome: Outcome) -> Verdict {
        let side = |side: &Duellist, loses: bool| VerdictSide {
            colour: self.game.roster.colours[side.team],
            card: (loses || !self.game.options.cardless).then(|| self.game.rules().card_name(&side.card)),
        };
        Verdict::Duel {
            tagger: side(tagger, outcome.tagger_loses()),
            tagged: side(tagged, outcome.tagged_loses()),
            jail: self.game.rules().has_jail(),
        }
    }
}

/// When and how the round ends, if this report brings that about.
fn ending_by(round: &Round, report: &Report) -> Option<(Moment, EndedBy)> {
    let (rules, terms) = (&round.rules, round.terms());
    if !terms.in_play(report) {
        return None;
    }
    let base = base_before(round, report);
    let captured: Vec<&CardId> = match &report.claim {
        Claim::Flag { .. } => return rules.flag_ends_round.then_some((report.at, EndedBy::Flag)),
        Claim::HandIn { card, .. } => vec![card],
        Claim::Lost { player, .. } => base.card_of(player).into_iter().collect(),
        Claim::Deal { player, .. } => {
            base.card_of(player).filter(|card| rules.is_lost_by_deal(card)).into_iter().collect()
        }
        claim => claim.losers().map(|side| &side.card).collect(),
    };
    let needed = captured.into_iter().filter_map(|card| rules.card(card)?.enough_to_end(round.teams)).min()?;
    if needed == 1 && !rules.has_jail() {
        return Some((report.at, EndedBy::Capture));
    }
    // Whether it is the last of its card, or has been freed since, depends on the other reports.
    let ledger = round.ledger.with(report);
    Tally::of(ledger.standing(), &terms).first_ending(rules)
}

/// Whether a rescue of one prisoner has anyone to free. Any other report passes.
fn frees_somebody(round: &Round, report: &Report) -> bool {
    let Claim::Freed { team, card, player } = &report.claim else { return true };
    let (own, jail) = (&round.tally().sides[*team], &round.tally().score.hauls[team.opponent()]);
    let holds = |card: &CardId| {
        jail.unsorted > 0
            || jail.cards.contains_key(card)
            || round.tally().sides[team.opponent()].reported.cards.contains_key(card)
    };
    match (player, card) {
        (Some(player), _) if own.losses.iter().any(|loss| loss.player.as_ref() == Some(player)) => true,
        // The answer must not tell the jailers a free player's rank.
        (Some(_), None) if matches!(report.by, Role::Captain(_)) => false,
        (Some(player), None) => own.base.card_of(player).is_some_and(holds),
        (_, card) => card.as_ref().is_none_or(holds),
    }
}

/// The base that a report concerns, as it stood when the report was made.
fn base_before<'a>(round: &'a Round, report: &Report) -> Cow<'a, Base> {
    let earlier = round.ledger.before(report.at);
    match report.claim.base() {
        None => Cow::Owned(Base::default()),
        Some(team) if earlier.len() == round.ledger.standing().len() => Cow::Borrowed(&round.tally().sides[team].base),
        Some(team) => Cow::Owned(Base::replay(team, earlier, &round.terms())),
    }
}

/// Whether a base's report goes in before others of that base, and so can change which cards those say were lost.
fn is_dated_back(round: &Round, report: &Report) -> bool {
    let later = &round.ledger.standing()[round.ledger.before(report.at).len()..];
    report.claim.base().is_some_and(|team| later.iter().any(|other| other.claim.base() == Some(team)))
}
