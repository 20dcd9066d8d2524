//! Eight Trigrams (八卦阵).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(
    &[StandsIn(Kind::Dodge, |_, _| true, JUDGE_FOR_A_DODGE)],
    Advice::passive(2.4).hinting(&[Hint::Shield(|_, _, _| 0.55), A_RED_JUDGEMENT_DODGES]),
    TEXTS,
);

const TEXTS: &str = r#"{
    "name.eight_trigrams": ["Eight Trigrams", "八卦阵"],
    "help.eight_trigrams": ["Armour. Each time you need a Dodge, you may judge. Red counts as that Dodge.", "防具。每次需要闪时都可以判定，红色即算出了闪。"]
}"#;

#[cfg(test)]
scripts! {
    eight_trigrams: "
        A holds slash; B holds dodge wears eight_trigrams; pile slash:club:2 --
        A uses slash on B; B invokes eight_trigrams; refused B invokes eight_trigrams; B plays dodge; B hp 4",
}
