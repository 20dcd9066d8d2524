//! Fire Slash (火杀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: AS_A_SLASH,
    resolution: Resolution::Frame(|game, using| Slash::start(game, using, Nature::Fire)),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.2, Intent::Harm, RATE_A_SLASH),
    kept: 45,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.fire_slash": ["Fire Slash", "火杀"],
    "help.fire_slash": ["A Slash whose damage is fire, and so spreads through chains. It counts as a Slash in every other way.", "造成火焰伤害的杀，伤害会沿连环传导；其他方面都算作杀。"]
}"#;
