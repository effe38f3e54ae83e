//! The rules of this game in short sentences, for the briefing on screen and on paper.

use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Game, Mode};
use crate::rules::{Dealing, MINUTE, Team, Tie, Winner, listed, numeral, plural};

#[derive(Serialize, ToSchema)]
pub struct Topic {
    pub title: &'static str,
    pub icon: &'static str,
    pub lines: Vec<String>,
}

/// A topic of the lines whose condition holds.
fn topic(title: &'static str, icon: &'static str, lines: &[(bool, &str)]) -> Topic {
    Topic { title, icon, lines: lines.iter().filter(|(holds, _)| *holds).map(|(_, line)| (*line).into()).collect() }
}

/// The first two are the aim and how a duel goes. The cards themselves are explained after those.
pub fn topics(game: &Game) -> Vec<Topic> {
    let tie = match game.rules().tie {
        Tie::BothLose => "Equal ranks both lose.",
        Tie::WalkAway => "Equal ranks walk away.",
        Tie::RefereeDecides => "For equal ranks, a referee decides.",
    };
    let mut topics = if game.mode() == Mode::Floor { on_the_floor(game, tie) } else { on_the_field(game, tie) };
    topics.retain(|topic| !topic.lines.is_empty());
    topics
}

fn prizes(game: &Game) -> String {
    listed(game.rules().in_deck().filter(|card| card.capture.is_some()).map(|card| &card.name))
}

fn on_the_field(game: &Game, tie: &str) -> Vec<Topic> {
    let (rules, plan, prizes) = (game.rules(), &game.round.plan, prizes(game));
    let (cards, flag) = (!game.options.cardless, plan.flag_points.is_some());
    let length = format!(
        "{} of {}.",
        plural(game.rounds_planned as usize, "round"),
        plural((plan.length_ms / MINUTE).max(1) as usize, "minute")
    );
    let winner = if rules.winner == Winner::Points { "Most points in all wins." } else { "Most rounds won wins." };
    let flag_worth = match plan.flag_points {
        _ if rules.flag_wins => "Take their flag to win the round.".into(),
        points => format!("Take their flag for {} points. That ends the round.", numeral(points.unwrap_or(0))),
    };
    let bound = listed(rules.in_deck().filter(|card| card.required).map(|card| &card.name));
    let swapping = if bound.is_empty() {
        "Anyone may go back and swap.".into()
    } else {
        format!("Anyone but the {bound} may go back and swap.")
    };
    let late = listed(rules.late_cards().map(|(card, _)| &card.name));
    vec![
        topic(
            "The aim",
            "trophy",
            &[
                (true, "Tag the other team, and capture their cards for points."),
                (flag, &flag_worth),
                (!prizes.is_empty(), &format!("Capturing their {prizes} ends the round.")),
                (true, &format!("{length} {winner}")),
            ],
        ),
        topic(
            "Tagging",
            "card",
            &[
                (cards, "Everyone carries one card, and keeps it secret."),
                (cards, "When you tag or are tagged, both stop and show."),
                (cards, "The lower rank hands their card over."),
                (!cards, "Your captain shows you a rank. Keep it secret."),
                (!cards, "When you tag or are tagged, go to the referee together."),
                (!cards, "The referee says who wins: the higher rank."),
                (true, tie),
            ],
        ),
        topic(
            "Back to base",
            "undo",
            &[
                (true, "Lost? Go straight to your captain for a new card."),
                (rules.dealing == Dealing::Random, "Cards are drawn at random."),
                (rules.swaps, &swapping),
                (cards, "Captured cards are for points, and are never played."),
                (true, "When the pool is empty, you sit the round out."),
            ],
        ),
        topic(
            "The flag",
            "flag",
            &[
                (flag, "Hide it in your own area, within easy reach."),
                (flag, "A quarter of it must show."),
                (flag, "Nobody stands guard over it."),
                (flag, "You need a card to take theirs. Then tell a referee."),
            ],
        ),
        topic(
            "Stay safe",
            "shield",
            &[
                (true, "A tag is a light touch. No pushing or grabbing."),
                (true, "Stay inside the boundary, and off roads, walls and water."),
                (true, "Walk where it is dark or rough."),
                (true, "Someone is hurt? Stop, stay with them, and call an adult."),
            ],
        ),
        topic(
            "The whistles",
            "whistle",
            &[
                (true, "One whistle starts the round, and one ends it."),
                (!late.is_empty(), &format!("Three whistles release the {late}.")),
                (true, "Whistle after whistle: everyone comes in at once."),
            ],
        ),
        topic(
            "After the whistle",
            "tally",
            &[
                (true, "No more tagging. Come straight back."),
                (cards, "Hand in every card: your own, and those you took."),
                (true, "Stay until you have been counted."),
            ],
        ),
    ]
}

fn on_the_floor(game: &Game, tie: &str) -> Vec<Topic> {
    let prizes = prizes(game);
    vec![
        topic(
            "The aim",
            "trophy",
            &[
                (true, "You are a piece. Keep your rank secret."),
                (!prizes.is_empty(), &format!("Capture their {prizes} to win.")),
                (true, "A side that cannot move loses."),
            ],
        ),
        topic(
            "Attacking",
            "card",
            &[
                (true, "Moving onto an enemy is an attack. Both show their rank."),
                (true, "The lower rank leaves the floor. A winning attacker takes the square."),
                (true, tie),
            ],
        ),
        topic(
            "Moving",
            "arrow",
            &[
                (true, &format!("{} moves first, then you take turns.", game.team_name(Team::Red))),
                (true, "One square: forward, back or sideways."),
                (true, "Never diagonally, into a lake, or onto your own side."),
                (true, "Move only when the screen calls your square."),
            ],
        ),
        topic(
            "Stay safe",
            "shield",
            &[
                (true, "Walk, and stay on your own square."),
                (true, "An attack is a tap on the shoulder."),
                (true, "When you are out, hand in your card and sit at the side."),
            ],
        ),
    ]
}
