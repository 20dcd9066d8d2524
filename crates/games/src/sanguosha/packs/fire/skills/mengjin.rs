//! Mengjin (猛进).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::SlashDodged,
        |game, run| game.has_cards(run.other()),
        &[CONFIRM, Do(|game, run| game.then(Pick::from_the_other(run, Fate::Discard)))],
    )],
    advice: Advice::new(0.7, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.4)),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.mengjin": ["Mengjin", "猛进"],
    "help.mengjin": ["When your Slash is dodged, you may discard one of the target's cards.", "你的杀被闪避后，你可以弃掉目标的一张牌。"],
    "ask.mengjin": ["{other:seat} dodged. Use Mengjin to discard one of their cards?", "{other:seat}闪避了。是否发动猛进，弃掉其一张牌？"]
}"#;

#[cfg(test)]
scripts! {
    mengjin: "
        packs; A is pang_de holds slash; B holds dodge wears chitu --
        A uses slash on B; B plays dodge; A invokes mengjin; A picks chitu; B wears nothing",
}
