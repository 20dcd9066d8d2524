//! Asking a player for a Slash or a Dodge, and asking their allies.

use fupan_engine::{Offer, Seat, Seats, Set};
use smallvec::SmallVec;

use super::{Ask, Next, Resolve, Run};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Cards, Kind, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::legality::Means;
use crate::sanguosha::skill::{Occasion, Query, SkillRef};
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::{Move, Offers, PASS, Question};

/// The player is asked whether or not they can answer. It leaves the card in `returned.given` if
/// the demand was met in full.
#[derive(Clone)]
pub struct Demand {
    seat: Seat,
    wanted: Kind,
    needed: u8,
    purpose: Purpose,
    card: Option<Played>,
    skill: Option<SkillRef>,
    ignored_equipment: Cards,
    /// The stand-ins that have been tried for the card now wanted.
    tried: SmallVec<[SkillRef; 2]>,
    /// On the table, and not yet dealt with. A stand-in that succeeds sets this.
    pub supplied: Option<Played>,
    given: Option<Played>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    /// To count as the card of `ally`, for whom it is left on the table.
    Help {
        ally: Seat,
        victim: Option<Seat>,
    },
    UseOn {
        victim: Seat,
        at_any_range: bool,
    },
}

impl Demand {
    /// `card` is what brought the demand about.
    pub fn new(seat: Seat, wanted: Kind, purpose: Purpose, card: Option<Played>) -> Self {
        Self {
            seat,
            wanted,
            needed: 1,
            purpose,
            card,
            skill: None,
            ignored_equipment: Cards::EMPTY,
            tried: SmallVec::new(),
            supplied: None,
            given: None,
        }
    }

    pub fn times(self, needed: u8) -> Self {
        Self { needed, ..self }
    }

    pub fn ignoring(self, ignored_equipment: Cards) -> Self {
        Self { ignored_equipment, ..self }
    }

    pub fn through(self, skill: SkillRef) -> Self {
        Self { skill: Some(skill), ..self }
    }

    fn victim(&self) -> Option<Seat> {
        match self.purpose {
            Purpose::Play => None,
            Purpose::Help { victim, .. } => victim,
            Purpose::UseOn { victim, .. } => Some(victim),
        }
    }

    /// Whom a Slash that spends these cards may be used on.
    fn reach(&self, game: &Sanguosha, spent: Cards) -> Seats {
        match self.purpose {
            Purpose::UseOn { victim, at_any_range: true } => {
                game.targetable(Seats::of(victim), Kind::Slash, spent)
            }
            _ => game.slash_targets(self.seat, spent),
        }
    }

    fn still_stands(&self, game: &Sanguosha) -> bool {
        game.is_alive(self.seat)
            && match self.purpose {
                Purpose::Play => true,
                Purpose::Help { ally, .. } => game.is_alive(ally),
                Purpose::UseOn { victim, .. } => self.reach(game, Cards::EMPTY).contains(victim),
            }
    }

    fn use_up(&mut self, game: &mut Dealer, using: Use) {
        if let Some(skill) = self.skill {
            game.announce(self.seat, skill);
        }
        game.use_card(using);
        (self.needed, self.given) = (0, Some(using.played()));
    }

    fn accept(&mut self, game: &mut Dealer, cards: Cards) {
        match self.purpose {
            Purpose::UseOn { victim, .. } => {
                return self
                    .use_up(game, Use::new(self.seat, self.wanted, cards, Seats::of(victim)));
            }
            Purpose::Play => game.clear_away(cards),
            Purpose::Help { .. } => {}
        }
        game.remember_slash(self.seat, self.wanted);
        self.tried.clear();
        (self.needed, self.given) =
            (self.needed - 1, Some(Played::new(self.wanted, self.seat, cards)));
    }

    /// The victim must be among the targets. Any more that the user may name are spelled out,
    /// since a pick cannot say "this one and any others".
    fn offer_slashes(&self, game: &Sanguosha, means: Means, victim: Seat, offers: &mut Offers) {
        let reach = self.reach(game, means.spent());
        let most =
            game.query(self.seat, means.spent(), Query::SlashTargets(means.spent())) as usize;
        let mut groups = Vec::from_iter(reach.contains(victim).then(|| Seats::of(victim)));
        for extra in reach.without(victim) {
            let larger: Vec<_> = groups
                .iter()
                .filter(|group| group.len() < most)
                .map(|&group| group | Seats::of(extra))
                .collect();
            groups.extend(larger);
        }
        groups.into_iter().for_each(|group| means.use_on(group.to_vec(), None).add_to(offers));
    }
}

impl Resolve for Demand {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if let Some(supplied) = self.supplied.take() {
            self.accept(game, supplied.cards.0);
            return Next::Again;
        }
        if self.needed > 0 && self.still_stands(game) {
            return Next::Ask(Seats::of(self.seat));
        }
        game.returned.given = self.given.filter(|_| self.needed == 0);
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        match (Use::chosen(seat, &chosen), &chosen) {
            (Some(using), Move::Use { .. }) => self.use_up(game, using),
            (Some(playing), _) => {
                game.play_card(playing);
                self.supplied = Some(playing.played());
            }
            (None, &Move::Invoke { skill, .. }) => {
                self.tried.push(skill);
                Run::new(skill, seat, Occasion { other: self.victim(), card: self.card })
                    .start(game, chosen);
            }
            (None, _) => {
                game.returned.given = None;
                return Next::Done;
            }
        }
        Next::Again
    }
}

impl Ask for Demand {
    fn question(&self, _: &Sanguosha) -> Question {
        let ally = if let Purpose::Help { ally, .. } = self.purpose { Some(ally) } else { None };
        Question::Respond {
            wanted: self.wanted,
            needed: self.needed,
            card: self.card,
            skill: self.skill,
            ally,
            victim: self.victim(),
        }
    }

    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers) {
        offers.push(Offer::new(PASS));
        game.for_each_means(seat, Set::of(self.wanted), |means| match self.purpose {
            Purpose::UseOn { victim, .. } => self.offer_slashes(game, means, victim, offers),
            Purpose::Play | Purpose::Help { .. } => means.play().add_to(offers),
        });
        for skill in
            game.skills(seat, self.ignored_equipment).filter(|skill| !self.tried.contains(skill))
        {
            if skill
                .stand_in
                .is_some_and(|(kind, possible)| kind == self.wanted && possible(game, seat))
            {
                Run::new(skill, seat, Occasion::default()).invoke().add_to(offers);
            }
        }
    }
}

/// Asks each of some players in action order, until one gives the card. It leaves that card on the
/// table, and in `returned.given`.
#[derive(Clone)]
pub struct Appeal {
    /// The demand to make of each.
    template: Demand,
    caller: Seat,
    unasked: Seats,
    begun: bool,
}

impl Appeal {
    pub fn new(run: &Run, helpers: Seats, wanted: Kind) -> Self {
        let purpose = Purpose::Help { ally: run.owner, victim: run.occasion.other };
        let template =
            Demand::new(run.owner, wanted, purpose, run.occasion.card).through(run.skill);
        Self { template, caller: run.owner, unasked: helpers, begun: false }
    }
}

impl Resolve for Appeal {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let given = game.returned.given.take().filter(|_| self.begun);
        self.begun = true;
        match (given, game.in_action_order(self.unasked).next()) {
            (Some(given), _) if !game.is_alive(self.caller) => game.clear_away(given.cards.0),
            (Some(_), _) | (None, None) => game.returned.given = given,
            (None, Some(seat)) => {
                self.unasked.remove(seat);
                game.then(Demand { seat, ..self.template.clone() });
                return Next::Again;
            }
        }
        Next::Done
    }
}
