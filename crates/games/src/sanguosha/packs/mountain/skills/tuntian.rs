//! Tuntian (屯田).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::Keeps(Pile::Fields)],
    effects: &[
        when(Timing::CardsLost, |game, run| game.turn.seat != run.owner, STEPS),
        Changes(Stat::DistanceOut, |game, query, change| {
            change - (game.player(query.seat).pile - query.spent).len() as i32
        }),
    ],
    advice: Advice::free(0.7)
        .hinting(&[Hint::Verdict(|card| if card.suit == Suit::Heart { 0.0 } else { 0.8 })]),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        let fertile = (RED | BLACK).without(Suit::Heart);
        game.then(Judgement::new(run.owner, run.skill).keeping(Keep::OnPile(fertile)));
    }),
];

const TEXTS: &str = r#"{
    "name.tuntian": ["Tuntian", "屯田"],
    "help.tuntian": ["When you lose cards outside your turn, you may judge. Unless it is a heart, the card becomes a Field. Each Field takes 1 off your distance to others.", "在回合外失去牌后，你可以判定；只要不是红桃，判定牌就成为“田”。每有一张“田”，你到其他角色的距离减 1。"],
    "ask.tuntian": ["You lost a card. Use Tuntian to judge for a Field?", "你失去了牌。是否发动屯田，判定以获得“田”？"],
    "name.fields": ["Fields", "田"],
    "help.fields": ["The cards that Tuntian has gathered. Each takes 1 off their owner's distance to others.", "屯田积累的牌。每有一张，其主人到其他角色的距离减 1。"]
}"#;

#[cfg(test)]
scripts! {
    tuntian: "
        packs; seats 6; A holds slash; B is deng_ai holds dodge; pile slash:club:2 --
        A uses slash on B; B plays dodge; B invokes tuntian; B piles slash; B hp 4",
}
