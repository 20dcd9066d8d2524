//! A game, as far as some entry: the log, and the position that folding it gives.

mod apply;
mod draws;
mod embargo;
mod history;
mod line;
mod preparing;
mod refereeing;
mod signing;
mod timing;

use std::sync::Arc;

use fupan_engine::{Chance, DynRules, Facts, Level, Outcome, Ruleset, Rulesets, Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::apply::Refusal;
use self::embargo::Departure;
pub use self::embargo::EmbargoedState;
use self::preparing::Prepared;
use self::signing::Signed;
use super::clocks::Clocks;
use super::position::Notice;
use super::prompts::{Closed, Prompts};
use super::signing::BadProof;
use super::{Action, Entropy, Entry, Header, Hex, SeatPlan, Seed, Timestamp, json};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GameStatus)]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Aborted,
}

/// Why a stored or imported log does not fold.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Damage {
    #[error("entry {seq} is not what the hash chain recorded")]
    Altered { seq: u32 },
    #[error("the log has {entries} entries, but its index remembers more")]
    CutShort { entries: u32 },
    /// The bytes are as they were written, but the rules do not agree with them.
    #[error("the rules do not agree with entry {seq}: {why}")]
    Drifted { seq: u32, why: String },
    /// In a signed game, an act is not its player's as it stands.
    #[error("entry {seq} is not proved: {why}")]
    Unproved { seq: u32, why: BadProof },
    #[error("this program does not have version {version} of the ruleset {ruleset:?}")]
    Unsupported { ruleset: String, version: u32 },
}

/// Cloning one costs the same however long the log is.
#[derive(Clone)]
pub struct Fold {
    origin: Arc<Origin>,
    steps: rpds::VectorSync<Step>,
    occupants: Arc<[Occupant]>,
    play: Option<Play>,
    prompts: Prompts,
    moves: u32,
    clocks: Option<Clocks>,
    paused: bool,
    /// Of each player's seats, the last to take their shared device.
    at_device: Seats,
    /// The entry that some seats want taken back, and those seats.
    takeback: Option<(u32, Seats)>,
    /// The seats that want a draw in the position as it stands.
    wanting_a_draw: Seats,
    signed: Option<Arc<Signed>>,
    replayed: usize,
    /// The referees who have seen live secrets.
    looked: Vec<Uuid>,
    leavers: rpds::VectorSync<Uuid>,
    departure: Option<Arc<Departure>>,
    /// The earliest replay format that has every entry so far.
    pub(super) format_version: u32,
    ending: Option<(Status, Outcome)>,
}

struct Origin {
    header: Header,
    seed: Seed,
    anchor: Hex<32>,
    ruleset: &'static dyn Ruleset,
    teams: Vec<Seats>,
    /// The earliest replay format that has the header.
    format_version: u32,
}

impl Origin {
    fn new(header: Header, seed: Seed, anchor: Hex<32>, ruleset: &'static dyn Ruleset) -> Self {
        let teams = ruleset.teams(&header.options);
        let format_version = header.format_version(ruleset);
        Self { header, seed, anchor, ruleset, teams, format_version }
    }
}

#[derive(Clone, Default)]
pub struct Occupant {
    pub player: Option<Uuid>,
    /// Who alone may take the seat, if it is kept for somebody.
    pub invited: Option<Uuid>,
    /// Whether the holder has sent a `join`.
    pub confirmed: bool,
    pub entropy: Option<Entropy>,
    pub bot: Option<Level>,
}

impl Occupant {
    fn bot(level: Level) -> Self {
        Self { bot: Some(level), confirmed: true, ..Self::default() }
    }

    pub fn is_taken(&self) -> bool {
        self.player.is_some() || self.bot.is_some()
    }
}

#[derive(Clone)]
struct Play {
    game: Box<dyn DynRules>,
    chance: Chance,
}

/// An entry, and what it brought about.
pub struct Step {
    pub entry: Entry,
    pub seat: Option<Seat>,
    pub(super) effects: Effects,
}

#[derive(Default)]
pub(super) struct Effects {
    pub notices: Vec<Notice>,
    pub facts: Option<Box<dyn Facts>>,
    pub closed: Closed,
}

impl Fold {
    /// A new game, at entry 0.
    pub fn create(rulesets: &Rulesets, header: Header, seed: Seed) -> Result<Self, Damage> {
        let (at, anchor) = (header.created_at, seed.anchor(&json::canonical(&header)));
        Self::before_any_entry(rulesets, header, seed, anchor)?
            .with(at, &Action::Create {})
            .map_err(|refusal| Damage::Drifted { seq: 0, why: refusal.to_string() })
    }

    /// Folds a stored log. `header` is its canonical JSON.
    pub fn load(
        rulesets: &Rulesets,
        header: &str,
        seed: Seed,
        entries: Vec<Entry>,
    ) -> Result<Self, Damage> {
        // The whole chain comes first, so that altered bytes are never blamed on the rules.
        let anchor = seed.anchor(header);
        if let Some(seq) = Self::first_broken_link(anchor, &seed, &entries) {
            return Err(Damage::Altered { seq });
        }
        let header = serde_json::from_str(header)
            .map_err(|error| Damage::Drifted { seq: 0, why: error.to_string() })?;
        let mut fold = Self::before_any_entry(rulesets, header, seed, anchor)?;
        for entry in entries {
            fold.replay_entry(entry)?;
        }
        Ok(fold)
    }

    /// This game with stored entries that follow its last.
    pub fn extended(&self, entries: Vec<Entry>) -> Result<Self, Damage> {
        if let Some(seq) = Self::first_broken_link_from(
            self.seq() + 1,
            self.last_entry().head,
            self.seed(),
            &entries,
        ) {
            return Err(Damage::Altered { seq });
        }
        let mut fold = self.clone();
        entries.into_iter().try_for_each(|entry| fold.replay_entry(entry)).map(|()| fold)
    }

    pub(super) fn first_broken_link(
        anchor: Hex<32>,
        seed: &Seed,
        entries: &[Entry],
    ) -> Option<u32> {
        Self::first_broken_link_from(0, anchor, seed, entries)
    }

    fn first_broken_link_from(
        first: u32,
        mut head: Hex<32>,
        seed: &Seed,
        entries: &[Entry],
    ) -> Option<u32> {
        for (seq, entry) in (first..).zip(entries) {
            head = seed.link(head, seq, entry.at, &entry.action, entry.fingerprint);
            if (entry.seq, entry.head) != (seq, head) {
                return Some(seq);
            }
        }
        entries.is_empty().then_some(first)
    }

    fn before_any_entry(
        rulesets: &Rulesets,
        header: Header,
        seed: Seed,
        anchor: Hex<32>,
    ) -> Result<Self, Damage> {
        let (name, version) = (&header.ruleset, header.rules_version);
        let ruleset = rulesets
            .find(name, version)
            .ok_or_else(|| Damage::Unsupported { ruleset: name.clone(), version })?;
        let why = match header
            .check()
            .and_then(|()| ruleset.resolve(&header.options, header.seats.len()))
        {
            Err(invalid) => invalid.0,
            Ok(resolved) if resolved != header.options => "the header leaves an option open".into(),
            _ => return Ok(Self::blank(Arc::new(Origin::new(header, seed, anchor, ruleset)))),
        };
        Err(Damage::Drifted { seq: 0, why })
    }

    fn blank(origin: Arc<Origin>) -> Self {
        let occupants = origin.header.seats.iter().map(|plan| match *plan {
            SeatPlan::Player { player } => Occupant { player: Some(player), ..Occupant::default() },
            SeatPlan::Open {} => Occupant::default(),
            SeatPlan::Bot { level } => Occupant::bot(level),
            SeatPlan::Invited { player } => {
                Occupant { invited: Some(player), ..Occupant::default() }
            }
        });
        Self {
            occupants: occupants.collect(),
            clocks: origin.header.clock.map(|rule| Clocks::new(rule, origin.header.seats.len())),
            format_version: origin.format_version,
            signed: origin.header.signed.then(|| Signed::new(origin.header.seats.len()).into()),
            origin,
            // Each move copies the last node, so nodes hold 16 steps and not the usual 32.
            steps: rpds::Vector::new_with_bits(4),
            play: None,
            prompts: Prompts::default(),
            moves: 0,
            paused: false,
            at_device: Seats::EMPTY,
            takeback: None,
            wanting_a_draw: Seats::EMPTY,
            replayed: 0,
            looked: Vec::new(),
            leavers: rpds::Vector::new_sync(),
            departure: None,
            ending: None,
        }
    }

    /// This game with one more entry. `self` stays as it is, whether or not the action is refused.
    pub fn with(&self, now: Timestamp, action: &Action) -> Result<Self, Refusal> {
        self.check_signature(action)?;
        self.with_any_signature(now, action)
    }

    pub(crate) fn with_any_signature(
        &self,
        now: Timestamp,
        action: &Action,
    ) -> Result<Self, Refusal> {
        let Prepared { action, legal } = self.prepare(action)?;
        let mut next = self.clone();

        let (seq, previous) = (self.steps.len() as u32, self.steps.last().map(|step| &step.entry));
        // A clock can be set back; a log's times cannot.
        let at = previous.map_or(now, |entry| now.max(entry.at));
        let effects = next.apply(at, &action, legal)?;
        let (bytes, fingerprint) = (action.canonical_json(), next.fingerprint(seq));
        let previous_head = previous.map_or(self.origin.anchor, |entry| entry.head);
        let head = self.seed().link(previous_head, seq, at, &bytes, fingerprint);
        // Copied, since shrinking the writer's buffer in place would leave a hole beside every entry.
        let entry = Entry { seq, at, action: bytes.as_str().into(), fingerprint, head };
        next.steps.push_back_mut(Step { entry, seat: action.public_seat(), effects });
        Ok(next)
    }

    /// Applies an entry that is already in the chain.
    fn replay_entry(&mut self, entry: Entry) -> Result<(), Damage> {
        let step = self.step_for(entry)?;
        self.steps.push_back_mut(step);
        Ok(())
    }

    /// Applies such an entry, but leaves it to the caller to add its step.
    fn step_for(&mut self, entry: Entry) -> Result<Step, Damage> {
        let seq = entry.seq;
        let drifted = |why: String| Damage::Drifted { seq, why };
        if self.steps.last().is_some_and(|previous| previous.entry.at > entry.at) {
            return Err(drifted("its time is before that of the entry before it".into()));
        }
        let Prepared { action, legal } =
            self.prepare_logged(&entry.action).map_err(|error| drifted(error.to_string()))?;
        let effects = self.apply(entry.at, &action, legal).map_err(|refusal| match refusal {
            Refusal::BadProof(why) => Damage::Unproved { seq, why },
            refusal => drifted(refusal.to_string()),
        })?;
        if self.fingerprint(seq) != entry.fingerprint {
            return Err(drifted("it leads to a different position".into()));
        }
        Ok(Step { entry, seat: action.public_seat(), effects })
    }

    /// The game as it stood just after entry `seq`, or as it stands if there is no later entry.
    pub fn at(&self, seq: u32) -> Self {
        if seq >= self.seq() {
            return self.clone();
        }
        let mut earlier = Self::blank(self.origin.clone());
        for step in self.steps().take(seq as usize + 1) {
            earlier.replay_entry(step.entry.clone()).expect("a log that folded once folds again");
        }
        earlier
    }

    /// This game one entry further, where `later` is the same game further on.
    pub fn followed_by(&self, later: &Self) -> Self {
        let mut next = self.clone();
        if let Some(step) = later.steps.get(self.steps.len()) {
            next.replay_entry(step.entry.clone()).expect("a log that folded once folds again");
        }
        next
    }

    fn fingerprint(&self, seq: u32) -> Hex<8> {
        let mut values = Vec::with_capacity(512);
        values.push(self.status() as u8);
        values.extend((self.awaited().bits() as u16).to_be_bytes());
        values
            .extend(self.outcome().iter().flat_map(|outcome| &outcome.winners).map(|seat| seat.0));
        if let Some(Play { game, chance }) = &self.play {
            values.extend(chance.draws().to_be_bytes());
            game.fingerprint(&mut values);
        }
        if let Some(clocks) = &self.clocks {
            values.extend(
                Seats::first_n(self.occupants.len())
                    .iter()
                    .flat_map(|seat| clocks.remaining(seat).to_be_bytes()),
            );
        }
        self.seed().fingerprint(seq, &values)
    }

    pub fn header(&self) -> &Header {
        &self.origin.header
    }

    pub fn seed(&self) -> &Seed {
        &self.origin.seed
    }

    pub fn ruleset(&self) -> &'static dyn Ruleset {
        self.origin.ruleset
    }

    /// The seats that win or lose together, if everybody knows that from the start.
    pub fn teams(&self) -> Vec<Seats> {
        self.origin.teams.clone()
    }

    /// The rules' own state, once play has begun.
    pub fn game(&self) -> Option<&dyn DynRules> {
        self.play.as_ref().map(|play| &*play.game)
    }

    /// How many times anything has been rolled or shuffled.
    pub fn luck_drawn(&self) -> u64 {
        self.play.as_ref().map_or(0, |play| play.chance.draws().into())
    }

    pub fn status(&self) -> Status {
        match (&self.ending, &self.play) {
            (Some((status, _)), _) => *status,
            (None, Some(_)) => Status::Playing,
            (None, None) => Status::Waiting,
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.ending.as_ref().map(|(_, outcome)| outcome)
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn awaited(&self) -> Seats {
        self.prompts.awaited()
    }

    /// The seats that have yet to join, to reveal a first link, or to answer a request for a takeback or a draw.
    pub fn asked(&self) -> Seats {
        match self.status() {
            Status::Waiting => {
                self.seats_where(|occupant| !self.is_ready(occupant)) | self.yet_to_reveal()
            }
            Status::Playing => {
                let for_takeback = self.takeback.map_or(Seats::EMPTY, |(_, agreed)| agreed);
                self.yet_to_agree(for_takeback) | self.yet_to_agree(self.wanting_a_draw)
            }
            Status::Finished | Status::Aborted => Seats::EMPTY,
        }
    }

    /// The people in play who are not among `agreed`. If nobody has agreed, nothing is being asked.
    fn yet_to_agree(&self, agreed: Seats) -> Seats {
        if agreed.is_empty() { Seats::EMPTY } else { self.in_play() - self.bots() - agreed }
    }

    pub fn in_play(&self) -> Seats {
        Seats::first_n(self.occupants.len()) - self.out_of_play()
    }

    /// The seats that have resigned or been knocked out of a game that went on without them.
    pub fn out_of_play(&self) -> Seats {
        let seats = Seats::first_n(self.occupants.len());
        self.game().map_or(Seats::EMPTY, |game| seats - game.in_play())
    }

    pub fn bots(&self) -> Seats {
        self.seats_where(|occupant| occupant.bot.is_some())
    }

    /// The bots that could move now.
    pub fn awaited_bots(&self) -> Seats {
        if self.paused { Seats::EMPTY } else { self.awaited() & self.bots() }
    }

    pub fn prompt_of(&self, seat: Seat) -> Option<u32> {
        self.prompts.of(seat).map(|open| open.id)
    }

    /// When a seat's open prompt was put, or the game last resumed.
    pub fn asked_at(&self, seat: Seat) -> Option<Timestamp> {
        self.prompts.of(seat).map(|open| open.since)
    }

    pub fn seat_asked_by(&self, prompt: u32) -> Option<Seat> {
        self.prompts.seat_asked_by(prompt)
    }

    pub fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    pub fn seats_where(&self, test: impl Fn(&Occupant) -> bool) -> Seats {
        Seats::first_n(self.occupants.len()).filter(|seat| test(&self.occupants[seat.index()]))
    }

    pub fn seats_of(&self, player: Uuid) -> Seats {
        self.seats_where(|occupant| occupant.player == Some(player))
    }

    /// Who gave up a seat before play, once for each time.
    pub fn leavers(&self) -> impl Iterator<Item = Uuid> {
        self.leavers.iter().copied()
    }

    pub fn times_left(&self) -> usize {
        self.leavers.len()
    }

    /// Whether a seat is no obstacle to starting.
    pub fn is_ready(&self, occupant: &Occupant) -> bool {
        occupant.is_taken() && (occupant.confirmed || !self.header().ready_check)
    }
}
