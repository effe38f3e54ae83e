//! Which teams a command names, so that one that is not in the game is refused in one place.

use super::action::{Action, ControlAction, ReportAction};
use crate::rules::Team;

impl Action {
    pub fn named_teams(&self) -> Vec<Team> {
        match self {
            Action::Report(report) => in_report(report),
            Action::Control(control) => in_control(control),
        }
    }
}

fn in_report(report: &ReportAction) -> Vec<Team> {
    use ReportAction::*;
    match report {
        Deal { .. } | Swap { .. } | Lost { .. } | PassCard { .. } => Vec::new(),
        Tag { tagger, tagged, .. } => vec![tagger.team, tagged.team],
        Flag { team, which } | ClaimFlag { team, which } => which.from.into_iter().chain([*team]).collect(),
        Ready { team } | StopTracking { team } | HandIn { team, .. } | Freed { team, .. } => vec![*team],
        Count { team, .. } | Recount { team, .. } | Uphold { team, .. } | Adjust { team, .. } => vec![*team],
    }
}

fn in_control(control: &ControlAction) -> Vec<Team> {
    use ControlAction::*;
    match control {
        AddPlayers { players } => players.iter().filter_map(|player| player.team).collect(),
        UpdatePlayers { players } => players.iter().filter_map(|player| player.team).collect(),
        StrikeFlag { team } | UpdateTeam { team, .. } | TakeBase { team } | MarkAllPresent { team } => vec![*team],
        Place { team, .. } | Resign { team } => vec![*team],
        Void { .. } | Restore { .. } | AcceptLate { .. } | Dismiss { .. } | EvenTeams | SetTeams { .. } => Vec::new(),
        UndoRoster { .. } | CallIn { .. } | MarkPresent { .. } | EndCall | Move { .. } | TakeBack => Vec::new(),
        PlanRound { .. } | StartRound { .. } | CancelStart | Pause | Resume | SetClock { .. } | EndRound => Vec::new(),
        ReopenRound { .. } | ConfirmRound { .. } | AddRound | Finish { .. } | SetRulebook { .. } => Vec::new(),
        HideScores { .. } | SetOptions { .. } | Show { .. } | SetBriefing { .. } | EraseNames => Vec::new(),
        RenameGame { .. } | NameDevice { .. } => Vec::new(),
    }
}
