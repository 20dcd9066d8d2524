//! What damage is worth, and the cards that deal it.

use fupan_engine::{Seat, Seats};

use super::advice::{Hint, Mind, Strike, TREASON};
use super::reading::hp_worth;
use crate::sanguosha::terms::{Ability, Kind, Nature, Played, Role, Stat};
use crate::sanguosha::wire::Move;

/// How much more it is worth to hurt the enemy whom the team is bringing down.
const FOCUS: f32 = 1.15;
/// A point of damage beyond the one that kills: it takes one more Peach to undo.
const OVERKILL: f32 = 0.6;
/// Holding back is how sides stay hidden for ever, so a fair suspicion is enough for a Slash.
pub const BOLDNESS: f32 = 1.6;

pub fn nature_of(slash: Kind) -> Nature {
    match slash {
        Kind::FireSlash => Nature::Fire,
        Kind::ThunderSlash => Nature::Thunder,
        _ => Nature::Normal,
    }
}

impl Mind<'_> {
    /// The chance that a dying player's own skills save them.
    pub fn revival(&self, seat: Seat) -> f32 {
        let chance =
            |hint| if let Hint::Revives(chance) = hint { chance(self.game, seat) } else { 0.0 };
        self.skill_hints(seat).map(chance).sum()
    }

    /// What it costs `seat` to lose this much HP.
    pub fn blood(&self, seat: Seat, amount: i8) -> f32 {
        let hp = self.game.player(seat).hp;
        let point = |nth: i8| match hp - nth {
            from @ 2.. => hp_worth(from),
            ..=0 if nth > 0 => OVERKILL,
            from => hp_worth(from) * (1.0 - 0.55 * self.revival(seat)),
        };
        (0..amount).map(point).sum()
    }

    /// What it is worth to me that this much damage lands on `seat`.
    fn wound(&self, seat: Seat, amount: i8) -> f32 {
        let (is_lethal, regard) = (self.game.player(seat).hp <= amount, self.regard(seat));
        // A Lord who kills a Loyalist loses every card, so he must be sure.
        let is_wary = is_lethal && regard > -0.5 && self.own().role == Some(Role::Lord);
        if is_wary && seat != self.me {
            return -2.0;
        }
        let consoling = |hint| if let Hint::Solace(worth) = hint { worth } else { 0.0 };
        let solace = if is_lethal { 0.0 } else { self.skill_hints(seat).map(consoling).sum() };
        let focus = if self.quarry.contains(seat) { FOCUS } else { 1.0 };
        -regard * focus * (self.blood(seat, amount) - solace)
    }

    /// What one point of normal damage to `seat` is worth to me.
    pub fn damage_to(&self, seat: Seat) -> f32 {
        self.wound(seat, 1)
    }

    /// What any damage to `seat` is worth to me, given their armour and all that it spreads to.
    pub fn damage(&self, seat: Seat, amount: i8, nature: Nature) -> f32 {
        self.landing(seat, self.through_armour(seat, amount, nature), nature)
    }

    fn through_armour(&self, seat: Seat, amount: i8, nature: Nature) -> i8 {
        if (amount, nature) == (1, Nature::Normal) {
            return amount;
        }
        self.hints_of(seat).fold(amount, |amount, (_, hint)| match hint {
            Hint::Armours(changed) => changed(amount, nature),
            _ => amount,
        })
    }

    fn landing(&self, seat: Seat, amount: i8, nature: Nature) -> f32 {
        let reached = if nature == Nature::Normal { Seats::EMPTY } else { self.chained_to(seat) };
        let spread = |other| self.wound(other, self.through_armour(other, amount, nature));
        self.wound(seat, amount) + self.over(reached, spread)
    }

    /// Those to whom elemental damage to `seat` would spread.
    pub fn chained_to(&self, seat: Seat) -> Seats {
        let chained = self.game.living_where(|player| player.chained);
        if chained.contains(seat) { chained.without(seat) } else { Seats::EMPTY }
    }

    /// Either the target answers with a card, or takes a point of damage.
    pub fn demand(&self, target: Seat, wanted: Kind) -> f32 {
        self.unless_answered(target, wanted, 1, self.damage_to(target))
    }

    fn unless_answered(&self, target: Seat, wanted: Kind, needed: usize, blow: f32) -> f32 {
        let answers = self.chance_of_more(target, wanted, needed - 1);
        (1.0 - answers) * blow
            - answers * self.regard(target) * self.book.of(wanted).worth * needed as f32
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

    /// A move with no card makes a plain Slash.
    fn strike(&self, target: Seat, chosen: &Move) -> Strike {
        let kind = chosen.kind().unwrap_or(Kind::Slash);
        let mut strike =
            Strike { kind, damage: 1 + self.slash_bonus, dodges: Some(1), ignores_armour: false };
        for (_, hint) in self.hints_of(self.me) {
            if let Hint::Sharpens(sharpen) = hint {
                sharpen(self, target, &mut strike);
            }
        }
        strike
    }

    /// Each of the target's defences, with the share of the Slash's worth that it leaves.
    fn shields(
        &self,
        target: Seat,
        chosen: &Move,
        strike: &Strike,
    ) -> impl Iterator<Item = (Ability, f32)> {
        let colour = chosen.kind().and(self.game.colour_for(self.me, chosen.cards()));
        let card = Played { colour, ..Played::new(strike.kind, self.me, chosen.cards()) };
        self.hints_of(target).filter_map(move |(ability, hint)| match hint {
            Hint::Shield(_) if strike.ignores_armour && self.game.book.is_armour(ability) => None,
            Hint::Shield(left) => Some((ability, left(self, target, &card))),
            _ => None,
        })
    }

    /// The armour or skill that is sure to make the Slash of this move do nothing to `target`.
    pub fn proof_against(&self, target: Seat, chosen: &Move) -> Option<Ability> {
        let strike = self.strike(target, chosen);
        let found = self.shields(target, chosen, &strike).find(|&(_, left)| left == 0.0);
        found.map(|(ability, _)| ability)
    }

    /// What the Slash of this move is worth against one target.
    pub fn slash(&self, target: Seat, chosen: &Move) -> f32 {
        let strike = self.strike(target, chosen);
        let gets_through: f32 =
            self.shields(target, chosen, &strike).map(|(_, left)| left).product();
        let nature = nature_of(strike.kind);
        let blow = if strike.ignores_armour {
            self.landing(target, strike.damage, nature)
        } else {
            self.damage(target, strike.damage, nature)
        };
        let dodged = |needed| self.unless_answered(target, Kind::Dodge, needed, blow);
        gets_through * BOLDNESS * strike.dodges.map_or(blow, dodged)
    }

    pub fn slash_all(&self, targets: Seats, chosen: &Move) -> f32 {
        self.over(targets, |target| self.slash(target, chosen))
    }
}
