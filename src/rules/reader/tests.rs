use crate::catalogue::Catalogue;
use crate::rules::{BUILT_IN, Rulebook};
use crate::web::wording::rulebook;

const SMALLEST: &str = "name = \"Tiny\"\n[[cards]]\nid = \"ace\"\nname = \"Ace\"\ncount = 2\npoints = 7\n";

fn faults(toml: &str) -> Vec<String> {
    rulebook::faults(Catalogue::english(), &Rulebook::from_toml(toml).unwrap_err())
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
            "Settings: `tie` is not right: there is no choice `coin`, expected one of `both_lose`, `walk_away`, `referee_decides`.",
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
