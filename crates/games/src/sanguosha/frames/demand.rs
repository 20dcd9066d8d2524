//! Asking a player for a Slash or a Dodge.

use fupan_engine::{Seat, Seats};
use smallvec::SmallVec;

use crate::sanguosha::machine::{Ask, Dealer, Effect, Frame, Game, Means, Next, Run, Step, Use};
use crate::sanguosha::terms::{Ability, Cards, Kind, Occasion, Played, Stake, Stat, Timing};
use crate::sanguosha::wire::{Move, Offers, Question, passing};

/// The player is asked whether or not they can answer. It leaves the card in `returned.given` if
/// the demand was met in full.
#[derive(Clone)]
pub struct Demand {
    seat: Seat,
    wanted: Kind,
    needed: u8,
    purpose: Purpose,
    card: Option<Played>,
    /// The skill that makes the demand, and its owner.
    caller: Option<(Ability, Seat)>,
    /// The skill that makes more than one card needed.
    because: Option<Ability>,
    if_passed: Stake,
    damage: i8,
    ignores_armour: bool,
    /// The stand-ins that have been tried for the card now wanted.
    tried: SmallVec<[Ability; 4]>,
    /// Whom the latest of them is to strike.
    aimed_at: Option<Seat>,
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
    /// A Slash whose targets include one of `victims`.
    UseOn {
        victims: Seats,
    },
    /// A Slash on this player alone, at any range.
    FollowUp {
        victim: Seat,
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
            caller: None,
            because: None,
            if_passed: Stake::Nothing,
            damage: 0,
            ignores_armour: false,
            tried: SmallVec::new(),
            aimed_at: None,
            supplied: None,
            given: None,
        }
    }

    pub fn of(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    pub fn times(self, needed: u8, because: Option<Ability>) -> Self {
        Self { needed, because, ..self }
    }

    pub fn ignoring_armour(self, ignores_armour: bool) -> Self {
        Self { ignores_armour, ..self }
    }

    pub fn through(self, skill: Ability, owner: Seat) -> Self {
        Self { caller: Some((skill, owner)), ..self }
    }

    /// What the question says that passing costs. Whoever made the demand sees to it.
    pub fn or_else(self, if_passed: Stake) -> Self {
        Self { if_passed, ..self }
    }

    pub fn or_damage(self, damage: i8) -> Self {
        Self { damage, ..self.or_else(Stake::Damage) }
    }

    fn victims(&self) -> Seats {
        match self.purpose {
            Purpose::Play => Seats::EMPTY,
            Purpose::Help { victim, .. } => Seats::from_iter(victim),
            Purpose::UseOn { victims } => victims,
            Purpose::FollowUp { victim } => Seats::of(victim),
        }
    }

    /// Whom a Slash that spends these cards may be used on. `None` if it is not to be used.
    fn reach(&self, game: &Game, spent: Cards) -> Option<Seats> {
        match self.purpose {
            Purpose::Play | Purpose::Help { .. } => None,
            Purpose::UseOn { .. } => Some(game.slash_targets(self.seat, spent)),
            Purpose::FollowUp { victim } => {
                Some(game.targetable(Seats::of(victim), Kind::Slash, spent))
            }
        }
    }

    fn open_victims(&self, game: &Game) -> Seats {
        self.reach(game, Cards::EMPTY).map_or(self.victims(), |reach| reach & self.victims())
    }

    fn still_stands(&self, game: &Game) -> bool {
        game.is_alive(self.seat)
            && match self.purpose {
                Purpose::Play => true,
                Purpose::Help { ally, .. } => game.is_alive(ally),
                Purpose::UseOn { .. } | Purpose::FollowUp { .. } => {
                    !self.open_victims(game).is_empty()
                }
            }
    }

    fn may_damage_change(&self, game: &Game) -> bool {
        let mut changes = false;
        game.for_each_effect(self.seat, Cards::EMPTY, |_, effect| {
            changes |=
                matches!(effect, Effect::Triggers(it) if it.timing == Timing::DamageMeetsArmour);
        });
        for user in self.card.iter().filter_map(|card| card.user) {
            game.for_each_effect(user, Cards::EMPTY, |_, effect| {
                changes |= matches!(effect, Effect::Changes(Stat::DamageDealt, _));
                changes |=
                    matches!(effect, Effect::Triggers(it) if it.timing == Timing::DealingDamage);
            });
        }
        changes
    }

    fn use_up(&mut self, game: &mut Dealer, using: Use) {
        if let Some((skill, _)) = self.caller.filter(|&(_, owner)| owner == self.seat) {
            game.announce(self.seat, skill);
        }
        game.use_card(using);
        (self.needed, self.given) = (0, Some(using.played()));
    }

    fn accept(&mut self, game: &mut Dealer, supplied: Played) {
        let (kind, cards) = (supplied.kind, supplied.cards.0);
        match self.purpose {
            Purpose::UseOn { .. } | Purpose::FollowUp { .. } => {
                let using = Use::new(self.seat, kind, cards, Seats::from_iter(self.aimed_at));
                return self.use_up(game, using);
            }
            Purpose::Play => game.clear_away(cards),
            Purpose::Help { .. } => {}
        }
        game.remember_slash(self.seat, kind);
        self.tried.clear();
        (self.needed, self.given) = (self.needed - 1, Some(Played::new(kind, self.seat, cards)));
    }

    /// A victim must be among the targets. Any more that the user may name are spelled out, since a
    /// pick cannot say "this one and any others".
    fn offer_slashes(&self, game: &Game, means: Means, reach: Seats, offers: &mut Offers) {
        let most = game.query(Stat::SlashTargets.of(self.seat).spending(means.spent())) as usize;
        let mut extras = reach;
        for victim in reach & self.victims() {
            extras.remove(victim);
            let mut groups = vec![Seats::of(victim)];
            for extra in extras {
                let smaller = groups.iter().filter(|group| group.len() < most);
                let larger: Vec<_> = smaller.map(|&group| group | Seats::of(extra)).collect();
                groups.extend(larger);
            }
            groups.into_iter().for_each(|group| means.use_on(group.to_vec()).add_to(offers));
        }
    }

    fn for_each_stand_in(&self, game: &Game, mut found: impl FnMut(Ability, &'static [Step])) {
        game.for_each_effect(self.seat, Cards::EMPTY, |skill, effect| {
            if let Effect::StandsIn(kind, is_possible, steps) = *effect
                && kind == self.wanted
                && !self.tried.contains(&skill)
                && !(self.ignores_armour && game.book.is_armour(skill))
                && is_possible(game, self.seat)
            {
                found(skill, steps);
            }
        });
    }

    fn try_stand_in(&mut self, game: &mut Dealer, skill: Ability, chosen: Move) {
        let mut steps = &[][..];
        self.for_each_stand_in(game, |own, found| steps = if own == skill { found } else { steps });
        self.tried.push(skill);
        self.aimed_at = chosen.victim().or(self.open_victims(game).first());
        let occasion = Occasion::about(self.seat).with(self.aimed_at, self.card);
        Run::new(skill, self.seat, occasion, steps).start(game, self.seat, chosen);
    }
}

impl Frame for Demand {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if let Some(supplied) = self.supplied.take() {
            self.accept(game, supplied);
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
            (Some(playing), _) => self.supplied = Some(game.answer_with(playing)),
            (None, &Move::Invoke { skill, .. }) => self.try_stand_in(game, skill, chosen),
            (None, _) => {
                game.returned.given = None;
                return Next::Done;
            }
        }
        Next::Again
    }
}

impl Ask for Demand {
    fn question(&self, game: &Game, _: Seat) -> Question {
        let victims = self.open_victims(game);
        let has_a_choice = victims.len() > 1;
        Question::Respond {
            wanted: self.wanted,
            needed: self.needed,
            card: self.card,
            skill: self.caller.map(|(skill, _)| skill),
            ally: if let Purpose::Help { ally, .. } = self.purpose { Some(ally) } else { None },
            victim: if has_a_choice { None } else { victims.first() },
            victims: if has_a_choice { victims } else { Seats::EMPTY },
            caller: self.caller.map(|(_, owner)| owner),
            because: self.because,
            if_passed: self.if_passed,
            damage: self.damage,
            damage_may_change: self.if_passed == Stake::Damage && self.may_damage_change(game),
        }
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        offers.push(passing());
        game.for_each_means(seat, self.wanted.family(), |means| {
            match self.reach(game, means.spent()) {
                Some(reach) => self.offer_slashes(game, means, reach, offers),
                None => means.play().add_to(offers),
            }
        });
        self.for_each_stand_in(game, |skill, steps| {
            let run = Run::new(skill, seat, Occasion::about(seat), steps);
            match self.open_victims(game) {
                several if several.len() > 1 => {
                    several.iter().for_each(|it| run.invoke_against(Some(it)).add_to(offers));
                }
                _ => run.invoke().add_to(offers),
            }
        });
    }
}
