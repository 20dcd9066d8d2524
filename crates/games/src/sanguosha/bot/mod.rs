//! Sanguosha's bots, and how its moves are judged. What they think with is in `mind`.

mod estimate;
mod extended_estimate;
mod reasons;
mod secrets;
mod worth;

use fupan_engine::simulation::{self, Heuristics, Search};
use fupan_engine::{Appraisal, Chance, Chances, Draw, Known, Level, Offer, Reason, Seat, Strategy};
use serde_json::{Value, json};

pub use self::estimate::courses;
use super::mind::Mind;
use super::packs::handbook;
use super::ruleset::Sanguosha;
use super::terms::Faces;
use super::wire::{Move, PASS, Question};

const HARD: Search = Search { work: 48_000, moves: 8, turns: 2 };
/// A simulated move takes about three times as long with the packs, and a bot should not.
const HARD_WITH_PACKS: Search = Search { work: 15_000, moves: 6, turns: 2 };

/// Which general suits a player is not for an analysis to say.
fn is_a_matter_of_taste(chosen: &Move) -> bool {
    matches!(chosen, Move::ChooseGeneral { .. } | Move::Assign { .. })
}

impl Strategy for Sanguosha {
    const ANALYSIS_WORK: u64 = 1_400_000;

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
        if is_a_matter_of_taste(played) {
            return simulation::accept(known, played, work, luck);
        }
        simulation::appraise(known, played, work, luck)
    }

    fn redacted(&self, seat: Seat) -> Self {
        Self(secrets::redact(&self.0, seat))
    }

    fn worlds(&self, seat: Seat) -> impl Fn(&mut Draw) -> Self {
        move |draw| Self(secrets::imagine(&self.0, seat, draw))
    }

    fn reason(known: &Known<Self>, played: &Move, best: &Move) -> Option<Reason> {
        reasons::reason(known, played, best)
    }

    fn illustrated(known: &Known<Self>, chosen: &Move) -> Value {
        let game = &known.state().0;
        let question = game.question(known.seat());
        let mut fields = json!(chosen);
        fields["faces"] = json!(Faces(chosen.cards()));
        if matches!(chosen, Move::Use { kind, .. } if kind.category().is_equipment()) {
            fields["type"] = "equip".into();
        }
        if matches!((chosen, question), (Move::Pass { .. }, Question::Play)) {
            fields["type"] = "end_turn".into();
        }
        // The cards are dealt as the generals are shown, and one cannot be told from the other.
        if is_a_matter_of_taste(chosen) {
            fields["luck"] = false.into();
        }
        if let (Move::PickFromHand {}, Question::Pick { from: Some(owner), .. }) =
            (chosen, question)
        {
            fields["luck"] = (game.hand(owner).len() > 1).then_some("blind_pick").into();
        }
        fields
    }
}

impl Heuristics for Sanguosha {
    /// It uses the cards in its hand as they come, and chooses at random what to take or let go.
    fn easy(&self, seat: Seat, offers: &[Offer<Move>], draw: &mut Draw) -> Move {
        match self.0.question(seat) {
            Question::ChooseGeneral
            | Question::Draft { .. }
            | Question::Assign { .. }
            | Question::NextPlayer
            | Question::Contest { .. }
            | Question::Discard { .. }
            | Question::Pick { .. } => offers[draw.below(offers.len())].random(draw),
            Question::Negate { .. } => PASS,
            _ => {
                let mut fair = Vec::new();
                Mind::forgetful(&self.0, handbook(), seat).rate(
                    offers,
                    draw,
                    &mut |chosen, merit| {
                        fair.extend((merit > 0.0).then_some(chosen));
                    },
                );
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
        Mind::new(&self.0, handbook(), seat).rate(offers, draw, rated);
    }

    /// It searches only in its own Play and Discard phases, and to pick a card. Elsewhere the time
    /// that a search takes would show that it held an answer.
    fn hard(known: &Known<Self>, luck: &mut Chance) -> Move {
        let (game, seat) = (known.state(), known.seat());
        if !matches!(
            game.0.question(seat),
            Question::Play | Question::Discard { .. } | Question::Pick { .. }
        ) {
            return game.normal(seat, known.offers(), &mut luck.draw("bot"));
        }
        simulation::search(known, if game.0.is_extended { &HARD_WITH_PACKS } else { &HARD }, luck)
    }

    fn turn(&self) -> u32 {
        self.0.turns_begun
    }

    fn estimate(&self) -> Chances {
        estimate::chances(self)
    }

    fn material(&self, seat: Seat) -> f64 {
        worth::lead(&self.0, seat)
    }
}
