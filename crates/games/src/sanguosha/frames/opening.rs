//! Choosing generals, and the first hands.

use fupan_engine::{Offer, Seat, Seats};

use super::{Ask, Next, Resolve, Turns};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::dealer::{Dealer, Witnesses};
use crate::sanguosha::general::{General, Generals};
use crate::sanguosha::roles::Role;
use crate::sanguosha::setup::{FIRST_HAND, max_hp};
use crate::sanguosha::wire::{Happening, Move, Offers, Question};

/// Besides the generals with a Lord's skill.
const OFFERED_TO_THE_LORD: usize = 2;
const OFFERED_TO_OTHERS: usize = 3;

#[derive(Clone)]
pub struct Opening {
    /// Those who have yet to be offered generals.
    pub to_offer: Seats,
    /// Those who have been offered some, and have yet to choose.
    pub choosing: Seats,
    pub to_deal: Seats,
    /// How many arranged cards lie on top of the pile. Hands are dealt from beneath them.
    pub arranged_cards: usize,
}

impl Opening {
    /// The Lord chooses first, and then all the others at once.
    fn offer_generals(&mut self, game: &mut Dealer) {
        let taken: Generals = game.players.iter().filter_map(|player| player.general).collect();
        let (free, lord) = (General::all() - taken, self.to_offer & game.with_role(Role::Lord));
        self.choosing = if lord.is_empty() { self.to_offer & game.living } else { lord };
        self.to_offer = self.to_offer - self.choosing;
        let (certain, each) = match lord.first() {
            Some(_) => (free.filter(General::is_born_to_rule), OFFERED_TO_THE_LORD),
            None => (Generals::EMPTY, OFFERED_TO_OTHERS.min(free.len() / self.choosing.len())),
        };
        let mut shuffled = (free - certain).to_vec();
        game.chance("generals").shuffle(&mut shuffled);
        for (seat, share) in self.choosing.iter().zip(shuffled.chunks(each)) {
            let generals = certain | share.iter().copied().collect();
            game.player_mut(seat).candidates = generals;
            game.confide(
                Witnesses::just(seat, seat),
                Happening::GeneralsOffered { seat, generals: Some(generals) },
            );
        }
    }

    /// Reveals the generals that have been chosen or arranged.
    fn reveal(&self, game: &mut Dealer) {
        let seats = game.players.len();
        for seat in (game.living - self.to_offer).filter(|seat| game.player(seat).max_hp == 0) {
            let player = game.player_mut(seat);
            player.general = player.general.or(std::mem::take(&mut player.candidates).first());
            player.max_hp = max_hp(player.general, player.role, seats);
            player.hp = if player.hp == 0 { player.max_hp } else { player.hp.min(player.max_hp) };
            if let (Some(general), hp, max_hp) = (player.general, player.hp, player.max_hp) {
                game.note(Happening::GeneralRevealed { seat, general, hp, max_hp });
            }
        }
    }
}

impl Resolve for Opening {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        if !(self.choosing & game.living).is_empty() {
            return Next::Ask(self.choosing & game.living);
        }
        self.reveal(game);
        if !(self.to_offer & game.living).is_empty() {
            self.offer_generals(game);
            return Next::Again;
        }
        for seat in game.in_action_order(self.to_deal) {
            game.refresh_pile();
            let hand = game
                .top_cards(self.arranged_cards + FIRST_HAND)
                .skip(self.arranged_cards)
                .collect();
            game.deal(seat, hand);
        }
        game.then(Turns::new());
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        if let Move::ChooseGeneral { general } = chosen {
            game.player_mut(seat).candidates = Generals::of(general);
            game.confide(
                Witnesses::just(seat, seat),
                Happening::GeneralChosen { seat, general: Some(general) },
            );
        }
        self.choosing = self.choosing.without(seat) & game.living;
        if self.choosing.is_empty() { Next::Again } else { Next::Ask(self.choosing) }
    }
}

impl Ask for Opening {
    fn question(&self, _: &Sanguosha) -> Question {
        Question::ChooseGeneral
    }

    fn offers(&self, game: &Sanguosha, seat: Seat, offers: &mut Offers) {
        Offer::new(Move::ChooseGeneral { general: General::default() })
            .one("general", game.player(seat).candidates)
            .add_to(offers);
    }
}
