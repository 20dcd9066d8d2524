//! Lianhuan (连环).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::IronChain, |game, owner| {
        game.hand(owner).in_suits(Set::of(Suit::Club))
    })],
    advice: Advice::passive(0.7),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.lianhuan": ["Lianhuan", "连环"],
    "help.lianhuan": ["A club in your hand can serve as an Iron Chain, to use or to recast.", "你的梅花手牌可以充当铁索连环，使用或重铸均可。"]
}"#;

#[cfg(test)]
scripts! {
    lianhuan: "
        packs; A is pang_tong holds slash:club:2 slash:club:3 slash:spade:7; pile peach --
        refused A recasts slash:spade:7 as iron_chain by lianhuan; A recasts slash:club:2 as iron_chain by lianhuan
        A uses slash:club:3 as iron_chain by lianhuan on B; all pass; B is chained; A holds slash peach",
}
