use std::io::{Cursor, Write};

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::catalogue::Catalogue;
use crate::game::tests::seeded;
use crate::web::wording::roster;

fn read(bytes: impl AsRef<[u8]>) -> Result<Draft, Unreadable> {
    read_roster(bytes.as_ref(), "uk", &Known::default(), None)
}

/// Like "Renée Dubois=red, Tom", in alphabetical order.
fn summary(draft: Draft) -> String {
    let line = |player: &draft::DraftPlayer| {
        player.name.clone() + &player.team.map(|team| format!("={}", team.id())).unwrap_or_default()
    };
    let mut players: Vec<String> = draft.players.iter().map(line).collect();
    players.sort();
    players.join(", ")
}

fn warnings(draft: &Draft) -> Vec<String> {
    draft.warnings.iter().map(|warning| roster::warning(Catalogue::english(), warning)).collect()
}

#[track_caller]
fn players(bytes: impl AsRef<[u8]>) -> String {
    summary(read(bytes).unwrap())
}

const ON_TEAMS: &str = "André Peña=blue, Ann-Marie O'Hara=red, Renée Dubois=red, Tom B.=blue";
const NO_TEAMS: &str = "André Peña, Ann-Marie O'Hara, Renée Dubois, Tom B.";

const WITH_TEAMS: &[&str] = &[
    "Name,Team\nRenée Dubois,Red\nAndré Peña,Blue\nAnn-Marie O'Hara,Red\nTom B.,Blue\n",
    "Youth club, spring term\n,,\nPlayers\n\nTEAM,Year,Player's name\nRED ,9, Renée  Dubois\nblue,9,André Peña\n,,\nRed team,8,Ann-Marie O'Hara\nBlue,9,Tom B.\nTotal,4,\n",
    "Renée Dubois,Red\nAndré Peña,Blue\nAnn-Marie O'Hara,Red\nTom B.,Blue",
    "Team Blue,,Team Red\nAndré Peña,,Renée Dubois\nTom B.,,\n,,Ann-Marie O'Hara\n",
    "Red\n- Renée Dubois\n- Ann-Marie O'Hara\n\nBlue\n- André Peña\n- Tom B.\n",
    "Teams for Friday\nRed: Renée Dubois, Ann-Marie O'Hara\nBlue team: André Peña and Tom B.\n",
    "1) Renée Dubois (red)\n2) André Peña - Blue\n3) Ann-Marie O'Hara (Red)\n4) Tom B. - blue\n",
    "Renée Dubois Red\nAndré Peña Blue\nAnn-Marie O'Hara Red\nTom B. Blue\n",
    "Team,Name\nRed,Renée Dubois\n,Ann-Marie O'Hara\nBlue,André Peña\n,Tom B.\n",
    "Name,Vorname,Gruppe\nDubois,Renée,Rot\nPeña,André,Blau\nO'Hara,Ann-Marie,Rot\nB.,Tom,Blau\n",
    "Name,Team\nRenée Dubois,A\nAndré Peña,B\nName,Team\nAnn-Marie O'Hara,A\nTom B.,B\n",
    "| Name | Team |\n|---|---|\n| Renée Dubois | Red |\n| André Peña | Blue |\n| Ann-Marie O'Hara | Red |\n| Tom B. | Blue |\n",
];

const WITHOUT_TEAMS: &[&str] = &[
    "Renée Dubois\nAndré Peña\n\nAnn-Marie O'Hara \n\u{a0}Tom B.",
    "Who is coming\n1. Renée Dubois\n2.André Peña\n3 - Ann-Marie O'Hara\n(4) Tom B.\n",
    "Friday sign-up\n• Renée Dubois\n• André Peña\n• Ann-Marie O'Hara\n• Tom B.\n4 players\n",
    "Renée Dubois, André Peña, Ann-Marie O'Hara and Tom B.",
    "Sign-up list\n1. Renée Dubois\n\nAndré Peña, Ann-Marie O'Hara, Tom B.\n",
    "Renée Dubois,\nAndré Peña,\nAnn-Marie O'Hara,\nTom B.\n",
    "Renée Dubois <r@example.org>\nAndré Peña 07700 900123\nAnn-Marie O'Hara\nTom B.\n",
    "Email,Parent's name,Last name,First name,Allergies\na@example.org,Jo Dubois,Dubois,Renée,\"nuts, milk\"\n,Al,Peña,André,\"bees\nwasps\"\n,,O'Hara,Ann-Marie,\n,,B.,Tom,\n",
    "Renée,Dubois\nAndré,Peña\nAnn-Marie,O'Hara\nTom,B.\n",
    "1,Renée Dubois,r@example.org\n2,André Peña,a@example.org\n3,Ann-Marie O'Hara,\n4,Tom B.,\n",
];

/// The text as various programs would save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for separator in [",", ";", "\t"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = text.replace(',', separator).replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            files.push(WINDOWS_1252.encode(&text).0.into_owned());
            files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(unicode_normalization::UnicodeNormalization::nfd(text.as_str()).collect::<String>().into());
            files.extend([marked.into(), text.into()]);
        }
    }
    files
}

#[test]
fn every_kind_of_list_gives_the_same_players_however_it_was_saved() {
    for (texts, expected) in [(WITH_TEAMS, ON_TEAMS), (WITHOUT_TEAMS, NO_TEAMS)] {
        for file in texts.iter().flat_map(|text| as_saved(text)) {
            assert_eq!(players(&file), expected, "{:?}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn other_alphabets_are_recognised_in_their_countries() {
    for (encoding, country, names) in [
        (WINDOWS_1250, "pl", ["Michał Wiśniewski", "Paweł Dąbrowski", "Łucja Żak"]),
        (WINDOWS_1251, "ru", ["Анна Иванова", "Борис Петров", "Вера Смирнова"]),
        (SHIFT_JIS, "jp", ["さくら", "たかし", "山田太郎"]),
    ] {
        let draft = read_roster(&encoding.encode(&names.join("\r\n")).0, country, &Known::default(), None);
        assert_eq!(summary(draft.unwrap()), names.join(", "));
    }
}

#[test]
fn names_that_look_like_something_else_are_kept() {
    assert_eq!(
        players("Christian\nBlue\nJulia Child\nSam Jones, Jr.\nAda\nJimmy Page"),
        "Ada, Blue, Christian, Jimmy Page, Julia Child, Sam Jones, Jr."
    );
}

#[test]
fn doubts_name_their_rows() {
    let draft = read("Name,Team\n\nSam,Red\nsam,Blue\n,Red\nKim,Green\n").unwrap();
    assert_eq!(
        warnings(&draft),
        [
            "Row 5 has no name, and was left out.",
            "Row 6: “Green” is not one of the two teams, so Kim has none yet.",
            "Sam is there 2 times, in rows 3 and 4. All are kept: add an initial to tell them apart.",
        ]
    );
    assert_eq!(summary(draft), "Kim, Sam=red, sam=blue");
    let open_quote = read("Name,Notes\nSam,\"tall\nKim,short\n").unwrap_err();
    assert!(roster::unreadable(Catalogue::english(), &open_quote).starts_with("Row 2 opens a quotation mark"));
}

#[test]
fn the_leader_can_say_which_column_is_which_and_teams_go_by_their_names() {
    let known = Known { teams: ByTeam { red: vec!["Owls".into()], blue: vec!["Foxes".into()] }, players: vec![] };
    let chosen = |text: &str, columns| summary(read_roster(text.as_bytes(), "uk", &known, columns).unwrap());
    assert_eq!(chosen("Dubois,Renée\nB.,Tom", Some(vec![Use::LastName, Use::FirstName])), "Renée Dubois, Tom B.");
    assert_eq!(chosen("Foxes,Owls\nKim,Sam", None), "Kim=blue, Sam=red");
    assert_eq!(chosen("Ants,Bees\nKim,Sam", Some(vec![Use::TeamList; 2])), "Kim=red, Sam=blue");
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const XLSX: &[u8] = include_bytes!("../../tests/rosters/sign-up.xlsx");
const ODS: &[u8] = include_bytes!("../../tests/rosters/sign-up.ods");

#[test]
fn spreadsheets_are_read() {
    for file in [XLSX, ODS] {
        let draft = read(file).unwrap();
        assert_eq!(warnings(&draft)[0], "Only the sheet “Sign-up” was read, and not “Snacks”.");
        assert_eq!((draft.players.len(), &*draft.players[0].name, draft.players[0].team), (12, "Renée Dubois", None));
    }
}

#[test]
fn what_is_too_big_or_no_list_at_all_is_refused() {
    let crowd = |count, separator| (0..count).map(|n| format!("Child {n}x")).collect::<Vec<_>>().join(separator);
    assert_eq!(read(crowd(1000, "\n")).unwrap().players.len(), 1000);
    let repeats = r#"<table:table><table:table-row table:number-rows-repeated="999999"><table:table-cell
        office:value-type="string" table:number-columns-repeated="99"><text:p>x</text:p></table:table-cell>"#;
    let padding = " ".repeat(21 << 20);
    for file in [
        crowd(1001, "\n").into(),
        crowd(5000, ",").into(),
        zipped(&[("a", &padding)]),
        zipped(&[("content.xml", repeats)]),
    ] {
        assert!(read(file).unwrap_err().is_too_large());
    }
    for file in [
        b"%PDF-1.7".to_vec(),
        "Kim\nSam\n".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"\x89PNG\r\n\x1a\n\0\0\x01\x02".to_vec(),
        zipped(&[("word/document.xml", "")]),
        XLSX[..900].to_vec(),
    ] {
        assert!(!read(file).unwrap_err().is_too_large());
    }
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
            prop_assert!(crate::rules::Line::<80>::try_from(player.name).is_ok());
        }
    }
}

#[test]
fn wide_letters_are_headings_too_and_headings_alone_are_nobody() {
    assert_eq!(players("Ｎａｍｅ,Ｔｅａｍ\nKim,Ｒｅｄ"), "Kim=red");
    assert_eq!(players("Email,First name,Last name,Allergies"), "");
}

#[test]
fn a_note_beside_a_name_is_pointed_out() {
    let warnings = warnings(&read("Ada\nKim (maybe late)\nSam\n").unwrap());
    assert_eq!(warnings, ["Row 2: “Kim (maybe late)” is kept as one name, just as it was typed."]);
}

#[test]
fn a_quote_after_a_space_is_pointed_out_if_its_text_was_split() {
    let draft = read("Notes, Name\n\"tall\", \"Kim\"\n \"nuts, milk\", Sam\n").unwrap();
    assert_eq!((&*draft.players[0].name, draft.warnings), ("Kim", vec![Warning::IgnoredQuote { row: 3 }]));
}
