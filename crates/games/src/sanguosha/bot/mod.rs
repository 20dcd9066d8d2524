//! Sanguosha's bots, and how its moves are judged. Merit is counted in cards: an ordinary one is
//! worth 1, and a point of HP about 2.

mod answers;
mod mind;
mod plays;
mod secrets;
mod sides;
mod skills;
mod worth;

use serde_json::{Value, json};

use self::mind::Mind;
use super::Sanguosha;
use super::cards::{Faces, Kind};
use super::wire::{Move, PASS, Question};
use fupan_engine::simulation::{self, Search};
use fupan_engine::{Chance, Chances, Draw, Known, Offer, Rules, Seat, Strategy};

const HARD_WORK: u64 = 16_000;
const HARD_MOVES: usize = 7;

impl Strategy for Sanguosha {
    const ANALYSIS_WORK: u64 = 14_000_000;

    fn redacted(&self, seat: Seat) -> Self {
        secrets::redact(self, seat)
    }

    fn worlds(&self, seat: Seat) -> impl Fn(&mut Draw) -> Self {
        move |draw| secrets::imagine(self, seat, draw)
    }

    /// It uses the cards in its hand as they come, and chooses at random what to take or let go.
    fn easy(&self, seat: Seat, offers: &[Offer<Move>], draw: &mut Draw) -> Move {
        match self.question(seat) {
            Question::ChooseGeneral | Question::Discard { .. } | Question::Pick { .. } => {
                offers[draw.below(offers.len())].random(draw)
            }
            Question::Negate { .. } => PASS,
            _ => {
                let mut fair = Vec::new();
                Mind::forgetful(self, seat).rate(offers, draw, &mut |chosen, merit| {
                    fair.extend((merit > 0.0).then_some(chosen));
                });
                match fair.len() {
                    0 => offers[0].least(),
                    count => fair.swap_remove(draw.below(count)),
                }
            }
        }
    }

    fn rate(
        &self,
        seat: Seat,
        offers: &[Offer<Move>],
        draw: &mut Draw,
        rated: &mut impl FnMut(Move, f32),
    ) {
        Mind::new(self, seat).rate(offers, draw, rated);
    }

    /// It searches only in its own Play and Discard phases. Elsewhere the time that a search takes
    /// would show that it held the card.
    fn hard(known: &Known<Self>, luck: &mut Chance) -> Move {
        let (game, seat) = (known.state(), known.seat());
        if !matches!(game.question(seat), Question::Play | Question::Discard { .. }) {
            return game.normal(seat, known.offers(), &mut luck.draw("bot"));
        }
        let turns = Some(game.living.len().max(5) as u32 + 1);
        simulation::search(known, &Search { work: HARD_WORK, moves: HARD_MOVES, turns }, luck)
    }

    fn turn(&self) -> Option<Seat> {
        Some(self.turn.seat)
    }

    fn guess(&self) -> Chances {
        worth::chances(self)
    }

    fn lesson(known: &Known<Self>, played: &Move, best: &Move) -> Option<&'static str> {
        let (game, seat) = (known.state(), known.seat());
        let peach = |chosen: &Move| !(chosen.cards() & Kind::Peach.cards()).is_empty();
        match (game.question(seat), played, best) {
            (Question::Respond { ally: None, victim: None, .. }, &PASS, _) => Some("lesson.answer"),
            (Question::Rescue { .. }, &PASS, _) => Some("lesson.rescue"),
            (Question::Play, &PASS, _) => Some("lesson.use_your_cards"),
            (Question::Discard { .. }, ..) if peach(played) && !peach(best) => {
                Some("lesson.keep_the_peach")
            }
            _ => None,
        }
    }

    fn illustrated(chosen: &Move) -> Value {
        let mut fields = json!(chosen);
        fields["faces"] = json!(Faces(chosen.cards()));
        fields
    }
}
