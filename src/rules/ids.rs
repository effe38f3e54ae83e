//! Ids, with a type for each kind so that they cannot be mixed up.

use std::sync::Arc;

use derive_more::{Deref, Display};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte))
}

/// A device's id is opaque, and never goes into an address.
fn is_opaque(text: &str) -> bool {
    (1..=128).contains(&text.len()) && !text.contains(char::is_control)
}

macro_rules! id {
    ($name:ident, $what:literal) => {
        id!(
            $name,
            is_id,
            "^[A-Za-z0-9._~-]{1,64}$",
            concat!("a ", $what, " id is 1 to 64 letters, digits, or any of - _ . ~")
        );
    };
    ($name:ident, $fits:ident, $pattern:literal, $fault:expr) => {
        #[derive(
            Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema, Deref, Display,
        )]
        #[deref(forward)]
        #[serde(try_from = "String")]
        #[schema(value_type = String, pattern = $pattern)]
        pub struct $name(Arc<str>);

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                if $fits(&text) { Ok(Self(text.into())) } else { Err($fault) }
            }
        }

        #[cfg(test)]
        impl $name {
            #[allow(dead_code, reason = "not every kind of id is made in a test")]
            pub fn of(text: impl ToString) -> Self {
                text.to_string().try_into().unwrap()
            }
        }
    };
}

id!(CardId, "card");
id!(CommandId, "command");
id!(DeviceId, is_opaque, "^.{1,128}$", "a device id is 1 to 128 characters");
id!(GameId, "game");
id!(PlayerId, "player");
