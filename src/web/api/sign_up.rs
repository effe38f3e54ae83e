//! Previewing a sign-up sheet.

use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::sync::Mutex;
use utoipa::{IntoParams, ToSchema};

use super::access::Leader;
use super::workbook_reader::read_in_child;
use crate::catalogue::Catalogue;
use crate::game::Game;
use crate::import::{self, Answers, Column, DraftPlayer, Group, Known, Reason, Said, State, Topic, Unreadable, Use};
use crate::live::run_blocking;
use crate::rules::Team;
use crate::web::client::language::Reader;
use crate::web::errors::api_error::ApiError;
use crate::web::errors::problem::Problem;
use crate::web::errors::roster_wording;
use crate::web::limits::body::{self, GROWTH, Upload};
use crate::web::limits::capacity::UPLOADS;

/// One file is read at a time on the whole server, which bounds the memory and leaves the games a processor.
static READING: Mutex<()> = Mutex::const_new(());

#[derive(Serialize, ToSchema)]
#[schema(as = Draft)]
pub struct RosterPreview {
    /// The best guess, even while a question is open. Those who are on the roster already are left out.
    players: Vec<DraftPlayer>,
    /// Every row that has something in it and gave no new player.
    left_out: Vec<LeftOut>,
    /// What the leader must choose before the names can be trusted. An answer can raise a further question.
    questions: Vec<Question>,
    /// The questions that `answers` settled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answered: Vec<Question>,
    /// What the reader chose without asking, such as the column of names. `answers` can change these too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<Question>,
    warnings: Vec<String>,
    /// For choosing which column is which.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<Column>,
    /// Troops or the like, for putting each on a side.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Group>,
}

#[derive(Serialize, ToSchema)]
pub struct LeftOut {
    /// Only for a file with several sheets.
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    row: usize,
    /// The name, or else what the row says, without addresses and phone numbers.
    text: String,
    team: Option<Team>,
    reason: Reason,
    /// The reason in words.
    why: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DraftQuestion)]
pub struct Question {
    topic: Topic,
    text: String,
    choices: Vec<Choice>,
    /// The place of the choice that `players` follows.
    taken: usize,
    /// That choice in a sentence.
    outcome: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DraftChoice)]
pub struct Choice {
    label: String,
    samples: Vec<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Choices {
    /// `auto`, or a use for each column. Only with this does the answer describe the columns, unused ones included, and the
    /// groups.
    columns: Option<String>,
    /// A topic and the place of a choice for each question answered, as in `sheet:1,column:0`.
    answers: Option<String>,
}

/// Read a list or a spreadsheet, and save nothing. For the leader.
#[utoipa::path(post, path = "/api/games/{id}/roster/preview", params(Choices), request_body(content_type = "application/octet-stream"), responses((status = 200, body = RosterPreview)))]
pub async fn preview_roster(
    Leader(room): Leader,
    reader: Reader,
    query: Result<Query<Choices>, QueryRejection>,
    upload: Upload,
) -> Result<Json<RosterPreview>, ApiError> {
    let text = reader.text();
    let Query(Choices { columns, answers }) = query?;
    let said = Said {
        columns: columns.as_deref().filter(|uses| *uses != "auto").map(parse_uses).transpose()?,
        answers: parse_answers(&answers.unwrap_or_default())?,
    };
    let upload = upload.read(2, &UPLOADS).await?;
    let (file, known) = (upload.as_ref(), room.read(|game, _| known_names(game)).await);
    let _reading = READING.lock().await;
    let sheets = if import::is_workbook(file) {
        read_in_child(file).await.map_err(ApiError::logged)?
    } else {
        run_blocking(file.len() * GROWTH, || import::text_sheets(file, &text.get("language-country"), &known)).await
    };
    let sheets = sheets.map_err(Problem::UnreadableRoster)?;
    let draft = run_blocking(file.len() * GROWTH, || import::draft_roster(&sheets, &known, &said)).await;
    let mut draft = draft.map_err(Problem::UnreadableRoster)?;
    if columns.is_none() {
        (draft.columns, draft.groups) = (Vec::new(), Vec::new());
    }
    // A caller who chooses columns is shown the rows even if none gave a name, since they can put that right.
    if !draft.has_people() && (columns.is_none() || draft.left_out.is_empty()) {
        return Err(Problem::UnreadableRoster(Unreadable::NoNames).into());
    }
    let questions = |state| {
        let asked = draft.questions.iter().filter(|question| question.state == state);
        asked.map(|question| worded_question(text, question)).collect()
    };
    Ok(Json(RosterPreview {
        questions: questions(State::Open),
        answered: questions(State::Answered),
        assumed: questions(State::Assumed),
        players: draft.players,
        left_out: draft.left_out.into_iter().map(|row| worded_row(text, row)).collect(),
        warnings: draft.warnings.iter().map(|warning| roster_wording::warning(text, warning)).collect(),
        columns: draft.columns,
        groups: draft.groups,
    }))
}

fn worded_row(words: &Catalogue, import::LeftOut { sheet, row, text, team, reason }: import::LeftOut) -> LeftOut {
    LeftOut { sheet, row, text, team, reason, why: roster_wording::reason(words, reason) }
}

fn worded_question(text: &Catalogue, question: &import::Question) -> Question {
    let choice = |choice: &import::Choice| Choice {
        label: roster_wording::subject(text, &choice.subject),
        samples: choice.samples.clone(),
    };
    let (topic, choices) = (question.topic, question.choices.iter().map(choice).collect());
    let outcome = roster_wording::outcome(text, question);
    Question { topic, text: roster_wording::question(text, topic), choices, taken: question.taken, outcome }
}

/// Reads "first_name,last_name,team".
fn parse_uses(uses: &str) -> Result<Vec<Use>, ApiError> {
    body::parse(json!(uses.split(',').collect::<Vec<_>>()).to_string().as_bytes())
}

fn parse_answers(answers: &str) -> Result<Answers, ApiError> {
    let pairs = answers.split_terminator(',').map(|answer| answer.split_once(':').unwrap_or((answer, "")));
    let answers: Map<String, Value> =
        pairs.map(|(topic, choice)| (topic.into(), json!(choice.parse::<usize>().ok()))).collect();
    body::parse(json!(answers).to_string().as_bytes())
}

fn known_names(game: &Game) -> Known {
    let listed = game.roster.listed().map(|player| (game.player_name(&player.id), Some(player.team)));
    let taken_off = game.roster.taken_off().map(|player| (game.player_name(&player.id), None));
    Known {
        teams: game.teams().by_team(|team| vec![game.team_name(team), game.colour_name(team)]),
        players: listed.chain(taken_off).collect(),
    }
}
