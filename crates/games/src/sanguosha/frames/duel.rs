//! A Duel: Slashes in turn, until one side has none to give.

use fupan_engine::Seat;

use super::{Damage, Demand, Next, Purpose, Resolve};
use crate::sanguosha::cards::{Kind, Played};
use crate::sanguosha::dealer::Dealer;
use crate::sanguosha::skill::Query;

#[derive(Clone)]
pub struct Duel {
    card: Played,
    /// Who was last asked for a Slash. At first the user, whose Duel stands for one.
    asked: Seat,
    opponent: Seat,
    begun: bool,
}

impl Duel {
    pub fn new(card: Played, user: Seat, target: Seat) -> Self {
        Self { card, asked: user, opponent: target, begun: false }
    }
}

impl Resolve for Duel {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if self.begun && game.returned.given.is_none() {
            game.then(Damage::new(Some(self.opponent), self.asked, Some(self.card)));
            return Next::Done;
        }
        (self.asked, self.opponent, self.begun) = (self.opponent, self.asked, true);
        let needed = game.query_aloud(self.opponent, Query::SlashesToDuel);
        game.then(
            Demand::new(self.asked, Kind::Slash, Purpose::Play, Some(self.card))
                .times(needed as u8),
        );
        Next::Again
    }
}
