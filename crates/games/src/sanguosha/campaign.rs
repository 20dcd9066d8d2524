//! The campaign: a ladder of games against a bot, each adding cards to the deck. The catalogue has
//! `campaign.N.title` and `campaign.N.teaches` for each level.

use fupan_engine::Level::{self, Easy, Hard, Normal};
use fupan_engine::Rules;
use serde_json::{Value, json};

use super::terms::Kind::{self, *};

pub const RULESET: &str = super::ruleset::Sanguosha::ID;
pub const LAST: u8 = RUNGS.len() as u8;

const RUNGS: [(Level, &[Kind]); 8] = [
    (Easy, &[Slash, Dodge, Peach]),
    (Easy, &[DrawTwo, Dismantle, Snatch]),
    (Normal, &[Duel, BarbarianInvasion, ArrowBarrage]),
    (Normal, &[Harvest, PeachGarden, Negate]),
    (
        Normal,
        &[
            Crossbow,
            GreenDragonBlade,
            BorrowedSword,
            Dilu,
            Jueying,
            ZhuahuangFeidian,
            Chitu,
            Dayuan,
            Zixing,
        ],
    ),
    (
        Hard,
        &[
            QinggangSword,
            IceSword,
            TwinSwords,
            SerpentSpear,
            StoneAxe,
            Halberd,
            QilinBow,
            EightTrigrams,
            RenwangShield,
            MingguangArmour,
        ],
    ),
    (Hard, &[Indulgence, Lightning]),
    (Hard, &[]),
];

/// One level. The player has seat 0.
#[derive(Clone, Copy)]
pub struct Rung(u8);

impl Rung {
    pub fn new(number: u8) -> Option<Self> {
        (1..=LAST).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LAST).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn opponent(self) -> Level {
        RUNGS[usize::from(self.0) - 1].0
    }

    /// The keys of the cards that are new here.
    pub fn adds(self) -> Vec<&'static str> {
        RUNGS[usize::from(self.0) - 1].1.iter().map(|kind| kind.key()).collect()
    }

    pub fn has_generals(self) -> bool {
        self.0 == LAST
    }

    pub fn options(self) -> Value {
        let cards: Vec<_> = (1..=self.0).flat_map(|number| Self(number).adds()).collect();
        match self.0 {
            1 => json!({"mode": "simple", "cards": cards, "hp": [4, 3]}),
            LAST => json!({"mode": "identity"}),
            _ => json!({"mode": "simple", "cards": cards}),
        }
    }
}
