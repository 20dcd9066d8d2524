//! What follows the revealing of generals: the skills that act on entering, and then the first hands.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Dealer, Frame, Next};
use crate::sanguosha::terms::{Mode, Occasion, Timing};

const USUAL: usize = 4;
const LARGE: usize = 5;

/// How many cards a player with this maximum HP is dealt.
pub fn first_hand(mode: Mode, seat: Seat, max_hp: i8) -> usize {
    match (mode, seat) {
        (Mode::TwoVsTwo, Seat(3)) | (Mode::ThreeVsThree, Seat(4)) => LARGE,
        (Mode::OneVsOne, _) => LARGE.min(max_hp as usize),
        (Mode::Simple | Mode::Identity | Mode::TwoVsTwo | Mode::ThreeVsThree, _) => USUAL,
    }
}

#[derive(Clone)]
pub struct FirstHands {
    entering: Seats,
    to_deal: Seats,
    /// How many arranged cards lie on top of the pile. Hands are dealt from beneath them.
    arranged_cards: usize,
}

impl FirstHands {
    pub fn new(entering: Seats, to_deal: Seats, arranged_cards: usize) -> Self {
        Self { entering, to_deal, arranged_cards }
    }
}

impl Frame for FirstHands {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !self.entering.is_empty() {
            for seat in game.in_action_order(std::mem::take(&mut self.entering)) {
                game.fire(Timing::Entered, Occasion::about(seat));
            }
            return Next::Again;
        }
        for seat in game.in_action_order(self.to_deal) {
            let depth = self.arranged_cards + first_hand(game.mode, seat, game.player(seat).max_hp);
            if !game.need(depth).is_empty() {
                let hand = game.top_cards(depth).skip(self.arranged_cards).collect();
                game.deal(seat, hand);
            }
        }
        Next::Done
    }
}
