//! Cuts sheets into sections. A section begins at a label such as "Waiting list", or at a row of headings.

use std::rc::Rc;

use super::heading_rows::{Headings, has_heading_words, is_upper_row, unknown_headings};
use super::{blocks, notes};
use crate::import::question::Interview;
use crate::import::row::{Row, Sheet};
use crate::import::text::{Heading, Standing, is_label, is_listed, is_team_label, standing};
use crate::import::{Known, Reason};

#[derive(Clone)]
pub struct Section<'a> {
    /// The place of its sheet in the file, and that sheet's name.
    pub sheet: (usize, Option<&'a str>),
    /// The line above it, if it has one.
    pub label: Option<&'a str>,
    pub standing: Standing,
    pub headings: Rc<Headings>,
    /// Its label, its headings and its notes.
    pub others: Vec<(&'a Row, Reason)>,
    pub body: Vec<&'a Row>,
}

impl Section<'_> {
    pub fn has_list(&self) -> bool {
        !matches!(self.standing, Standing::Out(_)) && !self.body.is_empty()
    }
}

enum Kind {
    Label(Standing),
    Headings(Rc<Headings>),
    /// A note, or the upper of two rows of headings.
    Aside(Reason),
    Body,
}

/// Every row of every sheet is in exactly one section.
pub fn of<'a>(sheets: &'a [Sheet], known: &Known, interview: &mut Interview) -> Vec<Section<'a>> {
    let is_shown = |sheet: &Sheet| sheet.rows.iter().any(|row| row.hidden.len() < row.cells.len());
    let longest = (0..sheets.len()).rev().max_by_key(|&place| (is_shown(&sheets[place]), sheets[place].rows.len()));
    let has_several = sheets.iter().filter(|sheet| is_shown(sheet)).count() > 1;
    let mut sections = Vec::new();
    for (place, sheet) in sheets.iter().enumerate() {
        // The leader is asked about the longest sheet only.
        let unheard = &mut Interview::default();
        let kinds = kinds(&sheet.rows, known, if Some(place) == longest { interview } else { unheard });
        // The name of a file's only sheet is often left over from something else.
        let name = sheet.name.as_deref().filter(|_| has_several || !is_shown(sheet));
        let standing = name.map_or(Standing::Unsaid, |name| standing(name, known));
        // Sorting a sheet can move its headings down among the children, so they hold for the rows above them too.
        let headings = kinds.iter().find_map(|kind| if let Kind::Headings(own) = kind { Some(own) } else { None });
        let blank = Section {
            sheet: (place, name),
            label: None,
            standing: if is_shown(sheet) { standing } else { Standing::Out(Reason::Hidden) },
            headings: headings.cloned().unwrap_or_default(),
            others: Vec::new(),
            body: Vec::new(),
        };
        sections.extend(cut(&blank, &sheet.rows, &kinds));
    }
    sections
}

fn kinds(rows: &[Row], known: &Known, interview: &mut Interview) -> Vec<Kind> {
    let mut kinds = kinds_by_words(rows, known);
    if !kinds.iter().any(|kind| matches!(kind, Kind::Headings(_)))
        && let Some(place) = unknown_headings(rows, interview)
    {
        kinds[place] = Kind::Headings(Rc::new(Headings::of(None, &rows[place], known)));
    }
    let marked: Vec<(&Row, &Kind)> = rows.iter().zip(&kinds).collect();
    let runs = marked.split(|(_, kind)| matches!(kind, Kind::Label(_)));
    let runs = runs.map(|run| run.iter().filter(|(_, kind)| matches!(kind, Kind::Body)).map(|(row, _)| *row).collect());
    for number in blocks::heads(&runs.collect::<Vec<_>>(), interview) {
        kinds[rows.partition_point(|row| row.number < number)] = Kind::Label(Standing::Group);
    }
    mark_title(rows, &mut kinds);
    kinds
}

fn kinds_by_words(rows: &[Row], known: &Known) -> Vec<Kind> {
    // A lone "Blue" could be a child, so one word is a team's label only if the list has another team's too.
    let has_team_labels = rows.iter().filter_map(Row::lone_cell).filter(|text| is_team_label(text, known)).count() > 1;
    let labels = |text: &&str| is_label(text) || is_team_label(text, known) && (has_team_labels || text.contains(' '));
    let mut kinds: Vec<Kind> = Vec::new();
    let mut last_headings: Option<&Row> = None;
    for (place, (row, is_note)) in rows.iter().zip(notes::among(rows)).enumerate() {
        let is_first = last_headings.is_none() || matches!(kinds.last(), Some(Kind::Headings(_) | Kind::Label(_)));
        let is_repeat = last_headings.is_some_and(|headings| headings.cells == row.cells);
        if is_repeat || has_heading_words(row, &rows[place + 1..], is_first, known) {
            let upper = rows[..place].last().filter(|upper| row.lone_cell().is_none() && is_upper_row(upper, known));
            if upper.is_some() {
                kinds[place - 1] = Kind::Aside(Reason::Heading);
            }
            last_headings = Some(row);
            kinds.push(Kind::Headings(Rc::new(Headings::of(upper, row, known))));
        } else if let Some(label) = row.lone_cell().filter(labels) {
            kinds.push(Kind::Label(standing(label, known)));
        } else {
            kinds.push(if is_note { Kind::Aside(Reason::Note) } else { Kind::Body });
        }
    }
    kinds
}

/// What stands above the first headings, the first bullet, or a label that announces the children, is a title unless it is
/// a list of several names too.
fn mark_title(rows: &[Row], kinds: &mut [Kind]) {
    let announces = |(row, kind): (&Row, &Kind)| match kind {
        Kind::Headings(_) => true,
        Kind::Label(standing) => matches!(standing, Standing::Children | Standing::Team),
        Kind::Aside(_) => Heading::of(row.cell(0)).says_name,
        Kind::Body => row.lone_cell().is_some_and(is_listed),
    };
    let last_body = kinds.iter().rposition(|kind| matches!(kind, Kind::Body)).unwrap_or(0);
    let Some(start) = rows[..last_body].iter().zip(&*kinds).position(announces) else { return };
    let unlabelled = (0..start).take_while(|&place| !matches!(kinds[place], Kind::Label(_)));
    let above: Vec<usize> = unlabelled.filter(|&place| matches!(kinds[place], Kind::Body)).collect();
    let fits = |row: &Row| notes::has_name(row) && row.cells.len() >= rows[start].cells.len().min(2);
    if above.iter().filter(|&&place| fits(&rows[place])).count() < 2 {
        above.into_iter().for_each(|place| kinds[place] = Kind::Aside(Reason::Note));
    }
}

/// `blank` is a section with no rows, and with what the sheet itself says.
fn cut<'a>(blank: &Section<'a>, rows: &'a [Row], kinds: &[Kind]) -> Vec<Section<'a>> {
    let (mut sections, mut current) = (Vec::new(), blank.clone());
    for (row, kind) in rows.iter().zip(kinds) {
        // "Not coming: Leo" says nothing about the lines below it.
        let label_line = current.others.first().map(|(label, _)| label.number);
        let is_one_line = current.body.last().is_some_and(|last| Some(last.number) == label_line);
        let starts_section = match kind {
            Kind::Label(_) => true,
            Kind::Headings(own) => !current.body.is_empty() && own.texts != current.headings.texts,
            Kind::Aside(_) => false,
            Kind::Body => is_one_line && !current.has_list() && Some(row.number) != label_line,
        };
        if starts_section {
            let next = Section { headings: current.headings.clone(), ..blank.clone() };
            sections.push(std::mem::replace(&mut current, next));
        }
        if let Kind::Label(own) = *kind {
            current.label = row.lone_cell();
            let sheet_decides = own == Standing::Unsaid || matches!(blank.standing, Standing::Out(_));
            current.standing = if sheet_decides { blank.standing } else { own };
        } else if let Kind::Headings(own) = kind {
            current.headings = own.clone();
        }
        match kind {
            Kind::Label(_) | Kind::Headings(_) => current.others.push((row, Reason::Heading)),
            Kind::Aside(reason) => current.others.push((row, *reason)),
            Kind::Body => current.body.push(row),
        }
    }
    sections.push(current);
    sections
}
