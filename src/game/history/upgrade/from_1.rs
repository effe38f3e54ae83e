//! From format 1 to format 2, which stores a confirmed round's whole account, and answers without their wording.

use serde::Deserialize;
use serde_json::{Value, json};

use super::rewrite_events;
use super::scoring_of_1::{Card, Report, Round};

#[derive(Default)]
pub struct Step {
    cards: Vec<Card>,
    /// The round that is open.
    round: Round,
    earlier_rounds: u64,
    /// The round and the id of each report that came after its round was confirmed, in order of arrival.
    late: Vec<(Value, Value)>,
}

impl super::Step for Step {
    /// Receipts keep their answers, word for word.
    fn rewrite(&mut self, entry: &mut Value) -> serde_json::Result<()> {
        if let Some(answer) = entry.pointer_mut("/receipt/answer").and_then(Value::as_object_mut) {
            answer.get_mut("refused").map(keep_wording);
            if let Some(accepted) = answer.get_mut("accepted").filter(|accepted| accepted["say"].is_string()) {
                accepted["verdict"] = json!({"already_worded": accepted["say"]});
            }
        }
        let at = i64::deserialize(&entry["at"])?;
        rewrite_events(entry, |event| {
            self.follow(&event, at)?;
            self.rewrite_event(event, at)
        })
    }
}

impl Step {
    /// Keeps what the open round's account will be worked out from.
    fn follow(&mut self, event: &Value, at: i64) -> serde_json::Result<()> {
        let is_for_open_round = event["round"] == self.earlier_rounds + 1;
        match event["type"].as_str() {
            Some("rulebook_set") => self.cards = Vec::deserialize(&event["rulebook"]["cards"])?,
            Some("round_opened") => (self.round, self.earlier_rounds) = (Round::default(), self.earlier_rounds + 1),
            Some("started") => self.round.started = Some(at),
            Some("ended") => self.round.whistle = Some((at, String::deserialize(&event["by"])?)),
            Some("reported") if is_for_open_round => {
                let report = Report::deserialize(&event["report"])?;
                self.round.reports.insert(report.id.clone(), report);
            }
            Some("reported_late") => self.late.push((event["round"].clone(), event["report"]["id"].clone())),
            Some("voided") => {
                self.round.reports.remove(&String::deserialize(&event["report"])?);
                self.late.retain(|(_, id)| *id != event["report"]);
            }
            _ => {}
        }
        Ok(())
    }

    fn rewrite_event(&mut self, mut event: Value, at: i64) -> serde_json::Result<Vec<Value>> {
        match event["type"].as_str() {
            Some("confirmed") => {
                event["account"] = std::mem::take(&mut self.round).account(&self.cards, &event["score"]);
            }
            Some("called_in") => event = json!({"type": "called_in", "at": at, "alarm": true}),
            Some("call_ended") => event["at"] = at.into(),
            Some("report_refused") => drop(event.pointer_mut("/rejected/refusal").map(keep_wording)),
            Some("reported_late") => {
                event["late"] = json!({"report": event["report"], "replaced": false, "settled": false});
            }
            Some("dismissed") => event = self.late_reports_settled_by(&event).unwrap_or(event),
            // That release showed both armies as soon as a game on the floor was over.
            Some("bout_finished") => return Ok(vec![event, json!({"type": "armies_shown"})]),
            _ => {}
        }
        Ok(vec![event])
    }

    /// Dismissing a round's latest late report settled all those before it.
    fn late_reports_settled_by(&mut self, dismissal: &Value) -> Option<Value> {
        let last = dismissal["item"].as_str()?.strip_prefix("round_closed:")?;
        let place = self.late.iter().position(|(_, id)| id == last)?;
        let round = self.late[place].0.clone();
        let settled: Vec<Value> = self.late.extract_if(..=place, |(of, _)| *of == round).map(|(_, id)| id).collect();
        Some(json!({"type": "late_settled", "round": round, "reports": settled}))
    }
}

fn keep_wording(refusal: &mut Value) {
    *refusal = json!({"already_worded": refusal.take()});
}
