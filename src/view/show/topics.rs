//! The rules of this game in short sentences, for the briefing on screen and on paper.

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::t;
use crate::game::{Game, Plan, Play};
use crate::rules::{Card, Dealing, MINUTE, Team, Tie, Winner};

#[derive(Serialize, ToSchema)]
pub struct Topic {
    pub title: String,
    pub icon: &'static str,
    pub lines: Vec<String>,
}

/// A topic of the lines whose condition holds.
fn topic(title: String, icon: &'static str, lines: impl IntoIterator<Item = (bool, String)>) -> Topic {
    Topic { title, icon, lines: lines.into_iter().filter_map(|(holds, line)| holds.then_some(line)).collect() }
}

/// The first two are the aim and how a duel goes. The cards themselves are explained after those.
pub fn topics(game: &Game) -> Vec<Topic> {
    let text = game.text();
    let tie = match game.rules().tie {
        Tie::BothLose => text.get("topic-tie-both-lose"),
        Tie::WalkAway => text.get("topic-tie-walk-away"),
        Tie::RefereeDecides => text.get("topic-tie-referee"),
    };
    let mut topics = match &game.play {
        Play::Field(rounds) => on_the_field(game, &rounds.current.plan, tie),
        Play::Floor(_) => on_the_floor(game, tie),
    };
    topics.retain(|topic| !topic.lines.is_empty());
    topics
}

fn names_of(game: &Game, wanted: fn(&Card) -> bool) -> Vec<&str> {
    game.rules().in_deck().filter(|card| wanted(card)).map(|card| &*card.name).collect()
}

fn on_the_field(game: &Game, plan: &Plan, tie: String) -> Vec<Topic> {
    let (text, rules) = (game.text(), game.rules());
    let (cards, flag) = (!game.options.cardless, plan.flag_points.is_some());
    let (prizes, late) = (names_of(game, |card| card.capture.is_some()), names_of(game, |card| card.unlock.is_some()));
    let length = t!(text, "topic-aim-length", rounds = game.rounds_planned, minutes = (plan.length_ms / MINUTE).max(1));
    let winner = t!(text, "topic-aim-winner", by_points = rules.winner == Winner::Points);
    let flag_worth = t!(text, "topic-aim-flag", wins = rules.flag_wins, points = plan.flag_points.unwrap_or(0));
    let bound = names_of(game, |card| card.required);
    let swapping = t!(text, "topic-base-swap", anyone = bound.is_empty(), cards = bound);
    vec![
        topic(
            text.get("topic-aim"),
            "trophy",
            [
                (true, text.get("topic-aim-tag")),
                (flag, flag_worth),
                (!prizes.is_empty(), t!(text, "topic-aim-prizes", cards = prizes)),
                (true, format!("{length} {winner}")),
            ],
        ),
        topic(
            text.get("topic-tagging"),
            "card",
            [
                (cards, text.get("topic-tagging-carry")),
                (cards, text.get("topic-tagging-show")),
                (cards, text.get("topic-tagging-hand-over")),
                (!cards, text.get("topic-tagging-rank")),
                (!cards, text.get("topic-tagging-go")),
                (!cards, text.get("topic-tagging-referee")),
                (true, tie),
            ],
        ),
        topic(
            text.get("topic-base"),
            "undo",
            [
                (true, text.get("topic-base-lost")),
                (rules.dealing == Dealing::Random, text.get("topic-base-random")),
                (rules.swaps, swapping),
                (cards, text.get("topic-base-captured")),
                (true, text.get("topic-base-empty")),
            ],
        ),
        topic(
            text.get("topic-flag"),
            "flag",
            [
                (flag, text.get("topic-flag-hide")),
                (flag, text.get("topic-flag-show")),
                (flag, text.get("topic-flag-guard")),
                (flag, text.get("topic-flag-take")),
            ],
        ),
        topic(
            text.get("topic-safe"),
            "shield",
            [
                (true, text.get("topic-safe-touch")),
                (true, text.get("topic-safe-boundary")),
                (true, text.get("topic-safe-walk")),
                (true, text.get("topic-safe-hurt")),
            ],
        ),
        topic(
            text.get("topic-whistles"),
            "whistle",
            [
                (true, text.get("topic-whistles-one")),
                (!late.is_empty(), t!(text, "topic-whistles-three", cards = late)),
                (true, text.get("topic-whistles-many")),
            ],
        ),
        topic(
            text.get("topic-after"),
            "tally",
            [
                (true, text.get("topic-after-back")),
                (cards, text.get("topic-after-hand-in")),
                (true, text.get("topic-after-stay")),
            ],
        ),
    ]
}

fn on_the_floor(game: &Game, tie: String) -> Vec<Topic> {
    let (text, prizes) = (game.text(), names_of(game, |card| card.capture.is_some()));
    vec![
        topic(
            text.get("topic-floor-aim"),
            "trophy",
            [
                (true, text.get("topic-floor-aim-piece")),
                (!prizes.is_empty(), t!(text, "topic-floor-aim-prizes", cards = prizes)),
                (true, text.get("topic-floor-aim-stuck")),
            ],
        ),
        topic(
            text.get("topic-attacking"),
            "card",
            [(true, text.get("topic-attacking-show")), (true, text.get("topic-attacking-leave")), (true, tie)],
        ),
        topic(
            text.get("topic-moving"),
            "arrow",
            [
                (true, t!(text, "topic-moving-first", team = game.team_name(Team::Red))),
                (true, text.get("topic-moving-step")),
                (true, text.get("topic-moving-never")),
                (true, text.get("topic-moving-called")),
            ],
        ),
        topic(
            text.get("topic-floor-safe"),
            "shield",
            [
                (true, text.get("topic-floor-safe-walk")),
                (true, text.get("topic-floor-safe-tap")),
                (true, text.get("topic-floor-safe-out")),
            ],
        ),
    ]
}
