//! The draw pile: shuffling it, looking at it and rearranging it.

use fupan_engine::{MoveContext, Outcome, Seat, Seats, Viewer};

use super::game::{Dealer, Game, Run};
use crate::sanguosha::terms::{Card, Cards, Faces};
use crate::sanguosha::wire::{Fact, Happening, Witnesses};

impl Game {
    /// Shuffles the cards of the draw pile that nobody has seen, among their own places.
    pub fn shuffle_unseen(&mut self, context: &mut MoveContext<Fact>) {
        let seen = self.known_to(Viewer::All);
        let mut unseen = (self.draw_pile.iter().copied().collect::<Cards>() - seen).to_vec();
        context.draw("fork").shuffle(&mut unseen);
        let places = self.draw_pile.iter_mut().rev().filter(|card| !seen.contains(**card));
        places.zip(unseen).for_each(|(place, card)| *place = card);
    }

    pub fn is_the_pile_held(&self) -> bool {
        self.frames::<Run>().any(|run| run.holds_the_pile)
    }
}

impl Dealer<'_, '_> {
    /// Shuffles the discard pile, and puts it underneath.
    pub(super) fn reshuffle(&mut self) {
        let returning = std::mem::take(&mut self.discard_pile);
        if !returning.is_empty() {
            self.refresh_pile();
            let mut cards = returning.to_vec();
            self.chance("deck").shuffle(&mut cards);
            // The first of a shuffled list is uppermost, and the pile keeps its top at the end.
            self.draw_pile.splice(..0, cards.into_iter().rev());
            self.show(Cards::EMPTY, Witnesses::Only(Seats::EMPTY), returning);
            let in_play = self.is_extended.then_some(Faces(self.table));
            self.note(Happening::Reshuffled { count: returning.len(), in_play });
        }
    }

    /// The top cards of the draw pile, which stay there. If even a reshuffle leaves too few, there
    /// are none, and the game is drawn.
    pub fn need(&mut self, count: usize) -> Cards {
        if self.draw_pile.len() < count {
            self.reshuffle();
        }
        if self.draw_pile.len() < count {
            self.outcome.get_or_insert(Outcome::drawn("deck_exhausted"));
            return Cards::EMPTY;
        }
        if count > 0 {
            self.refresh_pile();
        }
        self.top_cards(count).collect()
    }

    /// To be called before the draw pile's order can matter. In a signed game, that is when the
    /// players' latest links shuffle it.
    fn refresh_pile(&mut self) {
        if self.lent.must_reshuffle_to_draw() {
            self.game.shuffle_unseen(self.lent);
        }
    }

    /// Shows the owner of `run` the top `run.count` cards, which they are about to rearrange or
    /// hand out.
    pub fn peek(&mut self, run: &mut Run) {
        let (seat, count) = (run.owner, run.count);
        let cards = self.need(count);
        if !cards.is_empty() {
            run.holds_the_pile = true;
            self.show(cards, Witnesses::just(seat), cards);
            let peeked = Happening::Peeked { seat, count, cards: Some(Faces(cards)) };
            self.confide(Witnesses::just(seat), peeked);
        }
    }

    /// Moves cards that `seat` has peeked at to the top of the draw pile, or else to its bottom.
    /// They are listed uppermost first.
    pub fn rearrange_pile(&mut self, seat: Seat, cards: &[Card], on_top: bool) {
        self.draw_pile.retain(|card| !cards.contains(card));
        let place = if on_top { self.draw_pile.len() } else { 0 };
        self.draw_pile.splice(place..place, cards.iter().rev().copied());
        let faces = Some(cards.iter().map(|card| card.face()).collect());
        self.confide(
            Witnesses::just(seat),
            Happening::Arranged { seat, on_top, count: cards.len(), cards: faces },
        );
    }

    /// Moves cards to the bottom of the draw pile, in no order of anybody's choosing.
    pub fn sink(&mut self, cards: Cards) {
        self.draw_pile.sort_by_key(|&card| !cards.contains(card));
    }
}
