//! Fenji (奋激).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when_anybody(Timing::HandRobbed, |game, run| game.is_alive(run.subject()), STEPS)],
    advice: Advice::new(0.3, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Commit,
    Do(|game, run| game.lose_hp(run.owner)),
    Do(|game, run| game.draw(run.subject(), 2)),
];

fn rate(mind: &Mind, _: &Move) -> f32 {
    let [_, _, robbed] = mind.parties();
    2.0 * A_DRAW * mind.gift(robbed) - mind.blood(mind.me, 1)
}

const TEXTS: &str = r#"{
    "name.fenji": ["Fenji", "奋激"],
    "help.fenji": ["After a player's hand card is taken or discarded by somebody else, you may lose 1 HP to let that player draw two.", "一名角色的手牌被别人拿走或弃掉后，你可以失去 1 点体力，令该角色摸两张牌。"],
    "ask.fenji": ["{subject:seat} has lost a hand card to {other:seat}. Use Fenji: lose 1 HP, and let them draw two?", "{subject:seat}的手牌被{other:seat}拿走或弃掉了。是否发动奋激，失去 1 点体力，令其摸两张牌？"]
}"#;

#[cfg(test)]
scripts! {
    fenji: "
        packs; A holds dismantle; B holds peach; C is zhou_tai --
        A uses dismantle on B; all pass; A picks hand; C invokes fenji; C hp 3; B holds ? ?",
}
