//! JSON Schemas for the types that are written as one string.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Fraction, Item, Map, Species, Strength};

macro_rules! strings {
    ($($type:ident: $description:literal,)+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "description": $description })
            }
        }
    )+};
}

strings! {
    Fraction: "An exact fraction, such as 1/4.",
    Item: "An item as the game prints it, such as cursed very rusty orcish helm.",
    Map: "The terrain in the game's symbols, a line for each row. Squares are [column, row], from 0.",
    Species: "A species, by the game's name for it.",
    Strength: "A strength as the game prints it, such as 16, 18/50 or 18/**.",
}
