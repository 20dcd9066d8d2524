//! What damage is worth, and the cards that deal it.

use fupan_engine::{Seat, Seats};

use super::advice::{Hint, Mind, TREASON};
use super::reading::hp_worth;
use crate::sanguosha::terms::{Ability, Kind, Played, Role, Stat};
use crate::sanguosha::wire::Move;

impl Mind<'_> {
    /// What one point of damage to `seat` is worth to me.
    pub fn damage_to(&self, seat: Seat) -> f32 {
        let (hp, regard) = (self.game.player(seat).hp, self.regard(seat));
        // A Lord who kills a Loyalist loses every card, so he must be sure.
        let wary = hp <= 1 && regard > -0.5 && self.own().role == Some(Role::Lord);
        if wary && seat != self.me { -2.0 } else { -regard * hp_worth(hp) }
    }

    /// What more it is worth if that damage is elemental, and so spreads.
    pub fn spreading_from(&self, seat: Seat) -> f32 {
        let chained = self.game.living_where(|player| player.chained);
        if chained.contains(seat) {
            self.over(chained.without(seat), |it| self.damage_to(it))
        } else {
            0.0
        }
    }

    /// Either the target answers with a card, or takes a point of damage.
    pub fn demand(&self, target: Seat, wanted: Kind) -> f32 {
        let answers = self.chance_of_more(target, wanted, 0);
        (1.0 - answers) * self.damage_to(target)
            - answers * self.regard(target) * self.book.of(wanted).worth
    }

    /// The same, for a trick on all the others.
    pub fn demand_of_all(&self, chosen: &Move, wanted: Kind) -> f32 {
        let Some(trick) = chosen.kind() else { return 0.0 };
        let colour = self.game.colour_for(self.me, chosen.cards());
        let targets = self.game.others(self.me) - self.game.barred_by_colour(trick, colour);
        let affected = targets.filter(|it| self.game.holds(Stat::Affected.of(it).for_card(trick)));
        if !(self.liege() & affected).is_empty() {
            return TREASON;
        }
        self.net(self.over(affected, |it| self.demand(it, wanted)), 5.0, chosen)
    }

    /// The hints of a player's working skills and equipment.
    fn hints_of(&self, seat: Seat) -> impl Iterator<Item = (Ability, Hint)> {
        let skills = self.game.working_skills(seat).iter().copied().map(Ability::from);
        let worn = self.game.player(seat).equipment.iter().map(|card| Ability::from(card.kind()));
        skills.chain(worn).flat_map(|it| self.book.hints(it).map(move |hint| (it, hint)))
    }

    /// What the Slash of this move is worth against one target. A move with no card makes a plain one.
    pub fn slash(&self, target: Seat, chosen: &Move) -> f32 {
        let kind = chosen.kind().unwrap_or(Kind::Slash);
        let colour = chosen.kind().and(self.game.colour_for(self.me, chosen.cards()));
        let card = Played { colour, ..Played::new(kind, self.me, chosen.cards()) };
        let pierces = self.hints_of(self.me).any(|(_, hint)| matches!(hint, Hint::PiercesArmour));
        let left_by = |(ability, hint)| match hint {
            Hint::Shield(_) if pierces && self.game.book.is_armour(ability) => 1.0,
            Hint::Shield(left) => left(self, target, &card),
            _ => 1.0,
        };
        let gets_through: f32 = self.hints_of(target).map(left_by).product();

        let hits = 1.0 - self.chance_of_more(target, Kind::Dodge, 0);
        let bonus = if self.game.turn.seat == self.me { self.game.turn.slash_bonus } else { 0 };
        let spreading = if kind == Kind::Slash { 0.0 } else { self.spreading_from(target) };
        let further = f32::from(bonus) * self.damage_to(target) + f32::from(1 + bonus) * spreading;
        // Holding back is how sides stay hidden for ever, so a fair suspicion is enough.
        gets_through * 1.6 * (self.demand(target, Kind::Dodge) + hits * further)
    }

    pub fn slash_all(&self, targets: Seats, chosen: &Move) -> f32 {
        self.over(targets, |target| self.slash(target, chosen))
    }
}
