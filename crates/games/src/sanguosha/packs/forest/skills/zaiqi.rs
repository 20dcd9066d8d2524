//! Zaiqi (再起).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DrawPhase, |game, run| game.player(run.owner).is_wounded(), STEPS)],
    advice: Advice::new(0.9, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    INSTEAD_OF_DRAWING,
    Do(|game, run| {
        let turned = game.turn_up(game.player(run.owner).lost_hp());
        let hearts = turned.in_suits(Set::of(Suit::Heart));
        game.heal(run.owner, hearts.len() as i8);
        game.clear_away(hearts);
        game.take_openly(run.owner, None, turned - hearts);
    }),
];

fn rate(mind: &Mind, _: &Move) -> f32 {
    yes_if(mind.own().lost_hp() >= mind.game.turn.cards_to_draw.into())
}

const TEXTS: &str = r#"{
    "name.zaiqi": ["Zaiqi", "再起"],
    "help.zaiqi": ["Instead of drawing, you may turn up as many cards as the HP that you have lost. Each heart heals you 1, and you take the rest.", "摸牌阶段，你可以不摸牌，改为亮出与已损失体力同样多的牌：每有一张红桃回复 1 点体力，其余的牌归你。"],
    "ask.zaiqi": ["Use Zaiqi instead of drawing: turn up a card for each lost HP, heal for the hearts and take the rest?", "是否放弃摸牌发动再起：按已损失体力亮牌，红桃回复体力，其余归你？"]
}"#;

#[cfg(test)]
scripts! {
    zaiqi: "
        packs; A is meng_huo hp 1; turn A draw; pile peach slash peach --
        A invokes zaiqi; A hp 3; A holds slash; discards peach peach",
}
