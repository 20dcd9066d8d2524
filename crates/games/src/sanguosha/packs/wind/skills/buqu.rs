//! Buqu (不屈).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Keeps(Pile::Wounds)],
    effects: &[
        when(Timing::OwnRescue, ALWAYS, STEPS),
        Changes(Stat::HandLimit, |game, query, limit| match game.player(query.seat).pile.len() {
            0 => limit,
            wounds => wounds as i32,
        }),
    ],
    advice: Advice::passive(1.9).hinting(&[
        Hint::HeadToHead(1.3),
        Hint::Revives(|game, owner| 1.0 - game.player(owner).pile.len() as f32 / 13.0),
    ]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    Announce,
    Do(|game, run| {
        let turned = game.turn_up(1);
        let wounds = game.player(run.owner).pile;
        let is_new = |card: Card| wounds.iter().all(|wound| wound.face().rank != card.face().rank);
        if turned.first().is_some_and(is_new) {
            game.add_to_pile(run.owner, turned);
            game.heal_to(run.owner, 1);
        }
        game.clear_away(turned);
    }),
];

const TEXTS: &str = r#"{
    "name.buqu": ["Buqu", "不屈"],
    "help.buqu": ["When you are dying, the top card is turned up. If none of your Wounds has its rank, it becomes one and you return to 1 HP. While you have Wounds, their number is your hand limit.", "濒死时亮出牌堆顶的一张牌：若点数与你所有的“创”都不同，它成为“创”，你回复至 1 点体力。有“创”时，你的手牌上限等于“创”的张数。"],
    "name.wounds": ["Wounds", "创"],
    "help.wounds": ["The cards that Buqu has turned up. A new one of the same rank as any of them does not save the player.", "不屈亮出的牌。新亮出的牌若与其中任何一张点数相同，不屈就救不了该角色。"]
}"#;

#[cfg(test)]
scripts! {
    buqu: "
        packs; A holds slash; B is zhou_tai hp 1; pile peach --
        B limit 1; A uses slash on B; B passes; A passes; B hp 1; B piles peach; asked play to A",
}
