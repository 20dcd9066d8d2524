//! Sanguosha's bots, and how its moves are judged. Merit is counted in cards: an ordinary one is
//! worth 1, and a point of HP about 2.

mod answers;
mod mind;
mod plays;
mod secrets;
mod sides;
mod skills;
mod worth;

use fupan_engine::simulation::{self, Heuristics, Search};
use fupan_engine::{Appraisal, Chance, Chances, Draw, Known, Level, Offer, Seat, Strategy};
use serde_json::{Value, json};

use self::mind::Mind;
use super::Sanguosha;
use super::cards::{Faces, Kind};
use super::wire::{Move, PASS, Question};

const HARD_WORK: u64 = 16_000;
const HARD_MOVES: usize = 7;

impl Strategy for Sanguosha {
    const ANALYSIS_WORK: u64 = 14_000_000;

    fn choose(known: &Known<Self>, level: Level, luck: &mut Chance) -> Move {
        simulation::choose(known, level, luck)
    }

    fn chances(&self, work: u64, luck: &mut Chance) -> Chances {
        simulation::chances(self, work, luck)
    }

    fn appraise(
        known: &Known<Self>,
        played: &Move,
        work: u64,
        luck: &mut Chance,
    ) -> Appraisal<Move> {
        simulation::appraise(known, played, work, luck)
    }

    fn redacted(&self, seat: Seat) -> Self {
        secrets::redact(self, seat)
    }

    fn worlds(&self, seat: Seat) -> impl Fn(&mut Draw) -> Self {
        move |draw| secrets::imagine(self, seat, draw)
    }

    fn lesson(known: &Known<Self>, played: &Move, best: &Move) -> Option<&'static str> {
        let game = known.state();
        let peach = |chosen: &Move| !(chosen.cards() & Kind::Peach.cards()).is_empty();
        match (game.asked(), played, best) {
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

impl Heuristics for Sanguosha {
    /// It uses the cards in its hand as they come, and chooses at random what to take or let go.
    fn easy(&self, seat: Seat, offers: &[Offer<Move>], draw: &mut Draw) -> Move {
        match self.asked() {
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
        if !matches!(game.asked(), Question::Play | Question::Discard { .. }) {
            return game.normal(seat, known.offers(), &mut luck.draw("bot"));
        }
        let turns = Some(game.living.len().max(5) as u32 + 1);
        simulation::search(known, &Search { work: HARD_WORK, moves: HARD_MOVES, turns }, luck)
    }

    fn turn(&self) -> Option<Seat> {
        Some(self.turn.seat)
    }

    fn estimate(&self) -> Chances {
        worth::chances(self)
    }
}
