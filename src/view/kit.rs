//! What goes into the printed kit, from this game's own rulebook and roster.

use super::deck::{CardSize, PrintedCard};
use super::jobs::job_card;
use super::run_sheet::RunSheet;
use super::show::{Face, Topic, topics};
use crate::catalogue::{Catalogue, t};
use crate::floor::Square;
use crate::game::{Game, Mode, Status};
use crate::rules::{Card, Dealing, DuelTable, MOST_PLAYERS, Outcome, Role, Ruling, Team, Winner};

/// A score sheet has a column for each team in each of its rounds.
const MOST_COLUMNS: usize = 12;
/// As `print-tokens.css` lays them out.
const LIVES_A_SHEET: usize = 6 * 9;
const FLAGS_A_SHEET: usize = 2 * 2;
const ROUNDS_A_SHEET: usize = 4;

pub struct Kit<'a> {
    game: &'a Game,
    pub name: String,
    pub on_floor: bool,
    /// Players are shown their rank on a phone, so there are no decks to print.
    pub cardless: bool,
    pub size: CardSize,
    pub shows_strength: bool,
    pub has_jail: bool,
    pub by_rounds_won: bool,
    /// What the flag is worth, if there is one.
    pub flag: Option<String>,
    pub cards: Vec<PrintedCard<'a>>,
    /// Who beats whom: a row for each of `cards`, and a column for each.
    pub grid: Vec<Vec<Mark>>,
    pub teams: Vec<PrintedTeam>,
    /// The floor game has no rounds to plan.
    pub run_sheet: Option<RunSheet>,
    pub topics: Vec<Topic>,
    pub special: Vec<Face<'a>>,
    pub supplies: Vec<String>,
    /// The rounds on each score sheet.
    pub score_sheets: Vec<Vec<u32>>,
    /// From the top of the page, so that row 1 is nearest the reader.
    pub floor_plan: Vec<Vec<Square>>,
}

pub struct Mark {
    /// The ruling, as the style sheet knows it.
    pub id: &'static str,
    pub word: String,
}

pub struct PrintedTeam {
    pub id: &'static str,
    pub name: String,
    pub colour: &'static str,
    pub colour_name: String,
    /// Each name, and whether that player is a captain.
    pub players: Vec<(String, bool)>,
}

impl<'a> Kit<'a> {
    /// The most cards and lives that one kit holds. That is enough for the most players, each with a card and five lives.
    pub const MOST_PIECES: usize = 6 * MOST_PLAYERS;

    pub fn is_too_large(game: &Game) -> bool {
        let rules = game.rules();
        let pieces = |card: &Card| card.count as usize * if rules.has_lives() { 1 + card.lives as usize } else { 1 };
        rules.cards.iter().map(pieces).sum::<usize>() * game.teams().count() > Self::MOST_PIECES
    }

    /// With no `size`, the cards take the one that suits the deck.
    pub fn of(game: &'a Game, size: Option<CardSize>) -> Self {
        let (rules, on_floor) = (game.rules(), game.mode() == Mode::Floor);
        let duels = DuelTable::of(rules);
        let ladder = rules.ladder();
        let marks = |card: &&Card| ladder.iter().map(|other| mark(game.text(), duels.duel(card, other))).collect();
        let rounds: Vec<u32> = (1..=game.rounds_planned.max(1)).collect();
        Kit {
            game,
            name: game.name(),
            on_floor,
            cardless: !on_floor && game.options.cardless,
            size: size.unwrap_or(CardSize::suiting(rules.deck_size() as usize)),
            shows_strength: rules.shows_strength(),
            has_jail: rules.has_jail(),
            by_rounds_won: rules.winner == Winner::RoundsWon,
            flag: game.round().map_or(rules.flag_points, |round| round.plan.flag_points).map(|points| match points {
                0 if rules.flag_wins => t!(game.text(), "print-flag-wins"),
                points => points.to_string(),
            }),
            cards: ladder.iter().map(|card| PrintedCard::of(game, &duels, card)).collect(),
            grid: ladder.iter().map(marks).collect(),
            teams: game.teams().iter().map(|team| printed_team(game, team)).collect(),
            run_sheet: game.round().map(|round| RunSheet::of(game, round)),
            topics: topics(game),
            special: ladder
                .iter()
                .map(|card| Face::explained(game, &duels, card))
                .filter(|face| !face.notes.is_empty())
                .collect(),
            supplies: supplies(game),
            score_sheets: rounds
                .chunks(ROUNDS_A_SHEET.min(MOST_COLUMNS / game.teams().count()))
                .map(<[u32]>::to_vec)
                .collect(),
            floor_plan: Square::all().collect::<Vec<_>>().rchunks(Square::SIDE).map(<[Square]>::to_vec).collect(),
        }
    }

    pub fn job_card(&self, role: &Role) -> Vec<String> {
        job_card(self.game, *role)
    }

    /// Whether the grid has this mark anywhere, so that its key must explain it.
    pub fn has_mark(&self, id: &str) -> bool {
        self.grid.iter().flatten().any(|mark| mark.id == id)
    }

    /// One team's deck, a sheet at a time.
    pub fn sheets(&self) -> Vec<Vec<&PrintedCard<'a>>> {
        let deck: Vec<_> = self.cards.iter().flat_map(|printed| vec![printed; printed.card.count as usize]).collect();
        deck.chunks(self.size.cards_a_sheet()).map(<[_]>::to_vec).collect()
    }

    /// One team's lives, a sheet at a time. Empty unless the players carry lives.
    pub fn sheets_of_lives(&self) -> Vec<Vec<&PrintedCard<'a>>> {
        let cards = self.cards.iter().filter(|_| self.game.rules().has_lives() && !self.on_floor && !self.cardless);
        let lives: Vec<_> =
            cards.flat_map(|printed| vec![printed; (printed.card.count * printed.card.lives) as usize]).collect();
        lives.chunks(LIVES_A_SHEET).map(<[_]>::to_vec).collect()
    }

    /// The numbers of one team's flags, a sheet at a time. A single flag needs no number, and so no paper.
    pub fn sheets_of_flags(&self) -> Vec<Vec<u32>> {
        let flags = self.game.rules().flags;
        let numbers: Vec<u32> = (1..=flags).filter(|_| flags > 1 && !self.on_floor).collect();
        numbers.chunks(FLAGS_A_SHEET).map(<[u32]>::to_vec).collect()
    }

    /// How many sheets one team's deck would take.
    pub fn sheets_at(&self, size: CardSize) -> usize {
        size.sheets_for(self.cards.iter().map(|printed| printed.card.count as usize).sum())
    }
}

fn mark(text: &Catalogue, ruling: Ruling) -> Mark {
    let (id, word) = match ruling {
        Ruling::Decided(Outcome::TaggerWins) => ("tagger_wins", text.get("mark-tagger-wins")),
        Ruling::Decided(Outcome::TaggedWins) => ("tagged_wins", text.get("mark-tagged-wins")),
        Ruling::Decided(Outcome::BothLose) => ("both_lose", text.get("mark-both-lose")),
        Ruling::Decided(Outcome::WalkAway) => ("walk_away", text.get("mark-walk-away")),
        Ruling::RefereeDecides => ("referee_decides", text.get("mark-referee-decides")),
        Ruling::CannotTag => ("cannot_tag", text.get("mark-cannot-tag")),
    };
    Mark { id, word }
}

fn printed_team(game: &Game, team: Team) -> PrintedTeam {
    let players = game.roster.on_site().filter(|player| player.team == team);
    PrintedTeam {
        id: team.id(),
        name: game.team_name(team),
        colour: game.roster.colours[team].id(),
        colour_name: game.colour_name(team),
        players: players.map(|player| (game.player_name(&player.id), player.status == Status::Captain)).collect(),
    }
}

fn supplies(game: &Game) -> Vec<String> {
    let (text, teams) = (game.text(), game.teams().count());
    let decks = t!(text, "supply-decks", teams = teams, cards = game.rules().deck_size());
    let Some(round) = game.round() else {
        return vec![decks, text.get("supply-tape"), text.get("supply-measure"), text.get("supply-cones")];
    };
    let by_the_rules = [
        (!game.options.cardless).then_some(decks),
        (!game.options.cardless && round.rules.dealing == Dealing::Random)
            .then(|| t!(text, "supply-bags", teams = teams)),
        round.plan.flag_points.map(|_| t!(text, "trace-flags", flags = teams * round.rules.flags as usize)),
        round.rules.has_jail().then(|| text.get("supply-jails")),
    ];
    let always = [
        text.get("supply-whistle"),
        text.get("supply-bibs"),
        text.get("supply-markers"),
        text.get("supply-torches"),
        text.get("supply-first-aid"),
        text.get("supply-pens"),
    ];
    by_the_rules.into_iter().flatten().chain(always).collect()
}
