//! Which role may send which command. This is checked before the rules are.

use super::{Action, ControlAction, Game, ReportAction};
use crate::rules::{PlayerId, Role};

impl Game {
    pub(super) fn permits(&self, role: Role, action: &Action) -> bool {
        match (role, action) {
            (Role::Leader, _) => true,
            (Role::Scoreboard, _) => false,
            (_, Action::Report(report)) => role.is_official() || self.permits_report(role, report),
            (_, Action::Control(control)) => self.permits_control(role, control),
        }
    }

    fn permits_report(&self, role: Role, report: &ReportAction) -> bool {
        use ReportAction::*;
        match report {
            Deal { player, .. } | Swap { player, .. } | Lost { player } => self.is_captain_of(role, player),
            Ready { team } | ClaimFlag { team } | StopTracking { team } | HandIn { team, .. } | Count { team, .. } => {
                role == Role::Captain(*team)
            }
            Freed { team, .. } => [Role::Referee, Role::Captain(team.opponent())].contains(&role),
            Tag { .. } | Flag { .. } => role == Role::Referee,
            PassCard { from, exchange, .. } => *exchange && self.is_captain_of(role, from),
            Adjust { .. } | Uphold { .. } | Recount { .. } => false,
        }
    }

    fn permits_control(&self, role: Role, control: &ControlAction) -> bool {
        use ControlAction::*;
        let captains = |team| role == Role::Captain(team);
        match control {
            MarkPresent { player, .. } => role.is_official() || self.is_captain_of(role, player),
            MarkAllPresent { team } => role.is_official() || captains(*team),
            Restore { .. } | StrikeFlag { .. } | AcceptLate { .. } | Dismiss { .. } => role.is_official(),
            Void { report, .. } => {
                role.is_official() || self.receipts.get(report).is_none_or(|receipt| receipt.by == role)
            }
            AddPlayers { players } => {
                matches!(role, Role::Captain(_)) && players.iter().all(|player| player.team.is_some_and(captains))
            }
            TakeBase { team } | Place { team, .. } | Resign { team } => captains(*team),
            Move { .. } => matches!(role, Role::Captain(_)),
            NameDevice { .. } => true,
            _ => false,
        }
    }

    /// An unknown player is for the rules to refuse.
    fn is_captain_of(&self, role: Role, player: &PlayerId) -> bool {
        matches!(role, Role::Captain(team) if self.roster.get(player).is_none_or(|player| player.has_been_on(team)))
    }
}
