//! Thunder Slash (雷杀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: AS_A_SLASH,
    resolution: Resolution::Frame(|game, using| Slash::start(game, using, Nature::Thunder)),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.15, Intent::Harm, RATE_A_SLASH).hinting(&[Hint::Elemental]),
    kept: 45,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.thunder_slash": ["Thunder Slash", "雷杀"],
    "help.thunder_slash": ["A Slash whose damage is thunder, and so spreads through chains. It counts as a Slash in every other way.", "造成雷电伤害的杀，伤害会沿连环传导；其他方面都算作杀。"]
}"#;

#[cfg(test)]
scripts! {
    thunder_slash: "
        packs; A holds thunder_slash; B is chained wears vine_armour; D is chained --
        A uses thunder_slash on B; B passes; B hp 3; D hp 3",
    thunder_slash_is_black: "
        packs; A holds thunder_slash; B wears renwang_shield --
        A uses thunder_slash on B; asked play to A; B hp 4",
}
