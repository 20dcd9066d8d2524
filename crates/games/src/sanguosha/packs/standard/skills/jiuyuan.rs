//! Jiuyuan (救援).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[Changes(Stat::Rescue, |game, query, healed| {
        let countrymen = game.countrymen(query.seat, Kingdom::Wu);
        healed + i32::from(query.other.is_some_and(|rescuer| countrymen.contains(rescuer)))
    })],
    advice: Advice::passive(0.3),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.jiuyuan": ["Jiuyuan", "救援"],
    "help.jiuyuan": ["Lord only. While you are dying, a Peach from another Wu player heals you 2.", "仅限主公。你濒死时，其他吴势力角色给你的桃能回复 2 点体力。"]
}"#;

#[cfg(test)]
scripts! {
    jiuyuan: "
        A is sun_quan hp 1; B holds slash slash wears crossbow; C is gan_ning holds peach; turn B play --
        B uses slash on A; A passes; B passes; C uses peach on A; A hp 2",
    jiuyuan_is_not_for_his_own_peach: "
        A is sun_quan hp 1 holds peach; B holds slash; turn B play -- B uses slash on A; A passes; B passes; C passes; D passes; A uses peach on A; A hp 1",
}
