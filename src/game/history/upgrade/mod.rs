//! Brings the log of an earlier release up to the current format, one format at a time.
//!
//! A step rewrites JSON and uses none of today's types or scoring, so it gives the same result in every later release.

mod from_1;
mod from_2;
mod scoring_of_1;

use serde_json::Value;

use crate::game::event::Entry;

/// The format of a stored game's log and of an export. Raise it with any change that an older binary would misread.
pub const FORMAT: u32 = 3;

#[derive(Debug, thiserror::Error)]
pub enum UpgradeError {
    #[error("it comes from a newer Human Stratego")]
    TooNew,
    #[error("its history does not make a game")]
    NoGame,
    #[error(transparent)]
    Unreadable(#[from] serde_json::Error),
}

/// Rewrites the entries of one log, which it is given in order, into the next format.
trait Step: Send + Sync {
    fn rewrite(&mut self, entry: &mut Value) -> serde_json::Result<()>;
}

/// The steps that lead from a log's format to the current one.
pub(super) struct Upgrade(Vec<Box<dyn Step>>);

impl Upgrade {
    pub fn from_format(format: u32) -> Result<Upgrade, UpgradeError> {
        let steps: [Box<dyn Step>; FORMAT as usize - 1] =
            [Box::<from_1::Step>::default(), Box::<from_2::Step>::default()];
        if !(1..=FORMAT).contains(&format) {
            return Err(UpgradeError::TooNew);
        }
        Ok(Upgrade(steps.into_iter().skip(format as usize - 1).collect()))
    }

    /// Reads the log's next entry.
    pub fn read(&mut self, json: &str) -> serde_json::Result<Entry> {
        if self.0.is_empty() {
            return serde_json::from_str(json);
        }
        let mut entry: Value = serde_json::from_str(json)?;
        for step in &mut self.0 {
            step.rewrite(&mut entry)?;
        }
        serde_json::from_value(entry)
    }
}

/// Replaces each of an entry's events with those that `rewrite` makes of it.
fn rewrite_events(
    entry: &mut Value,
    mut rewrite: impl FnMut(Value) -> serde_json::Result<Vec<Value>>,
) -> serde_json::Result<()> {
    if let Some(events) = entry.get_mut("events").and_then(Value::as_array_mut) {
        for event in std::mem::take(events) {
            events.extend(rewrite(event)?);
        }
    }
    Ok(())
}
