//! What a new game is to be, whoever wants it: a player, the queue, the campaign, a class or a tournament.

use fupan_engine::{InvalidOptions, Level, Ruleset, Seat, Seats};
use fupan_record::{
    ClockRule, Fork, Header, Hex, Labels, MOVE_LIMIT, Name, SeatPlan, Seed, Timestamp, Visibility,
};
use serde_json::Value;
use uuid::Uuid;

use super::Occasion;
use crate::service::accounts::marks::is_program;
use crate::service::runtime::random_bytes;
use crate::service::{Code, Result};
use crate::store::{GameMeta, Host};

pub const NEEDS_A_SIGNED_ORDER: &str = "in a signed game, `auto_pass` needs a signed order: POST to the game's /auto-pass after joining";

/// Its id and commitment are known before it is stored, so whatever is stored with it can name it.
pub struct GamePlan {
    pub id: Uuid,
    pub creator: Uuid,
    pub ruleset: &'static dyn Ruleset,
    /// With every default filled in.
    pub options: Value,
    pub seats: Vec<PlannedSeat>,
    pub seed: Seed,
    /// Whoever chose the seed knows the dice, so only a practice game allows it.
    pub seed_is_chosen: bool,
    pub visibility: Visibility,
    pub practice: bool,
    pub ready_check: bool,
    pub max_moves: u32,
    pub clock: Option<ClockRule>,
    pub referees: Vec<Uuid>,
    pub fork: Option<Fork>,
    pub campaign_level: Option<u8>,
    pub host: Option<Host>,
    pub rematch_of: Option<Uuid>,
    pub rated: bool,
    /// It brings a ready check with it.
    pub signed: bool,
    pub occasion: Option<Occasion>,
}

#[derive(Clone)]
pub enum PlannedSeat {
    /// `auto_pass` is on by default if every other seat is a bot.
    Player {
        player: Uuid,
        name: SeatName,
        auto_pass: Option<bool>,
    },
    Open,
    Invited {
        player: Uuid,
    },
    Bot {
        level: Level,
        name: Option<String>,
    },
}

#[derive(Clone)]
pub enum SeatName {
    /// The plan is refused if another seat asks for it too.
    Exact(String),
    /// It gains a number if another seat has it.
    Preferred(String),
}

impl GamePlan {
    /// A private game with a random seed, and no clock, referee or host.
    pub fn new(
        creator: Uuid,
        ruleset: &'static dyn Ruleset,
        options: &Value,
        seats: Vec<PlannedSeat>,
    ) -> Result<Self> {
        Ok(Self {
            id: Uuid::new_v4(),
            creator,
            ruleset,
            options: ruleset.resolve(options, seats.len())?,
            seats,
            seed: Seed::new(random_bytes()),
            seed_is_chosen: false,
            visibility: Visibility::Private,
            practice: false,
            ready_check: false,
            max_moves: MOVE_LIMIT,
            clock: None,
            referees: Vec::new(),
            fork: None,
            campaign_level: None,
            host: None,
            rematch_of: None,
            rated: false,
            signed: false,
            occasion: None,
        })
    }

    /// Takes the seed from 64 hex digits, if there are any.
    pub fn with_seed(self, digits: Option<&str>) -> Result<Self> {
        let Some(digits) = digits else { return Ok(self) };
        let seed =
            digits.parse::<Hex<32>>().map_err(|why| InvalidOptions(format!("in `seed`, {why}")))?;
        Ok(Self { seed: Seed::new(seed.0), seed_is_chosen: true, ..self })
    }

    pub fn commitment(&self) -> Hex<32> {
        self.seed.commitment(self.id)
    }

    pub(in crate::service) fn header(&self, now: Timestamp) -> Result<Header> {
        let header = Header {
            id: self.id,
            ruleset: self.ruleset.id().into(),
            rules_version: self.ruleset.version(),
            options: self.options.clone(),
            seats: self.seats.iter().map(PlannedSeat::in_header).collect(),
            visibility: self.visibility,
            practice: self.practice,
            ready_check: self.ready_check || self.signed,
            max_moves: self.max_moves,
            clock: self.clock,
            referees: self.referees.clone(),
            fork: self.fork.clone(),
            campaign_level: self.campaign_level,
            rated: self.rated,
            signed: self.signed,
            creator: self.creator,
            created_at: now,
            commitment: self.commitment(),
        };
        header.check()?;
        if self.seed_is_chosen && !self.practice {
            return Err(Code::InvalidOptions.because("`seed` needs `\"practice\": true`"));
        }
        if self.signed && !self.auto_pass().is_empty() {
            return Err(Code::InvalidOptions.because(NEEDS_A_SIGNED_ORDER));
        }
        if self.rated {
            self.require_comparable(&header)?;
        }
        Ok(header)
    }

    /// A ruleset has one list of ratings, so its rated games must all be the same game, among people.
    fn require_comparable(&self, header: &Header) -> Result<()> {
        if self.options != self.ruleset.resolve(&serde_json::json!({}), self.seats.len())? {
            return Err(Code::InvalidOptions.because("a rated game has the default options"));
        }
        if header.seats.iter().filter_map(SeatPlan::player).any(is_program) {
            return Err(Code::InvalidOptions.because("a program cannot play a rated game"));
        }
        Ok(())
    }

    pub(super) fn meta(&self) -> Result<GameMeta> {
        let invite =
            |seat: &PlannedSeat| matches!(seat, PlannedSeat::Open).then(|| Hex(random_bytes()));
        Ok(GameMeta {
            id: self.id,
            owner: self.creator,
            public: self.visibility == Visibility::Public,
            labels: Labels { names: self.seat_names()?, reasons: Vec::new() },
            invites: self.seats.iter().map(invite).collect(),
            auto_pass: self.auto_pass(),
            imported: None,
            host: self.host.clone(),
            rematch_of: self.rematch_of,
        })
    }

    fn bot_count(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat, PlannedSeat::Bot { .. })).count()
    }

    fn auto_pass(&self) -> Seats {
        let bots = self.bot_count();
        let alone_with_bots = bots > 0 && bots + 1 == self.seats.len();
        Seats::first_n(self.seats.len()).filter(|seat| match self.seats[seat.index()] {
            PlannedSeat::Player { auto_pass, .. } => {
                auto_pass.unwrap_or(alone_with_bots && !self.signed)
            }
            _ => false,
        })
    }

    /// Exact names are given out first, so that it is the others that gain a number.
    fn seat_names(&self) -> Result<Vec<Option<String>>> {
        let mut names = vec![None::<String>; self.seats.len()];
        for (index, seat) in self.seats.iter().enumerate() {
            let (PlannedSeat::Player { name: SeatName::Exact(name), .. }
            | PlannedSeat::Bot { name: Some(name), .. }) = seat
            else {
                continue;
            };
            let name = Name::new(name)?;
            let clashes =
                |other: &Option<String>| other.as_deref().is_some_and(|it| name.clashes_with(it));
            if let Some(other) = names.iter().position(clashes) {
                return Err(Code::InvalidName
                    .because(format!("seats {other} and {index} have the same name")));
            }
            names[index] = Some(name.into());
        }
        for (index, seat) in self.seats.iter().enumerate() {
            let name = match seat {
                PlannedSeat::Player { name: SeatName::Preferred(name), .. } => name.clone(),
                PlannedSeat::Bot { name: None, level } => {
                    bot_name(Seat(index as u8), *level, self.bot_count() == 1)
                }
                _ => continue,
            };
            names[index] = Some(Name::new(&name)?.told_apart_from(&names).into());
        }
        Ok(names)
    }
}

/// For a bot that nobody has named.
pub fn bot_name(seat: Seat, level: Level, is_the_only_bot: bool) -> String {
    if is_the_only_bot {
        format!("Bot ({level})")
    } else {
        format!("Bot {}", char::from(b'A' + seat.0))
    }
}

impl PlannedSeat {
    /// A seat that a host gives to a player, under a name of the host's choosing.
    pub fn assigned(player: Uuid, name: String) -> Self {
        Self::Player { player, name: SeatName::Exact(name), auto_pass: None }
    }

    /// Whoever holds it, or is invited to it.
    pub fn player(&self) -> Option<Uuid> {
        match *self {
            Self::Player { player, .. } | Self::Invited { player } => Some(player),
            Self::Open | Self::Bot { .. } => None,
        }
    }

    fn in_header(&self) -> SeatPlan {
        match *self {
            Self::Player { player, .. } => SeatPlan::Player { player },
            Self::Open => SeatPlan::Open {},
            Self::Invited { player } => SeatPlan::Invited { player },
            Self::Bot { level, .. } => SeatPlan::Bot { level },
        }
    }
}
