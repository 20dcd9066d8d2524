//! Fangzhu (放逐).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DamageTaken, ALWAYS, STEPS)],
    advice: Advice::new(1.0, Intent::Unclear, rate).hinting(&[Hint::Solace(0.8)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(ON_ANOTHER_PLAYER),
    Do(|game, run| {
        game.draw(run.target(), game.player(run.owner).lost_hp());
        game.turn_over(run.target());
    }),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let turning = |it| if mind.game.player(it).face_down { A_TURN } else { -A_TURN };
    mind.over(chosen.targets(), |it| mind.regard(it) * (turning(it) + mind.own().lost_hp() as f32))
}

const TEXTS: &str = r#"{
    "name.fangzhu": ["Fangzhu", "放逐"],
    "help.fangzhu": ["After you take damage, you may have another player draw as many cards as the HP that you have lost, and turn over.", "受到伤害后，你可以令另一名角色摸牌（张数等于你已损失的体力），然后翻面。"],
    "ask.fangzhu": ["Use Fangzhu on another player? They draw as many cards as your lost HP, and turn over.", "是否对另一名角色发动放逐？其摸牌（张数为你已损失的体力）并翻面。"]
}"#;

#[cfg(test)]
scripts! {
    fangzhu: "
        packs; A holds slash; B is cao_pi --
        A uses slash on B; B passes; refused B invokes fangzhu on B; B invokes fangzhu on C; C holds ?; C is face_down",
}
