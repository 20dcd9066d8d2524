//! Hujia (护驾).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[StandsIn(
        Kind::Dodge,
        |game, owner| !game.countrymen(owner, Kingdom::Wei).is_empty(),
        STEPS,
    )],
    advice: Advice::passive(0.6),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Do(|game, run| {
        game.then(Appeal::new(run, game.countrymen(run.owner, Kingdom::Wei), Kind::Dodge))
    }),
    Do(|game, _| game.current::<Demand>().supplied = game.returned.given),
];

const TEXTS: &str = r#"{
    "name.hujia": ["Hujia", "护驾"],
    "help.hujia": ["Lord only. When you need a Dodge, you may ask the other Wei players in turn; the first Dodge given counts as yours.", "仅限主公。需要闪时，你可以依次请其他魏势力角色代出，第一张闪算作你的。"]
}"#;

#[cfg(test)]
scripts! {
    hujia: "
        A is rebel holds slash; B is cao_cao lord holds dodge wears eight_trigrams; C is guan_yu; D is xu_chu; pile slash:club:2 --
        A uses slash on B; B invokes hujia; asked dodge to D; D passes; refused B invokes hujia
        B invokes eight_trigrams; B plays dodge; B hp 4",
}
