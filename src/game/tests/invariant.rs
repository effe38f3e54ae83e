//! Whatever would change a score is either in that score or on the review list.
//!
//! What each command ought to do is worked out here from the field's own tally, with none of the review rules.

use fastrand::Rng;

use super::*;
use crate::field::{Claim, EndedBy, Haul, Report, Tally};
use crate::game::Round;
use crate::game::review::left_out;
use crate::rules::{CardId, SECOND};

const CARDS: [&str; 5] = ["major", "major", "colonel", "scout", "spy"];

/// A report, count, undo, whistle or takeover, often tapped a while before it is delivered.
fn any_command(rng: &mut Rng, sent: &[(Role, Value)], round: u32, has_jail: bool) -> (Role, Value) {
    let team = Team::BOTH[rng.usize(..2)];
    let (captain, player) = (Role::Captain(team), format!("{}{}", &team.id()[..1], rng.usize(..3)));
    let card = if rng.u32(..12) == 0 { "general" } else { CARDS[rng.usize(..CARDS.len())] };
    let count = json!({"type": "count", "team": team, "cards": {card: 1}, "flag": rng.choice([None, None, Some(false), Some(true)])});
    let whistle = rng.choice([
        "start_round",
        "start_round",
        "start_round",
        "end_round",
        "end_round",
        "reopen_round",
        "confirm_round",
    ]);
    let (role, command) = match rng.u32(..40) {
        0..4 if has_jail => {
            let which = rng.choice([json!({}), json!({}), json!({"card": card}), json!({"player": player})]).unwrap();
            (rng.choice([REFEREE, Role::Captain(team.opponent())]).unwrap(), with(freed(team.id()), which))
        }
        4..6 if has_jail => (captain, lost(&player)),
        0..11 => (captain, with(deal(&player, card), json!({"force": true}))),
        11..13 => (captain, lost(&player)),
        13 => (captain, swap(&player, card)),
        14..17 => (captain, hand_in(team.id(), card)),
        17..21 => (REFEREE, tag("spy", &format!("{card}{}", if rng.bool() { " b1" } else { "" }))),
        21 => (REFEREE, flag(team.id())),
        22 => (captain, count),
        23..25 => (Role::Scorekeeper, count),
        25 => (captain, json!({"type": "take_base", "team": team})),
        26..32 if !sent.is_empty() => {
            let (role, earlier) = &sent[sent.len() - 1 - rng.usize(..sent.len().min(12))];
            (*role, with(void(earlier["id"].as_str().unwrap()), json!({"round": earlier["round"]})))
        }
        _ => return (LEADER, json!({"type": whistle, "force": true, "undo_ending": true, "round": round})),
    };
    let round = if rng.u32(..5) == 0 { round.saturating_sub(1).max(1) } else { round };
    let age = if rng.bool() { 0 } else { rng.i64(0..200 * SECOND) };
    let device = rng.choice(["a", "a", "a", "b"]);
    (role, with(json!({"round": round, "age_ms": age, "device": device}), command))
}

/// What a command asked for, whether it was accepted, refused or came too late.
fn asked_for(entry: &Entry) -> Option<(u32, &Report)> {
    let (round, event) = entry.events.first()?.of_round()?;
    Some((round, event.report()?))
}

fn copies(haul: &Haul, card: &CardId) -> u32 {
    haul.cards.get(card).copied().unwrap_or(0)
}

/// Why the officials must hear of this report, if they must.
fn must_be_told(before: &Round, after: &Round, report: &Report) -> Option<&'static str> {
    let face_value = Tally::of(before.ledger.with(report).standing(), &before.terms());
    let is_counted = after.ledger != before.ledger;
    let is_set_aside = is_counted && after.ledger.find_voided(&report.id).is_some();
    if before.confirmed.is_some() && !report.correction && after.points() != before.points() {
        return Some("a confirmed score that changed");
    }
    if let Claim::Count { team, .. } = report.claim {
        let is_latest = before.ledger.standing().iter().all(|other| other.count().is_none() || other.at < report.at);
        let differs = after.haul_by(report) != after.score().hauls[team];
        return (differs && is_latest && !is_set_aside).then_some("a count that is not the score");
    }
    Team::BOTH.into_iter().find_map(|team| {
        let (was, would_be) = (&before.tally().sides[team].reported, &face_value.sides[team].reported);
        let scored = &after.score().hauls[team];
        // A count covers the ordinary cards.
        let count = before.tally().sides[team].count.as_ref();
        let adds = |card: &CardId| {
            [was, scored].iter().all(|haul| copies(would_be, card) > copies(haul, card))
                && (count.is_none() || before.rules.ends_round(card))
        };
        let by_other_captain = report.by == Role::Captain(team.opponent());
        let undoes_old = match &report.claim {
            Claim::Undo { report: id } => {
                before.ledger.find_standing(id).is_some_and(|old| report.at > old.at + 250 * SECOND)
            }
            _ => false,
        };
        let is_undo = matches!(report.claim, Claim::Undo { .. });
        let fell = after.points()[team] < before.points()[team];
        if is_set_aside {
            None
        } else if would_be.cards.keys().any(adds) || would_be.flag && !was.flag && !scored.flag {
            Some("a capture that is not in the score")
        } else if !is_counted && is_undo && would_be.points() < was.points() && count.is_none() {
            Some("an undo that was not taken")
        } else if let Claim::Freed { team: freed, card: None, player: None } = report.claim
            && freed == team.opponent()
            && count.is_none_or(|count| is_counted && count.at < report.at)
            && scored.size() > would_be.size()
            // Otherwise the list already offers to empty the jail.
            && left_out(before, team).is_none_or(|listed| listed.amended.size() > would_be.size())
        {
            Some("a rescue that is not in the score")
        } else if fell && by_other_captain && (undoes_old || !is_undo && before.timing.whistle().is_some()) {
            Some("a captain who lowers the other team's score")
        } else {
            None
        }
    })
}

fn is_over_for_no_reason(round: &Round) -> bool {
    let by_report =
        matches!(round.timing.whistle(), Some((_, EndedBy::Flag | EndedBy::Capture))) && round.confirmed.is_none();
    let reported = crate::rules::Teams::TWO.by_team(|team| round.tally().sides[team].reported.clone());
    by_report
        && [&round.score().hauls, &reported].iter().all(|hauls| round.tally().prizes(hauls, &round.rules).is_empty())
}

/// Plays a history, with the review items of one kind hidden. Returns the first breach of the invariant.
fn breach(seed: u64, hidden_kind: &str) -> Option<String> {
    let mut rng = Rng::with_seed(seed);
    let has_jail = seed % 3 == 2;
    let mut evening =
        if has_jail { Evening::with_rules("on_loss = \"new_card\"", "on_loss = \"jail\"") } else { Evening::new() };
    let listed = |evening: &Evening| -> Vec<String> {
        review_list(&evening.game).filter(|item| <&str>::from(item.kind) != hidden_kind).map(|item| item.id).collect()
    };
    let mut sent = Vec::new();
    for step in 0..60 {
        evening.wait(rng.i64(0..50 * SECOND));
        let (role, command) = any_command(&mut rng, &sent, evening.round().number, has_jail);
        let command = named(&format!("s{step}"), command);
        let (before, listed_before, entries) = (evening.game.clone(), listed(&evening), evening.log.len());
        evening.send(role, command.clone()).ok();
        sent.push((role, command.clone()));

        let is_news = listed(&evening).iter().any(|id| !listed_before.contains(id));
        let why = evening.log.get(entries).and_then(asked_for).and_then(|(number, report)| {
            must_be_told(before.round_numbered(number)?, evening.game.round_numbered(number)?, report)
        });
        if let Some(why) = why.filter(|_| !is_news) {
            return Some(format!("seed {seed}, {command}: {why}. Listed: {listed_before:?}"));
        }
        // Once the leader has chosen to leave this round over, they are not asked again.
        let is_question = |id: &String| id.starts_with("ending_undone");
        let is_asked =
            listed(&evening).iter().any(is_question) || evening.game.corrections.dismissed.iter().any(is_question);
        if is_over_for_no_reason(evening.round()) && !is_over_for_no_reason(before.round().unwrap()) && !is_asked {
            return Some(format!("seed {seed}, {command}: over for no reason"));
        }
        if rng.u32(..6) == 0 {
            settle_something(&mut evening, &mut rng);
        }
    }
    None
}

/// Takes any remedy, which must do to the score what it says, and nothing the second time.
fn settle_something(evening: &mut Evening, rng: &mut Rng) -> Option<()> {
    let view = evening.view(LEADER);
    let remedy = rng.choice(rng.clone().choice(view["review"].as_array()?)?["remedies"].as_array()?)?;
    let [command] = &remedy["commands"].as_array()?[..] else { panic!("{remedy}") };
    let (red, blue) = evening.totals();
    let accepted = evening.send(LEADER, command.clone()).is_ok();
    let worth = |team: &str| remedy["worth"][team].as_i64().filter(|_| accepted).unwrap_or(0);
    assert_eq!(evening.totals(), (red + worth("red"), blue + worth("blue")), "{remedy}");
    let once = evening.game.rounds().cloned().collect::<Vec<_>>();
    evening.send(LEADER, command.clone()).ok();
    assert!(evening.game.rounds().eq(&once), "{remedy}");
    Some(())
}

fn histories() -> std::ops::Range<u64> {
    0..seeded(450).cases.into()
}

#[test]
fn whatever_would_change_a_score_is_in_it_or_on_the_review_list() {
    assert_eq!(histories().find_map(|seed| breach(seed, "")), None);
}

#[test]
fn it_is_breached_without_any_one_of_its_review_rules() {
    for kind in [
        "left_out",
        "count_differs",
        "lowered",
        "ending_undone",
        "round_closed",
        "score_changed",
        "refused",
        "cards_differ",
    ] {
        assert!(histories().any(|seed| breach(seed, kind).is_some()), "{kind}");
    }
}
