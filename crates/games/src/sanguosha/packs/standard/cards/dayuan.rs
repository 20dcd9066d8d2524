//! Dayuan (大宛).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(&[NEARER_TO_OTHERS], Advice::passive(1.0), TEXTS);

const TEXTS: &str = r#"{
    "name.dayuan": ["Dayuan", "大宛"],
    "help.dayuan": ["Offensive horse. Take 1 off the distance from you to others.", "进攻坐骑。你到别人的距离减 1。"]
}"#;

#[cfg(test)]
scripts! {
    dayuan: "A holds snatch wears dayuan; C holds peach -- A uses snatch on C",
}
