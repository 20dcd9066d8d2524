//! Bazhen (八阵).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Armour],
    effects: &[StandsIn(Kind::Dodge, is_unarmoured, JUDGE_FOR_A_DODGE)],
    advice: Advice::passive(1.1).hinting(&[
        Hint::Shield(|mind, owner, _| if is_unarmoured(mind.game, owner) { 0.55 } else { 1.0 }),
        A_RED_JUDGEMENT_DODGES,
    ]),
    texts: TEXTS,
};

fn is_unarmoured(game: &Game, owner: Seat) -> bool {
    game.player(owner).worn(Category::Armour).is_empty()
}

const TEXTS: &str = r#"{
    "name.bazhen": ["Bazhen", "八阵"],
    "help.bazhen": ["While you wear no armour, you may judge each time you need a Dodge, as with Eight Trigrams: red counts as one.", "没有装备防具时，你如同装备着八卦阵：每次需要闪都可以判定，红色即算作闪。"]
}"#;

#[cfg(test)]
scripts! {
    bazhen: "
        packs; A holds slash; B is wolong; pile peach --
        A uses slash on B; B invokes bazhen; asked play to A; B hp 3",
}
