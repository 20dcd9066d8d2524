//! All that comes before the first turn, in each mode.

mod assignment;
mod choosing;
mod draft;

use fupan_engine::Seats;

use self::assignment::Assignment;
use self::choosing::Choosing;
use self::draft::Draft;
use super::first_hands::FirstHands;
use super::relief::Relief;
use super::rounds::NextPlayer;
use crate::sanguosha::machine::Dealer;
use crate::sanguosha::terms::Mode;

pub struct Opening {
    /// Those whose general is not arranged.
    pub to_choose: Seats,
    pub to_deal: Seats,
    /// How many arranged cards lie on top of the pile.
    pub arranged_cards: usize,
    /// Whether the game is arranged as a position past its first turn.
    pub is_in_mid_game: bool,
}

impl Opening {
    /// Queues its frames.
    pub fn begin(self, game: &mut Dealer) {
        match game.mode {
            Mode::ThreeVsThree if !self.to_choose.is_empty() => {
                let draft = Draft::for_3v3(game);
                game.then(draft);
                game.then(Assignment::new(game.mode.leaders()));
            }
            Mode::OneVsOne if !self.to_choose.is_empty() => {
                let draft = Draft::for_1v1(game);
                game.then(draft);
                game.then(Relief::first(self.to_choose));
            }
            Mode::Simple
            | Mode::Identity
            | Mode::TwoVsTwo
            | Mode::ThreeVsThree
            | Mode::OneVsOne => {
                game.then(Choosing::new(self.to_choose));
            }
        }
        let entering = if self.is_in_mid_game { Seats::EMPTY } else { game.living };
        game.then(FirstHands::new(entering, self.to_deal, self.arranged_cards));
        match game.mode {
            _ if self.is_in_mid_game => {}
            Mode::TwoVsTwo | Mode::OneVsOne => game.turn.cards_to_draw -= 1,
            Mode::ThreeVsThree => game.then(NextPlayer::first()),
            Mode::Simple | Mode::Identity => {}
        }
    }
}
