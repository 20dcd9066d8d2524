//! Slash (杀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: AS_A_SLASH,
    resolution: Resolution::Frame(|game, using| Slash::start(game, using, Nature::Normal)),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.1, Intent::Harm, RATE_A_SLASH),
    kept: 45,
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.slash": ["Slash", "杀"],
    "help.slash": ["Once in your Play phase, on a player in your attack range: 1 damage, unless they Dodge.", "每个出牌阶段一次，指定攻击范围内的一名角色；对方不出闪就受到 1 点伤害。"],
    "unusable.slash": ["Nobody whom you may Slash is in your attack range.", "攻击范围内没有可以杀的目标。"],
    "unusable.slash_spent": ["You have used all the Slashes that this turn allows.", "本回合的出杀次数已经用完。"],
    "unusable.slash_forbidden": ["A skill forbids you to use a Slash this turn.", "受技能限制，你本回合不能使用杀。"]
}"#;

#[cfg(test)]
scripts! {
    slash: "A holds slash slash -- refused A uses slash on C; refused A uses slash on A; A uses slash on B; B passes; B hp 3; refused A uses slash on D",
}
