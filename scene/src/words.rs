//! Names as people type them: any letter case, and a suggestion for a misspelling.

/// Declares an enum whose variants are read and written as the given words.
#[macro_export]
macro_rules! words {
    ($(#[$doc:meta])* $name:ident, $what:literal { $($(#[$note:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(::enumset::EnumSetType, Debug, Hash, PartialOrd, Ord)]
        #[enumset(serialize_repr = "list", no_ops)]
        pub enum $name { $(#[doc = concat!("`", $word, "`")] #[doc = ""] $(#[$note])* $variant),+ }

        impl $name {
            /// Every value, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word for this value.
            pub const fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl ::std::str::FromStr for $name {
            type Err = String;
            fn from_str(text: &str) -> Result<Self, String> {
                $crate::look_up($what, text, Self::ALL.iter().map(|value| (value.word(), *value)))
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl ::schemars::JsonSchema for $name {
            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut ::schemars::SchemaGenerator) -> ::schemars::Schema {
                let words = [$($word),+];
                ::schemars::json_schema!({ "enum": words[..] })
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}

/// Finds the value that `text` names, or gives a name that is near, if there is one.
pub fn look_up<'a, T>(
    what: &str,
    text: &str,
    names: impl Iterator<Item = (&'a str, T)> + Clone,
) -> Result<T, String> {
    // A name that is pasted from a web page may have a no-break space in it.
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((_, value)) = names.clone().find(|(name, _)| name.eq_ignore_ascii_case(&text)) {
        return Ok(value);
    }
    let typed: String = text.to_lowercase().chars().take(60).collect();
    let misses = names.map(|(name, _)| {
        let lower = name.to_lowercase();
        let is_part = typed.len() >= 3 && lower.contains(&typed);
        (!is_part, strsim::damerau_levenshtein(&lower, &typed), name)
    });
    match misses.min_by_key(|&(is_apart, slips, _)| (is_apart, slips)) {
        Some((is_apart, slips, name))
            if !is_apart || slips <= (typed.len() / 4).max(2).min(typed.len() / 2) =>
        {
            Err(format!("unknown {what} {typed:?}; the nearest is {name:?}"))
        }
        _ => Err(format!("unknown {what} {typed:?}")),
    }
}
