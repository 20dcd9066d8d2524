//! The animals, and who beats whom.

use fupan_engine::{Choice, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const COPIES: usize = 2;
pub const ARMY_SIZE: usize = COPIES * Animal::ALL.len();

/// Strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = HiddenJungleAnimal)]
pub enum Animal {
    Elephant,
    Tiger,
    Lion,
    Wolf,
    Dog,
    Cat,
    Mouse,
}

pub type Animals = Set<Animal>;
pub const ANY_ANIMAL: Animals = Animals::first_n(Animal::ALL.len());

/// How a fight goes, or would go, for the piece that acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = HiddenJungleResult)]
pub enum FightResult {
    Win,
    Tie,
    Lose,
}

impl Animal {
    pub const ALL: [Self; 7] =
        [Self::Elephant, Self::Tiger, Self::Lion, Self::Wolf, Self::Dog, Self::Cat, Self::Mouse];

    pub fn against(self, enemy: Self, mouse_beats_elephant: bool) -> FightResult {
        match (self, enemy) {
            (Self::Mouse, Self::Elephant) if mouse_beats_elephant => FightResult::Win,
            (Self::Elephant, Self::Mouse) if mouse_beats_elephant => FightResult::Lose,
            _ if self == enemy => FightResult::Tie,
            _ if self.code() < enemy.code() => FightResult::Win,
            _ => FightResult::Lose,
        }
    }
}

impl Choice for Animal {
    fn code(self) -> u8 {
        self as u8
    }

    fn from_code(code: u8) -> Self {
        Self::ALL[usize::from(code)]
    }
}

/// One of a side's 14 pieces, such as `tiger_2`. A deployment names pieces rather than animals
/// because the values of a pick must all differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(into = "String", try_from = "String")]
#[schema(as = HiddenJunglePieceName, value_type = String, pattern = "^(elephant|tiger|lion|wolf|dog|cat|mouse)_[12]$")]
pub struct PieceName(u8);

impl PieceName {
    pub fn animal(self) -> Animal {
        Animal::from_code(self.0 / COPIES as u8)
    }
}

impl Choice for PieceName {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl From<PieceName> for String {
    fn from(piece: PieceName) -> Self {
        format!("{:?}_{}", piece.animal(), piece.0 % COPIES as u8 + 1).to_lowercase()
    }
}

impl TryFrom<String> for PieceName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let mut army = Set::<Self>::first_n(ARMY_SIZE).iter();
        army.find(|&piece| String::from(piece) == name).ok_or("a piece is named like `tiger_1`")
    }
}
