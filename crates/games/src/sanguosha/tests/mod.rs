mod bots;
mod layout;
mod long_run;
pub mod mutants;
mod opening;
mod options;
mod pack_rulings;
mod plants;
mod reasons;
mod rulings;
pub mod script;
mod secrets;
mod turns;
mod twins;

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
        Suite::new()
            .case(2, json!({"mode": "identity"}))
            .case(4, secretive)
            .case(2, json!({"packs": ["maneuvering"]}))
            .case(5, json!({"packs": ["maneuvering", "wind", "fire", "forest", "mountain"]}))
            .case(4, json!({"mode": "2v2"}))
            .case(6, json!({"mode": "3v3"}))
            .case(2, json!({"mode": "1v1"}))
            .games(4)
    }

    /// Not dodging a Slash that will kill.
    fn plants() -> Vec<Plant<Self>> {
        plants::all()
    }
}
