//! A round's accepted reports, and when the server heard of each.

use foldhash::{HashMap, HashSet};

use super::{Claim, Report};
use crate::rules::{CommandId, Millis, Moment, SECOND};

/// Whoever sent something that took longer than this to arrive was out of range, and could not see the game.
pub const PROMPT: Millis = 5 * SECOND;

/// A report began or ceased to stand.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Delivery {
    at: Moment,
    report: CommandId,
    stands: bool,
}

/// Reports are ordered by the time of the tap and then by id, never by arrival, so that the order in which phones
/// deliver them cannot change the score. Arrival only says what an official could have known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ledger {
    standing: Vec<Report>,
    voided: Vec<Report>,
    /// Those of the voided reports that nobody undid. A reopening set them aside, and they can come to stand again.
    set_aside: Vec<CommandId>,
    undos: Vec<Report>,
    deliveries: Vec<Delivery>,
    arrivals: HashMap<CommandId, Moment>,
}

impl Ledger {
    /// An undo voids its report.
    pub fn file(&mut self, report: Report, arrived: Moment) {
        if let Claim::Undo { report: undone } = &report.claim {
            self.void(undone, arrived);
            return self.undos.push(report);
        }
        self.arrivals.insert(report.id.clone(), arrived);
        self.stand(report, arrived);
    }

    fn stand(&mut self, report: Report, now: Moment) {
        self.voided.retain(|voided| voided.id != report.id);
        self.set_aside.retain(|id| *id != report.id);
        self.deliveries.push(Delivery { at: now, report: report.id.clone(), stands: true });
        let place = self.standing.partition_point(|earlier| earlier.place() < report.place());
        self.standing.insert(place, report);
    }

    pub fn void(&mut self, id: &CommandId, arrived: Moment) {
        self.set_aside.retain(|aside| aside != id);
        if let Some(place) = self.standing.iter().rposition(|report| report.id == *id) {
            self.voided.push(self.standing.remove(place));
            self.deliveries.push(Delivery { at: arrived, report: id.clone(), stands: false });
        }
    }

    /// Makes these the reports that are set aside. Any other that was set aside stands again.
    pub fn replace_set_aside(&mut self, reports: &[CommandId], now: Moment) {
        let returning = self.set_aside.iter().filter(|id| !reports.contains(id));
        for report in returning.filter_map(|id| self.find_voided(id)).cloned().collect::<Vec<_>>() {
            self.stand(report, now);
        }
        reports.iter().for_each(|id| self.void(id, now));
        self.set_aside = reports.to_vec();
    }

    pub fn set_aside(&self) -> &[CommandId] {
        &self.set_aside
    }

    /// Takes out the reports and undos that were tapped after a moment, as if they had never been accepted.
    pub fn take_after(&mut self, moment: Moment, now: Moment) -> Vec<Report> {
        let is_after = |report: &mut Report| {
            report.at > moment && !report.is_correction() && !matches!(report.claim, Claim::HandBack { .. })
        };
        let mut taken: Vec<Report> = self.standing.extract_if(.., is_after).collect();
        for undo in self.undos.extract_if(.., is_after).collect::<Vec<_>>() {
            let Claim::Undo { report } = &undo.claim else { continue };
            if let Some(undone) = self.find_voided(report).filter(|undone| undone.at <= moment).cloned() {
                self.file(undone, now);
                taken.push(undo);
            }
        }
        taken
    }

    /// A copy with one more report, to see what it would do.
    pub fn with(&self, report: &Report) -> Ledger {
        let mut copy = self.clone();
        copy.file(report.clone(), report.at);
        copy
    }

    /// A copy with a report voided, to see what that would do.
    pub fn without(&self, report: &Report) -> Ledger {
        let mut copy = self.clone();
        copy.void(&report.id, report.at);
        copy
    }

    pub fn standing(&self) -> &[Report] {
        &self.standing
    }

    pub fn voided(&self) -> &[Report] {
        &self.voided
    }

    pub fn find_standing(&self, id: &CommandId) -> Option<&Report> {
        self.standing.iter().rfind(|report| report.id == *id)
    }

    pub fn find_voided(&self, id: &CommandId) -> Option<&Report> {
        self.voided.iter().rfind(|report| report.id == *id)
    }

    /// A report that nobody has undone: it stands, or a reopening has set it aside.
    pub fn find_undoable(&self, id: &CommandId) -> Option<&Report> {
        if self.set_aside.contains(id) { self.find_voided(id) } else { self.find_standing(id) }
    }

    /// The standing reports that were tapped before a moment.
    pub fn before(&self, moment: Moment) -> &[Report] {
        &self.standing[..self.standing.partition_point(|report| report.at < moment)]
    }

    /// The reports that arrived, or were voided or restored, after a moment.
    pub fn changed_after(&self, moment: Moment) -> HashSet<&CommandId> {
        let later = &self.deliveries[self.deliveries.partition_point(|delivery| delivery.at <= moment)..];
        later.iter().map(|delivery| &delivery.report).collect()
    }

    pub fn last_change(&self) -> Option<Moment> {
        self.deliveries.last().map(|delivery| delivery.at)
    }

    /// When a report arrived, or was last restored.
    pub fn arrival(&self, id: &CommandId) -> Option<Moment> {
        self.arrivals.get(id).copied()
    }

    /// Whether the person who sent `decision` could see `report` when they tapped it.
    pub fn knew_of(&self, decision: &Report, report: &Report) -> bool {
        if decision.device.is_some() && decision.has_sender_of(report) {
            return report.at < decision.at;
        }
        let was_in_range = self.arrival(&decision.id).is_none_or(|arrived| arrived <= decision.at + PROMPT);
        was_in_range && self.arrival(&report.id) <= Some(decision.at)
    }

    /// Every report, with whether it stands.
    pub fn all(&self) -> impl Iterator<Item = (&Report, bool)> {
        self.standing.iter().map(|report| (report, true)).chain(self.voided.iter().map(|report| (report, false)))
    }

    /// Every report with whether it stands, starting from the latest to arrive or change.
    pub fn newest(&self) -> impl Iterator<Item = (&Report, bool)> {
        let mut unseen: HashMap<_, _> = self.all().map(|line| (&line.0.id, line)).collect();
        self.deliveries.iter().rev().filter_map(move |delivery| unseen.remove(&delivery.report))
    }

    /// The voided report that had arrived at exactly this moment.
    pub fn voided_arrival(&self, moment: Moment) -> Option<&Report> {
        let arrival = self.deliveries.iter().rfind(|delivery| delivery.at == moment && delivery.stands)?;
        self.find_voided(&arrival.report)
    }
}
