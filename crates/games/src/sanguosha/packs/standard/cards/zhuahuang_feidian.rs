//! Zhuahuang Feidian (爪黄飞电).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry =
    CardEntry::equipment(&[FURTHER_FROM_OTHERS], Advice::passive(1.8), TEXTS);

const TEXTS: &str = r#"{
    "name.zhuahuang_feidian": ["Zhuahuang Feidian", "爪黄飞电"],
    "help.zhuahuang_feidian": ["Defensive horse. Add 1 to the distance from others to you.", "防御坐骑。别人到你的距离加 1。"]
}"#;

#[cfg(test)]
scripts! {
    zhuahuang_feidian: "A holds slash chitu; B wears zhuahuang_feidian -- refused A uses slash on B; A uses chitu; A uses slash on B",
}
