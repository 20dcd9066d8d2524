//! Using a card in one's Play phase, and picking one from another player.

use fupan_engine::{Seat, Seats};

use super::mind::{Mind, TREASON};
use super::worth;
use crate::sanguosha::cards::{BLACK, Card, CardFilters, Cards, Category, Kind, Played};
use crate::sanguosha::wire::{Move, Question};

/// A card taken unseen from a hand. People keep their better ones.
const BLIND_CARD: f32 = 1.4;

impl Mind<'_> {
    /// Any gain ranks by the order in which cards are best played: draw, arm, strip, then strike.
    pub fn play(&self, kind: Kind, chosen: &Move) -> f32 {
        let (game, targets) = (self.game, chosen.targets());
        let each = |seats: Seats, gain: &dyn Fn(Seat) -> f32| seats.iter().map(gain).sum::<f32>();
        let (gain, order) = match kind {
            Kind::DrawTwo => (2.2, 14.0),
            Kind::Peach => (worth::of_hp(game.player(self.me).hp + 1), 6.0),
            Kind::Snatch => (each(targets, &|it| self.plunder(it)) + 1.0, 10.0),
            Kind::Dismantle => (each(targets, &|it| self.plunder(it)), 8.0),
            Kind::Indulgence => {
                let lost_turn = |it| 1.8 + 0.2 * game.hand(it).len() as f32;
                (each(targets, &|it| -self.regard(it) * lost_turn(it)), 4.0)
            }
            Kind::Slash => (each(targets, &|it| self.slash(it, chosen.cards())), 0.0),
            Kind::Duel => (each(targets, &|it| self.duel(it, chosen.cards())), 2.0),
            Kind::BarbarianInvasion | Kind::ArrowBarrage | Kind::Lightning
                if !self.liege().is_empty() =>
            {
                return TREASON;
            }
            Kind::BarbarianInvasion => {
                (each(game.others(self.me), &|it| self.demand(it, Kind::Slash)), 5.0)
            }
            Kind::ArrowBarrage => {
                (each(game.others(self.me), &|it| self.demand(it, Kind::Dodge)), 5.0)
            }
            Kind::BorrowedSword => {
                let threat = each(Seats::from_iter(chosen.victim()), &|it| self.damage_to(it));
                (each(targets, &|it| 0.6 - self.regard(it) * 1.2) + 0.3 * threat, 7.0)
            }
            Kind::PeachGarden => {
                let healed = |it| self.regard(it) * worth::of_hp(game.player(it).hp + 1);
                (each(game.living_where(|it| it.is_wounded()), &healed), 7.0)
            }
            Kind::Harvest => (0.2 + each(game.living, &|it| self.regard(it)), 12.0),
            // A gamble for one who is well behind.
            Kind::Lightning => (
                each(game.living, &|it| -self.regard(it) * f32::from(game.player(it).hp)) * 0.1
                    - 0.1,
                0.0,
            ),
            _ => return self.equip(kind),
        };
        let net = gain - self.price(chosen.cards());
        if net > 0.0 { net + order } else { net.max(TREASON) }
    }

    fn equip(&self, kind: Kind) -> f32 {
        let game = self.game;
        let slashes = self.holding(self.me, Kind::Slash).0 as f32;
        let in_use = |kind: Kind| match kind {
            Kind::Crossbow => {
                0.6 + 0.7 * (slashes + f32::from(game.turn.slashes_used)).min(slashes * 2.0)
            }
            Kind::QinggangSword if self.armoured_enemy() => 3.0,
            _ => worth::of_kind(kind),
        };
        let worn = game.player(self.me).equipment.in_category(kind.category()).first();
        let gain = in_use(kind) - worn.map_or(0.0, |card| in_use(card.kind()) + 0.15);
        if gain > 0.0 { gain + 11.0 } else { gain }
    }

    fn armoured_enemy(&self) -> bool {
        let armoured =
            self.game.living_where(|it| !it.equipment.in_category(Category::Armour).is_empty());
        armoured.iter().any(|seat| self.regard(seat) < 0.0)
    }

    /// Either the target answers with a card, or takes a point of damage.
    pub fn demand(&self, target: Seat, wanted: Kind) -> f32 {
        let answers = self.chance_of_more(target, wanted, 0);
        (1.0 - answers) * self.damage_to(target)
            - answers * self.regard(target) * worth::of_kind(wanted)
    }

    pub fn slash(&self, target: Seat, cards: Cards) -> f32 {
        let wears =
            |seat, kind: Kind| !(self.game.player(seat).equipment & kind.cards()).is_empty();
        let black = Played::new(Kind::Slash, self.me, cards).is_coloured(BLACK);
        let gets_through = match () {
            _ if wears(self.me, Kind::QinggangSword) => 1.0,
            _ if wears(target, Kind::MingguangArmour) => 0.0,
            _ if wears(target, Kind::RenwangShield) && black => 0.0,
            _ if wears(target, Kind::EightTrigrams) => 0.55,
            _ => 1.0,
        };
        // Holding back is how sides stay hidden for ever, so a fair suspicion is enough.
        gets_through * 1.6 * self.demand(target, Kind::Dodge)
    }

    fn duel(&self, target: Seat, spent: Cards) -> f32 {
        let slashes = ((self.game.hand(self.me) - spent) & Kind::Slash.cards()).len();
        let loses = self.chance_of_more(target, Kind::Slash, slashes);
        (1.0 - loses) * self.damage_to(target) + loses * self.damage_to(self.me)
    }

    /// What it is worth to me that `owner` loses this card, or an unseen one from the hand.
    fn loss(&self, owner: Seat, card: Option<Card>) -> f32 {
        let player = self.game.player(owner);
        let delayed = player.judgement.iter().find(|it| Some(it.0) == card).map(|it| it.1);
        -self.regard(owner)
            * match (delayed, card) {
                (Some(Kind::Indulgence), _) => -2.8,
                (Some(_), _) => -0.3,
                (None, Some(card)) => worth::of_kind(card.kind()),
                (None, None) => BLIND_CARD + if player.hand.len() == 1 { 0.3 } else { 0.0 },
            }
    }

    /// The most that taking one card from `owner` is worth.
    fn plunder(&self, owner: Seat) -> f32 {
        let player = self.game.player(owner);
        let face_up = (player.equipment | player.judgement_cards()).iter().map(Some);
        let cards = face_up.chain((!player.hand.is_empty()).then_some(None));
        let most = cards.map(|card| self.loss(owner, card)).fold(TREASON, f32::max);
        if self.liege().contains(owner) && !player.awaits(Kind::Indulgence) {
            2.0 * TREASON
        } else {
            most
        }
    }

    pub fn pick(&self, card: Option<Card>) -> f32 {
        let Question::Pick { from, keep, .. } = self.question else { return 0.0 };
        let kept = card.map_or(BLIND_CARD, |card| self.worth_of(card, self.game.hand(self.me)));
        from.map_or(0.0, |owner| self.loss(owner, card)) + if keep { 0.6 * kept } else { 0.0 }
    }
}
