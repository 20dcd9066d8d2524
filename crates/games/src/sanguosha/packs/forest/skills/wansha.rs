//! Wansha (完杀).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[Changes(Stat::OthersMayRescue, |_, _, _| 0)],
    advice: Advice::passive(0.4).hinting(&[Hint::HeadToHead(0.0)]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.wansha": ["Wansha", "完杀"],
    "help.wansha": ["In your turn, only you and the dying player may use a Peach.", "你的回合内，只有你和濒死的角色本人可以使用桃。"]
}"#;

#[cfg(test)]
scripts! {
    wansha: "
        packs; A is jia_xu holds slash; B hp 1; C holds peach --
        A uses slash on B; B passes; A passes; B passes; B is dead",
    wansha_bars_only_those_whose_place_comes_while_it_works: "
        packs; seats 5; B is jia_xu holds duel; D hp 1; turn B play --
        B uses duel on D; all pass; D passes; B passes; asked rescue to D; B resigns; D passes; asked rescue to E",
}
