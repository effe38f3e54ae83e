//! Reports and roles in the words of the playing field.

use crate::field::{Claim, Duellist, Haul, Report};
use crate::game::{Game, Round, TextKey};
use crate::rules::{ByTeam, CommandId, Role, Team, listed, numeral, plural};

pub fn role_name(game: &Game, role: Role) -> String {
    match role {
        Role::Leader => "Leader".into(),
        Role::Scorekeeper => "Scorekeeper".into(),
        Role::Referee => "Referee".into(),
        Role::Scoreboard => "Scoreboard".into(),
        Role::Captain(team) => format!("{} captain", game.team_name(team)),
    }
}

/// What a report says, as a sentence without its full stop.
pub fn describe(game: &Game, round: &Round, report: &Report) -> String {
    let card = |id| round.rules.card_name(id);
    let player = |id| game.player_name(id);
    let team_name = |team: &Team| game.team_name(*team);
    let lost_card = |team: &Team| {
        let losses = &round.tally().sides[*team].base.losses;
        let from = losses.partition_point(|loss| loss.at < report.at);
        let mut then = losses[from..].iter().take_while(|loss| loss.at == report.at);
        then.find(|loss| loss.report == report.id).map(|loss| card(&loss.card))
    };
    let described = |id: &CommandId| {
        let mut known = round.ledger.all().map(|(other, _)| other).chain(round.late.iter().map(|late| &late.report));
        // One that itself names a report could lead round in a circle.
        let other =
            known.find(|other| other.id == *id && !matches!(other.claim, Claim::Undo { .. } | Claim::Uphold { .. }));
        other.map_or_else(|| "an earlier report".into(), |other| describe(game, round, other))
    };
    match &report.claim {
        Claim::Deal { team, player: id, card: dealt } => match lost_card(team) {
            Some(lost) => format!("{} loses the {lost} and gets the {}", player(id), card(dealt)),
            None => format!("{} gets the {}", player(id), card(dealt)),
        },
        Claim::Swap { player: id, card: dealt, .. } => format!("{} swaps to the {}", player(id), card(dealt)),
        Claim::Lost { team, player: id } => match lost_card(team) {
            Some(lost) => format!("{} loses the {lost}", player(id)),
            None => format!("{} is back without a card", player(id)),
        },
        Claim::HandBack { players } if players.len() > 3 => format!("{} players hand back any card", players.len()),
        Claim::HandBack { players } => {
            format!("Any card goes back unscored from {}", listed(players.iter().map(player)))
        }
        Claim::PassCard { from, to, .. } => format!("{} passes their card to {}", player(from), player(to)),
        Claim::Ready { team } => format!("The flag of {} is hidden and checked", team_name(team)),
        Claim::StopTracking { team } => format!("{} stops tracking cards", team_name(team)),
        Claim::Tag { tagger, tagged, outcome } => {
            let side = |side: &Duellist| {
                let holder = side.player.as_ref().map(|id| format!(" ({})", game.player_name(id))).unwrap_or_default();
                format!("{} {}{holder}", team_name(&side.team), round.rules.card_name(&side.card))
            };
            outcome.headline(&side(tagger), &side(tagged))
        }
        Claim::Flag { team } => format!("{} takes the flag", team_name(team)),
        Claim::Count { team, .. } => {
            format!("The count for {} is {}", team_name(team), describe_haul(&round.haul_by(report)))
        }
        Claim::HandIn { team, card: taken } => format!("{} hands in a captured {}", team_name(team), card(taken)),
        Claim::Uphold { tag, .. } => format!("The referee’s card stands in “{}”", described(tag)),
        Claim::Undo { report } => format!("Undo “{}”", described(report)),
        Claim::AcceptLate { points, .. } => format!("Late reports are accepted: {}", describe_worth(game, points)),
        Claim::Adjust { team, points } => {
            let reason =
                game.typed_text(TextKey::Reason(&report.id)).map(|reason| format!(": {reason}")).unwrap_or_default();
            format!("{points:+} to {}{reason}", team_name(team))
        }
    }
}

/// "3 cards and the flag, 1150 points".
pub fn describe_haul(haul: &Haul) -> String {
    let cards = plural(haul.size() as usize, "card");
    format!("{cards}{}, {} points", if haul.flag { " and the flag" } else { "" }, numeral(haul.points()))
}

/// "+250 to Red and −50 to Blue".
pub fn describe_worth(game: &Game, worth: &ByTeam<i64>) -> String {
    let changed = Team::BOTH.into_iter().filter(|team| worth[*team] != 0);
    let change = |team| {
        format!("{}{} to {}", if worth[team] > 0 { "+" } else { "" }, numeral(worth[team]), game.team_name(team))
    };
    Some(listed(changed.map(change))).filter(|said| !said.is_empty()).unwrap_or_else(|| "no points".into())
}
