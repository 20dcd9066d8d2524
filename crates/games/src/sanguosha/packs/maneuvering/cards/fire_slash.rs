//! Fire Slash (火杀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: AS_A_SLASH,
    resolution: Resolution::Frame(|game, using| Slash::start(game, using, Nature::Fire)),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.2, Intent::Harm, RATE_A_SLASH).hinting(&[Hint::Elemental]),
    kept: 45,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.fire_slash": ["Fire Slash", "火杀"],
    "help.fire_slash": ["A Slash whose damage is fire, and so spreads through chains. It counts as a Slash in every other way.", "造成火焰伤害的杀，伤害会沿连环传导；其他方面都算作杀。"]
}"#;

#[cfg(test)]
scripts! {
    fire_slash: "
        packs; A holds fire_slash slash; B is chained; C is chained --
        A uses fire_slash on B; B passes; B hp 3; C hp 3; refused A uses slash on B",
    fire_slash_answers_a_duel: "
        packs; A holds duel; B holds fire_slash --
        A uses duel on B; all pass; B plays fire_slash; A passes; A hp 3",
    fire_slash_is_plain_once_converted: "
        packs; A is guan_yu holds fire_slash; B wears vine_armour --
        A uses fire_slash as slash by wusheng on B; asked play to A; B hp 4",
    fire_slash_keeps_its_nature_through_jijiang: "
        packs; A is liu_bei; B wears vine_armour; C is zhang_fei holds fire_slash --
        A invokes jijiang on B; C plays fire_slash; B passes; B hp 2",
}
