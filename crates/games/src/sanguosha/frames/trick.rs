//! A trick, or a Peach, taking effect on each of its targets in turn.

use fupan_engine::{Seat, Seats};

use super::{Damage, Demand, Duel, Fate, Next, Pick, Purpose, Resolve, Window};
use crate::sanguosha::cards::{CardFilters, Cards, Category, Faces, Kind};
use crate::sanguosha::dealer::{Dealer, Witnesses, Zone};
use crate::sanguosha::skill::Query;
use crate::sanguosha::using::Use;
use crate::sanguosha::wire::Happening;

#[derive(Clone)]
pub struct Trick {
    pub using: Use,
    /// Those who have passed on negating it for all its remaining targets.
    pub waived: Seats,
    remaining: Seats,
    /// Harvest's cards.
    revealed: Cards,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Begin,
    NextTarget,
    Affect(Seat),
    /// The target has been asked for a card.
    Demanded(Seat),
}

impl Trick {
    pub fn new(using: Use) -> Self {
        Self {
            using,
            waived: Seats::EMPTY,
            remaining: using.targets,
            revealed: Cards::EMPTY,
            stage: Stage::Begin,
        }
    }

    /// The targets that it has not finished with.
    pub fn targets(&self) -> Seats {
        match self.stage {
            Stage::Affect(target) | Stage::Demanded(target) => self.remaining | Seats::of(target),
            Stage::Begin | Stage::NextTarget => self.remaining,
        }
    }

    fn next_target(&mut self, game: &mut Dealer) -> Option<Seat> {
        if self.using.kind == Kind::PeachGarden {
            self.remaining = self.remaining & game.living_where(|player| player.is_wounded());
        }
        let target = game.in_action_order(self.remaining).next()?;
        self.remaining = self.remaining.without(target) & game.living;
        game.returned.negated = false;
        if self.using.negatable {
            game.then(Window::new(
                self.using.played(),
                target,
                self.waived,
                !self.remaining.is_empty(),
            ));
        }
        Some(target)
    }

    fn affect(&self, game: &mut Dealer, target: Seat) -> Stage {
        let (Use { user, kind, victim, .. }, card) = (self.using, self.using.played());
        let demand = |game: &mut Dealer, wanted, purpose| {
            game.then(Demand::new(target, wanted, purpose, Some(card)));
            Stage::Demanded(target)
        };
        match (kind, victim) {
            (Kind::BarbarianInvasion, _) => return demand(game, Kind::Slash, Purpose::Play),
            (Kind::ArrowBarrage, _) => return demand(game, Kind::Dodge, Purpose::Play),
            (Kind::BorrowedSword, Some(victim)) => {
                return demand(game, Kind::Slash, Purpose::UseOn { victim, at_any_range: false });
            }
            (Kind::Dismantle, _) => {
                game.then(Pick::from_all_zones(user, target, Fate::Discard, card))
            }
            (Kind::Snatch, _) => game.then(Pick::from_all_zones(user, target, Fate::Take, card)),
            (Kind::Harvest, _) => game.then(Pick::from_table(target, self.revealed, card)),
            (Kind::Duel, _) => game.then(Duel::new(card, user, target)),
            (Kind::DrawTwo, _) => game.draw(target, 2),
            (Kind::Peach, _) if target != user => {
                let amount = game.query_aloud(target, Query::RescueBy(user));
                game.heal(target, amount as i8);
            }
            (Kind::Peach | Kind::PeachGarden, _) => game.heal(target, 1),
            _ => unreachable!("{kind:?} is not resolved as a trick"),
        }
        Stage::NextTarget
    }

    fn penalise(&self, game: &mut Dealer, target: Seat) {
        let user = self.using.user;
        if self.using.kind == Kind::BorrowedSword {
            game.take_openly(
                user,
                Some(target),
                game.player(target).equipment.in_category(Category::Weapon),
            );
        } else {
            game.then(Damage::new(Some(user), target, Some(self.using.played())));
        }
    }
}

impl Resolve for Trick {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        self.stage = match self.stage {
            Stage::Begin if self.using.kind == Kind::Harvest => {
                self.revealed = game.need(game.living.len());
                game.note(Happening::Revealed { cards: Faces(self.revealed) });
                game.move_cards(self.revealed, Zone::Table, Witnesses::Everybody);
                Stage::NextTarget
            }
            Stage::Begin | Stage::NextTarget => match self.next_target(game) {
                Some(target) => Stage::Affect(target),
                None => {
                    game.clear_away(self.using.cards | self.revealed);
                    return Next::Done;
                }
            },
            Stage::Affect(target) if !game.returned.negated && game.is_alive(target) => {
                self.affect(game, target)
            }
            Stage::Demanded(target) if game.returned.given.is_none() => {
                self.penalise(game, target);
                Stage::NextTarget
            }
            Stage::Affect(_) | Stage::Demanded(_) => Stage::NextTarget,
        };
        Next::Again
    }
}
