//! Yinghun (英魂).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::StartPhase, |game, run| game.player(run.owner).is_wounded(), STEPS)],
    advice: Advice::new(1.3, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    offer(ON_ANOTHER_PLAYER),
    Do(|game, run| {
        run.occasion.other = Some(run.target());
        run.occasion.amount = game.player(run.owner).lost_hp() as u8;
    }),
    // With one HP lost, the two effects are the same.
    ask_if(
        |_, run| run.occasion.amount > 1,
        Party::Owner,
        "yinghun_effect",
        |_, _, offers| {
            offers.extend(
                [Alternative::DrawManyDiscardOne, Alternative::DrawOneDiscardMany].map(choosing),
            )
        },
    ),
    Commit,
    Do(|game, run| {
        let many = run.occasion.amount;
        let is_a_boon = run.reply.option() == Some(Alternative::DrawManyDiscardOne);
        let (drawn, discarded) = if is_a_boon { (many, 1) } else { (1, many) };
        game.draw(run.other(), drawn.into());
        run.occasion.amount = discarded.min(game.cards(run.other()).len() as u8);
    }),
    ask(Party::Other, "yinghun_discard", |game, run, offers| {
        must_discard(game, run.other(), run.occasion.amount.into(), offers)
    }),
    OTHER_PAYS,
];

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let swing = mind.own().lost_hp() as f32 - 1.0;
    let regard = mind.regard(mind.parties()[1]);
    match chosen {
        Move::Discard { .. } => -mind.cost(chosen),
        Move::Choose { option: Alternative::DrawManyDiscardOne } => regard,
        Move::Choose { .. } => -regard,
        _ => mind.over(chosen.targets(), |it| {
            let stripped = swing.min(mind.game.cards(it).len() as f32);
            (mind.regard(it) * (swing + 0.3)).max(-mind.regard(it) * (stripped - 0.3))
        }),
    }
}

const TEXTS: &str = r#"{
    "name.yinghun": ["Yinghun", "英魂"],
    "help.yinghun": ["As your turn starts, if you are wounded, you may have another player draw X cards and discard one, or draw one and discard X. X is the HP that you have lost.", "回合开始时若你已受伤，可以令另一名角色摸 X 张再弃一张，或摸一张再弃 X 张；X 为你已损失的体力。"],
    "ask.yinghun": ["Use Yinghun on another player? You then choose whether it gains or costs them cards.", "是否对另一名角色发动英魂？随后由你选择让其多摸还是多弃。"],
    "ask.yinghun_effect": ["Yinghun: choose what {other:seat} does. X is {amount}.", "英魂：请选择{other:seat}执行哪一项，X 为 {amount}。"],
    "ask.yinghun_discard": ["{owner:seat}'s Yinghun: discard {amount} of your cards, from hand or equipment.", "{owner:seat}的英魂：请弃 {amount} 张牌（手牌或装备）。"]
}"#;

#[cfg(test)]
scripts! {
    yinghun: "
        packs; A is sun_jian hp 1; B holds slash wears chitu; turn A start; pile peach --
        A invokes yinghun on B; A chooses draw_one_discard_many
        refused B discards slash peach; B discards slash peach chitu; asked play to A",
    yinghun_as_a_gift: "
        packs; A is sun_jian hp 1; turn A start; pile peach dodge duel --
        A invokes yinghun on C; A chooses draw_many_discard_one; C discards duel; C holds peach dodge",
}
