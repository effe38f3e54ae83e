//! From format 2 to format 3, in which all that moves a clock is a whistle, and an event names its round.

use serde_json::{Value, json};

use super::rewrite_events;

#[derive(Default)]
pub struct Step {
    on_floor: bool,
    earlier_rounds: u64,
}

impl super::Step for Step {
    fn rewrite(&mut self, entry: &mut Value) -> serde_json::Result<()> {
        let (at, device) = (entry["at"].clone(), entry["receipt"]["device"].clone());
        let is_command = entry["receipt"].is_object();
        let mut events = entry["events"].as_array().into_iter().flatten();
        let gap = events.find_map(|event| event["interruption"]["gap_ms"].as_i64());
        let away_until = at.as_i64().zip(gap).map(|(at, gap)| at.saturating_add(gap.saturating_mul(1000)));

        rewrite_events(entry, |mut event| {
            let round = self.earlier_rounds + 1;
            let whistled = |call: Value| json!({"type": "whistled", "round": round, "whistle": {"at": at, "call": call, "device": device}});
            Ok(match event["type"].as_str().unwrap_or_default() {
                "mode_set" => {
                    self.on_floor = event["mode"] == "floor";
                    vec![event]
                }
                "round_opened" => {
                    self.earlier_rounds += 1;
                    vec![event]
                }
                "whistled" | "report_refused" => {
                    event["round"] = round.into();
                    vec![event]
                }
                "round_planned" => {
                    vec![json!({"type": "round_planned", "round": round, "at": at, "plan": event["plan"]})]
                }
                "started" if self.on_floor => vec![event],
                "started" if is_command => vec![whistled(json!({"type": "start", "starts": at}))],
                "start_scheduled" if self.on_floor => vec![],
                "start_scheduled" if event["starts"].is_null() => vec![whistled(json!({"type": "cancel_start"}))],
                "start_scheduled" => vec![whistled(json!({"type": "start", "starts": event["starts"]}))],
                "paused" if away_until.is_some() => vec![whistled(json!({"type": "suspend", "until": away_until}))],
                "paused" => vec![whistled(json!({"type": "pause"}))],
                "resumed" => vec![whistled(json!({"type": "resume"}))],
                "clock_set" => vec![whistled(json!({"type": "set_clock", "remaining_ms": event["remaining_ms"]}))],
                "ended" if event["by"] != "time" => vec![whistled(json!({"type": "end", "by": event["by"]}))],
                "reopened" => vec![whistled(json!({"type": "reopen", "undo_ending": false}))],
                "confirmed" => {
                    let accounted = json!({"type": "accounted", "round": round, "revision": event["account"]});
                    vec![whistled(json!({"type": "confirm"})), accounted]
                }
                // The first three follow from the whistles and the time. A count is no longer questioned by later cards.
                "started" | "unlocked" | "ended" | "count_kept" => vec![],
                _ => vec![event],
            })
        })
    }
}
