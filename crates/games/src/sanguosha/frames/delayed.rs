//! One delayed trick, in its holder's Judgement phase.

use fupan_engine::{Seat, Seats};

use super::{Damage, Judgement, Next, Resolve, Window};
use crate::sanguosha::cards::{Card, Cards, Face, Faces, Kind, Played, Suit};
use crate::sanguosha::dealer::{Dealer, Witnesses, Zone};
use crate::sanguosha::state::Phase;
use crate::sanguosha::wire::Happening;

const LIGHTNING_DAMAGE: i8 = 3;

#[derive(Clone)]
pub struct Delayed {
    holder: Seat,
    card: Played,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Waiting,
    WindowClosed,
    Judged,
    Spent,
}

impl Delayed {
    pub fn new(holder: Seat, card: Card, kind: Kind) -> Self {
        Self {
            holder,
            card: Played { kind, user: None, cards: Faces(Cards::of(card)) },
            stage: Stage::Waiting,
        }
    }

    /// `result` is the judgement, or `None` if the trick was negated.
    fn take_effect(&self, game: &mut Dealer, result: Option<Face>) -> Stage {
        match (self.card.kind, result) {
            (Kind::Lightning, Some(Face { suit: Suit::Spade, rank: 2..=9, .. })) => {
                game.then(Damage::new(None, self.holder, Some(self.card)).of(LIGHTNING_DAMAGE));
            }
            (Kind::Lightning, _) => {
                let free = game.living_where(|player| !player.awaits(Kind::Lightning));
                let to = game
                    .in_order_from(self.holder.next(game.players.len()), free)
                    .next()
                    .unwrap_or(self.holder);
                game.note(Happening::PassedOn { card: self.card, to });
                game.move_cards(
                    self.card.cards.0,
                    Zone::Judgement(to, Kind::Lightning),
                    Witnesses::Everybody,
                );
            }
            (_, Some(Face { suit: Suit::Heart, .. }) | None) => {}
            (_, Some(_)) => game.turn.skipped.insert(Phase::Play),
        }
        Stage::Spent
    }
}

impl Resolve for Delayed {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let (cards, alive) = (self.card.cards.0, game.is_alive(self.holder));
        self.stage = match self.stage {
            Stage::Waiting if (game.player(self.holder).judgement_cards() & cards).is_empty() => {
                return Next::Done;
            }
            Stage::Waiting => {
                game.move_cards(cards, Zone::Table, Witnesses::Everybody);
                game.then(Window::new(self.card, self.holder, Seats::EMPTY, false));
                Stage::WindowClosed
            }
            Stage::WindowClosed if alive && game.returned.negated => self.take_effect(game, None),
            Stage::WindowClosed if alive => {
                game.then(Judgement::new(self.holder, self.card.kind.key()));
                Stage::Judged
            }
            Stage::Judged if alive => self.take_effect(game, Some(game.returned.judged.face())),
            Stage::WindowClosed | Stage::Judged | Stage::Spent => {
                game.clear_away(cards);
                return Next::Done;
            }
        };
        Next::Again
    }
}
