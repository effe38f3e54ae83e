//! The briefing, built from the rulebook, in a full form and a short one.

use serde::Serialize;
use utoipa::ToSchema;

use super::topics::short_topics;
use super::{Slide, Solution, Topic, topics};
use crate::catalogue::t;
use crate::game::{Game, Mode};
use crate::rules::{Card, DuelTable, Insignia, Outcome, Ruling, Team};
use crate::view::explain::{duties, exceptions, movement_rules};
use crate::view::wording::verdict;

const CARDS_A_LADDER: usize = 12;
const QUESTIONS: usize = 4;

/// What the two forms of the briefing differ in.
struct Form {
    topics: Vec<Topic>,
    cards_a_slide: usize,
    questions: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Face<'a> {
    pub name: &'a str,
    pub insignia: Insignia,
    /// An emoji to show in place of the insignia.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<&'a str>,
    pub points: i64,
    /// What stands on the card: its points, or its strength, or nothing where that would mislead.
    pub number: Option<i64>,
    /// Whether `number` is a strength.
    pub shows_strength: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl<'a> Face<'a> {
    pub fn of(duels: &DuelTable, card: &'a Card) -> Self {
        Face {
            name: &card.name,
            insignia: card.insignia,
            symbol: card.symbol.as_deref(),
            points: card.points,
            number: duels.number_on(card),
            shows_strength: duels.rules.shows_strength(),
            notes: Vec::new(),
        }
    }

    pub fn explained(game: &Game, duels: &DuelTable, card: &'a Card) -> Self {
        let mut face = Face::of(duels, card);
        face.notes = [exceptions(game.text(), duels, card), notes(game, card)].concat();
        if face.number.is_none() && card.points > 0 {
            face.notes.extend(worth_in_words(game, card));
        }
        face
    }
}

/// For a card that does not show its points. `None` where points do not count, or are the same for every card.
pub fn worth_in_words(game: &Game, card: &Card) -> Option<String> {
    let points_differ = game.mode() == Mode::Field && game.rules().points_of_every_card().is_none();
    points_differ.then(|| t!(game.text(), "card-number-worth", points = card.points))
}

/// What its holder must know besides who beats whom.
pub fn notes(game: &Game, card: &Card) -> Vec<String> {
    let Some(round) = game.round() else { return movement_rules(game.text(), card) };
    duties(game.text(), game.rules(), card, &round.plan, game.rounds_planned)
}

/// The short briefing. It leaves the late cards out, since they are a surprise, and no other card's rules mention them.
pub fn short_slides(game: &Game) -> Vec<Slide<'_>> {
    let form = Form { topics: short_topics(game), cards_a_slide: 4, questions: 2 };
    let mut at_start = game.rules().clone();
    at_start.cards.iter_mut().filter(|card| card.unlock.is_some()).for_each(|card| card.count = 0);
    rules_and_quiz(game, &DuelTable::of(&at_start), form)
}

pub fn slides(game: &Game) -> Vec<Slide<'_>> {
    let (text, duels) = (game.text(), DuelTable::of(game.rules()));
    let mut slides =
        rules_and_quiz(game, &duels, Form { topics: topics(game), cards_a_slide: 2, questions: QUESTIONS });
    slides.extend(game.rules().late_cards().map(|(card, _)| {
        let mut face = Face::explained(game, &duels, card);
        face.notes.push(t!(text, "slide-late-card-note", card = card));
        Slide::Cards {
            title: t!(text, "slide-late-card", card = card),
            heading: text.get("slide-late-card-heading"),
            cards: vec![face],
            late: Some(&card.id),
        }
    }));
    slides
}

fn rules_and_quiz<'a>(game: &'a Game, duels: &DuelTable, form: Form) -> Vec<Slide<'a>> {
    let (text, rules) = (game.text(), game.rules());
    let ladder: Vec<&Card> = rules.ladder().into_iter().filter(|card| card.unlock.is_none()).collect();
    let special: Vec<&Card> =
        ladder.iter().copied().filter(|card| !Face::explained(game, duels, card).notes.is_empty()).collect();

    let mut topics = form.topics.into_iter().map(Slide::Topic);
    let mut slides: Vec<Slide> = topics.by_ref().take(2).collect();
    slides.extend(ladder.chunks(CARDS_A_LADDER).map(|cards| Slide::Ladder {
        title: text.get("slide-ranks"),
        note: text.get("slide-ranks-note"),
        heading: text.get("slide-ranks-heading"),
        cards: cards.iter().map(|card| Face::of(duels, card)).collect(),
    }));
    slides.extend(special.chunks(form.cards_a_slide).map(|cards| Slide::Cards {
        title: text.list(cards.iter().map(|card| &card.name)),
        heading: t!(text, "print-special-cards", cardless = game.options.cardless),
        cards: cards.iter().map(|card| Face::explained(game, duels, card)).collect(),
        late: None,
    }));
    slides.extend(topics);
    slides.extend(questions(duels, &ladder).into_iter().take(form.questions).flat_map(|(tagger, tagged, outcome)| {
        let side = |team, card: &Card| t!(text, "verdict-side-team", team = game.colour_name(team), card = card);
        let jail = game.round().is_some() && rules.has_jail();
        let solution = Solution {
            outcome,
            text: verdict(text, outcome, jail, &side(Team::Red, tagger), &side(Team::Blue, tagged)),
        };
        [None, Some(solution)].map(|answer| Slide::Quiz {
            verb: t!(text, "slide-quiz-verb", on_floor = game.mode() == Mode::Floor),
            tagger: Face::of(duels, tagger),
            tagged: Face::of(duels, tagged),
            answer,
        })
    }));
    slides
}

/// A plain duel, then upsets by different cards, then a tie.
fn questions<'a>(table: &DuelTable, ladder: &[&'a Card]) -> Vec<(&'a Card, &'a Card, Outcome)> {
    let pairs = ladder.iter().flat_map(|tagger| ladder.iter().map(move |tagged| (*tagger, *tagged)));
    let duels: Vec<_> = pairs
        .filter_map(|(tagger, tagged)| match table.duel(tagger, tagged) {
            Ruling::Decided(outcome) => Some((tagger, tagged, outcome)),
            _ => None,
        })
        .collect();
    let weaker_winner = |(tagger, tagged, outcome): &(&'a Card, &'a Card, Outcome)| match outcome {
        Outcome::TaggerWins if tagger.strength < tagged.strength => Some(&tagger.id),
        Outcome::TaggedWins if tagged.strength < tagger.strength => Some(&tagged.id),
        _ => None,
    };
    let plain: Vec<_> =
        duels.iter().filter(|duel| duel.2 == Outcome::TaggedWins && duel.0.strength < duel.1.strength).collect();
    let mut questions: Vec<_> = plain.get(plain.len() / 2).map(|duel| **duel).into_iter().collect();
    for duel in duels.iter().filter(|duel| weaker_winner(duel).is_some()) {
        if questions.len() < QUESTIONS - 1 && questions.iter().all(|asked| weaker_winner(asked) != weaker_winner(duel))
        {
            questions.push(*duel);
        }
    }
    questions.extend(duels.iter().rfind(|(tagger, tagged, _)| tagger.id == tagged.id));
    questions
}
