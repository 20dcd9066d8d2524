//! Huoshou (祸首).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        IMMUNE_TO_INVASION,
        when_anybody(
            Timing::TrickUsed,
            |_, run| run.concerns(Kind::BarbarianInvasion) && run.subject() != run.owner,
            &[Announce, Do(|game, run| game.current::<Trick>().source = run.owner)],
        ),
    ],
    advice: Advice::passive(0.3),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.huoshou": ["Huoshou", "祸首"],
    "help.huoshou": ["Barbarian Invasion does nothing to you. When another player uses one, you are the source of its damage.", "南蛮入侵对你无效。其他角色使用南蛮入侵时，伤害来源改为你。"]
}"#;

#[cfg(test)]
scripts! {
    huoshou: "
        packs; seats 5; A holds barbarian_invasion; B is meng_huo; C is rebel hp 1 --
        A uses barbarian_invasion; asked negate on C to A B C D E; all pass; C passes; nobody helps; B holds ? ? ?
        A holds nothing",
}
