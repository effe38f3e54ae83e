//! Reports and roles in the words of the playing field.

use crate::catalogue::{Catalogue, t};
use crate::field::{Claim, Duellist, Haul, Report, WhichFlag};
use crate::game::{Game, Round, TextKey};
use crate::rules::{ByTeam, CommandId, DeviceId, Millis, Outcome, Role, Rulebook, SECOND, Team, Teams};

pub fn role_name(game: &Game, role: Role) -> String {
    let text = game.text();
    match role {
        Role::Leader => text.get("role-leader"),
        Role::Scorekeeper => text.get("role-scorekeeper"),
        Role::Referee => text.get("role-referee"),
        Role::Scoreboard => text.get("role-scoreboard"),
        Role::Captain(team) => t!(text, "role-captain", team = game.team_name(team)),
    }
}

/// A role, with the name that its phone was given if it has one.
pub fn sender_name(game: &Game, role: Role, device: Option<&DeviceId>) -> String {
    match device.and_then(|device| game.typed_text(TextKey::Device(device))) {
        Some(phone) => t!(game.text(), "review-sender", role = role_name(game, role), device = phone),
        None => role_name(game, role),
    }
}

/// Who lost a duel, without a full stop. Each side is given as, for example, "Red Spy".
pub fn verdict(text: &Catalogue, outcome: Outcome, jail: bool, tagger: &str, tagged: &str) -> String {
    let (winner, loser) = if outcome == Outcome::TaggedWins { (tagged, tagger) } else { (tagger, tagged) };
    match outcome {
        Outcome::TaggerWins | Outcome::TaggedWins if jail => t!(text, "verdict-jails", winner = winner, loser = loser),
        Outcome::TaggerWins | Outcome::TaggedWins => t!(text, "verdict-takes", winner = winner, loser = loser),
        Outcome::BothLose if jail => t!(text, "verdict-both-jailed", tagger = tagger, tagged = tagged),
        Outcome::BothLose => t!(text, "verdict-both-lose", tagger = tagger, tagged = tagged),
        Outcome::WalkAway => t!(text, "verdict-walk-away", tagger = tagger, tagged = tagged),
    }
}

/// What a report says, as a sentence without its full stop.
pub fn describe(game: &Game, round: &Round, report: &Report) -> String {
    let text = game.text();
    let (card, player, team_name) =
        (|id| round.rules.card_name(id), |id| game.player_name(id), |team: &Team| game.team_name(*team));
    let carried = round.rules.flag_carried;
    let lost_card = |team: &Team| {
        let losses = &round.tally().sides[*team].base.losses;
        let from = losses.partition_point(|loss| loss.at < report.at);
        let mut then = losses[from..].iter().take_while(|loss| loss.at == report.at);
        then.find(|loss| loss.report == report.id).map(|loss| round.rules.card_name(&loss.card))
    };
    match &report.claim {
        Claim::Deal { team, player: id, card: dealt } => match lost_card(team) {
            Some(lost) => t!(text, "report-dealt-again", player = player(id), lost = lost, card = card(dealt)),
            None => t!(text, "report-dealt", player = player(id), card = card(dealt)),
        },
        Claim::Swap { player: id, card: dealt, .. } => {
            t!(text, "report-swapped", player = player(id), card = card(dealt))
        }
        Claim::Lost { player: id, .. } if round.rules.has_jail() => t!(text, "report-jailed", player = player(id)),
        Claim::Freed { team, player: Some(id), .. } => {
            t!(text, "report-freed-player", team = team_name(team), player = player(id))
        }
        Claim::Freed { team, card: Some(id), .. } => {
            t!(text, "report-freed-card", team = team_name(team), card = card(id))
        }
        Claim::Freed { team, .. } => t!(text, "report-freed-all", team = team_name(team)),
        Claim::HandIn { team, card: held } if round.rules.has_jail() => {
            t!(text, "report-brought-in", team = team_name(team), card = card(held))
        }
        Claim::Lost { team, player: id } => match lost_card(team) {
            Some(lost) => t!(text, "report-lost", player = player(id), card = lost),
            None => t!(text, "report-lost-nothing", player = player(id)),
        },
        Claim::HandBack { players } if players.len() > 3 => t!(text, "report-many-hand-back", players = players.len()),
        Claim::HandBack { players } => {
            t!(text, "report-hand-back", players = players.iter().map(player).collect::<Vec<_>>())
        }
        Claim::PassCard { from, to, exchange: true, .. } => {
            t!(text, "report-exchanged", from = player(from), to = player(to))
        }
        Claim::AllegedFlag { team, which } => naming_flag(
            game,
            &round.rules,
            *which,
            t!(text, "report-flag-claimed", team = team_name(team), carried = carried),
        ),
        Claim::PassCard { from, to, .. } => t!(text, "report-passed", from = player(from), to = player(to)),
        Claim::Ready { team } => t!(text, "report-ready", team = team_name(team)),
        Claim::StopTracking { team } => t!(text, "report-stopped-tracking", team = team_name(team)),
        Claim::Tag { tagger, tagged, outcome } => {
            let side = |Duellist { team, card, player }: &Duellist| {
                let side = t!(text, "verdict-side-team", team = team_name(team), card = round.rules.card_name(card));
                player.as_ref().map_or(side.clone(), |id| {
                    t!(text, "report-side-held-by", side = side, player = game.player_name(id))
                })
            };
            verdict(text, *outcome, round.rules.has_jail(), &side(tagger), &side(tagged))
        }
        Claim::Flag { team, which } => {
            naming_flag(game, &round.rules, *which, t!(text, "report-flag", team = team_name(team), carried = carried))
        }
        Claim::Count { team, count } => {
            let as_sent = count.as_sent(&round.terms());
            t!(text, "report-count", team = team_name(team), haul = describe_haul(text, &round.rules, &as_sent))
        }
        Claim::HandIn { team, card: taken } => t!(text, "report-handed-in", team = team_name(team), card = card(taken)),
        Claim::Uphold { tag, .. } => t!(text, "report-upheld", report = describe_named(game, round, tag)),
        Claim::Undo { report } => t!(text, "report-undo", report = describe_named(game, round, report)),
        Claim::AcceptLate { points, .. } => t!(text, "report-late-accepted", worth = describe_worth(game, points)),
        Claim::Adjust { team, points } => {
            let worth = t!(text, "report-worth", points = format!("{points:+}"), team = team_name(team));
            let reason = game.typed_text(TextKey::Reason(&report.id));
            reason.map_or(worth.clone(), |reason| t!(text, "report-adjusted", worth = worth, reason = reason))
        }
    }
}

/// Adds which flag it was, where there is more than one that it could be.
pub fn naming_flag(game: &Game, rules: &Rulebook, which: WhichFlag, words: String) -> String {
    let (text, number) = (game.text(), which.number.unwrap_or(1));
    let flag = match (which.from.filter(|_| game.teams() != Teams::TWO), rules.flags > 1) {
        (None, false) => return words,
        (None, true) => t!(text, "flag-numbered", number = number),
        (Some(owners), false) => t!(text, "flag-of-team", team = game.team_name(owners)),
        (Some(owners), true) => t!(text, "flag-numbered-of-team", number = number, team = game.team_name(owners)),
    };
    t!(text, "flag-named", words = words, flag = flag)
}

/// A report that another names. One that itself names a report is passed over, since that could lead round in a circle.
fn describe_named(game: &Game, round: &Round, id: &CommandId) -> String {
    let mut known =
        round.ledger.all().map(|(report, _)| report).chain(round.for_review.late.iter().map(|late| &late.report));
    let report =
        known.find(|report| report.id == *id && !matches!(report.claim, Claim::Undo { .. } | Claim::Uphold { .. }));
    report.map_or_else(|| t!(game.text(), "report-earlier"), |report| describe(game, round, report))
}

/// "3 cards and the flag, 1,150 points".
pub fn describe_haul(text: &Catalogue, rules: &Rulebook, haul: &Haul) -> String {
    t!(
        text,
        "haul-summary",
        jail = rules.has_jail(),
        cards = haul.size(),
        flags = haul.flags_taken(),
        points = haul.points()
    )
}

/// The flags as a part of a team's score.
pub fn describe_flags(text: &Catalogue, rules: &Rulebook, haul: &Haul) -> String {
    match haul.flags {
        Some(flags) => t!(text, "trace-flags", flags = flags),
        None if rules.flag_carried => text.get("trace-flag-home"),
        None => text.get("trace-flag"),
    }
}

/// "+250 to Red and −50 to Blue".
pub fn describe_worth(game: &Game, worth: &ByTeam<i64>) -> String {
    let text = game.text();
    let changed = game.teams().iter().filter(|team| worth[*team] != 0);
    let changes =
        changed.map(|team| t!(text, "report-worth", points = text.signed(worth[team]), team = game.team_name(team)));
    if worth.any() { text.list(changes) } else { text.get("report-worth-nothing") }
}

/// "4:05".
pub fn clock_face(length: Millis) -> String {
    let seconds = length.max(0) / SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
