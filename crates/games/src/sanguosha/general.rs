//! What a general is. The generals themselves are in `generals`.

use fupan_engine::{Choice, Set};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use super::generals::ALL;
use super::skill::Skill;

pub struct Profile {
    pub key: &'static str,
    pub kingdom: Kingdom,
    pub gender: Gender,
    pub hp: i8,
    pub skills: &'static [&'static Skill],
    /// The general's part of the catalogue.
    pub texts: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaKingdom)]
pub enum Kingdom {
    Wei,
    Shu,
    Wu,
    Qun,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaGender)]
pub enum Gender {
    Male,
    Female,
}

/// A general's key, such as `cao_cao`. The catalogue has `name.KEY` and `help.KEY` for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, ToSchema)]
#[schema(as = SanguoshaGeneral, value_type = String)]
pub struct General(u8);

pub type Generals = Set<General>;

impl General {
    pub fn all() -> Generals {
        Generals::first_n(ALL.len())
    }

    pub fn profile(self) -> &'static Profile {
        ALL[usize::from(self.0)]
    }

    /// The Lord is always offered those with a Lord's skill.
    pub fn is_born_to_rule(self) -> bool {
        self.profile().skills.iter().any(|skill| skill.lords_only)
    }
}

impl Choice for General {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl Serialize for General {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.profile().key)
    }
}

impl<'de> Deserialize<'de> for General {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::all().iter().find(|general| general.profile().key == key).ok_or_else(|| {
            let known: Vec<_> = ALL.iter().map(|profile| profile.key).collect();
            de::Error::custom(format!(
                "there is no general {key:?}; there are {}",
                known.join(", ")
            ))
        })
    }
}
