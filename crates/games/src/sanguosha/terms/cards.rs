//! The cards. A card's id is its row in `deck.csv`, from 0.

use std::sync::LazyLock;

use fupan_engine::{BitSet, Choice, Json, Seat, Set, json};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::choices::{choices, from_key};
use super::modes::Pack;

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
        // Maneuvering
        FireSlash, ThunderSlash, Wine, IronChain, FireAttack, SupplyShortage,
        GudingBlade, VermilionFan, VineArmour, SilverLion, Hualiu,
    }
}

choices! {
    Suit as SanguoshaSuit { Spade, Heart, Club, Diamond }
}

choices! {
    /// Of a Slash or of damage. Fire and thunder spread through chains.
    Nature as SanguoshaNature { Normal, Fire, Thunder }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Red,
    Black,
}

impl Suit {
    pub fn colour(self) -> Colour {
        match self {
            Self::Heart | Self::Diamond => Colour::Red,
            Self::Spade | Self::Club => Colour::Black,
        }
    }
}

impl Colour {
    /// A card made of none, or of a red and a black one, has no colour.
    pub fn of(suits: impl IntoIterator<Item = Suit>) -> Option<Self> {
        let mut colours = suits.into_iter().map(Suit::colour);
        let first = colours.next()?;
        colours.all(|colour| colour == first).then_some(first)
    }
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
            Slash | FireSlash | ThunderSlash | Dodge | Peach | Wine => Category::Basic,
            Dismantle | Snatch | Duel | BorrowedSword | DrawTwo | Negate | BarbarianInvasion
            | ArrowBarrage | PeachGarden | Harvest | IronChain | FireAttack => Category::Trick,
            Indulgence | Lightning | SupplyShortage => Category::DelayedTrick,
            Crossbow | QinggangSword | IceSword | TwinSwords | GreenDragonBlade | SerpentSpear
            | StoneAxe | Halberd | QilinBow | GudingBlade | VermilionFan => Category::Weapon,
            EightTrigrams | RenwangShield | MingguangArmour | VineArmour | SilverLion => {
                Category::Armour
            }
            Dilu | Jueying | ZhuahuangFeidian | Hualiu => Category::DefensiveHorse,
            Chitu | Dayuan | Zixing => Category::OffensiveHorse,
        }
    }

    pub fn is_any_trick(self) -> bool {
        matches!(self.category(), Category::Trick | Category::DelayedTrick)
    }

    /// What it counts as where nature does not matter.
    pub fn base(self) -> Self {
        if SLASHES.contains(self) { Self::Slash } else { self }
    }

    /// The kinds that will do where this one is wanted.
    pub fn family(self) -> Set<Self> {
        if self == Self::Slash { SLASHES } else { Set::of(self) }
    }

    /// Every card of exactly this kind.
    pub fn cards(self) -> Cards {
        DECK.of_kind[self as usize]
    }

    /// Every card of its [family](Kind::family).
    pub fn family_cards(self) -> Cards {
        self.family().iter().fold(Cards::EMPTY, |cards, kind| cards | kind.cards())
    }
}

const SLASHES: Set<Kind> = Set::from_bits(
    1 << Kind::Slash as u8 | 1 << Kind::FireSlash as u8 | 1 << Kind::ThunderSlash as u8,
);

/// The cards that a game with no pack may use.
pub fn standard_cards() -> Cards {
    DECK.standard
}

pub fn cards_of(pack: Pack) -> Cards {
    DECK.of_pack[pack as usize]
}

/// A card's id. It is sent only to viewers who may see the card's face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SanguoshaCardId)]
pub struct Card(u8);

pub type Cards = BitSet<Card, 3>;

impl Choice for Card {
    const CODES: usize = 192;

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

    /// As printed. A skill of its holder's may make it count as another.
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
        self & DECK.of_category[category as usize]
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
        let written = &DECK.written_faces;
        serializer.collect_seq(self.0.iter().map(|card| &written[usize::from(card.0)]))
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
    #[serde(skip)]
    pub colour: Option<Colour>,
}

impl Played {
    pub fn new(kind: Kind, user: Seat, cards: Cards) -> Self {
        let colour = Colour::of(cards.iter().map(Card::suit));
        Self { kind, user: Some(user), cards: Faces(cards), colour }
    }

    /// A card that lies in a zone, where it counts as `kind`.
    pub fn lying(card: Card, kind: Kind) -> Self {
        Self { kind, user: None, cards: Faces(Cards::of(card)), colour: Some(card.suit().colour()) }
    }
}

const CATEGORIES: usize = Category::OffensiveHorse as usize + 1;

struct Deck {
    faces: Vec<Face>,
    /// Most of a view is the discard pile, so each face is written only once.
    written_faces: Vec<Json>,
    standard: Cards,
    of_pack: [Cards; Pack::ALL.len()],
    of_kind: [Cards; Kind::ALL.len()],
    of_suit: [Cards; Suit::ALL.len()],
    of_category: [Cards; CATEGORIES],
}

static DECK: LazyLock<Deck> = LazyLock::new(|| {
    let mut deck = Deck {
        faces: Vec::new(),
        written_faces: Vec::new(),
        standard: Cards::EMPTY,
        of_pack: [Cards::EMPTY; _],
        of_kind: [Cards::EMPTY; _],
        of_suit: [Cards::EMPTY; _],
        of_category: [Cards::EMPTY; _],
    };
    for (id, row) in (0..).map(Card).zip(include_str!("../deck.csv").lines().skip(1)) {
        let (face, pack) = read_row(id, row).expect("the tests read the whole deck");
        pack.map_or(&mut deck.standard, |pack| &mut deck.of_pack[pack as usize]).insert(id);
        deck.of_kind[face.key as usize].insert(id);
        deck.of_suit[face.suit as usize].insert(id);
        deck.of_category[face.key.category() as usize].insert(id);
        deck.faces.push(face);
        deck.written_faces.push(json(&face));
    }
    assert!(deck.faces.len() <= Card::CODES, "the deck has outgrown `Cards`");
    deck
});

fn read_row(id: Card, row: &str) -> Option<(Face, Option<Pack>)> {
    let [key, suit, rank, pack] = row.split(',').collect::<Vec<_>>()[..] else { return None };
    let face = Face { id, key: from_key(key)?, suit: from_key(suit)?, rank: rank.parse().ok()? };
    Some((face, if pack == "standard" { None } else { Some(from_key(pack)?) }))
}
