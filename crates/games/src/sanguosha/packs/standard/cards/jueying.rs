//! Jueying (绝影).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry =
    CardEntry::equipment(&[FURTHER_FROM_OTHERS], Advice::passive(1.8), TEXTS);

const TEXTS: &str = r#"{
    "name.jueying": ["Jueying", "绝影"],
    "help.jueying": ["Defensive horse. Add 1 to the distance from others to you.", "防御坐骑。别人到你的距离加 1。"]
}"#;

#[cfg(test)]
scripts! {
    jueying: "A holds snatch; B wears jueying -- refused A uses snatch on B",
}
