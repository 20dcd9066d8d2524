//! Mingguang Armour (明光铠).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(
    &[when(Timing::SlashArrives, ALWAYS, &[Announce, STOP_THE_SLASH])],
    Advice::passive(5.0).hinting(&[Hint::Shield(|_, _, _| 0.0)]),
    TEXTS,
);

const TEXTS: &str = r#"{
    "name.mingguang_armour": ["Mingguang Armour", "明光铠"],
    "help.mingguang_armour": ["Armour. Slashes do nothing to you.", "防具。任何杀都伤不到你。"]
}"#;

#[cfg(test)]
scripts! {
    mingguang_armour: "
        simple; A holds slash:heart:10 slash; B wears mingguang_armour --
        A uses slash:heart:10 on B; asked play to A; B hp 4; refused A uses slash on B",
    mingguang_armour_against_qinggang: "simple; A holds slash wears qinggang_sword; B wears mingguang_armour -- A uses slash on B; B passes; B hp 3",
}
