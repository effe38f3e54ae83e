//! Undoing an import or a shuffle. Other players, and later edits to names and stars, are left as they are.

use super::Decider;
use crate::game::command::PlayerChange;
use crate::game::event::Event;
use crate::game::parts::{ChangeKind, CorrectionEvent::*, RosterChange, RosterEvent::*, Status};
use crate::game::play::{Phase, Round, RoundEvent::*};
use crate::rules::{CommandId, PlayerId, Refusal, ensure};

impl Decider<'_> {
    /// A command that was refused, or has been undone already, leaves nothing to do, and that is no fault.
    pub(super) fn undo_roster(&mut self, command: &CommandId) -> Result<(), Refusal> {
        let game = self.game;
        let Some(change) = game.roster.changes.iter().find(|change| change.command == *command) else {
            ensure(
                game.receipts.get(command).is_none_or(|sent| sent.roster_change().is_some()),
                Refusal::NoRosterChange,
            )?;
            self.events.push(Event::Correction(Withdrawn { report: command.clone(), by: self.role }));
            return Ok(());
        };
        let has_started_since = change.in_set_up && game.phase() != Phase::Setup;
        ensure(!game.finished && change.round == game.play.number() && !has_started_since, Refusal::PlayedSince)?;
        match change.kind {
            ChangeKind::Import => self.undo_import(change)?,
            ChangeKind::Shuffle => self.undo_shuffle(change)?,
        }
        self.events.push(Event::Roster(RosterChangeUndone { command: command.clone() }));
        Ok(())
    }

    /// Someone who has been sent out with a card must stay on the roster, or no roll call would miss them.
    fn undo_import(&mut self, import: &RosterChange) -> Result<(), Refusal> {
        let was_added = |id: &PlayerId| import.players.iter().any(|(player, _)| player == id);
        let in_play = self.game.round().filter(|round| round.clock().started.is_some());
        ensure(!in_play.is_some_and(|round| dealt_since(round, import).any(was_added)), Refusal::PlayedSince)?;
        let remove = |(id, _): &(PlayerId, _)| PlayerChange { status: Some(Status::Removed), ..PlayerChange::of(id) };
        self.update_players(&import.players.iter().map(remove).collect::<Vec<_>>())
    }

    /// The players get their cards again, unless there has been a deal since, which may have given those to others.
    fn undo_shuffle(&mut self, shuffle: &RosterChange) -> Result<(), Refusal> {
        let game = self.game;
        let latest = game.roster.changes.iter().rfind(|change| change.kind == ChangeKind::Shuffle);
        ensure(latest == Some(shuffle), Refusal::ShuffledSince)?;
        let back = shuffle.players.iter().filter_map(|(id, before)| Some((id, (*before)?)));
        let back = back.filter(|(_, team)| game.teams().contains(*team));
        let Some(round) = game.round().filter(|round| dealt_since(round, shuffle).next().is_none()) else {
            let changes = back.map(|(id, team)| PlayerChange { team: Some(team), ..PlayerChange::of(id) });
            return self.update_players(&changes.collect::<Vec<_>>());
        };
        for (id, team) in back {
            let player = game.roster.known(id)?;
            let (status, starred) = (player.status, player.starred);
            self.events.push(Event::Roster(PlayerSet { player: id.clone(), team, status, starred }));
        }
        self.record(round.number, Voided { report: shuffle.command.clone() });
        Ok(())
    }
}

/// Who was given a card in a report that has arrived since the change.
fn dealt_since<'a>(round: &'a Round, change: &RosterChange) -> impl Iterator<Item = &'a PlayerId> + use<'a> {
    let arrived = round.ledger.changed_after(change.at);
    let reports = round.ledger.standing().iter().filter(move |report| arrived.contains(&report.id));
    reports.filter_map(|report| report.claim.recipient())
}
