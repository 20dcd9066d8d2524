//! Zixing (紫骍).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(&[NEARER_TO_OTHERS], Advice::passive(1.0), TEXTS);

const TEXTS: &str = r#"{
    "name.zixing": ["Zixing", "紫骍"],
    "help.zixing": ["Offensive horse. Take 1 off the distance from you to others.", "进攻坐骑。你到别人的距离减 1。"]
}"#;

#[cfg(test)]
scripts! {
    zixing: "A holds zixing slash wears chitu; C wears dilu -- A uses zixing; A wears zixing; discards chitu; refused A uses slash on C",
}
