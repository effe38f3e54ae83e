//! The rules of this game in short sentences, for the briefing on screen and on paper.

use serde::Serialize;
use utoipa::ToSchema;

use crate::catalogue::t;
use crate::game::{Game, Plan, Round, TextKey};
use crate::rules::{Capture, Card, Dealing, Insignia, MINUTE, OnLoss, Team, Teams, Tie, Winner};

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
    with_own_lines(game, game.round().map_or_else(|| on_the_floor(game), |round| on_the_field(game, &round.plan)))
}

/// What nobody can start without, in the same order. It has all that is about safety, and all that the leader wrote.
pub fn short_topics(game: &Game) -> Vec<Topic> {
    let Some(Round { plan, .. }) = game.round() else { return topics(game) };
    let mut safety = safety(game);
    safety.lines.extend([game.text().get("topic-whistles-one"), game.text().get("topic-whistles-many")]);
    with_own_lines(game, vec![aim(game, plan), tagging(game), after_losing(game), flag(game, plan), safety])
}

fn with_own_lines(game: &Game, mut topics: Vec<Topic>) -> Vec<Topic> {
    let lines = typed_lines(game, TextKey::OwnLines);
    topics.insert(2, Topic { title: game.text().get("topic-own"), icon: "binoculars", lines });
    topics.retain(|topic| !topic.lines.is_empty());
    topics
}

fn tie(game: &Game) -> String {
    let (text, exchange) = (game.text(), game.round().is_some() && !game.options.cardless && !game.rules().has_jail());
    match game.rules().tie {
        Tie::BothLose => t!(text, "topic-tie-both-lose", exchange = exchange),
        Tie::WalkAway => text.get("topic-tie-walk-away"),
        Tie::RefereeDecides => text.get("topic-tie-referee"),
    }
}

fn typed_lines(game: &Game, key: TextKey) -> Vec<String> {
    game.typed_text(key).unwrap_or_default().lines().map(String::from).collect()
}

/// The parts of the briefing that the leader can write.
#[derive(Serialize, ToSchema)]
pub struct OwnBriefing {
    own_lines: Vec<String>,
    /// The leader's, or else the usual ones. Empty if this round has no flag.
    flag_rules: Vec<String>,
}

impl OwnBriefing {
    pub fn of(game: &Game) -> OwnBriefing {
        let (text, typed) = (game.text(), typed_lines(game, TextKey::FlagRules));
        let flag_rules = match game.round().and_then(|round| round.plan.flag_points) {
            None => Vec::new(),
            Some(_) if !typed.is_empty() => typed,
            Some(_) => vec![text.get("topic-flag-hide"), text.get("topic-flag-show"), text.get("topic-flag-guard")],
        };
        OwnBriefing { own_lines: typed_lines(game, TextKey::OwnLines), flag_rules }
    }
}

fn names_of(game: &Game, wanted: fn(&Card) -> bool) -> Vec<&str> {
    game.rules().in_deck().filter(|card| wanted(card)).map(|card| &*card.name).collect()
}

fn aim(game: &Game, plan: &Plan) -> Topic {
    let (text, rules) = (game.text(), game.rules());
    let mut lines = vec![match rules.on_loss {
        OnLoss::Jail => text.get("topic-aim-jail"),
        OnLoss::NewCard | OnLoss::Life => t!(text, "topic-aim-tag", cardless = game.options.cardless),
    }];
    if let Some(points) = rules.points_of_every_card().filter(|_| !rules.has_jail() && !game.options.cardless) {
        lines.push(t!(text, "topic-aim-all-alike", points = points));
    }
    lines.extend(plan.flag_points.map(|points| match rules.flag_carried {
        _ if !rules.flag_ends_round => t!(text, "topic-aim-flags", carried = rules.flag_carried, points = points),
        true => t!(text, "topic-aim-flag-carried", wins = rules.flag_wins, points = points),
        false => t!(text, "topic-aim-flag", wins = rules.flag_wins, points = points),
    }));
    for capture in [Capture::EndsRound, Capture::WinsRound] {
        let wins = capture == Capture::WinsRound;
        let prizes = rules.in_deck().filter(|card| card.capture == Some(capture));
        let (singly, all): (Vec<&Card>, _) = prizes.partition(|card| card.captures_to_end() == Some(1));
        let cards: Vec<&str> = singly.iter().map(|card| &*card.name).collect();
        if !cards.is_empty() {
            lines.push(t!(text, "topic-aim-prizes", cards = text.either(&cards), wins = wins));
        }
        lines.extend(all.iter().map(|card| match game.teams() {
            Teams::TWO => t!(text, "topic-aim-every", card = card, wins = wins, jail = rules.has_jail()),
            _ => t!(text, "topic-aim-so-many", card = card, count = card.count, wins = wins),
        }));
    }
    // Children who hear of a flag go looking for a cloth on a stick.
    let flags = names_of(game, |card| card.insignia == Insignia::Flag && card.symbol.is_none() && card.count == 1);
    lines.extend(flags.first().map(|card| t!(text, "topic-aim-flag-card", card = card)));
    let length = t!(text, "topic-aim-length", rounds = game.rounds_planned, minutes = (plan.length_ms / MINUTE).max(1));
    let winner = t!(text, "topic-aim-winner", by_points = rules.winner == Winner::Points);
    lines.push(format!("{length} {winner}"));
    Topic { title: text.get("topic-aim"), icon: "trophy", lines }
}

/// What happens to whoever loses a duel.
fn after_losing(game: &Game) -> Topic {
    let (text, rules, cardless) = (game.text(), game.rules(), game.options.cardless);
    let bound = names_of(game, |card| card.required);
    let swapping = (rules.allows_swaps(), t!(text, "topic-base-swap", anyone = bound.is_empty(), cards = bound));
    let random = (rules.dealing == Dealing::Random, t!(text, "topic-base-random", cardless = cardless));
    if !rules.has_jail() {
        let lost = (true, t!(text, "topic-base-lost", cardless = cardless));
        let captured = (!cardless, text.get("topic-base-captured"));
        return topic(
            text.get("topic-base"),
            "undo",
            [lost, random, swapping, captured, (true, t!(text, "topic-base-empty", cardless = cardless))],
        );
    }
    let rescuers = names_of(game, |card| card.frees);
    topic(
        text.get("topic-jail"),
        "lock",
        [
            (true, t!(text, "topic-jail-go", cardless = cardless)),
            (true, text.get("topic-jail-chain")),
            (true, t!(text, "topic-jail-rescue", anyone = rescuers.is_empty(), cards = text.either(&rescuers))),
            (true, t!(text, "topic-jail-freed", cardless = cardless)),
            swapping,
        ],
    )
}

fn tagging(game: &Game) -> Topic {
    let (text, rules, cards) = (game.text(), game.rules(), !game.options.cardless);
    let fewest_lives = rules.in_deck().map(|card| card.lives).min().filter(|_| rules.has_lives());
    let lives = fewest_lives.filter(|fewest| rules.in_deck().all(|card| card.lives == *fewest));
    topic(
        text.get("topic-tagging"),
        "card",
        [
            (cards, text.get("topic-tagging-carry")),
            (lives.is_some(), t!(text, "topic-tagging-lives", lives = lives.unwrap_or(1))),
            (cards, text.get("topic-tagging-show")),
            (cards, t!(text, "topic-tagging-hand-over", jail = rules.has_jail())),
            (!cards, text.get("topic-tagging-rank")),
            (!cards, text.get("topic-tagging-go")),
            (!cards, text.get("topic-tagging-referee")),
            (true, tie(game)),
        ],
    )
}

fn flag(game: &Game, plan: &Plan) -> Topic {
    let (text, carried) = (game.text(), game.rules().flag_carried);
    let flags = Some(game.rules().flags).filter(|flags| *flags > 1 && plan.flag_points.is_some());
    let mut lines = Vec::from_iter(flags.map(|flags| t!(text, "topic-flag-several", flags = flags)));
    lines.extend(OwnBriefing::of(game).flag_rules);
    lines.extend(match plan.flag_points {
        None => vec![],
        Some(_) if carried => vec![text.get("topic-flag-carry"), text.get("topic-flag-dropped")],
        Some(_) => vec![text.get("topic-flag-take")],
    });
    Topic { title: text.get("topic-flag"), icon: "flag", lines }
}

fn safety(game: &Game) -> Topic {
    let text = game.text();
    let lines = vec![
        text.get("topic-safe-touch"),
        text.get("topic-safe-boundary"),
        text.get("topic-safe-walk"),
        text.get("topic-safe-hurt"),
    ];
    Topic { title: text.get("topic-safe"), icon: "shield", lines }
}

fn on_the_field(game: &Game, plan: &Plan) -> Vec<Topic> {
    let (text, cards, jail) = (game.text(), !game.options.cardless, game.rules().has_jail());
    let late = names_of(game, |card| card.unlock.is_some());
    vec![
        aim(game, plan),
        tagging(game),
        after_losing(game),
        flag(game, plan),
        safety(game),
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
                (jail, text.get("topic-after-jail")),
                (cards && !jail, text.get("topic-after-hand-in")),
                (true, text.get("topic-after-stay")),
            ],
        ),
    ]
}

fn on_the_floor(game: &Game) -> Vec<Topic> {
    let (text, prizes) = (game.text(), names_of(game, |card| card.capture.is_some()));
    vec![
        topic(
            text.get("topic-floor-aim"),
            "trophy",
            [
                (true, text.get("topic-floor-aim-piece")),
                (!prizes.is_empty(), t!(text, "topic-floor-aim-prizes", cards = text.either(&prizes))),
                (true, text.get("topic-floor-aim-stuck")),
            ],
        ),
        topic(
            text.get("topic-attacking"),
            "card",
            [(true, text.get("topic-attacking-show")), (true, text.get("topic-attacking-leave")), (true, tie(game))],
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
