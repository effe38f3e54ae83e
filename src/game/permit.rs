//! Which role may send which command. This is checked before the rules are.

use super::Game;
use super::command::Action;
use crate::rules::{PlayerId, Role};

impl Game {
    pub(super) fn permits(&self, role: Role, action: &Action) -> bool {
        let captains = |team| role == Role::Captain(team);
        // An unknown player is for the rules to refuse.
        let captains_player = |id: &PlayerId| match role {
            Role::Captain(team) => self.roster.get(id).is_none_or(|player| player.has_been_on(team)),
            _ => false,
        };
        match action {
            _ if role == Role::Leader => true,
            _ if role == Role::Scoreboard => false,
            Action::Deal { player, .. }
            | Action::Swap { player, .. }
            | Action::Lost { player }
            | Action::MarkPresent { player, .. } => role.is_official() || captains_player(player),
            Action::Ready { team }
            | Action::StopTracking { team }
            | Action::HandIn { team, .. }
            | Action::Count { team, .. } => role.is_official() || captains(*team),
            Action::Tag { .. } | Action::Flag { .. } => role.is_official() || role == Role::Referee,
            Action::Adjust { .. }
            | Action::PassCard { .. }
            | Action::Uphold { .. }
            | Action::Restore { .. }
            | Action::StrikeFlag { .. }
            | Action::AcceptLate { .. }
            | Action::Dismiss { .. } => role.is_official(),
            Action::Void { report, .. } => {
                role.is_official() || self.receipts.get(report).is_none_or(|receipt| receipt.by == role)
            }
            Action::AddPlayers { players } => {
                matches!(role, Role::Captain(_)) && players.iter().all(|player| player.team.is_some_and(captains))
            }
            Action::TakeBase { team } | Action::Place { team, .. } | Action::Resign { team } => captains(*team),
            Action::Move { .. } => matches!(role, Role::Captain(_)),
            Action::NameDevice { .. } => true,
            _ => false,
        }
    }
}
