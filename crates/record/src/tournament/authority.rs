//! Who may do what: the chief organiser, the co-organisers, the entrants, and the server by the plan.

use uuid::Uuid;

use super::state::invalid;
use super::{Act, LogEntry, Objection, TournamentState};

const MOST_CO_ORGANISERS: usize = 15;
const MOST_ENTRIES: u32 = 50_000;

impl TournamentState {
    pub fn is_organiser(&self, player: Uuid) -> bool {
        player == self.organiser || self.co_organisers.contains(&player)
    }

    pub(super) fn check_authority(&self, entry: &LogEntry) -> Result<(), Objection> {
        let LogEntry { by, ref act, .. } = *entry;
        let is_for_the_chief = match *act {
            Act::Delete {} | Act::AddOrganiser { .. } | Act::HandOver { .. } => true,
            Act::RemoveOrganiser { player } => player != by,
            _ => false,
        };
        if is_for_the_chief && by != self.organiser {
            return Err(Objection::NotTheChief);
        }
        // These speak for the entrant, so not even an organiser may log them.
        let is_personal =
            matches!(act, Act::Protest { .. } | Act::BindKey { .. } | Act::AdoptKey { .. });
        if self.is_organiser(by) && !is_personal {
            return Ok(());
        }
        if by == self.plan.id && self.is_planned(entry) {
            return Ok(());
        }
        if self.whose_affair(act)? != Some(by) {
            return Err(Objection::NotTheirs);
        }
        if entry.seq >= MOST_ENTRIES {
            return Err(Objection::Full(
                "the log is too long for any act but an organiser's".into(),
            ));
        }
        Ok(())
    }

    /// Whether the plan has the server do this.
    fn is_planned(&self, entry: &LogEntry) -> bool {
        match entry.act {
            Act::StartRound { by_hand: true, .. } => false,
            Act::StartRound { number: 1, .. } => {
                self.plan.starts_at.is_some_and(|at| at <= entry.at)
            }
            Act::StartRound { .. } => self.plan.auto_rounds,
            Act::NoShows { .. } | Act::PlayOn { .. } => self.plan.forfeit_after_seconds.is_some(),
            Act::PlayOff { .. } | Act::AdoptKey { .. } => true,
            _ => false,
        }
    }

    /// The player who may do this for themself, if anybody may.
    fn whose_affair(&self, act: &Act) -> Result<Option<Uuid>, Objection> {
        let entrant = match *act {
            Act::Enter { ref contestant, .. } => return Ok(contestant.player()),
            Act::Bye { points: Some(points), .. } if points != 0.0 => return Ok(None),
            Act::Bye { entrant, .. }
            | Act::BindKey { entrant, .. }
            | Act::CheckIn { entrant }
            | Act::Withdraw { entrant }
            | Act::Protest { entrant, .. } => entrant,
            _ => return Ok(None),
        };
        Ok(self.registration(entrant)?.contestant.player())
    }

    pub(super) fn add_organiser(&mut self, player: Uuid) -> Result<(), Objection> {
        if self.is_organiser(player) || player == self.plan.id {
            return invalid("they are an organiser already");
        }
        if self.co_organisers.len() >= MOST_CO_ORGANISERS {
            let why = format!("a tournament has at most {MOST_CO_ORGANISERS} co-organisers");
            return Err(Objection::Full(why));
        }
        self.co_organisers.push(player);
        if !self.organisers_ever.contains(&player) {
            self.organisers_ever.push(player);
        }
        Ok(())
    }

    pub(super) fn remove_organiser(&mut self, player: Uuid) -> Result<(), Objection> {
        if player == self.organiser {
            return invalid("the chief organiser must hand over before leaving");
        }
        let place = self.place_of_co_organiser(player)?;
        self.co_organisers.remove(place);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, player: Uuid) -> Result<(), Objection> {
        let place = self.place_of_co_organiser(player)?;
        std::mem::swap(&mut self.organiser, &mut self.co_organisers[place]);
        Ok(())
    }

    fn place_of_co_organiser(&self, player: Uuid) -> Result<usize, Objection> {
        match self.co_organisers.iter().position(|&it| it == player) {
            Some(place) => Ok(place),
            None => invalid(format!("player {player} is not a co-organiser")),
        }
    }
}
