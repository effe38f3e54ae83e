//! How a game is played and shown, apart from its rulebook.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Field,
    Floor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Options {
    pub scores_hidden: bool,
    pub cardless: bool,
    /// Whether the feed says which card was captured.
    pub show_ranks: bool,
    /// Whether the scoreboard is sent children's names.
    pub show_names: bool,
    /// Played by simulated children, and never listed with real games.
    pub demo: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options { scores_hidden: false, cardless: false, show_ranks: true, show_names: false, demo: false }
    }
}
