//! What goes into the printed kit, from this game's own rulebook and roster.

use super::show::{Face, Topic, notes, topics};
use crate::floor::Square;
use crate::game::{Game, Mode, Status};
use crate::rules::{Card, Matchup, Outcome, Ruling, Team, plural};

const CARDS_A_PAGE: usize = 9;
const ROUNDS_A_SHEET: usize = 4;

pub struct Kit<'a> {
    pub name: &'a str,
    pub on_floor: bool,
    pub flag_points: Option<i64>,
    pub cards: Vec<PrintedCard<'a>>,
    pub teams: [PrintedTeam<'a>; 2],
    pub topics: Vec<Topic>,
    pub special: Vec<Face<'a>>,
    pub supplies: Vec<String>,
    /// The rounds on each score sheet.
    pub score_sheets: Vec<Vec<u32>>,
    /// From the top of the page, so that row 1 is nearest the reader.
    pub floor_plan: Vec<Vec<Square>>,
}

pub struct PrintedCard<'a> {
    pub card: &'a Card,
    pub matchups: Vec<Matchup>,
    pub notes: String,
    /// Its row of the who-beats-whom grid.
    pub marks: Vec<&'static str>,
}

pub struct PrintedTeam<'a> {
    pub id: &'static str,
    pub name: &'a str,
    pub colour: &'static str,
    pub players: Vec<(String, &'static str)>,
}

impl<'a> Kit<'a> {
    pub fn of(game: &'a Game) -> Self {
        let (rules, on_floor) = (game.rules(), game.mode() == Mode::Floor);
        let printed = |card| PrintedCard {
            card,
            matchups: rules.matchups(card),
            notes: notes(game, card).join(" "),
            marks: rules.in_deck().map(|other| mark(rules.duel(card, other))).collect(),
        };
        let rounds: Vec<u32> = (1..=game.rounds_planned.max(1)).collect();
        Kit {
            name: game.name(),
            on_floor,
            flag_points: game.round.plan.flag_points,
            cards: rules.in_deck().map(printed).collect(),
            teams: Team::BOTH.map(|team| printed_team(game, team)),
            topics: topics(game),
            special: rules
                .in_deck()
                .map(|card| Face::explained(game, card))
                .filter(|face| !face.notes.is_empty())
                .collect(),
            supplies: supplies(game),
            score_sheets: rounds.chunks(ROUNDS_A_SHEET).map(<[u32]>::to_vec).collect(),
            floor_plan: Square::all().collect::<Vec<_>>().rchunks(Square::SIDE).map(<[Square]>::to_vec).collect(),
        }
    }

    /// One team's deck, a page at a time.
    pub fn deck_pages(&self) -> Vec<Vec<&PrintedCard<'a>>> {
        let deck: Vec<_> = self.cards.iter().flat_map(|printed| vec![printed; printed.card.count as usize]).collect();
        deck.chunks(CARDS_A_PAGE).map(<[_]>::to_vec).collect()
    }
}

fn mark(ruling: Ruling) -> &'static str {
    match ruling {
        Ruling::Decided(Outcome::TaggerWins) => "win",
        Ruling::Decided(Outcome::TaggedWins) => "lose",
        Ruling::Decided(Outcome::BothLose) => "both",
        Ruling::Decided(Outcome::WalkAway) => "walk",
        Ruling::RefereeDecides => "ask",
        Ruling::CannotTag => "no",
    }
}

fn printed_team(game: &Game, team: Team) -> PrintedTeam<'_> {
    let players = game.roster.listed().filter(|player| player.team == team && player.status != Status::GoneHome);
    let players = players
        .map(|player| (game.player_name(&player.id), if player.status == Status::Captain { "captain" } else { "" }));
    PrintedTeam {
        id: team.id(),
        name: game.team_name(team),
        colour: game.colours[team].name(),
        players: players.collect(),
    }
}

fn supplies(game: &Game) -> Vec<String> {
    let decks = format!("Two decks of {}", plural(game.rules().deck_size() as usize, "card"));
    let supplies: &[(bool, &str)] = match game.mode() {
        Mode::Floor => &[
            (true, &decks),
            (true, "180 m of floor tape"),
            (true, "A tape measure"),
            (true, "Cones to stand in for missing players"),
        ],
        Mode::Field => &[
            (!game.options.cardless, &decks),
            (game.round.plan.flag_points.is_some(), "Two flags"),
            (true, "A loud whistle"),
            (true, "Bibs or armbands"),
            (true, "Markers for bases and boundary"),
            (true, "Torches"),
            (true, "A first-aid kit"),
            (true, "Pens"),
        ],
    };
    supplies.iter().filter(|(needed, _)| *needed).map(|(_, item)| (*item).into()).collect()
}
