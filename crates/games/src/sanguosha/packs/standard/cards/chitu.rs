//! Red Hare (赤兔).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(&[NEARER_TO_OTHERS], Advice::passive(1.0), TEXTS);

const TEXTS: &str = r#"{
    "name.chitu": ["Red Hare", "赤兔"],
    "help.chitu": ["Offensive horse. Take 1 off the distance from you to others.", "进攻坐骑。你到别人的距离减 1。"]
}"#;

#[cfg(test)]
scripts! {
    chitu: "A holds slash chitu -- refused A uses slash on C; A uses chitu; A uses slash on C",
}
