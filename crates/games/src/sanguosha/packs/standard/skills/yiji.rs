//! Yiji (遗计).

use crate::sanguosha::packs::prelude::*;

/// The cards wait on top of the draw pile, and `count` is how many are left to hand out.
pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[for_each(Timing::DamageTaken, ALWAYS, STEPS)],
    advice: Advice::new(1.8, Intent::Unclear, |mind, chosen| match chosen {
        Move::Give { .. } => mind.over(chosen.targets(), |to| mind.gift(to)),
        _ => 1.0,
    })
    .hinting(&[Hint::Solace(0.8)]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        run.count = 2;
        game.peek(run);
    }),
    Label("hand out"),
    ask(Party::Owner, "yiji_give", |game, run, offers| {
        giving().any_cards(game.top_cards(run.count).collect()).target(game.living).add_to(offers)
    }),
    Do(|game, run| {
        run.count -= run.reply.cards().len();
        for to in run.reply.targets() {
            game.give(run.owner, to, run.reply.cards());
        }
    }),
    BackIf("hand out", |_, run| run.count > 0),
];

const TEXTS: &str = r#"{
    "name.yiji": ["Yiji", "遗计"],
    "help.yiji": ["For each point of damage that you take, you may look at the top two cards and hand each to any player, yourself included.", "每受到 1 点伤害，你可以看牌堆顶的两张牌，并分给任意角色（包括自己）。"],
    "ask.yiji": ["Use Yiji to look at two cards and hand them out?", "是否发动遗计，观看两张牌并分配？"],
    "ask.yiji_give": ["Yiji: choose which of the cards you saw to give, and to whom.", "遗计：选择要分出的牌，以及交给谁。"]
}"#;

#[cfg(test)]
scripts! {
    yiji: "
        A holds slash; B is guo_jia; pile peach dodge --
        A uses slash on B; B passes; B invokes yiji; B gives dodge to C; B gives peach to B; B holds peach; C holds dodge; asked play to A",
}
