//! Which abilities a player has, and what they make of a number.

use fupan_engine::Seat;

use super::game::{CardRules, Effect, Game, Powers, Rulebook, Trait};
use crate::sanguosha::terms::{
    Ability, Card, Cards, Category, Colour, General, Kind, Pile, Profile, Query, Skill, Stat, Suit,
};

impl Rulebook {
    pub fn new(cards: Vec<CardRules>, powers: Vec<Powers>, profiles: Vec<Profile>) -> Self {
        let with = |wanted| {
            let has_it =
                |&kind: &Kind| powers[Ability::from(kind).index()].traits.contains(&wanted);
            Kind::ALL.iter().copied().filter(has_it).collect()
        };
        let (rescue_anybody, rescue_their_user) =
            (with(Trait::Rescues), with(Trait::RescuesItsUser));
        Self { cards, powers, profiles, rescue_anybody, rescue_their_user }
    }

    pub fn card(&self, kind: Kind) -> &CardRules {
        &self.cards[kind as usize]
    }

    pub fn powers(&self, ability: impl Into<Ability>) -> &Powers {
        &self.powers[ability.into().index()]
    }

    pub fn profile(&self, general: General) -> &Profile {
        &self.profiles[general as usize]
    }

    pub fn is(&self, ability: impl Into<Ability>, wanted: Trait) -> bool {
        self.powers(ability).traits.contains(&wanted)
    }

    pub fn works_once_a_game(&self, ability: impl Into<Ability> + Copy) -> bool {
        self.is(ability, Trait::Limited) || self.is(ability, Trait::Awakening)
    }

    pub fn is_armour(&self, ability: Ability) -> bool {
        ability.card().is_some_and(|kind| kind.category() == Category::Armour)
            || self.is(ability, Trait::Armour)
    }

    pub fn pile_kept_by(&self, skill: Skill) -> Option<Pile> {
        let kept = |it: &Trait| if let Trait::Keeps(pile) = *it { Some(pile) } else { None };
        self.powers(skill).traits.iter().find_map(kept)
    }

    pub fn granted_by(&self, ability: Ability) -> &'static [Skill] {
        let mut grants = self.profiles.iter().filter_map(|profile| profile.grant);
        grants.find(|&(by, _)| ability == by.into()).map_or(&[], |(_, granted)| granted)
    }

    /// The Lord is always offered those with a Lord's skill.
    pub fn is_born_to_rule(&self, general: General) -> bool {
        self.profile(general).skills.iter().any(|&skill| self.is(skill, Trait::LordsOnly))
    }

    /// The skills of a general that can be borrowed from it as a form.
    pub fn borrowable(&self, general: General) -> impl Iterator<Item = Skill> {
        let is_ordinary =
            |&skill: &Skill| !self.is(skill, Trait::LordsOnly) && !self.works_once_a_game(skill);
        self.profile(general).skills.iter().copied().filter(is_ordinary)
    }
}

impl Game {
    /// The effects of a player, living or dead, suspended or not: what has been granted for the turn,
    /// then their general's, then their equipment's.
    pub fn for_each_listed_effect(
        &self,
        seat: Seat,
        spent: Cards,
        visit: impl FnMut(Ability, &'static Effect),
    ) {
        self.visit_effects(seat, &self.player(seat).skills, spent, visit);
    }

    /// The same, less those that do not work now. The dead have none.
    pub fn for_each_effect(
        &self,
        seat: Seat,
        spent: Cards,
        visit: impl FnMut(Ability, &'static Effect),
    ) {
        if self.is_alive(seat) {
            self.visit_effects(seat, self.working_skills(seat), spent, visit);
        }
    }

    fn visit_effects(
        &self,
        seat: Seat,
        skills: &[Skill],
        spent: Cards,
        mut visit: impl FnMut(Ability, &'static Effect),
    ) {
        if seat == self.turn.seat {
            for &(ability, lasting) in &self.lasting {
                lasting.effects.iter().for_each(|effect| visit(ability, effect));
            }
        }
        let mut visit_all = |ability: Ability| {
            self.book.powers(ability).effects.iter().for_each(|effect| visit(ability, effect));
        };
        skills.iter().for_each(|&skill| visit_all(skill.into()));
        (self.player(seat).equipment - spent).iter().for_each(|card| visit_all(card.kind().into()));
    }

    /// All of a player's skills, or only the one that suspends the rest.
    pub fn working_skills(&self, seat: Seat) -> &[Skill] {
        let player = self.player(seat);
        if !player.stats.contains(Stat::OtherSkillsWork) {
            return &player.skills;
        }
        let query = Stat::OtherSkillsWork.of(seat);
        let suspends = |effect: &Effect| matches!(*effect, Effect::Changes(Stat::OtherSkillsWork, change) if change(self, &query, 1) == 0);
        let suspender = player
            .skills
            .iter()
            .find(|&&skill| self.book.powers(skill).effects.iter().any(suspends));
        suspender.map_or(&player.skills, std::slice::from_ref)
    }

    pub fn has_working(&self, seat: Seat, ability: Ability) -> bool {
        let mut found = false;
        self.for_each_effect(seat, Cards::EMPTY, |own, _| found |= own == ability);
        found
    }

    pub fn has_spent(&self, seat: Seat, ability: Ability) -> bool {
        ability.skill().is_some_and(|skill| self.player(seat).spent.contains(skill))
    }

    /// To be called when `seat` gains effects, so that searches no longer pass them over.
    pub fn attune(&mut self, seat: Seat, effects: &[Effect]) {
        for effect in effects {
            match *effect {
                Effect::Changes(stat, _) => self.player_mut(seat).stats.insert(stat),
                Effect::Triggers(trigger) => {
                    self.player_mut(seat).timings.insert(trigger.timing);
                    if trigger.for_anybody {
                        self.overheard.insert(trigger.timing);
                    }
                }
                Effect::Lends(_) => self.lenders.insert(seat),
                Effect::Converts(_) | Effect::Claims(..) => {
                    self.player_mut(seat).may_convert = true
                }
                Effect::Acts(_) | Effect::StandsIn(..) => {}
            }
        }
    }

    #[inline]
    pub fn query(&self, query: Query) -> i32 {
        if !self.player(query.seat).stats.contains(query.stat) {
            return query.usual;
        }
        self.search_for(&query)
    }

    /// Kept apart, so that the common case above stays small.
    #[inline(never)]
    fn search_for(&self, query: &Query) -> i32 {
        self.query_noting(*query, |_| {})
    }

    #[inline]
    pub fn holds(&self, query: Query) -> bool {
        self.query(query) > 0
    }

    /// `changed_by` is told of each ability that makes a difference.
    pub fn query_noting(&self, query: Query, mut changed_by: impl FnMut(Ability)) -> i32 {
        let mut value = query.usual;
        self.for_each_effect(query.seat, query.spent, |ability, effect| {
            if let Effect::Changes(stat, change) = *effect
                && stat == query.stat
            {
                let changed = change(self, &query, value);
                if changed != value {
                    changed_by(ability);
                }
                value = changed;
            }
        });
        value
    }

    /// What a card counts as while it is the card of `seat`.
    pub fn suit_for(&self, seat: Seat, card: Card) -> Suit {
        let is_changed = card.suit() == Suit::Spade && self.holds(Stat::SpadesAreHearts.of(seat));
        if is_changed { Suit::Heart } else { card.suit() }
    }

    pub fn colour_for(&self, seat: Seat, cards: Cards) -> Option<Colour> {
        Colour::of(cards.iter().map(|card| self.suit_for(seat, card)))
    }

    pub fn hand_in_suit(&self, seat: Seat, suit: Suit) -> Cards {
        self.hand(seat).filter(|card| self.suit_for(seat, card) == suit)
    }

    pub fn hand_limit(&self, seat: Seat) -> usize {
        self.query(Stat::HandLimit.of(seat).from(self.player(seat).hp.into())).max(0) as usize
    }

    /// How many hand cards the turn player would have to discard.
    pub fn cards_over_the_limit(&self) -> usize {
        self.hand(self.turn.seat).len().saturating_sub(self.hand_limit(self.turn.seat))
    }

    pub fn pile_of(&self, seat: Seat) -> Option<Pile> {
        self.player(seat).skills.iter().find_map(|&skill| self.book.pile_kept_by(skill))
    }
}
