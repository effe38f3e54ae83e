mod kinds;
mod nothing_vanishes;
mod workbooks;

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::draft::Draft;
use super::*;
use crate::catalogue::Catalogue;
use crate::rules::{ByTeam, Team};
use crate::web::errors::roster_wording as roster;

fn read_roster(bytes: &[u8], country: &str, known: &Known, said: &Said) -> Result<Draft, Unreadable> {
    let sheets = if is_workbook(bytes) { workbook_sheets(bytes) } else { text_sheets(bytes, country, known) };
    draft_roster(&sheets?, known, said)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Draft, Unreadable> {
    read_roster(bytes.as_ref(), "uk", &Known::default(), &Said::default())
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
    draft.warnings.iter().map(|warning| roster::warning(Catalogue::of(crate::rules::Language::En), warning)).collect()
}

/// Without the rows of headings.
fn left_out(draft: &Draft) -> Vec<(usize, Reason)> {
    let mut rows: Vec<_> = draft.left_out.iter().map(|row| (row.row, row.reason)).collect();
    rows.retain(|(_, reason)| *reason != Reason::Heading);
    rows.sort();
    rows
}

fn open_topics(draft: &Draft) -> Vec<Topic> {
    draft.questions.iter().filter(|question| question.state == State::Open).map(|question| question.topic).collect()
}

fn answering(bytes: impl AsRef<[u8]>, topic: Topic, choice: usize) -> Draft {
    let said = Said { answers: [(topic, choice)].into(), columns: None };
    read_roster(bytes.as_ref(), "uk", &Known::default(), &said).unwrap()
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
            let draft = read(&file).unwrap();
            assert_eq!(
                (open_topics(&draft).len(), &*summary(draft)),
                (0, expected),
                "{:?}",
                String::from_utf8_lossy(&file)
            );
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
        let draft = read_roster(&encoding.encode(&names.join("\r\n")).0, country, &Known::default(), &Said::default());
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
            "This game has no team called “Green” in row 6. Those players are shared out with the others.",
            "The same name is there more than once: “Sam” in row 3 and “sam” in row 4. All are kept, so add an initial to tell them apart.",
            "We have left out “Red” in row 5 (no name was found).",
        ]
    );
    assert_eq!(summary(draft), "Kim, Sam=red, sam=blue");
    let open_quote = read("Name,Notes\nAda,\"bees\n\nwasps\"\n\nSam,\"tall\nKim,short\n").unwrap_err();
    assert_eq!(open_quote, Unreadable::UnclosedQuote { row: 4 });
}

#[test]
fn the_leader_can_say_which_column_is_which_and_teams_go_by_their_names() {
    let known = Known { teams: ByTeam::of_two(vec!["Owls".into()], vec!["Foxes".into()]), players: vec![] };
    let chosen = |text: &str, columns| {
        summary(read_roster(text.as_bytes(), "uk", &known, &Said { columns, ..Said::default() }).unwrap())
    };
    assert_eq!(chosen("Dubois,Renée\nB.,Tom", Some(vec![Use::LastName, Use::FirstName])), "Renée Dubois, Tom B.");
    assert_eq!(chosen("Foxes,Owls\nKim,Sam", None), "Kim=blue, Sam=red");
    assert_eq!(chosen("Ants,Bees\nKim,Sam", Some(vec![Use::TeamList; 2])), "Kim=red, Sam=blue");
    let second = || Some(vec![Use::Nothing, Use::Name]);
    assert_eq!(chosen("Ajo,Lapsi,Sähköposti,Ikä\nx,Kim,k@example.org,9\nx,Sam,s@example.org,8", second()), "Kim, Sam");
    assert_eq!(chosen("Parent's name,Hero\nJo Lee,Kim\nAl Fox,Sam", second()), "Kim, Sam");
    let siblings = Some(vec![Use::FirstName, Use::LastName, Use::FirstName, Use::LastName]);
    assert_eq!(chosen("Kim,Lee,Sam,Fox\nAda,Roy,,", siblings), "Ada Roy, Kim Lee, Sam Fox");
}

#[test]
fn wide_letters_are_headings_too_and_headings_alone_are_nobody() {
    assert_eq!(players("Ｎａｍｅ,Ｔｅａｍ\nKim,Ｒｅｄ"), "Kim=red");
    assert_eq!(players("Email,First name,Last name,Allergies"), "");
}

#[test]
fn a_note_beside_a_name_is_pointed_out() {
    let warnings = warnings(&read("Ada\nKim (maybe late)\nSam\n").unwrap());
    assert_eq!(warnings, ["Only the name is kept from “Kim (maybe late)” in row 2."]);
}

#[test]
fn a_piece_of_a_line_that_is_no_name_does_not_vanish() {
    let draft = read("4 ℃, Kim Lee, Sam Fox, Ada Roy").unwrap();
    assert_eq!(left_out(&draft), [(1, Reason::NoName)]);
    assert_eq!(summary(draft), "Ada Roy, Kim Lee, Sam Fox");
}

#[test]
fn warnings_of_one_kind_are_one_line() {
    let rows: String = ('a'..='k').map(|letter| format!("Kim {letter},Refunded\n")).collect();
    assert_eq!(
        warnings(&read(format!("Name,Status\nSam,Paid\n{rows}")).unwrap()),
        [
            "We have left out “Kim a” in row 3, “Kim b” in row 4, “Kim c” in row 5, “Kim d” in row 6 and 7 more (not coming)."
        ]
    );
}

#[test]
fn a_newer_sheet_adds_only_the_new_children() {
    let players = [("Renee  dubois", Some(Team::Red)), ("Sam Fox", Some(Team::Blue)), ("Leo Fry", None)];
    let known = Known { players: players.map(|(name, team)| (name.into(), team)).into(), ..Known::default() };
    let again = |text: &str| read_roster(text.as_bytes(), "uk", &known, &Said::default()).unwrap();
    let draft = again("Renée Dubois\nKim Lee\nSam Fox\nLeo Fry\nSam Fox");
    assert_eq!(left_out(&draft), [(1, Reason::OnRoster), (3, Reason::OnRoster), (4, Reason::Removed)]);
    assert_eq!(draft.players.iter().map(|player| player.maybe_seen).collect::<Vec<_>>(), [true, false]);
    assert_eq!(summary(draft), "Kim Lee, Sam Fox");
    assert!(again("Sam Fox").has_people());
    for heading in ["Patrol", "Team"] {
        let text = format!("Name,{heading}\nRenée Dubois,Owls\nSam Fox,Bats\nKim,Bats\nAda,Owls");
        assert_eq!(summary(again(&text)), "Ada=red, Kim=blue");
    }
}

#[test]
fn troops_are_groups_and_not_teams() {
    for text in
        ["Name,Patrol\nKim,Owls\nSam,Foxes\nAda,owls\nLeo,Bats", "Name,Team\nKim,Owls\nSam,Foxes\nAda,Owls\nLeo,Bats"]
    {
        let draft = read(text).unwrap();
        let groups: Vec<_> = draft.groups.iter().map(|group| (&*group.name, &group.players[..])).collect();
        assert_eq!(groups, [("Owls", &[0, 2][..]), ("Foxes", &[1]), ("Bats", &[3])]);
        assert_eq!((draft.warnings.len(), &*summary(draft)), (0, "Ada, Kim, Leo, Sam"));
    }
}
