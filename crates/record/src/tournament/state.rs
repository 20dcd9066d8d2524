//! A tournament, folded from its log. The server and the verifier both come through here.

use std::sync::Arc;

use fupan_engine::Rulesets;
use uuid::Uuid;

use super::entrants::Index;
use super::rounds::Fixtures;
use super::rulings::Rulings;
use super::{Act, LogEntry, Plan, PointScale, Policy, Registration, StartedRound};
use crate::{Hex, Reason, Sides, Timestamp};

/// Why an act cannot be the next entry.
#[derive(Debug, thiserror::Error)]
pub enum Objection {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Untimely(String),
    #[error("{0}")]
    Full(String),
    #[error("{0}")]
    Unproved(String),
    #[error("only an organiser may do that")]
    NotTheirs,
    #[error("only the chief organiser may do that")]
    NotTheChief,
}

/// Its large parts are shared between clones, so a clone costs little more than its entrants.
#[derive(Clone)]
pub struct TournamentState {
    rulesets: Rulesets,
    pub plan: Plan,
    pub scale: PointScale,
    /// Set if its games are between two teams.
    pub sides: Option<Sides>,
    /// The chief organiser.
    pub organiser: Uuid,
    pub co_organisers: Vec<Uuid>,
    /// Everybody who is or was an organiser.
    pub organisers_ever: Vec<Uuid>,
    /// In the order of entry.
    pub entrants: Vec<Registration>,
    pub(super) index: Arc<Index>,
    pub rounds: Vec<Arc<StartedRound>>,
    pub(super) fixtures: Arc<Fixtures>,
    pub(super) rulings: Arc<Rulings>,
    pub paused: bool,
    pub pause_reason: Option<String>,
    /// When the event was last resumed, or else created.
    pub running_since: Timestamp,
    pub closed: bool,
    pub deleted: bool,
    /// The earliest archive format that has every entry so far.
    pub(super) format_version: u32,
    pub seq: u32,
    pub head: Hex<32>,
    /// Of every entry, since a player's signature may cover any of them.
    pub(super) heads: rpds::VectorSync<Hex<32>>,
    at: Timestamp,
}

pub(super) fn invalid<T>(why: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Invalid(why.into()))
}

pub(super) fn untimely<T>(why: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Untimely(why.into()))
}

/// It is an error if the plan cannot be played.
fn scale_and_sides(
    plan: &Plan,
    rulesets: &Rulesets,
) -> Result<(PointScale, Option<Sides>), Objection> {
    let checked = plan.check(rulesets).and_then(|()| plan.ruleset(rulesets));
    let ruleset = checked.or_else(|why| invalid(why.0))?;
    let sides = plan.sides(ruleset);
    Ok((PointScale::of(plan, ruleset.scoring(), sides), sides))
}

impl TournamentState {
    /// Entry 0 of a new tournament.
    pub fn creation(plan: Plan, by: Uuid, at: Timestamp) -> LogEntry {
        let entry = LogEntry {
            seq: 0,
            at,
            by,
            act: Act::Create { plan: plan.into() },
            reason: None,
            head: Hex([0; 32]),
        };
        LogEntry { head: entry.link(entry.head), ..entry }
    }

    pub fn begin(rulesets: &Rulesets, first: &LogEntry) -> Result<Self, Objection> {
        let Act::Create { plan } = &first.act else {
            return invalid("it does not create the tournament");
        };
        if (first.seq, first.head) != (0, first.link(Hex([0; 32]))) {
            return invalid("it is not what the hash chain recorded");
        }
        let (scale, sides) = scale_and_sides(plan, rulesets)?;
        Ok(Self {
            rulesets: rulesets.clone(),
            plan: Plan::clone(plan),
            scale,
            sides,
            organiser: first.by,
            co_organisers: Vec::new(),
            organisers_ever: vec![first.by],
            entrants: Vec::new(),
            index: Arc::default(),
            rounds: Vec::new(),
            fixtures: Arc::default(),
            rulings: Arc::default(),
            paused: false,
            pause_reason: None,
            running_since: first.at,
            closed: false,
            deleted: false,
            format_version: first.act.format_version(),
            seq: 0,
            head: first.head,
            heads: [first.head].into_iter().collect(),
            at: first.at,
        })
    }

    /// Makes the next entry, and applies it.
    pub fn append(
        &mut self,
        by: Uuid,
        now: Timestamp,
        act: Act,
        reason: Option<String>,
    ) -> Result<LogEntry, Objection> {
        let mut entry =
            LogEntry { seq: self.seq + 1, at: now.max(self.at), by, act, reason, head: self.head };
        entry.head = entry.link(self.head);
        self.apply_under(Policy::LATEST, &entry).map(|()| entry)
    }

    /// A refused entry changes nothing.
    pub fn apply(&mut self, entry: &LogEntry) -> Result<(), Objection> {
        if (entry.seq, entry.head) != (self.seq + 1, entry.link(self.head)) || entry.at < self.at {
            return invalid("it is not what the hash chain recorded");
        }
        self.apply_under(self.plan.policy, entry)
    }

    /// The first policy let a few slips through. Its logs may hold them, but no new entry may.
    fn apply_under(&mut self, policy: Policy, entry: &LogEntry) -> Result<(), Objection> {
        if self.deleted {
            return untimely("the tournament has been deleted");
        }
        self.check_authority(entry)?;
        match &entry.reason {
            Some(reason) => Reason::check_text(reason).or_else(invalid)?,
            None if entry.act.needs_words() => return invalid("that needs a `reason`"),
            None => {}
        }
        self.act(policy, entry)?;
        self.format_version = self.format_version.max(entry.act.format_version());
        self.seq = entry.seq;
        self.head = entry.head;
        self.heads.push_back_mut(entry.head);
        self.at = entry.at;
        Ok(())
    }

    fn act(&mut self, policy: Policy, entry: &LogEntry) -> Result<(), Objection> {
        match entry.act {
            Act::Create { .. } => return invalid("the tournament exists already"),
            Act::Delete {} => {
                self.require_unstarted("deleted")?;
                self.deleted = true;
            }
            Act::AddOrganiser { player } => self.add_organiser(player)?,
            Act::RemoveOrganiser { player } => self.remove_organiser(player)?,
            Act::HandOver { player } => self.hand_over(player)?,
            Act::Pause {} => {
                self.paused = true;
                self.pause_reason.clone_from(&entry.reason);
            }
            Act::Resume {} => {
                self.paused = false;
                self.pause_reason = None;
                self.running_since = entry.at;
            }
            Act::NoShows { round, ref entrants } => self.check_no_shows(round, entrants)?,
            Act::PlayOn { table, ref entrants, ref game } => self.play_on(table, entrants, game)?,
            Act::Correct { game, ref points } => self.correct(policy, entry, game, points)?,
            Act::Rule { game, ref ruling } => self.rule(game, ruling)?,
            Act::WriteOff { game } => self.write_off(game)?,
            Act::Announce {} => self.announce(entry),
            Act::Protest { entrant, game, step } => self.protest(entry, entrant, game, step)?,
            Act::Answer { protest, upheld } => self.answer(entry, protest, upheld)?,
            Act::NewCard { entrant, player } => self.give_card(entrant, player)?,
            Act::Rate { entrant, rating } => self.rate(entrant, rating)?,
            Act::BindKey { entrant, lost, proof } => self.bind_key(entrant, lost, proof)?,
            Act::AdoptKey { entrant, game, key, lost } => {
                self.adopt_key(entrant, game, key, lost)?
            }
            _ if self.closed => return untimely("the tournament has been closed"),
            Act::Close {} => self.closed = true,
            Act::Edit { ref plan } => self.edit(plan)?,
            Act::Enter { entrant, ref contestant, rating } => {
                self.enter(entrant, contestant, rating)?
            }
            Act::JoinTeam { entrant, ref team } => self.join_team(entrant, team.as_deref())?,
            Act::CheckIn { entrant } => self.check_in(policy, entrant)?,
            Act::Withdraw { entrant } => self.withdraw(entrant)?,
            Act::Bye { entrant, round, points } => self.set_bye(entrant, round, points)?,
            Act::StartRound { number, ref tables, by_hand } => {
                self.start_round(number, tables, by_hand, entry.at)?
            }
            Act::PlayOff { table, ref game } => self.play_off(table, game)?,
        }
        Ok(())
    }

    pub fn require_unstarted(&self, done: &str) -> Result<(), Objection> {
        if self.rounds.is_empty() {
            return Ok(());
        }
        untimely(format!("round 1 has been started, so the tournament can no longer be {done}"))
    }

    fn edit(&mut self, plan: &Plan) -> Result<(), Objection> {
        self.require_unstarted("edited")?;
        if plan.id != self.plan.id || plan.policy == Policy::V1 {
            return invalid("an edit keeps the tournament's id, and needs policy 2");
        }
        let (scale, sides) = scale_and_sides(plan, &self.rulesets)?;
        let edited = Self { plan: plan.clone(), scale, sides, ..self.clone() };
        edited.check_field()?;
        *self = edited;
        Ok(())
    }
}
