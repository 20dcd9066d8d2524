//! Longdan (龙胆).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        converts(Kind::Slash, |game, owner| game.hand(owner) & Kind::Dodge.cards()),
        converts(Kind::Dodge, |game, owner| game.hand(owner) & Kind::Slash.family_cards()),
    ],
    advice: Advice::passive(0.7),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.longdan": ["Longdan", "龙胆"],
    "help.longdan": ["Your Slashes can serve as Dodges, and your Dodges as Slashes.", "你的杀可以充当闪，闪也可以充当杀。"]
}"#;

#[cfg(test)]
scripts! {
    longdan: "
        A is zhao_yun holds dodge slash; B holds slash --
        A uses dodge as slash by longdan on B; B passes; A passes; B uses slash on A; A plays slash as dodge by longdan; A hp 4; B hp 3",
}
