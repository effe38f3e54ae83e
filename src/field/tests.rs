//! The score of a round from its reports alone, with no game around them. Red takes Blue's cards in each case.

use super::*;
use crate::rules::{CardId, CommandId, Moment, OnLoss, Outcome, PlayerId, Role, Rulebook, SECOND, Team, Teams};

fn deal(player: &str, card: &str) -> Claim {
    Claim::Deal { team: Team::Blue, player: PlayerId::of(player), card: CardId::of(card) }
}

fn swap(player: &str, card: &str) -> Claim {
    Claim::Swap { team: Team::Blue, player: PlayerId::of(player), card: CardId::of(card) }
}

fn tag(player: Option<&str>, card: &str) -> Claim {
    let tagger = Duellist { team: Team::Red, card: CardId::of("marshall"), player: None };
    let tagged = Duellist { team: Team::Blue, card: CardId::of(card), player: player.map(PlayerId::of) };
    Claim::Tag { tagger, tagged, outcome: Outcome::TaggerWins }
}

fn hand_in(card: &str) -> Claim {
    Claim::HandIn { team: Team::Red, card: CardId::of(card) }
}

/// Gus is dealt a Major (200 points) before the start. Each claim comes with its seconds after the start, and one
/// from before that deal is from a phone that had heard the start.
fn reds_points(on_loss: OnLoss, claims: Vec<(i64, Claim)>) -> i64 {
    let (rules, start) = (Rulebook { on_loss, ..Rulebook::default() }, Moment(0) + 60 * SECOND);
    let report = |(place, (seconds, claim)): (usize, (i64, Claim))| {
        let (id, at) = (CommandId::of(place), start + seconds * SECOND);
        Report { id, at, by: Role::Leader, device: None, held: seconds < -30, correction: false, claim }
    };
    let mut reports: Vec<Report> =
        [(-30, deal("gus", "major"))].into_iter().chain(claims).enumerate().map(report).collect();
    reports.sort_by_key(|report| report.at);
    let terms = Terms { rules: &rules, teams: Teams::TWO, flag_points: Some(750), started: Some(start) };
    Tally::of(&reports, &terms).score.points()[Team::Red]
}

#[test]
fn each_loss_scores_once_however_many_witnesses_tell_of_it() {
    let gus = Some("gus");
    let cases = [
        ("a deal in set-up loses nothing", vec![(-10, deal("gus", "scout"))], 0),
        ("a deal in play that is dated before the set-up", vec![(-50, deal("gus", "scout"))], 200),
        ("a swap loses nothing", vec![(10, swap("gus", "scout"))], 0),
        ("a deal in play loses the old card", vec![(10, deal("gus", "scout"))], 200),
        (
            "all three witnesses",
            vec![(10, tag(None, "major")), (40, deal("gus", "scout")), (50, hand_in("major"))],
            200,
        ),
        ("a nameless tag 120 s after the loss", vec![(10, deal("gus", "scout")), (130, tag(None, "major"))], 200),
        ("a nameless tag 121 s after the loss", vec![(10, deal("gus", "scout")), (131, tag(None, "major"))], 400),
        ("a named tag long after the loss", vec![(10, deal("gus", "scout")), (600, tag(gus, "major"))], 200),
        ("the base's card beats the tag's", vec![(10, tag(gus, "scout")), (40, deal("gus", "scout"))], 200),
        (
            "the pile has more than the others",
            vec![(10, tag(None, "major")), (20, hand_in("major")), (30, hand_in("major"))],
            400,
        ),
        ("a deck has only four Majors", (1..=6).map(|n| (n, hand_in("major"))).collect(), 800),
        (
            "a flag scores once",
            vec![
                (10, Claim::Flag { team: Team::Red, which: WhichFlag::default() }),
                (11, Claim::Flag { team: Team::Red, which: WhichFlag::default() }),
            ],
            750,
        ),
    ];
    for (case, claims, points) in cases {
        assert_eq!(reds_points(OnLoss::NewCard, claims), points, "{case}");
    }
}

#[test]
fn a_count_replaces_the_witnesses_and_leaves_the_flag_alone_unless_it_speaks_of_it() {
    for (flag, points) in [(None, 800), (Some(false), 50)] {
        let count = Count { cards: [(CardId::of("scout"), 1)].into(), flag, ..Count::default() };
        let (taken, count) =
            (Claim::Flag { team: Team::Red, which: WhichFlag::default() }, Claim::Count { team: Team::Red, count });
        assert_eq!(reds_points(OnLoss::NewCard, vec![(10, tag(None, "major")), (20, taken), (30, count)]), points);
    }
}

#[test]
fn with_a_jail_only_those_who_are_still_held_score() {
    let freed = |card: Option<&str>| Claim::Freed { team: Team::Blue, card: card.map(CardId::of), player: None };
    let caught = || tag(Some("gus"), "major");
    let cases = [
        ("a deal takes nobody prisoner", vec![(10, deal("gus", "scout"))], 0),
        ("one player is one prisoner", vec![(10, caught()), (300, caught())], 200),
        ("everyone is freed", vec![(10, caught()), (20, hand_in("major")), (30, freed(None))], 0),
        ("one card is freed", vec![(10, caught()), (20, hand_in("scout")), (30, freed(Some("major")))], 50),
        ("caught again", vec![(10, caught()), (30, freed(None)), (300, caught())], 200),
    ];
    for (case, claims, points) in cases {
        assert_eq!(reds_points(OnLoss::Jail, claims), points, "{case}");
    }
}
