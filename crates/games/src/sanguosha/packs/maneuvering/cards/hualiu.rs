//! Hualiu (骅骝).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry =
    CardEntry::equipment(&[FURTHER_FROM_OTHERS], Advice::passive(1.8), TEXTS);

const TEXTS: &str = r#"{
    "name.hualiu": ["Hualiu", "骅骝"],
    "help.hualiu": ["Defensive horse. Add 1 to the distance from others to you.", "防御坐骑。别人到你的距离加 1。"]
}"#;

#[cfg(test)]
scripts! {
    hualiu: "packs; A holds slash; B wears hualiu -- refused A uses slash on B; A uses slash on D",
}
