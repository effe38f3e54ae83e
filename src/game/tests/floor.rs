use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::floor::tests::{army, classic};
use crate::floor::{Bout, Rows};
use crate::game::Play;
use crate::rules::ByTeam;
use crate::view::{Results, results_csv};

fn empty_floor() -> Evening {
    Evening::from(Opening { rulebook: classic(), mode: Mode::Floor, ..Opening::default() }.entry().unwrap())
}

fn place(team: Team, rows: &Rows) -> Value {
    json!({"type": "place", "team": team, "rows": rows})
}

fn started(armies: &ByTeam<Rows>) -> Evening {
    let mut evening = empty_floor();
    Team::BOTH.into_iter().for_each(|team| drop(evening.ok(Role::Captain(team), place(team, &armies[team]))));
    evening.lead(&["start_round"]);
    evening
}

fn bout(evening: &Evening) -> &Bout {
    let Play::Floor(games) = &evening.game.play else { panic!("not on the floor") };
    &games.current.bout
}

/// A legal move for the side whose turn it is, and an attack more often than chance would have it.
fn pick(evening: &Evening, choice: Index) -> Option<(Role, Value)> {
    let (bout, rules) = (bout(evening), classic_rules());
    let moves = bout
        .board
        .legal_moves(rules, bout.turn())
        .flat_map(|(from, targets)| targets.into_iter().map(move |to| (from, to)));
    let (attacks, mut moves): (Vec<_>, Vec<_>) = moves.partition(|(_, to)| bout.board.pieces.contains_key(to));
    moves.extend(attacks.repeat(6));
    let (from, to) = bout.finish.is_none().then(|| choice.get(&moves))?;
    Some((Role::Captain(bout.turn()), json!({"type": "move", "from": from, "to": to})))
}

fn classic_rules() -> &'static Rulebook {
    static RULES: std::sync::LazyLock<Rulebook> = std::sync::LazyLock::new(classic);
    &RULES
}

#[test]
fn after_5000_moves_a_game_can_only_be_ended() {
    let mut evening = started(&ByTeam::of_two(army(1), army(2)));
    let steps = [(RED, "4", "5"), (BLUE, "7", "6")].map(|(role, home, out)| {
        let can_step_out = |file: &&str| {
            let (from, to) = (format!("{file}{home}"), format!("{file}{out}"));
            evening.send(role, json!({"type": "move", "from": from, "to": to})).is_ok()
        };
        let file = if role == RED { ["a", "b", "e"] } else { ["j", "i", "f"] }.into_iter().find(can_step_out).unwrap();
        (role, [format!("{file}{out}"), format!("{file}{home}")])
    });
    let mut back_and_forth = (0..).map(|n: usize| {
        let (role, squares) = &steps[n % 2];
        evening.send(*role, json!({"type": "move", "from": squares[n / 2 % 2], "to": squares[1 - n / 2 % 2]}))
    });
    assert_eq!(back_and_forth.find_map(Result::err).unwrap(), "limit_reached");
    assert_eq!(bout(&evening).moves.len(), 5000);
    evening.lead(&["end_round"]);
}

#[test]
fn a_game_needs_both_set_ups_and_turns_alternate_from_red() {
    let mut evening = empty_floor();
    let step = |from, to| json!({"type": "move", "from": from, "to": to});
    assert_eq!(evening.refusal(RED, place(Team::Red, &army(1)[..2].to_vec())), "bad_setup");
    evening.ok(RED, place(Team::Red, &army(1)));
    assert_eq!(evening.refusal(LEADER, json!({"type": "start_round", "force": true})), "not_ready");
    assert_eq!(evening.refusal(RED, step("a4", "a5")), "wrong_phase");
    evening.ok(LEADER, place(Team::Blue, &army(2)));
    evening.lead(&["start_round"]);
    let before = evening.view(RED);
    assert_eq!(evening.refusal(BLUE, step("a7", "a6")), "not_your_turn");
    assert_eq!(evening.refusal(LEADER, step("a7", "a6")), "not_your_turn");
    assert_eq!(evening.refusal(RED, step("a7", "a6")), "illegal_move");
    assert_eq!(evening.refusal(LEADER, tag("scout", "spy")), "wrong_mode");
    assert_eq!(Evening::new().refusal(RED, step("a4", "a5")), "wrong_mode");
    assert_eq!(evening.view(RED), before);

    let (from, targets) = before["floor"]["legal_moves"].as_object().unwrap().iter().next().unwrap();
    let legal = step(from.as_str(), targets[0].as_str().unwrap());
    assert_eq!(evening.refusal(RED, with(legal.clone(), json!({"after_moves": 2}))), "illegal_move");
    evening.ok(LEADER, legal);
    assert_eq!(evening.view(RED)["turn"], "blue");
    evening.lead(&["take_back"]);
    assert_eq!((&evening.view(RED)["board"], &evening.view(RED)["turn"]), (&before["board"], &json!("red")));
    assert_eq!(evening.view(BLUE)["floor"]["taken_back"]["from"], *from);
    evening.lead(&["call_in"]);
    assert_eq!(evening.refusal(RED, step(from, targets[0].as_str().unwrap())), "wrong_phase");
}

#[test]
fn a_side_resigns_the_leader_calls_a_draw_and_they_play_again() {
    let mut evening = started(&ByTeam::of_two(army(1), army(2)));
    let result = |evening: &Evening| (evening.view(BLUE)["phase"].clone(), evening.view(BLUE)["winner"].clone());
    evening.ok(RED, json!({"type": "resign", "team": "red"}));
    assert_eq!(result(&evening), (json!("finished"), json!("blue")));
    evening.lead(&["take_back", "end_round"]);
    assert_eq!(result(&evening), (json!("finished"), json!("draw")));
    evening.lead(&["add_round"]);
    assert_eq!((result(&evening), &evening.view(RED)["board"]), ((json!("setup"), Value::Null), &json!({})));
    evening.lead(&["finish"]);
    assert_eq!((result(&evening), &evening.view(RED)["round"]), ((json!("finished"), json!("draw")), &json!(1)));
}

#[test]
fn armies_are_shown_only_once_nothing_can_be_taken_back() {
    let mut evening = started(&ByTeam::of_two(army(1), army(2)));
    let known = |evening: &Evening, role| {
        evening.view(role)["board"].as_object().unwrap().values().filter(|piece| piece["card"].is_string()).count()
    };
    assert_eq!(evening.refusal(LEADER, json!({"type": "confirm_round"})), "wrong_phase");
    evening.ok(RED, json!({"type": "resign", "team": "red"}));
    assert_eq!((known(&evening, RED), known(&evening, Role::Scoreboard)), (40, 0));
    evening.lead(&["confirm_round"]);
    assert_eq!((known(&evening, RED), known(&evening, Role::Scoreboard)), (80, 80));
    assert_eq!(evening.refusal(LEADER, json!({"type": "take_back"})), "wrong_phase");
}

#[test]
fn the_evening_goes_to_the_side_that_won_more_games() {
    let mut evening = empty_floor();
    for (loser, next) in [("blue", &["add_round"][..]), ("blue", &["add_round"]), ("red", &[])] {
        Team::BOTH.into_iter().for_each(|team| drop(evening.ok(LEADER, place(team, &army(1)))));
        evening.lead(&["start_round"]);
        evening.ok(LEADER, json!({"type": "resign", "team": loser}));
        evening.lead(next);
    }
    let results = Results::of(&evening.game);
    assert_eq!((&*results.headline, results.totals), ("Victory for Red", ByTeam::of_two("2".into(), "1".into())));
    let sheet = String::from_utf8(results_csv(&evening.game).unwrap()).unwrap();
    assert_eq!(
        sheet.lines().skip(5).collect::<Vec<_>>(),
        [
            "Human Stratego,3,Red,0,0,0,0,0,Lost,Resignation,,",
            "Human Stratego,3,Blue,0,0,0,0,1,Won,Resignation,,",
            "Human Stratego,Total,Red,0,0,0,0,2,Won,,,",
            "Human Stratego,Total,Blue,0,0,0,0,1,Lost,,,",
        ]
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn random_games_keep_every_piece_and_replay_exactly(seeds in any::<[u32; 2]>(), choices in prop::collection::vec(any::<Index>(), 400)) {
        let mut evening = started(&ByTeam::of_two(army(seeds[0].into()), army(seeds[1].into())));
        for choice in choices {
            let Some((role, step)) = pick(&evening, choice) else { break };
            let stood = bout(&evening).board.pieces.clone();
            evening.ok(role, step);
            let bout = bout(&evening);
            prop_assert_eq!(bout.board.pieces.len() + bout.moves.iter().flat_map(|made| made.fallen()).count(), 80);
            prop_assert!(bout.board.pieces.keys().all(|square| !square.is_lake()));
            let mut standing = bout.board.pieces.iter().filter(|(_, piece)| ["bomb", "flag"].contains(&&*piece.card));
            prop_assert!(standing.all(|(square, piece)| stood.get(square) == Some(piece)));
            prop_assert!(bout.moves.iter().zip(Team::BOTH.iter().cycle()).all(|(made, team)| made.team == *team));
        }
        let stored: Vec<Entry> = serde_json::from_str(&json!(evening.log).to_string()).unwrap();
        prop_assert_eq!(Game::replay(&stored, evening.game.words.clone()).unwrap(), evening.game);
    }

    /// The same moves are played again, with the enemy's unseen ranks shuffled among pieces that moved alike.
    #[test]
    fn no_view_depends_on_an_unrevealed_rank(seed in any::<u32>(), red in any::<bool>(), choices in prop::collection::vec(any::<Index>(), 0..40)) {
        let (hidden, seed) = (Team::BOTH[usize::from(red)], u64::from(seed));
        let mut armies = ByTeam::of_two(army(seed), army(seed + 1));
        let mut first = started(&armies);
        let seen = |evening: &Evening| [Role::Captain(hidden.opponent()), Role::Scoreboard].map(|role| evening.view(role));
        // Where each of the hidden side's pieces is now, by its place in the set-up, and what it has given away.
        let mut whereabouts: Vec<_> = bout(&first).board.pieces.iter().filter(|(_, piece)| piece.team == hidden).map(|(square, _)| (*square, 0)).collect();
        let mut history = Vec::new();
        for choice in choices {
            let Some((role, step)) = pick(&first, choice) else { break };
            first.ok(role, step.clone());
            if first.game.finished { break }
            let made = bout(&first).moves.last().unwrap();
            for (square, known) in whereabouts.iter_mut().filter(|(square, known)| *known < 2 && [made.from, made.to].contains(square)) {
                let stepped = crate::floor::Square::DIRECTIONS.iter().any(|way| made.from.ray(*way).next() == Some(made.to));
                (*square, *known) = (made.to, if made.attack.is_none() && stepped { 1 } else { 2 });
            }
            let mut undone = Evening { game: first.game.clone(), log: Vec::new(), now: first.now, sent: 9000 };
            undone.lead(&["take_back"]);
            prop_assert!(undone.view(Role::Scoreboard)["board"].as_object().unwrap().values().all(|piece| piece["card"].is_null()));
            history.push((role, step, seen(&first)));
        }

        let mut cards = armies[hidden].concat();
        let moves = |id| classic_rules().card(id).unwrap().moves != crate::rules::Moves::None;
        let movers: Vec<usize> = (0..40).filter(|&place| whereabouts[place].1 < 2 && moves(&cards[place])).collect();
        let unmoved: Vec<usize> = (0..40).filter(|&place| whereabouts[place].1 == 0).collect();
        // The front row keeps its movers, so that the side is not walled in.
        let is_front = |place: &usize| place / 10 == if hidden == Team::Red { 3 } else { 0 };
        for group in [movers, unmoved.into_iter().filter(|place| !is_front(place)).collect()] {
            group.windows(2).for_each(|pair| cards.swap(pair[0], pair[1]));
        }
        prop_assume!(cards != armies[hidden].concat());
        armies[hidden] = cards.chunks(10).map(<[_]>::to_vec).collect();
        let mut second = started(&armies);
        for (role, step, views) in history {
            second.ok(role, step);
            prop_assert_eq!(seen(&second), views);
        }
    }
}
