//! Dodge (闪).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Never,
    resolution: Resolution::Answer,
    traits: &[],
    effects: &[],
    advice: Advice::passive(1.45),
    kept: 90,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.dodge": ["Dodge", "闪"],
    "help.dodge": ["When you are asked for one, it stops a Slash or an Arrow Barrage.", "被要求时打出，可以躲过杀或万箭齐发。"],
    "unusable.dodge": ["Keep it. You will be asked for it when you are attacked.", "先留着，被攻击时才会用到它。"]
}"#;

#[cfg(test)]
scripts! {
    dodge: "A holds slash dodge; B holds dodge -- refused A uses dodge; A uses slash on B; B plays dodge; B hp 4; discards slash dodge",
}
