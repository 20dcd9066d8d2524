//! Enums whose values have a key on the wire, can be picked in a move, and fit in a set.

/// A value's code is its place in the list, and is fingerprinted. Add new ones only at the end.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident as $schema:ident { $($variants:tt)* }) => {
        choices! {
            $(#[$meta])*
            #[derive(serde::Deserialize, utoipa::ToSchema)]
            #[schema(as = $schema)]
            $name { $($variants)* }
        }
    };
    ($(#[$meta:meta])* $name:ident { $($(#[$about:meta])* $variant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        $(#[$meta])*
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$about])* $variant),* }

        #[allow(dead_code, reason = "not every enum is listed or named")]
        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn key(self) -> &'static str {
                static KEYS: std::sync::LazyLock<Vec<serde_json::Value>> =
                    std::sync::LazyLock::new(|| $name::ALL.iter().map(|it| serde_json::json!(it)).collect());
                KEYS[self as usize].as_str().expect("a unit variant is a string")
            }
        }

        impl fupan_engine::Choice for $name {
            const CODES: usize = Self::ALL.len();

            fn code(self) -> u8 {
                self as u8
            }

            fn from_code(code: u8) -> Self {
                Self::ALL[usize::from(code)]
            }
        }
    };
}
pub(super) use choices;

/// The value with this name on the wire.
pub fn from_key<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_value(key.into()).ok()
}
