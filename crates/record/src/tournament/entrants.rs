//! The field: who has entered, how they are seeded, and who is there to be paired.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use uuid::Uuid;

use super::points::is_halves_up_to;
use super::state::{invalid, untimely};
use super::{BoundKey, Contestant, Format, Objection, Policy, Seeding, TournamentState};

const MOST_ENTRANTS: usize = 2000;
/// A round robin's games grow with the square of its field.
const MOST_IN_A_ROUND_ROBIN: usize = 64;
const HIGHEST_RATING: u32 = 9999;

#[derive(Clone)]
pub struct Registration {
    pub id: Uuid,
    pub contestant: Contestant,
    pub rating: Option<u32>,
    pub checked_in: bool,
    pub withdrawn: bool,
    /// The points of each bye that they have asked for, by round.
    pub byes: BTreeMap<u32, f64>,
    /// In a signed tournament, all that have been bound for them, oldest first.
    pub keys: Arc<Vec<BoundKey>>,
    pub(super) team: Option<Arc<str>>,
    /// In an event of fixed teams, whether their team has.
    pub(super) has_been_paired: bool,
}

/// Places in the order of entry.
#[derive(Clone, Default)]
pub(super) struct Index {
    by_entrant: HashMap<Uuid, usize>,
    /// A player whom a new card has replaced stays here, and so cannot enter a second time.
    by_player: HashMap<Uuid, usize>,
}

fn check_rating(rating: Option<u32>) -> Result<(), Objection> {
    if rating.is_some_and(|rating| !(1..=HIGHEST_RATING).contains(&rating)) {
        return invalid(format!("a `rating` is from 1 to {HIGHEST_RATING}"));
    }
    Ok(())
}

impl TournamentState {
    pub fn number_of(&self, id: Uuid) -> Result<usize, Objection> {
        match self.index.by_entrant.get(&id) {
            Some(&number) => Ok(number),
            None => invalid(format!("{id} is not an entrant")),
        }
    }

    pub fn registration(&self, id: Uuid) -> Result<&Registration, Objection> {
        Ok(&self.entrants[self.number_of(id)?])
    }

    pub(super) fn registration_mut(&mut self, id: Uuid) -> Result<&mut Registration, Objection> {
        let number = self.number_of(id)?;
        Ok(&mut self.entrants[number])
    }

    pub fn entrant_for(&self, player: Uuid) -> Option<&Registration> {
        let entrant = &self.entrants[*self.index.by_player.get(&player)?];
        (entrant.contestant.player() == Some(player)).then_some(entrant)
    }

    /// Whether the next round is to pair them, unless they have been knocked out.
    pub fn is_available(&self, entrant: &Registration) -> bool {
        !entrant.withdrawn
            && (entrant.checked_in || !self.plan.check_in)
            && !entrant.byes.contains_key(&self.next_round_number())
    }

    /// Whether a field that is fixed by round 1 was fixed without them.
    pub fn is_left_out(&self, entrant: &Registration) -> bool {
        !self.plan.format.has_open_field() && !self.rounds.is_empty() && !entrant.has_been_paired
    }

    /// Places in the order of entry, the top seed's first.
    pub fn seeding(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        if self.plan.seeding == Seeding::Rating {
            order.sort_by_key(|&number| Reverse(self.entrants[number].rating));
        }
        order
    }

    /// Each entrant's seed from 0, in the order of entry.
    pub fn seeds(&self) -> Vec<usize> {
        let mut seeds = vec![0; self.entrants.len()];
        for (seed, number) in self.seeding().into_iter().enumerate() {
            seeds[number] = seed;
        }
        seeds
    }

    fn check_size(&self, entrants: usize) -> Result<(), Objection> {
        let most = match self.plan.format {
            Format::Swiss | Format::Tables | Format::Knockout => MOST_ENTRANTS,
            Format::RoundRobin | Format::DoubleRoundRobin => MOST_IN_A_ROUND_ROBIN,
        };
        if entrants > most {
            return Err(Objection::Full(format!("this format takes at most {most} entrants")));
        }
        Ok(())
    }

    /// Whether the entrants and their byes still suit a plan that has been edited.
    pub(super) fn check_field(&self) -> Result<(), Objection> {
        self.check_size(self.entrants.len())?;
        for (&round, &points) in self.entrants.iter().flat_map(|entrant| &entrant.byes) {
            self.check_bye(round, points).or_else(|why| {
                invalid(format!("take back the byes for round {round} first, since then {why}"))
            })?;
        }
        Ok(())
    }

    pub(super) fn enter(
        &mut self,
        id: Uuid,
        contestant: &Contestant,
        rating: Option<u32>,
    ) -> Result<(), Objection> {
        if !self.plan.format.has_open_field() && !self.rounds.is_empty() {
            return untimely("in this format the field is fixed by round 1");
        }
        let number = self.entrants.len();
        self.check_size(number + 1)?;
        check_rating(rating)?;
        let player = contestant.player();
        if self.index.by_entrant.contains_key(&id)
            || player.is_some_and(|it| self.index.by_player.contains_key(&it))
        {
            return invalid("they have entered already");
        }
        let index = Arc::make_mut(&mut self.index);
        index.by_entrant.insert(id, number);
        index.by_player.extend(player.map(|player| (player, number)));
        self.entrants.push(Registration {
            id,
            contestant: contestant.clone(),
            rating,
            checked_in: player.is_none(),
            withdrawn: false,
            byes: BTreeMap::new(),
            keys: Arc::default(),
            team: None,
            has_been_paired: false,
        });
        Ok(())
    }

    pub(super) fn check_in(&mut self, policy: Policy, id: Uuid) -> Result<(), Objection> {
        if policy != Policy::V1 && self.is_left_out(self.registration(id)?) {
            return untimely(
                "in this format the field is fixed by round 1, and they were not in it",
            );
        }
        let entrant = self.registration_mut(id)?;
        entrant.checked_in = true;
        entrant.withdrawn = false;
        Ok(())
    }

    pub(super) fn withdraw(&mut self, id: Uuid) -> Result<(), Objection> {
        let entrant = self.registration_mut(id)?;
        entrant.checked_in = false;
        entrant.withdrawn = true;
        Ok(())
    }

    pub fn may_rate(&self, entrant: &Registration) -> bool {
        self.plan.seeding != Seeding::Rating || !entrant.has_been_paired
    }

    pub(super) fn rate(&mut self, id: Uuid, rating: Option<u32>) -> Result<(), Objection> {
        check_rating(rating)?;
        if !self.may_rate(self.registration(id)?) {
            return untimely(
                "they have been seeded by their rating, so it can no longer be changed",
            );
        }
        self.registration_mut(id)?.rating = rating;
        Ok(())
    }

    pub(super) fn give_card(&mut self, id: Uuid, player: Uuid) -> Result<(), Objection> {
        let number = self.number_of(id)?;
        if self.entrants[number].contestant.player().is_none() {
            return invalid("a bot needs no card");
        }
        if self.index.by_player.get(&player).is_some_and(|&other| other != number) {
            return invalid("that player is another entrant");
        }
        Arc::make_mut(&mut self.index).by_player.insert(player, number);
        self.entrants[number].contestant = Contestant::Player { player };
        Ok(())
    }

    pub(super) fn set_bye(
        &mut self,
        id: Uuid,
        round: u32,
        points: Option<f64>,
    ) -> Result<(), Objection> {
        if (1..self.next_round_number()).contains(&round) {
            return untimely(format!("round {round} has been started"));
        }
        self.check_bye(round, points.unwrap_or(0.0))?;
        let entrant = self.registration_mut(id)?;
        match points {
            Some(_) if entrant.withdrawn => return untimely("they have withdrawn"),
            // Adding zero turns -0.0 into 0.0.
            Some(points) => entrant.byes.insert(round, points + 0.0),
            None => entrant.byes.remove(&round),
        };
        Ok(())
    }

    fn check_bye(&self, round: u32, points: f64) -> Result<(), Objection> {
        let Some(rounds) = self.plan.rounds else {
            return invalid("only `swiss` and `tables` have byes on request");
        };
        if self.plan.policy == Policy::V1 {
            return invalid("a tournament under policy 1 has no byes on request");
        }
        if !(1..=rounds).contains(&round) {
            return invalid(format!("the rounds are 1 to {rounds}"));
        }
        let most = self.scale.half_bye;
        if !is_halves_up_to(points, most) {
            return invalid(format!("a requested bye is a whole or half number from 0 to {most}"));
        }
        Ok(())
    }
}
