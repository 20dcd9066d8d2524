//! The campaign: a ladder of games against bots. Its first eight levels teach the Standard game, and
//! the rest the packs and the team modes. `campaign.json` has each level's `title` and `teaches`,
//! and the first one's `goal`.

use fupan_engine::Level::{self, Easy, Hard, Normal};
use fupan_engine::{Rules, Seat, Seats};
use serde_json::{Value, json};

use super::terms::Kind::{self, *};
use super::terms::{General, Mode, Pack};

pub const RULESET: &str = super::ruleset::Sanguosha::ID;
pub const LAST: u8 = RUNGS.len() as u8;
/// Whoever has won this level has completed the Standard game.
pub const LAST_STANDARD: u8 = 8;

const TEAM_MATES: Level = Hard;

/// What a level teaches.
#[derive(Clone, Copy)]
enum Lesson {
    /// A plain duel, whose deck gains these.
    Cards(&'static [Kind]),
    /// A duel with roles and the Standard generals.
    StandardGenerals,
    /// The same, with Maneuvering and this pack's generals.
    Generals(Pack),
    /// With every pack.
    TeamMode(Mode),
}

/// Each level's opponent and lesson. Games name their level by number, so add only at the end.
const RUNGS: [(Level, Lesson); 17] = [
    (Easy, Lesson::Cards(&[Slash, Dodge, Peach])),
    (Easy, Lesson::Cards(&[DrawTwo, Dismantle, Snatch])),
    (Normal, Lesson::Cards(&[Duel, BarbarianInvasion, ArrowBarrage])),
    (Normal, Lesson::Cards(&[Harvest, PeachGarden, Negate])),
    (
        Normal,
        Lesson::Cards(&[
            Crossbow,
            GreenDragonBlade,
            BorrowedSword,
            Dilu,
            Jueying,
            ZhuahuangFeidian,
            Chitu,
            Dayuan,
            Zixing,
        ]),
    ),
    (
        Hard,
        Lesson::Cards(&[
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
        ]),
    ),
    (Hard, Lesson::Cards(&[Indulgence, Lightning])),
    (Hard, Lesson::StandardGenerals),
    (
        Normal,
        Lesson::Cards(&[FireSlash, ThunderSlash, IronChain, FireAttack, VermilionFan, VineArmour]),
    ),
    (Normal, Lesson::Cards(&[Wine, SupplyShortage, GudingBlade, SilverLion, Hualiu])),
    (Normal, Lesson::Generals(Pack::Wind)),
    (Normal, Lesson::Generals(Pack::Fire)),
    (Normal, Lesson::Generals(Pack::Forest)),
    (Normal, Lesson::Generals(Pack::Mountain)),
    (Normal, Lesson::TeamMode(Mode::OneVsOne)),
    (Normal, Lesson::TeamMode(Mode::TwoVsTwo)),
    (Normal, Lesson::TeamMode(Mode::ThreeVsThree)),
];

/// One level.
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

    fn lesson(self) -> Lesson {
        RUNGS[usize::from(self.0) - 1].1
    }

    fn mode(self) -> Mode {
        match self.lesson() {
            Lesson::Cards(_) => Mode::Simple,
            Lesson::StandardGenerals | Lesson::Generals(_) => Mode::Identity,
            Lesson::TeamMode(mode) => mode,
        }
    }

    pub fn mode_key(self) -> &'static str {
        self.mode().key()
    }

    /// The player's: seat 0, or its Leader's.
    pub fn seat(self) -> Seat {
        self.mode().leader_of(Seat(0))
    }

    /// `None` if the player has none.
    pub fn team_mates(self) -> Option<Level> {
        (!self.mode().teams().is_empty()).then_some(TEAM_MATES)
    }

    /// By seat. The player's has none.
    pub fn bots(self) -> Vec<Option<Level>> {
        let own_team = self.mode().team_of(self.seat());
        let level = |seat| if own_team.contains(seat) { TEAM_MATES } else { self.opponent() };
        let seats = Seats::first_n(self.mode().seats().unwrap_or(2));
        seats.iter().map(|seat| (seat != self.seat()).then(|| level(seat))).collect()
    }

    /// The keys of the cards that are new here.
    pub fn adds(self) -> Vec<&'static str> {
        let Lesson::Cards(kinds) = self.lesson() else { return Vec::new() };
        kinds.iter().map(|kind| kind.key()).collect()
    }

    /// The keys of the pack's generals that are new here.
    pub fn new_generals(self) -> Vec<&'static str> {
        let Lesson::Generals(pack) = self.lesson() else { return Vec::new() };
        let own = General::ALL.iter().filter(|general| general.pack() == Some(pack));
        own.map(|general| general.key()).collect()
    }

    pub fn has_generals(self) -> bool {
        self.mode() != Mode::Simple
    }

    /// The keys of those that are in play.
    pub fn packs(self) -> Vec<&'static str> {
        let packs = match self.lesson() {
            Lesson::Cards(_) if self.0 > LAST_STANDARD => vec![Pack::Maneuvering],
            Lesson::Cards(_) | Lesson::StandardGenerals => Vec::new(),
            Lesson::Generals(pack) => vec![Pack::Maneuvering, pack],
            Lesson::TeamMode(_) => Pack::ALL.to_vec(),
        };
        packs.into_iter().map(Pack::key).collect()
    }

    pub fn options(self) -> Value {
        let mut options = json!({"mode": self.mode(), "packs": self.packs()});
        if !self.has_generals() {
            options["cards"] = (1..=self.0).flat_map(|number| Self(number).adds()).collect();
        }
        if self.0 == 1 {
            options["hp"] = json!([4, 3]);
        }
        options
    }
}
