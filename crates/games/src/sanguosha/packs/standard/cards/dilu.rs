//! Dilu (的卢).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry =
    CardEntry::equipment(&[FURTHER_FROM_OTHERS], Advice::passive(1.8), TEXTS);

const TEXTS: &str = r#"{
    "name.dilu": ["Dilu", "的卢"],
    "help.dilu": ["Defensive horse. Add 1 to the distance from others to you.", "防御坐骑。别人到你的距离加 1。"]
}"#;

#[cfg(test)]
scripts! {
    dilu: "A holds slash; B holds slash wears dilu -- refused A uses slash on B; A passes; B uses slash on A",
}
