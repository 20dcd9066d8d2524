//! The cards. A card's id is its row in `deck.csv`, from 0.

use std::sync::LazyLock;

use fupan_engine::{Choice, Seat, Set};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

/// Declares an enum whose values can be picked and kept in a [`Set`].
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident as $schema:ident { $($variant:ident),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[schema(as = $schema)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl fupan_engine::Choice for $name {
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

choices! {
    /// What a card is. Many cards share one key.
    Kind as SanguoshaCardKey {
        Slash, Dodge, Peach,
        Dismantle, Snatch, Duel, BorrowedSword, DrawTwo, Negate,
        BarbarianInvasion, ArrowBarrage, PeachGarden, Harvest,
        Indulgence, Lightning,
        Crossbow, QinggangSword, IceSword, TwinSwords, GreenDragonBlade,
        SerpentSpear, StoneAxe, Halberd, QilinBow,
        EightTrigrams, RenwangShield, MingguangArmour,
        Dilu, Jueying, ZhuahuangFeidian, Chitu, Dayuan, Zixing,
    }
}

choices! {
    Suit as SanguoshaSuit { Spade, Heart, Club, Diamond }
}

pub const RED: Set<Suit> = Set::from_bits(1 << Suit::Heart as u8 | 1 << Suit::Diamond as u8);
pub const BLACK: Set<Suit> = Set::from_bits(1 << Suit::Spade as u8 | 1 << Suit::Club as u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SanguoshaCategory)]
pub enum Category {
    Basic,
    Trick,
    DelayedTrick,
    Weapon,
    Armour,
    DefensiveHorse,
    OffensiveHorse,
}

impl Category {
    /// Each category of equipment is also a slot.
    pub fn is_equipment(self) -> bool {
        !matches!(self, Self::Basic | Self::Trick | Self::DelayedTrick)
    }
}

impl Kind {
    pub fn category(self) -> Category {
        use Kind::*;
        match self {
            Slash | Dodge | Peach => Category::Basic,
            Dismantle | Snatch | Duel | BorrowedSword | DrawTwo | Negate | BarbarianInvasion
            | ArrowBarrage | PeachGarden | Harvest => Category::Trick,
            Indulgence | Lightning => Category::DelayedTrick,
            Crossbow | QinggangSword | IceSword | TwinSwords | GreenDragonBlade | SerpentSpear
            | StoneAxe | Halberd | QilinBow => Category::Weapon,
            EightTrigrams | RenwangShield | MingguangArmour => Category::Armour,
            Dilu | Jueying | ZhuahuangFeidian => Category::DefensiveHorse,
            Chitu | Dayuan | Zixing => Category::OffensiveHorse,
        }
    }

    /// Every card of this kind.
    pub fn cards(self) -> Cards {
        DECK.of_kind[self as usize]
    }

    pub fn key(self) -> &'static str {
        DECK.keys[self as usize]
    }
}

/// A card's id. It is sent only to viewers who may see the card's face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanguoshaCardId)]
pub struct Card(u8);

pub type Cards = Set<Card>;

impl Choice for Card {
    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Self {
        Self(code)
    }
}

impl Card {
    pub fn face(self) -> Face {
        DECK.faces[usize::from(self.0)]
    }

    pub fn kind(self) -> Kind {
        self.face().key
    }

    pub fn suit(self) -> Suit {
        self.face().suit
    }
}

/// Ways to pick out some of a set of cards.
pub trait CardFilters {
    /// Those that are of one of `suits`.
    fn in_suits(self, suits: Set<Suit>) -> Self;
    fn in_category(self, category: Category) -> Self;
}

impl CardFilters for Cards {
    fn in_suits(self, suits: Set<Suit>) -> Self {
        suits.iter().fold(Self::EMPTY, |cards, suit| cards | (self & DECK.of_suit[suit as usize]))
    }

    fn in_category(self, category: Category) -> Self {
        self.filter(|card| card.kind().category() == category)
    }
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = SanguoshaCard)]
pub struct Face {
    pub id: Card,
    pub key: Kind,
    pub suit: Suit,
    /// 1 to 13.
    pub rank: u8,
}

/// Cards, face up, in order of id.
#[derive(Clone, Copy, Debug, ToSchema)]
#[schema(as = SanguoshaCards, value_type = Vec<Face>)]
pub struct Faces(pub Cards);

impl Serialize for Faces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Card::face))
    }
}

/// A card in action: what it counts as, and the physical cards, if any, that it is made of.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = SanguoshaPlayed)]
pub struct Played {
    #[serde(rename = "key")]
    pub kind: Kind,
    /// Null for a delayed trick once it is placed.
    #[schema(required)]
    pub user: Option<Seat>,
    pub cards: Faces,
}

impl Played {
    pub fn new(kind: Kind, user: Seat, cards: Cards) -> Self {
        Self { kind, user: Some(user), cards: Faces(cards) }
    }

    /// A card made of none, or of a red and a black one, has no colour.
    pub fn is_coloured(&self, colour: Set<Suit>) -> bool {
        !self.cards.0.is_empty() && self.cards.0.in_suits(colour) == self.cards.0
    }
}

struct Deck {
    faces: Vec<Face>,
    keys: [&'static str; Kind::ALL.len()],
    of_kind: [Cards; Kind::ALL.len()],
    of_suit: [Cards; Suit::ALL.len()],
}

static DECK: LazyLock<Deck> = LazyLock::new(|| {
    let mut deck = Deck {
        faces: Vec::new(),
        keys: [""; _],
        of_kind: [Cards::EMPTY; _],
        of_suit: [Cards::EMPTY; _],
    };
    for (id, row) in (0..).map(Card).zip(include_str!("deck.csv").lines().skip(1)) {
        let fields: Vec<_> = row.split(',').collect();
        let read = || {
            Some(Face {
                id,
                key: from_key(fields[0])?,
                suit: from_key(fields[1])?,
                rank: fields[2].parse().ok()?,
            })
        };
        let face = read().expect("the tests read the whole deck");
        deck.keys[face.key as usize] = fields[0];
        deck.of_kind[face.key as usize].insert(id);
        deck.of_suit[face.suit as usize].insert(id);
        deck.faces.push(face);
    }
    deck
});

/// A kind or a suit, from its name on the wire.
pub fn from_key<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_value(key.into()).ok()
}
