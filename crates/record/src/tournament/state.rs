//! A tournament, folded from its log. The server and the verifier both come through here.

use std::collections::{HashMap, HashSet};

use fupan_engine::Rulesets;
use uuid::Uuid;

use super::plan::MOST_POINTS;
use super::{Act, Contestant, Format, LogEntry, PairedGame, PairedTable, Plan};
use crate::{Hex, Reason, Timestamp};

const MOST_ENTRANTS: usize = 2000;
/// A round robin's games grow with the square of its field.
const MOST_IN_A_ROUND_ROBIN: usize = 64;
const MOST_ENTRIES: u32 = 50_000;

/// Why an act cannot be the next entry.
#[derive(Debug, thiserror::Error)]
pub enum Objection {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Untimely(String),
    #[error("{0}")]
    Full(String),
    #[error("only the organiser may do that")]
    NotTheirs,
}

#[derive(Clone)]
pub struct TournamentState {
    pub plan: Plan,
    pub organiser: Uuid,
    pub entrants: Vec<Registration>,
    pub rounds: Vec<Vec<PairedTable>>,
    pub paused: bool,
    pub closed: bool,
    pub(super) corrections: HashMap<Uuid, Vec<f64>>,
    numbers: HashMap<Uuid, usize>,
    games: HashSet<Uuid>,
    pub seq: u32,
    pub head: Hex<32>,
    at: Timestamp,
}

#[derive(Clone)]
pub struct Registration {
    pub id: Uuid,
    pub contestant: Contestant,
    pub checked_in: bool,
    pub withdrawn: bool,
}

/// One game, and its place in the event.
pub struct Fixture<'a> {
    pub round: u32,
    pub table: u32,
    pub game: &'a PairedGame,
    /// By seat.
    pub entrants: Vec<Uuid>,
}

fn invalid<T>(why: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Invalid(why.into()))
}

fn untimely<T>(why: impl Into<String>) -> Result<T, Objection> {
    Err(Objection::Untimely(why.into()))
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
        plan.check(rulesets).or_else(|why| invalid(why.0))?;
        Ok(Self {
            plan: Plan::clone(plan),
            organiser: first.by,
            entrants: Vec::new(),
            rounds: Vec::new(),
            paused: false,
            closed: false,
            corrections: HashMap::new(),
            numbers: HashMap::new(),
            games: HashSet::new(),
            seq: 0,
            head: first.head,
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
        self.apply(&entry).map(|()| entry)
    }

    /// A refused entry changes nothing.
    pub fn apply(&mut self, entry: &LogEntry) -> Result<(), Objection> {
        if (entry.seq, entry.head) != (self.seq + 1, entry.link(self.head)) || entry.at < self.at {
            return invalid("it is not what the hash chain recorded");
        }
        let own_affair = match &entry.act {
            Act::Enter { contestant, .. } => contestant.player(),
            Act::CheckIn { entrant } | Act::Withdraw { entrant } => {
                self.registration(*entrant)?.contestant.player()
            }
            _ => None,
        };
        if entry.by != self.organiser && own_affair != Some(entry.by) {
            return Err(Objection::NotTheirs);
        }
        if entry.seq >= MOST_ENTRIES && entry.by != self.organiser {
            return Err(Objection::Full(
                "the log is too long for any act but the organiser's".into(),
            ));
        }
        match (&entry.reason, &entry.act) {
            (Some(reason), _) => Reason::check_text(reason).or_else(invalid)?,
            (None, Act::Correct { .. } | Act::StartRound { by_hand: true, .. }) => {
                return invalid("that needs a `reason`");
            }
            (None, _) => {}
        }
        self.act(&entry.act)?;
        (self.seq, self.head, self.at) = (entry.seq, entry.head, entry.at);
        Ok(())
    }

    fn act(&mut self, act: &Act) -> Result<(), Objection> {
        match act {
            Act::Create { .. } => return invalid("the tournament exists already"),
            Act::Correct { game, points } => self.correct(*game, points)?,
            Act::Pause {} | Act::Resume {} => self.paused = matches!(act, Act::Pause {}),
            Act::NoShows { round, entrants } => {
                entrants.iter().try_for_each(|&id| self.registration(id).map(drop))?;
                if *round as usize != self.rounds.len() {
                    return untimely(format!("round {round} is not the current one"));
                }
            }
            _ if self.closed => return untimely("the tournament has been closed"),
            Act::Close {} => self.closed = true,
            Act::Enter { entrant, contestant } => self.enter(*entrant, contestant)?,
            Act::CheckIn { entrant } | Act::Withdraw { entrant } => {
                let (number, comes) =
                    (self.number_of(*entrant)?, matches!(act, Act::CheckIn { .. }));
                (self.entrants[number].checked_in, self.entrants[number].withdrawn) =
                    (comes, !comes);
            }
            Act::StartRound { number, tables, .. } => {
                self.check_round(
                    *number,
                    &Vec::from_iter(tables.iter().map(|it| it.entrants.clone())),
                )?;
                let expected = |table: &PairedTable| {
                    if table.entrants.len() == 1 { 0 } else { self.plan.games_per_pairing }
                };
                if tables.iter().any(|table| table.games.len() != usize::from(expected(table))) {
                    return invalid("a table has the wrong number of games");
                }
                self.claim_games(tables)?;
                self.rounds.push(tables.clone());
            }
        }
        Ok(())
    }

    /// Results are kept by a game's id, so a repeated one would score two tables with one replay.
    fn claim_games(&mut self, tables: &[PairedTable]) -> Result<(), Objection> {
        let mut claimed = HashSet::new();
        for PairedGame { id, .. } in tables.iter().flat_map(|table| &table.games) {
            if self.games.contains(id) || !claimed.insert(*id) {
                return invalid(format!("game {id} is paired twice"));
            }
        }
        self.games.extend(claimed);
        Ok(())
    }

    fn enter(&mut self, id: Uuid, contestant: &Contestant) -> Result<(), Objection> {
        let most = match self.plan.format {
            Format::Swiss | Format::Tables => MOST_ENTRANTS,
            _ if !self.rounds.is_empty() => {
                return untimely("in this format the field is fixed by round 1");
            }
            Format::Knockout => MOST_ENTRANTS,
            Format::RoundRobin | Format::DoubleRoundRobin => MOST_IN_A_ROUND_ROBIN,
        };
        if self.entrants.len() >= most {
            return Err(Objection::Full(format!("this format takes at most {most} entrants")));
        }
        if self.numbers.contains_key(&id)
            || contestant.player().is_some_and(|it| self.entrant_for(it).is_some())
        {
            return invalid("they have entered already");
        }
        self.numbers.insert(id, self.entrants.len());
        let checked_in = contestant.player().is_none();
        self.entrants.push(Registration {
            id,
            contestant: contestant.clone(),
            checked_in,
            withdrawn: false,
        });
        Ok(())
    }

    fn correct(&mut self, game: Uuid, points: &[f64]) -> Result<(), Objection> {
        let Some(fixture) = self.fixtures().find(|it| it.game.id == game) else {
            return invalid("that is not a game of this tournament");
        };
        let is_fit =
            |it: &f64| (0.0..=MOST_POINTS.into()).contains(it) && (it * 2.0).fract() == 0.0;
        if points.len() != fixture.entrants.len() || !points.iter().all(is_fit) {
            return invalid(format!(
                "`points` has a whole or half number from 0 to {MOST_POINTS} for each seat"
            ));
        }
        self.corrections.insert(game, points.into());
        Ok(())
    }

    /// What any round must be, whoever paired it.
    pub fn check_round(&self, number: u32, tables: &[Vec<Uuid>]) -> Result<(), Objection> {
        if number as usize != self.rounds.len() + 1 {
            return untimely(format!("the next round is {}, not {number}", self.rounds.len() + 1));
        }
        if self.plan.rounds.is_some_and(|planned| number > planned) {
            return untimely("the last round has been played");
        }
        if self.paused {
            return untimely("the tournament is paused");
        }
        if tables.is_empty()
            || tables.iter().any(|it| !(1..=self.plan.table_size.into()).contains(&it.len()))
        {
            return invalid(format!(
                "a round has tables, each of 1 to {} entrants",
                self.plan.table_size
            ));
        }
        let mut seated = HashSet::new();
        for &id in tables.iter().flatten() {
            if !self.is_available(self.registration(id)?) {
                return invalid(format!("entrant {id} has withdrawn, or has not checked in"));
            }
            if !seated.insert(id) {
                return invalid(format!("entrant {id} is paired twice"));
            }
        }
        Ok(())
    }

    pub fn is_available(&self, entrant: &Registration) -> bool {
        !entrant.withdrawn && (entrant.checked_in || !self.plan.check_in)
    }

    pub fn number_of(&self, id: Uuid) -> Result<usize, Objection> {
        self.numbers
            .get(&id)
            .copied()
            .ok_or_else(|| Objection::Invalid(format!("{id} is not an entrant")))
    }

    pub fn registration(&self, id: Uuid) -> Result<&Registration, Objection> {
        Ok(&self.entrants[self.number_of(id)?])
    }

    pub fn entrant_for(&self, player: Uuid) -> Option<&Registration> {
        self.entrants.iter().find(|it| it.contestant.player() == Some(player))
    }

    /// Every game, in the order of the log.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture<'_>> {
        let tables = (1..)
            .zip(&self.rounds)
            .flat_map(|(round, tables)| (1..).zip(tables).map(move |it| (round, it)));
        tables.flat_map(|(round, (table, paired))| {
            let seated = |nth| Self::seating(&paired.entrants, nth);
            paired.games.iter().enumerate().map(move |(nth, game)| Fixture {
                round,
                table,
                game,
                entrants: seated(nth),
            })
        })
    }

    /// A table's order in its `nth` game, from 0. Applied twice, it gives the first again.
    pub fn seating<T: Clone>(table: &[T], nth: usize) -> Vec<T> {
        if nth == 0 { table.into() } else { table.iter().rev().cloned().collect() }
    }
}
