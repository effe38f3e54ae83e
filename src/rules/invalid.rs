//! Carries a typed fault out of a `Deserialize` implementation. A serde error holds only a string, so the fault goes
//! into it as JSON, and is taken out again where the words are chosen.

use serde::{Deserialize, Serialize};

use super::{Faults, LineFault};

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Invalid {
    Line(LineFault),
    Rulebook(Faults),
}

impl Invalid {
    pub fn into_error<E: serde::de::Error>(self) -> E {
        E::custom(serde_json::json!(self))
    }

    /// `None` for an error that did not come from [`Invalid::into_error`].
    pub fn in_error(error: &impl std::error::Error) -> Option<Invalid> {
        // The deserialiser adds a position after the JSON, so only the first value is read.
        serde_json::Deserializer::from_str(&error.to_string()).into_iter().next()?.ok()
    }
}
