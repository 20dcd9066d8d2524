//! A contest: two players each pick a hand card in secret, and the higher rank wins.

use fupan_engine::{Seat, Seats};

use crate::sanguosha::machine::{Ask, Dealer, Frame, Game, Next, Run, Zone};
use crate::sanguosha::terms::{Ability, Card, Cards};
use crate::sanguosha::wire::{Happening, Move, Offers, Question, Witnesses, showing};

/// It leaves its result in `returned.won` and `returned.contest_cards`.
#[derive(Clone, Copy)]
pub struct Contest {
    pub skill: Ability,
    pub challenger: Seat,
    pub opponent: Seat,
    leaves_its_cards: bool,
}

impl Contest {
    pub fn new(run: &Run, challenger: Seat, opponent: Seat) -> Self {
        Self { skill: run.skill, challenger, opponent, leaves_its_cards: false }
    }

    /// The cards stay on the table, for the skill to take or clear away.
    pub fn leaving_its_cards(self) -> Self {
        Self { leaves_its_cards: true, ..self }
    }

    fn players(&self) -> Seats {
        Seats::of(self.challenger) | Seats::of(self.opponent)
    }

    fn undecided(&self, game: &Game) -> Seats {
        self.players().filter(|seat| game.player(seat).contest_pick.is_none())
    }

    fn reveal(self, game: &mut Dealer, own: Card, other: Card) {
        let (card, opponent_card) = (own.face(), other.face());
        let won = card.rank > opponent_card.rank;
        let Self { challenger: seat, opponent, .. } = self;
        game.note(Happening::Contested { seat, card, opponent, opponent_card, won });
        let cards = Cards::of(own) | Cards::of(other);
        game.move_cards(cards, Zone::Table, Witnesses::Everybody);
        game.later(move |game| {
            if !self.leaves_its_cards {
                game.clear_away(cards);
            }
            (game.returned.won, game.returned.contest_cards) = (Some(won), cards);
        });
    }
}

impl Frame for Contest {
    fn advance(&mut self, game: &mut Dealer) -> Next {
        let is_possible = (self.players() - game.with_a_hand()).is_empty();
        if is_possible && !self.undecided(game).is_empty() {
            return Next::Ask(self.undecided(game));
        }
        let picks =
            [self.challenger, self.opponent].map(|it| game.player_mut(it).contest_pick.take());
        match picks {
            [Some(own), Some(other)] if is_possible => self.reveal(game, own, other),
            _ => (game.returned.won, game.returned.contest_cards) = (None, Cards::EMPTY),
        }
        Next::Done
    }

    fn asking(&self) -> Option<&dyn Ask> {
        Some(self)
    }

    fn answer(&mut self, game: &mut Dealer, seat: Seat, chosen: Move) -> Next {
        let pick = chosen.cards().first();
        game.player_mut(seat).contest_pick = pick;
        let picked = Happening::ContestPicked { seat, card: pick.map(Card::face) };
        game.confide(Witnesses::just(seat), picked);
        let undecided = self.undecided(game);
        if undecided.is_empty() { Next::Again } else { Next::Ask(undecided) }
    }
}

impl Ask for Contest {
    fn question(&self, _: &Game, _: Seat) -> Question {
        Question::Contest {
            skill: self.skill,
            challenger: self.challenger,
            opponent: self.opponent,
        }
    }

    fn offers(&self, game: &Game, seat: Seat, offers: &mut Offers) {
        showing(game.hand(seat)).add_to(offers);
    }
}
