//! What holds for any file.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::kinds::LISTS;
use super::workbooks::{ODS, XLSX, workbook};
use super::*;
use crate::game::tests::seeded;

/// Lines from every kind of file, thrown together.
fn jumbles() -> impl Strategy<Value = String> {
    let texts = WITH_TEAMS.iter().chain([&LISTS]);
    let lines: Vec<&str> =
        texts.flat_map(|text| text.lines()).filter(|line| !line.contains(['"', '&', '<', '#'])).collect();
    let runs = prop::collection::vec((0..lines.len(), 1..5_usize), 1..6);
    runs.prop_map(move |runs| {
        let picked = runs.into_iter().flat_map(|(start, length)| lines.iter().skip(start).take(length).copied());
        picked.collect::<Vec<_>>().join("\n")
    })
}

fn anything_said() -> impl Strategy<Value = Said> {
    let uses = vec![Use::Nothing, Use::Name, Use::FirstName, Use::LastName, Use::Team, Use::TeamList];
    let columns = prop::option::weighted(0.3, prop::collection::vec(prop::sample::select(uses), 0..5));
    let topics =
        prop::sample::select(vec![Topic::FirstRow, Topic::Blocks, Topic::Sheet, Topic::Section, Topic::Column]);
    (columns, prop::collection::btree_map(topics, 0..4_usize, 0..3))
        .prop_map(|(columns, answers)| Said { columns, answers })
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Whatever is read can be added to a game as it is.
    #[test]
    fn mangled_files_give_usable_names_or_a_message(
        file in prop::sample::select(WITH_TEAMS.iter().chain(WITHOUT_TEAMS).map(|text| text.as_bytes()).chain([XLSX, ODS]).collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop_oneof![prop::collection::vec(any::<u8>(), 0..3), "[\"\n,;:(é -]{1,3}".prop_map(String::into_bytes)]), 0..6),
    ) {
        let mut file = file.to_vec();
        for (place, cut, bytes) in edits {
            let from = place.index(file.len() + 1);
            file.splice(from..file.len().min(from + cut), bytes);
        }
        for player in read(file).map(|draft| draft.players).unwrap_or_default() {
            prop_assert!(crate::rules::Line::<80>::from(player.name).check().is_ok());
        }
    }

    #[test]
    fn every_row_with_anything_in_it_is_a_player_or_is_left_out(text in jumbles(), second_sheet in jumbles(), said in anything_said()) {
        let filled = |text: &str| -> BTreeSet<usize> {
            (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric)).map(|(row, _)| row).collect()
        };
        // The second sheet starts further down, so that a row's number tells its sheet.
        let second_sheet = "\n".repeat(100) + &second_sheet;
        for (file, expected) in [
            (text.clone().into_bytes(), filled(&text)),
            (workbook(&[("One", &text), ("Two", &second_sheet)]), &filled(&text) | &filled(&second_sheet)),
        ] {
            let known = Known { players: vec![("Kim Lee".into(), None)], ..Known::default() };
            let draft = read_roster(&file, "uk", &known, &said).unwrap();
            let rows = draft.players.iter().map(|player| player.row).chain(draft.left_out.iter().map(|row| row.row));
            prop_assert_eq!(rows.collect::<BTreeSet<_>>(), expected);
            prop_assert!(open_topics(&draft).len() <= 1);
            prop_assert!(draft.left_out.iter().all(|row| !row.text.contains('@')));
        }
    }
}
