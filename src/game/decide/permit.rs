//! Which role may send which command. This is checked before the rules are.

use crate::game::command::{Action, ControlAction, ReportAction};
use crate::game::state::Game;
use crate::rules::{PlayerId, Role};

pub(super) fn permits(game: &Game, role: Role, action: &Action) -> bool {
    match (role, action) {
        (Role::Leader, _) => true,
        (Role::Scoreboard, _) => false,
        (_, Action::Report(report)) => role.is_official() || permits_report(game, role, report),
        (_, Action::Control(control)) => permits_control(game, role, control),
    }
}

fn permits_report(game: &Game, role: Role, report: &ReportAction) -> bool {
    use ReportAction::*;
    match report {
        Deal { player, .. } | Swap { player, .. } | Lost { player } => is_captain_of(game, role, player),
        Ready { team } | ClaimFlag { team, .. } | StopTracking { team } | HandIn { team, .. } | Count { team, .. } => {
            role == Role::Captain(*team)
        }
        Freed { team, .. } => [Role::Referee, Role::Captain(team.opponent())].contains(&role),
        Tag { .. } | Flag { .. } => role == Role::Referee,
        PassCard { from, exchange, .. } => *exchange && is_captain_of(game, role, from),
        Adjust { .. } | Uphold { .. } | Recount { .. } => false,
    }
}

fn permits_control(game: &Game, role: Role, control: &ControlAction) -> bool {
    use ControlAction::*;
    let captains = |team| role == Role::Captain(team);
    match control {
        MarkPresent { player, .. } => role.is_official() || is_captain_of(game, role, player),
        MarkAllPresent { team } => role.is_official() || captains(*team),
        Restore { .. } | StrikeFlag { .. } | AcceptLate { .. } | Dismiss { .. } => role.is_official(),
        Void { report, .. } => role.is_official() || game.receipts.get(report).is_none_or(|receipt| receipt.by == role),
        AddPlayers { players } => {
            matches!(role, Role::Captain(_)) && players.iter().all(|player| player.team.is_some_and(captains))
        }
        TakeBase { team } | Place { team, .. } | Resign { team } => captains(*team),
        Move { .. } => matches!(role, Role::Captain(_)),
        NameDevice { .. } => true,
        UpdatePlayers { .. } | EvenTeams | UndoRoster { .. } | UpdateTeam { .. } | CallIn { .. } | EndCall => false,
        PlanRound { .. } | StartRound { .. } | CancelStart | Pause | Resume | SetClock { .. } | EndRound => false,
        ReopenRound { .. } | ConfirmRound { .. } | AddRound | Finish { .. } | TakeBack | SetRulebook { .. } => false,
        HideScores { .. } | SetOptions { .. } | Show { .. } | SetBriefing { .. } | RenameGame { .. } => false,
        EraseNames | SetTeams { .. } => false,
    }
}

/// An unknown player is for the rules to refuse.
fn is_captain_of(game: &Game, role: Role, player: &PlayerId) -> bool {
    matches!(role, Role::Captain(team) if game.roster.get(player).is_none_or(|player| player.has_been_on(team)))
}
