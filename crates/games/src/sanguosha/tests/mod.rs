mod bots;
mod cards;
pub mod mutants;
mod opening;
mod rulings;
mod script;
mod secrets;
mod skills;

use fupan_engine::{Draw, Seat};
use fupan_record::suite::Suite;
use serde_json::json;

use super::Sanguosha;
use super::cards::{CardFilters, Category, Kind};
use super::wire::{Move, PASS, Question};
use crate::tests::{PlainMoves, Testable};

impl Testable for Sanguosha {
    fn suite() -> Suite<Self> {
        // Generals whose skills move hidden cards, with a deck small enough to be reshuffled often.
        let generals =
            ["zhuge_liang", "guo_jia", "liu_bei", "zhang_liao"].map(|it| json!({ "general": it }));
        let secretive =
            json!({"cards": ["slash", "snatch", "harvest", "duel"], "setup": {"seats": generals}});
        Suite::new().case(2, json!({"mode": "identity"})).case(4, secretive).games(4)
    }

    /// Not dodging a Slash that will kill.
    fn plain_moves(&self, seat: Seat, _: &mut Draw) -> PlainMoves<Move> {
        let Question::Respond { wanted: Kind::Dodge, card: Some(card), .. } = self.asked() else {
            return [None, None];
        };
        let holds = |kind: Kind| (self.hand(seat) & kind.cards()).first();
        let right = holds(Kind::Dodge).map(|card| Move::Play {
            kind: Kind::Dodge,
            skill: None,
            cards: vec![card],
        });
        let lethal =
            card.kind == Kind::Slash && self.player(seat).hp == 1 && holds(Kind::Peach).is_none();
        let armoured = !self.player(seat).equipment.in_category(Category::Armour).is_empty();
        if lethal && !armoured && right.is_some() { [Some(PASS), right] } else { [None, None] }
    }
}
