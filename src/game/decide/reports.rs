//! Takes a report: places it in time, makes out its claim, and has the field judge it.

use std::borrow::Cow;

use super::Decider;
use crate::field::{Base, Claim, Conditions, Count, Duellist, Report, Tally, rule_on_tag};
use crate::game::event::Event;
use crate::game::round::Rejected;
use crate::game::{EndedBy, Late, ReportAction, Round, Status, TextKey, Verdict, VerdictSide};
use crate::rules::{CardId, Moment, Outcome, PlayerId, Refusal, Role, Team, ensure};

impl Decider<'_> {
    pub(super) fn report(&mut self, action: &ReportAction, current: &Round) -> Result<(), Refusal> {
        let (game, command) = (self.game, self.command);
        self.is_not_withdrawn()?;
        let number = command.round.unwrap_or(current.number);
        let round = game.round_numbered(number).ok_or(Refusal::NotInSetUpYet { round: number });
        let round = round.inspect_err(|why| self.reject(why, None))?;

        let (at, held) = (self.time_pressed(round), command.after_start && round.started.is_none());
        let report = self.claim(action, round, at).map(|claim| Report { held, ..self.report_of(claim, at) });
        if (round.confirmed.is_some() || game.finished) && !matches!(action, ReportAction::Adjust { .. }) {
            return Err(match report {
                Ok(report) if !is_stale_count(round, &report) => self.keep_late(round, Some(report)),
                _ => Refusal::RoundClosed { round: number },
            });
        }
        let report = report.inspect_err(|why| self.reject(why, None))?;
        let force = matches!(action, ReportAction::Deal { force: true, .. } | ReportAction::Swap { force: true, .. });
        self.judge(round, &report, force).inspect_err(|why| self.reject(why, Some(&report)))?;

        if let ReportAction::Adjust { reason, .. } = action {
            self.write(TextKey::Reason(&command.id), reason.clone());
        }
        if let Claim::Tag { tagger, tagged, outcome } = &report.claim {
            self.duel = Some((*outcome, self.verdict(tagger, tagged, *outcome)));
        }
        self.file(round, report.clone());
        if is_stale_count(round, &report) {
            self.events.push(Event::Voided { round: number, report: report.id });
        } else if is_dated_back(round, &report) {
            self.note_lowering(round, &round.ledger.with(&report), &report, false);
        }
        Ok(())
    }

    /// Keeps what came for a confirmed round for the officials, and returns the refusal that says so.
    pub(super) fn keep_late(&mut self, round: &Round, report: Option<Report>) -> Refusal {
        let late = report.map(|report| Late { report, replaced: self.has_base().is_err(), settled: false });
        self.on_refusal = late.map(|late| Event::ReportedLate { round: round.number, late });
        Refusal::KeptAsLate { round: round.number }
    }

    pub(super) fn report_of(&self, claim: Claim, at: Moment) -> Report {
        Report {
            id: self.command.id.clone(),
            at,
            by: self.role,
            device: self.command.device.clone(),
            held: false,
            claim,
        }
    }

    /// Files an accepted report. The round ends when the server learns of the flag or the capture.
    pub(super) fn file(&mut self, round: &Round, report: Report) {
        let ending = ending_by(round, &report);
        self.events.push(Event::Reported { round: round.number, report });
        self.events.extend(ending.map(|by| Event::Ended { by }));
    }

    pub(super) fn reject(&mut self, refusal: &Refusal, report: Option<&Report>) {
        let (id, refusal, report) = (self.command.id.clone(), refusal.clone(), report.cloned());
        self.on_refusal = Some(Event::ReportRefused { rejected: Rejected { id, by: self.role, refusal, report } });
    }

    /// Never before the device's previous report, whatever has happened to the phone's date.
    pub(super) fn time_pressed(&self, round: &Round) -> Moment {
        let command = self.command;
        let previous = command.device.clone().and_then(|device| self.game.last_reports.get(&(self.role, device)));
        let bounds = [previous.map(|at| at.just_after()), round.started.filter(|_| command.after_start)];
        bounds.into_iter().flatten().fold(self.now - command.age_ms.unwrap_or(0), Moment::max)
    }

    fn claim(&self, action: &ReportAction, round: &Round, at: Moment) -> Result<Claim, Refusal> {
        let team_of = |player: &PlayerId| Ok::<Team, Refusal>(self.game.roster.known(player)?.team_at(at));
        let on_team = |player, team| ensure(team_of(player)? == team, Refusal::NotOnTeam);
        let base_of = |player| match self.role {
            Role::Captain(team) => on_team(player, team).map(|()| team),
            _ => team_of(player),
        };
        let known = |card| round.rules.known_card(card).map(|card| card.id.clone());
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
            ReportAction::Count { team, cards, unsorted, flag } => {
                cards.keys().try_for_each(|card| known(card).map(drop))?;
                Claim::Count { team: *team, count: Count { cards: cards.clone(), unsorted: *unsorted, flag: *flag } }
            }
            ReportAction::Uphold { team, tag } => {
                let is_tag = round.ledger.find_standing(tag).is_some_and(|tag| matches!(tag.claim, Claim::Tag { .. }));
                ensure(is_tag, Refusal::NoSuchTag)?;
                Claim::Uphold { team: *team, tag: tag.clone() }
            }
            ReportAction::Ready { team } => Claim::Ready { team: *team },
            ReportAction::StopTracking { team } => Claim::StopTracking { team: *team },
            ReportAction::ClaimFlag { team } => Claim::AllegedFlag { team: *team },
            ReportAction::Flag { team } => Claim::Flag { team: *team },
            ReportAction::Adjust { team, points, .. } => Claim::Adjust { team: *team, points: *points },
        })
    }

    pub(super) fn has_base(&self) -> Result<(), Refusal> {
        let (Role::Captain(team), Some(device)) = (self.role, &self.command.device) else { return Ok(()) };
        ensure(self.game.speaks_for_base(team, device), Refusal::BaseTakenOver)
    }

    fn judge(&self, round: &Round, report: &Report, force: bool) -> Result<(), Refusal> {
        self.has_base()?;
        if let Some(player) = report.claim.recipient() {
            let playing = force || self.game.roster.known(player)?.status == Status::Playing;
            ensure(playing, Refusal::NotPlaying)?;
        }
        let conditions = Conditions { terms: round.terms(), report, unlocked: &round.unlocked };
        conditions.judge(&base_before(round, report), force)
    }

    /// Without cards to show, a survivor's rank is a secret, so only a losing card is named.
    fn verdict(&self, tagger: &Duellist, tagged: &Duellist, outcome: Outcome) -> Verdict {
        let side = |side: &Duellist, loses: bool| VerdictSide {
            colour: self.game.colours[side.team],
            card: (loses || !self.game.options.cardless).then(|| self.game.rules().card_name(&side.card)),
        };
        Verdict::Duel {
            tagger: side(tagger, outcome.tagger_loses()),
            tagged: side(tagged, outcome.tagged_loses()),
            jail: self.game.rules().has_jail(),
        }
    }
}

fn ending_by(round: &Round, report: &Report) -> Option<EndedBy> {
    let (rules, terms) = (&round.rules, round.terms());
    if !round.is_on() || !terms.in_play(report) {
        return None;
    }
    let base = base_before(round, report);
    let captured: Vec<&CardId> = match &report.claim {
        Claim::Flag { .. } => return Some(EndedBy::Flag),
        Claim::HandIn { card, .. } => vec![card],
        Claim::Lost { player, .. } => base.card_of(player).into_iter().collect(),
        Claim::Deal { player, .. } => {
            let is_kept = |card: &&CardId| rules.has_jail() || rules.card(card).is_some_and(|card| card.required);
            base.card_of(player).filter(|card| !is_kept(card)).into_iter().collect()
        }
        claim => claim.losers().map(|side| &side.card).collect(),
    };
    let needed = captured.into_iter().filter_map(|card| rules.card(card)?.captures_to_end()).min()?;
    // Whether it is the last of its card, or has been freed since, depends on the other reports.
    let stands = || {
        let ledger = round.ledger.with(report);
        Tally::of(ledger.standing(), &terms).enders(ledger.standing(), rules).next().is_some()
    };
    ((needed == 1 && !rules.has_jail()) || stands()).then_some(EndedBy::Capture)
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

/// A count from before the round was reopened, of cards that have changed hands again since.
fn is_stale_count(round: &Round, report: &Report) -> bool {
    report.count().is_some() && round.reopened.last().is_some_and(|reopened| report.at < *reopened)
}
