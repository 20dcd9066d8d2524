//! Jiuchi (酒池).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[converts(Kind::Wine, |game, owner| game.hand(owner).in_suits(Set::of(Suit::Spade)))],
    advice: Advice::passive(0.2).hinting(&[Hint::TryEveryCard]),
    texts: TEXTS,
};

const TEXTS: &str = r#"{
    "name.jiuchi": ["Jiuchi", "酒池"],
    "help.jiuchi": ["A spade in your hand can serve as Wine.", "你的黑桃手牌可以充当酒。"]
}"#;

#[cfg(test)]
scripts! {
    jiuchi: "
        packs; A holds slash; B is dong_zhuo hp 1 holds duel:spade:1 duel:club:1 --
        A uses slash on B; B passes; A passes
        refused B uses duel:club:1 as wine by jiuchi on B; B uses duel:spade:1 as wine by jiuchi on B; B hp 1",
}
