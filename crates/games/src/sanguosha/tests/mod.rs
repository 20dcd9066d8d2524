mod bots;
mod cards;
pub mod mutants;
mod opening;
mod plants;
mod reasons;
mod rulings;
mod script;
mod secrets;
mod skills;

use fupan_record::suite::Suite;
use serde_json::json;

use super::Sanguosha;
use crate::tests::{Plant, Testable};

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
    fn plants() -> Vec<Plant<Self>> {
        plants::all()
    }
}
