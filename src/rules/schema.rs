//! Schemas for the types that are one word in JSON, where their Rust shape would mislead the generator.

use serde::Serialize;
use serde_json::json;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{Outcome, Role, Ruling, Teams, Victor};

fn one_of<T: Serialize>(values: impl IntoIterator<Item = T>) -> RefOr<Schema> {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(values.into_iter().map(|value| json!(value))))
        .into()
}

macro_rules! word {
    ($name:ty: $values:expr) => {
        impl ToSchema for $name {}

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                one_of($values)
            }
        }
    };
}

const OUTCOMES: [Outcome; 4] = [Outcome::TaggerWins, Outcome::TaggedWins, Outcome::BothLose, Outcome::WalkAway];

word!(Role: Role::all(Teams::MOST));
word!(Victor: Teams::MOST.iter().map(Victor::Team).chain([Victor::Draw]));
word!(Ruling: OUTCOMES.map(Ruling::Decided).into_iter().chain([Ruling::CannotTag, Ruling::RefereeDecides]));
