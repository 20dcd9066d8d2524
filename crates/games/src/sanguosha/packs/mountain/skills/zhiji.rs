//! Zhiji (志继).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Awakening],
    effects: &[when(Timing::StartPhase, |game, run| !game.has_hand(run.owner), STEPS)],
    advice: Advice::new(0.7, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    ask_if(
        |game, run| game.player(run.owner).is_wounded(),
        Party::Owner,
        "zhiji",
        |_, _, offers| offers.extend([Alternative::DrawTwo, Alternative::Heal].map(choosing)),
    ),
    Do(|game, run| match run.reply.option() {
        Some(Alternative::Heal) => game.heal(run.owner, 1),
        _ => game.draw(run.owner, 2),
    }),
    Do(|game, run| game.change_max_hp(run.owner, -1)),
    GAIN_WHAT_IT_GRANTS,
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    yes_if((mind.own().hp <= 1) == (chosen.option() == Some(Alternative::Heal)))
}

const TEXTS: &str = r#"{
    "name.zhiji": ["Zhiji", "志继"],
    "help.zhiji": ["Once a game, when your turn starts with an empty hand: heal 1 or draw two. You then lose 1 maximum HP, and gain Guanxing.", "觉醒技。回合开始时若没有手牌，你回复 1 点体力或摸两张牌，然后减 1 点体力上限，获得观星。"],
    "ask.zhiji": ["Zhiji awakens. Choose one; you then lose 1 maximum HP and gain Guanxing.", "志继觉醒。请选择一项，随后你减 1 点体力上限并获得观星。"]
}"#;

#[cfg(test)]
scripts! {
    zhiji: "
        packs; A is jiang_wei hp 2; turn A start --
        A chooses heal; A hp 3; A max 3; asked guanxing to A",
}
