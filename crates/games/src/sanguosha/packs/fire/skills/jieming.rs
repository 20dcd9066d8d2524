//! Jieming (节命).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[for_each(Timing::DamageTaken, ALWAYS, STEPS)],
    advice: Advice::new(1.9, Intent::Help, rate)
        .hinting(&[Hint::HeadToHead(0.8), Hint::Solace(0.7)]),
    texts: TEXTS,
};

const STEPS: &[Step] =
    &[offer(ON_ANY_PLAYER), Do(|game, run| game.draw(run.target(), shortfall(game, run.target())))];

const MOST_CARDS: usize = 5;

fn shortfall(game: &Game, seat: Seat) -> usize {
    MOST_CARDS.min(game.player(seat).max_hp as usize).saturating_sub(game.hand(seat).len())
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    mind.over(chosen.targets(), |it| mind.regard(it) * shortfall(mind.game, it) as f32)
}

const TEXTS: &str = r#"{
    "name.jieming": ["Jieming", "节命"],
    "help.jieming": ["For each point of damage that you take, you may have any player draw until they hold as many cards as their maximum HP, five at most.", "每受到 1 点伤害，你可以令一名角色把手牌补到其体力上限的张数，最多五张。"],
    "ask.jieming": ["Use Jieming to fill a player's hand up to their maximum HP, five at most?", "是否发动节命，令一名角色把手牌补到体力上限（最多五张）？"]
}"#;

#[cfg(test)]
scripts! {
    jieming: "
        packs; A holds wine slash; B is xun_yu; C hp 1 holds peach --
        A uses wine; A uses slash on B; B passes
        B invokes jieming on C; C holds peach ? ? ?; B invokes jieming on B; B holds ? ? ?",
}
