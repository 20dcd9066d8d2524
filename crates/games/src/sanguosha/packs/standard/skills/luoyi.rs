//! Luoyi (裸衣).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DrawPhase, ALWAYS, STEPS)],
    advice: Advice::new(0.3, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    Do(|game, run| {
        game.turn.cards_to_draw = game.turn.cards_to_draw.saturating_sub(1);
        game.grant_for_the_turn(run.skill, &STRIPPED);
    }),
];

static STRIPPED: Lasting = Lasting {
    key: "luoyi",
    effects: &[Changes(Stat::DamageDealt, |_, query, damage| {
        let is_his_own_card = query.other == Some(query.seat);
        damage + i32::from(is_his_own_card && query.is_for(&[Kind::Slash, Kind::Duel]))
    })],
};

/// The card is given up for a Duel, or for a Slash that is likely to hit.
fn rate(mind: &Mind, _: &Move) -> f32 {
    let slash = |more_damage| mind.best_slash(Cards::EMPTY, more_damage).unwrap_or(0.0).max(0.0);
    let may_duel =
        mind.holding(mind.me, Kind::Duel).0 > 0 && mind.holding(mind.me, Kind::Slash).0 > 0;
    yes_if(may_duel || (slash(1) - slash(0)) / BOLDNESS > A_DRAW)
}

const TEXTS: &str = r#"{
    "name.luoyi": ["Luoyi", "裸衣"],
    "help.luoyi": ["You may draw one card fewer. For the rest of that turn, Slashes and Duels that you use deal 1 more damage for you.", "你可以少摸一张牌；本回合你用杀或决斗造成的伤害加 1。"],
    "ask.luoyi": ["Use Luoyi: draw one fewer, and hit harder this turn?", "是否发动裸衣，少摸一张牌，本回合伤害加 1？"]
}"#;

#[cfg(test)]
scripts! {
    luoyi: "A is xu_chu holds slash; turn A draw -- A invokes luoyi; A holds slash ?; A uses slash on B; B passes; B hp 2",
}
