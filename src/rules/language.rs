//! The languages that a game can be played in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Each has a folder of the same name in `locales`, which holds all else that is known of it.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    Nl,
    De,
    Fr,
    Es,
}

impl Language {
    pub const ALL: &[Language] = <Language as strum::VariantArray>::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }
}
