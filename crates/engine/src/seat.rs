//! Who plays and who looks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::schema::{ObjectBuilder, OneOfBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Choice, Set};

/// A place at the table, numbered from 0.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
)]
pub struct Seat(pub u8);

pub type Seats = Set<Seat>;

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The next seat in turn order at a table of `seats`.
    pub fn next(self, seats: usize) -> Self {
        Self(if self.index() + 1 < seats { self.0 + 1 } else { 0 })
    }
}

impl Choice for Seat {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whose eyes a game is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Seat(Seat),
    Public,
    All,
}

impl Viewer {
    /// Whether this viewer may know the secrets of `seat`.
    pub fn sees(self, seat: Seat) -> bool {
        self == Self::All || self == Self::Seat(seat)
    }

    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Public | Self::All => None,
        }
    }
}

impl FromStr for Viewer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "public" => Ok(Self::Public),
            "all" => Ok(Self::All),
            number => number
                .parse()
                .map(|seat| Self::Seat(Seat(seat)))
                .map_err(|_| "a viewer is a seat number, `public` or `all`"),
        }
    }
}

impl Serialize for Viewer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Seat(seat) => seat.serialize(serializer),
            Self::Public => serializer.serialize_str("public"),
            Self::All => serializer.serialize_str("all"),
        }
    }
}

/// Viewers are only ever read from query strings, where a number is text too.
impl<'de> Deserialize<'de> for Viewer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl PartialSchema for Viewer {
    fn schema() -> RefOr<Schema> {
        OneOfBuilder::new()
            .description(Some("A seat number, `public` or `all`."))
            .item(ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)))
            .item(
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["public", "all"])),
            )
            .into()
    }
}

impl ToSchema for Viewer {}
