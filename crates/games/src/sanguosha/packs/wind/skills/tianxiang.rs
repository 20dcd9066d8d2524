//! Tianxiang (天香).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::TakingDamage, |game, run| !game.others(run.owner).is_empty(), STEPS)],
    advice: Advice::new(1.4, Intent::Unclear, rate).hinting(&[Hint::Solace(0.6)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer_if(
        |game, run| game.has_hand(run.owner),
        |game, run, offers| {
            let hearts = game.hand_in_suit(run.owner, Suit::Heart);
            run.invoke().cards(hearts, 1).target(game.others(run.owner)).add_to(offers);
        },
    ),
    Commit,
    PAY,
    Do(|game, run| {
        let damage = game.current::<Damage>();
        let moved = damage.moved_to(run.target());
        damage.is_prevented = true;
        game.then(moved);
    }),
    Do(|game, run| game.draw(run.target(), game.player(run.target()).lost_hp())),
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let Some(&Damage { amount, nature, .. }) = mind.game.frames::<Damage>().next_back() else {
        return 0.0;
    };
    if !(chosen.targets() & mind.liege()).is_empty() {
        return TREASON;
    }
    let drawn = |it| {
        let player = mind.game.player(it);
        let count = if player.hp > amount { player.max_hp - player.hp + amount } else { 0 };
        mind.regard(it) * 0.9 * f32::from(count)
    };
    let moved = mind.over(chosen.targets(), |it| mind.damage(it, amount, nature) + drawn(it));
    moved - mind.damage(mind.me, amount, nature) - mind.cost(chosen)
}

const TEXTS: &str = r#"{
    "name.tianxiang": ["Tianxiang", "天香"],
    "help.tianxiang": ["When you are about to take damage, you may discard a heart from your hand. Another player takes it instead, and then draws as many cards as the HP that they have lost.", "即将受到伤害时，你可以弃一张红桃手牌，把伤害转给另一名角色；随后该角色摸牌，张数等于其已损失的体力。"],
    "ask.tianxiang": ["You are about to take {amount} damage[ from {other:seat}]. Use Tianxiang to discard a heart and move it to another player, or pass and take it.", "你即将受到[{other:seat}造成的] {amount} 点伤害。是否发动天香，弃一张红桃手牌把伤害转给别人？放弃则由你承受。"]
}"#;

#[cfg(test)]
scripts! {
    tianxiang: "
        packs; A holds slash; B is xiao_qiao holds duel:spade:1 duel:club:1; C hp 3 --
        A uses slash on B; B passes
        refused B invokes tianxiang with duel:club:1 on C; B invokes tianxiang with duel:spade:1 on C; B hp 3; C hp 2
        C holds ? ?",
}
