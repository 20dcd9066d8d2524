//! Duanchang (断肠).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::Died,
        |game, run| run.occasion.other.is_some_and(|killer| game.is_alive(killer)),
        STEPS,
    )],
    advice: Advice::passive(0.5),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    Do(|game, run| {
        let skills = game.player(run.other()).skills.clone();
        game.lose_skills(run.other(), &skills);
    }),
];

const TEXTS: &str = r#"{
    "name.duanchang": ["Duanchang", "断肠"],
    "help.duanchang": ["When you die, your killer loses all their general's skills for good.", "你阵亡时，杀死你的角色永久失去所有武将技能。"]
}"#;

#[cfg(test)]
scripts! {
    duanchang: "
        packs; A is zuo_ci forms deng_ai holds slash piles dodge; B is cai_wenji hp 1 --
        A uses slash on B; B passes; nobody helps
        A knows nothing; A piles nothing; view /seats/0/kingdom \"qun\"; view /seats/0/forms absent",
}
