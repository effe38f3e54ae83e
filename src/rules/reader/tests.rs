use crate::catalogue::Catalogue;
use crate::rules::{BUILT_IN, Rulebook};
use crate::view::rulebook_faults as rulebook;

const SMALLEST: &str = "name = \"Tiny\"\n[[cards]]\nid = \"ace\"\nname = \"Ace\"\ncount = 2\npoints = 7\n";

fn faults(toml: &str) -> Vec<String> {
    rulebook::faults(Catalogue::of(crate::rules::Language::En), &Rulebook::from_toml(toml).unwrap_err())
}

#[test]
fn what_is_left_out_takes_its_default() {
    let rules = Rulebook::from_toml(SMALLEST).unwrap();
    assert_eq!((rules.rounds, rules.round_minutes, rules.flag_points, rules.swaps), (4, 15, None, true));
    assert_eq!((rules.cards[0].strength, rules.cards[0].can_tag), (7, true));
}

#[test]
fn a_downloaded_rulebook_reads_back_the_same_however_it_was_saved() {
    for (id, _) in BUILT_IN {
        let rules = Rulebook::built_in(id).unwrap();
        let text = rules.to_toml();
        for saved in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n")), text.replace('\n', "\r")] {
            assert_eq!(Rulebook::from_toml(&saved).unwrap(), rules);
        }
    }
}

#[test]
fn all_faults_come_at_once_and_each_names_its_place() {
    let faults = faults(
        r#"
        name = "Faulty"
        round_minuts = 10
        tie = "coin"
        [[cards]]
        id = "ace"
        name = "Ace"
        count = -1
        points = 5
        unlock = { rounds = [0], last_minutes = 2 }
        [[cards]]
        id = "ace"
        name = "King"
        count = 1
        [[duels]]
        card = "ace"
        against = ["queen"]
        result = "wins"
        "#,
    );
    assert_eq!(
        faults,
        [
            "Settings: `tie` is not right: there is no choice `coin`. The choices are `both_lose`, `walk_away` and `referee_decides`.",
            "Settings: there is no setting called `round_minuts`. The nearest is `round_minutes`.",
            "Card Ace (ace): `count` must be a whole number from 0 to 500.",
            "Card Ace (ace), `unlock`: `rounds` are numbered from 1 to 50.",
            "Card King (ace): `points` is missing.",
            "Card King (ace): an earlier card has the same `id`. Give each its own.",
            "Exception 1 ([[duels]]): no card has the id `queen`.",
        ]
    );
}

#[test]
fn broken_syntax_names_each_line() {
    let faults = faults("name = \"x\"\nrounds = four\nswaps = true\ntie = \"both_lose\n");
    assert!(faults.len() == 2 && faults[0].starts_with("Line 2:") && faults[1].starts_with("Line 4:"), "{faults:?}");
}

#[test]
fn a_rulebook_needs_cards_to_start_with() {
    assert!(faults("name = \"x\"")[0].contains("no cards"));
    assert!(faults(&SMALLEST.replace("count = 2", "count = 0"))[0].contains("no cards"));
}

#[test]
fn damage_from_copying_is_named_by_its_cause() {
    let with_unlock = format!("{SMALLEST}unlock = {{ rounds = [\"3\"], last_minutes = 2 }}");
    for (toml, causes) in [
        (SMALLEST.replace("count = 2", "count\u{a0}= 2"), &["Line 5 has a no-break space"][..]),
        (SMALLEST.replace("count = 2", "count = 2\u{200b}"), &["Line 5 has a no-break space"]),
        (Rulebook::default().to_toml().replace(" = ", " =\u{a0}"), &["Lines 1, 2, 3, 4, 5, 6 and "]),
        (format!("```toml\n{SMALLEST}```\n"), &["Line 1 is a code fence", "Line 8 is a code fence"]),
        (SMALLEST.replace("\"Ace\"", "“Ace”"), &["Line 4 has curly quotation marks"]),
        (SMALLEST.replace("= 2", "= \"2\""), &["Card Ace (ace): `count` has a number in quotation marks"]),
        (with_unlock, &["Card Ace (ace), `unlock`: `rounds` has a number in quotation marks"]),
        (format!("swaps = \"false\"\n{SMALLEST}"), &["Settings: `swaps` has `true` or `false` in quotation marks"]),
        // These are not the cause.
        (SMALLEST.replace("\"Ace\"", "\"A\u{a0}ce\" x"), &["Line 4: "]),
        (SMALLEST.replace("= 2", "= \"two\""), &["Card Ace (ace): `count` must be a whole number"]),
    ] {
        let faults = faults(&toml);
        let is_named = faults.iter().zip(causes).all(|(fault, cause)| fault.starts_with(cause));
        assert!(is_named && faults.len() == causes.len(), "{faults:?} for {causes:?}");
    }
}

#[test]
fn a_misspelt_card_id_is_told_once_with_the_nearest() {
    let faults = faults(&format!("{SMALLEST}[[duels]]\ncard = \"ACE\"\nagainst = [\"ACE\"]\nresult = \"wins\"\n"));
    assert_eq!(faults, ["Exception 1 ([[duels]]): no card has the id `ACE`. The nearest is `ace`."]);
}

#[test]
fn a_key_that_would_do_nothing_without_another_is_a_fault() {
    assert_eq!(
        faults(&format!("flag_carried = true\n{SMALLEST}capture_needs = \"all\"")),
        [
            "Settings: `flag_carried` needs a flag. Add `flag_points`, which may be 0.",
            "Card Ace (ace): `capture_needs` does nothing by itself. Add `capture`, to say whether taking them all ends the round or wins it.",
        ]
    );
    let faulty_values =
        format!("flag_points = -1\nflag_carried = true\n{SMALLEST}capture = \"wins\"\ncapture_needs = \"all\"");
    assert_eq!(faults(&faulty_values).len(), 2);
}
