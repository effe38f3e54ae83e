use super::board::Board;
use super::*;
use crate::catalogue::Catalogue;
use crate::rules::{CardId, Code, Rulebook, Team, Victor};
use crate::view::word_refusal;

pub fn classic() -> Rulebook {
    Rulebook::built_in("classic").unwrap()
}

/// A whole army, shuffled by the seed.
pub fn army(seed: u64) -> Rows {
    let mut cards: Vec<CardId> =
        classic().cards.iter().flat_map(|card| vec![card.id.clone(); card.count as usize]).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut cards);
    cards.chunks(10).map(<[CardId]>::to_vec).collect()
}

fn square(name: &str) -> Square {
    name.to_owned().try_into().unwrap()
}

/// Each side is like "scout e4, bomb a1".
fn position(red: &str, blue: &str) -> Bout {
    let side = |team, text: &str| {
        let pieces = text.split(", ").map(|piece| piece.split_once(' ').unwrap());
        pieces.map(|(card, at)| (square(at), Piece { team, card: CardId::of(card) })).collect::<Vec<_>>()
    };
    let pieces = [side(Team::Red, red), side(Team::Blue, blue)].concat().into_iter().collect();
    Bout { board: Board { pieces }, ..Bout::default() }
}

fn play(bout: &mut Bout, from: &str, to: &str) {
    bout.make(bout.board.judge(&classic(), bout.turn(), square(from), square(to)).unwrap());
}

#[test]
fn each_rule_of_movement_allows_or_refuses_with_its_reason() {
    let bout = position("marshal e4, sergeant d4, scout a1, scout c4, bomb j1, flag j2", "spy a8, scout a9, bomb e5");
    for (from, to, refusal) in [
        ("e4", "f4", ""),
        ("e4", "e3", ""),
        ("e4", "e5", ""),
        ("a1", "a7", ""),
        ("a1", "i1", ""),
        ("a1", "a8", ""),
        ("e4", "g4", "The Marshal moves one square at a time."),
        ("e4", "f5", "Pieces move in straight lines, never diagonally."),
        ("a1", "c3", "Pieces move in straight lines, never diagonally."),
        ("e4", "e4", "A piece has to leave its square."),
        ("e4", "d4", "One of its own side is on d4."),
        ("d4", "d5", "There is a lake on d5."),
        ("c4", "c7", "The Scout cannot jump over c5."),
        ("a1", "a9", "The Scout cannot jump over a8."),
        ("c4", "f4", "The Scout cannot jump over d4."),
        ("j1", "i1", "The Bomb cannot move."),
        ("j2", "j3", "The Flag cannot move."),
        ("e5", "e6", "The piece on e5 is the other side’s."),
        ("b2", "b3", "There is no piece on b2."),
    ] {
        let judged = bout.board.judge(&classic(), Team::Red, square(from), square(to));
        assert_eq!(
            judged
                .err()
                .map(|refusal| word_refusal(Catalogue::of(crate::rules::Language::En), &refusal))
                .unwrap_or_default(),
            refusal,
            "{from} to {to}"
        );
    }
}

#[test]
fn there_are_a_hundred_squares_and_eight_are_lakes() {
    assert_eq!(Square::all().count(), 100);
    let lakes: Vec<String> = Square::all().filter(|square| square.is_lake()).map(String::from).collect();
    assert_eq!(lakes, ["c5", "d5", "g5", "h5", "c6", "d6", "g6", "h6"]);
    for name in ["", "a", "a0", "a11", "k1", "é1", "A1", "a-128"] {
        assert!(Square::try_from(name.to_owned()).is_err(), "{name}");
    }
}

#[test]
fn every_attack_in_the_table_leaves_the_right_survivor() {
    for row in include_str!("../../tests/duels/classic.csv").lines().skip(1) {
        let [attacker, defender, outcome] = row.split(',').collect::<Vec<_>>()[..] else { panic!() };
        let mut bout = position(&format!("{attacker} e5"), &format!("{defender} e6"));
        let Ok(made) = bout.board.judge(&classic(), Team::Red, square("e5"), square("e6")) else {
            assert_eq!(outcome, "cannot_tag");
            continue;
        };
        bout.make(made);
        let left: Vec<_> = bout.board.pieces.iter().map(|(at, piece)| (at.to_string(), piece.team)).collect();
        let survivor = match outcome {
            "tagger_wins" => vec![("e6".to_owned(), Team::Red)],
            "tagged_wins" => vec![("e6".to_owned(), Team::Blue)],
            "both_lose" => vec![],
            other => panic!("{row} was allowed, and should be {other}"),
        };
        assert_eq!(left, survivor, "{row}");
    }
}

#[test]
fn a_survivor_is_shown_until_the_next_move() {
    let mut bout = position("marshal e5", "spy e6, scout a10");
    play(&mut bout, "e5", "e6");
    assert!(bout.is_revealed(square("e6")));
    play(&mut bout, "a10", "a9");
    assert!(!bout.is_revealed(square("e6")) && !bout.is_revealed(square("a9")));
}

#[test]
fn each_way_to_finish() {
    let [red, blue] = Team::BOTH.map(Victor::Team);
    for (own, other, expected) in [
        ("spy e5", "flag e6, marshal a1", Some((red, Why::Capture))),
        ("marshal e5", "spy e6, bomb a1", Some((red, Why::NoMove))),
        ("spy e5, bomb a1", "general e6", Some((blue, Why::NoMove))),
        ("scout e5, flag a1", "scout e6, flag a10", Some((Victor::Draw, Why::NoMove))),
        ("spy e5", "scout a10, bomb a9, bomb b10", Some((red, Why::NoMove))),
        ("spy e5", "scout a10, bomb a9", None),
        // Red is walled in, but it is not Red's turn.
        ("spy e5, scout a1, bomb a2, bomb b1", "general e6", None),
    ] {
        let mut bout = position(own, other);
        play(&mut bout, "e5", "e6");
        assert_eq!(
            bout.reached_finish(&classic()).map(|finish| (finish.winner, finish.why)),
            expected,
            "{own} against {other}"
        );
    }
}

#[test]
fn a_set_up_is_the_whole_army_on_its_own_four_rows() {
    let mut bout = Bout::default();
    let rows = army(1);
    assert_eq!(check_placement(&classic(), &rows), Ok(()));
    Team::BOTH.into_iter().for_each(|team| bout.place(team, rows.clone()));
    for (at, team, card) in
        [("a1", Team::Red, &rows[0][0]), ("j4", Team::Red, &rows[3][9]), ("b7", Team::Blue, &rows[0][1])]
    {
        assert_eq!(bout.board.pieces[&square(at)], Piece { team, card: card.clone() });
    }
    let swapped = |to: &str| {
        rows.iter()
            .map(|row| row.iter().map(|id| if &**id == "spy" { CardId::of(to) } else { id.clone() }).collect())
            .collect()
    };
    let refusal = check_placement(&classic(), &swapped("bomb")).unwrap_err();
    assert_eq!(
        word_refusal(Catalogue::of(crate::rules::Language::En), &refusal),
        "That set-up has 0 × Spy in place of 1 and 7 × Bomb in place of 6."
    );
    for bad in [swapped("dragon"), rows[..3].to_vec(), vec![rows.concat()]] {
        assert_eq!(check_placement(&classic(), &bad).unwrap_err().code(), Code::BadSetup);
    }
    assert!(check_rules(&classic()).is_ok() && check_rules(&Rulebook::default()).is_err());
}
