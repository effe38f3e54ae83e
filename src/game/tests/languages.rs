use super::*;
use crate::game::translated;
use crate::rules::{BUILT_IN, CardId};
use crate::view::results_csv;

fn speak(language: &str) -> Value {
    json!({"type": "set_options", "language": language})
}

fn card_name(evening: &Evening, id: &str) -> String {
    evening.game.rules().card_name(&CardId::of(id)).name
}

#[test]
fn every_built_in_rulebook_is_sound_in_every_language_and_comes_back_the_same() {
    for (book, language) in BUILT_IN.iter().flat_map(|(id, _)| Language::ALL.iter().map(move |each| (id, *each))) {
        let english = Rulebook::built_in(book).unwrap();
        let rules = translated(&english, Language::En, language);
        assert_eq!(Rulebook::from_toml(&rules.to_toml()).unwrap(), rules);
        assert!(language == Language::En || rules.cards.iter().all(|card| card.gender.is_some()));
        assert_eq!(translated(&rules, language, Language::En), english);
    }
}

#[test]
fn a_change_of_language_renames_cards_and_teams_in_every_round_and_leaves_the_play_alone() {
    let mut evening = Evening::new().playing(&[("r0", "scout")]);
    evening.ok(RED, deal("r0", "bomb"));
    evening.lead(&["end_round", "confirm_round"]);
    let mut evening = evening.playing(&[("r0", "marshall")]);
    let (before, csv) = (evening.view(LEADER), results_csv(&evening.game).unwrap());

    evening.ok(LEADER, speak("nl"));
    let after = evening.view(LEADER);
    assert_eq!([&after["language"], &after["sides"]["red"]["name"]], ["nl", "Rood"]);
    assert_ne!(after["rulebook_seq"], before["rulebook_seq"]);
    for part in ["clock", "scores", "plan", "teams"] {
        assert_eq!(after[part], before[part]);
    }
    assert!(evening.game.rounds().all(|round| round.rules.card_name(&CardId::of("scout")).name == "Verkenner"));
    assert_eq!(results_csv(&evening.game).unwrap(), csv);
    assert_eq!(Export::read(&evening.export()).unwrap().game, evening.game);

    evening.ok(LEADER, speak("de"));
    assert_eq!(card_name(&evening, "marshall"), "Feldmarschall");
}

#[test]
fn a_name_that_somebody_chose_stays_and_is_never_given_to_a_second_card() {
    let mut evening = Evening::with_rules("name = \"Scout\"", "name = \"Spion\"");
    evening.ok(LEADER, speak("nl"));
    assert_eq!(["scout", "spy", "bomb"].map(|id| card_name(&evening, id)), ["Spion", "Spy", "Bom"]);
    let again = Evening::from(Opening::like(&evening.game, Language::Fr).rematch(&evening.game, true).unwrap());
    assert_eq!(["scout", "bomb"].map(|id| card_name(&again, id)), ["Spion", "Bombe"]);
}

#[test]
fn no_language_gives_both_teams_one_name() {
    let name_red = |name| json!({"type": "update_team", "team": "red", "name": name});
    let mut evening = Evening::new();
    evening.ok(LEADER, name_red("Blauw"));
    assert_eq!(evening.refusal(LEADER, speak("nl")), "name_taken");
    evening.ok(LEADER, speak("fr"));
    assert_eq!(evening.refusal(LEADER, name_red("bleu")), "name_taken");
    evening.ok(LEADER, name_red("Blue"));
}

#[test]
fn two_built_in_cards_that_a_language_calls_the_same_keep_different_names() {
    let mut rules = Rulebook::built_in("classic").unwrap();
    let major = Rulebook::default().card(&CardId::of("major")).cloned();
    rules.cards.extend(major);
    for language in Language::ALL {
        let mut evening = Evening::with(rules.clone());
        evening.ok(LEADER, speak(language.code()));
        assert_eq!(&Rulebook::from_toml(&evening.game.rules().to_toml()).unwrap(), evening.game.rules());
        evening.ok(LEADER, speak("en"));
        assert_eq!(["commander", "major"].map(|id| card_name(&evening, id)), ["Commander", "Major"]);
    }
}

#[test]
fn a_name_that_was_chosen_for_an_earlier_round_stays_too() {
    let mut evening = Evening::with_rules("name = \"Scout\"", "name = \"Ninja\"").playing(&[]);
    evening.lead(&["end_round", "confirm_round"]);
    evening.ok(LEADER, json!({"type": "set_rulebook", "rulebook_toml": Rulebook::default().to_toml()}));
    evening.ok(LEADER, speak("nl"));
    let names = |id| evening.game.rounds().map(|round| round.rules.card_name(&CardId::of(id)).name).collect::<Vec<_>>();
    assert_eq!(["scout", "bomb"].map(names), [["Ninja", "Verkenner"], ["Bom", "Bom"]]);
}
