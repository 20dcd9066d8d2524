//! Songwei (颂威).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[when_anybody(
        Timing::JudgementSettled,
        is_a_black_judgement_of_wei,
        &[ask(Party::Subject, "songwei", YES_OR_NO), UNLESS_PASSED, Announce, draw::<1>()],
    )],
    advice: Advice::new(0.3, Intent::Unclear, |mind, _| mind.regard(mind.parties()[0])),
    texts: TEXTS,
};

fn is_a_black_judgement_of_wei(game: &Game, run: &Run) -> bool {
    let is_black = game.judging().is_some_and(|it| BLACK.contains(it.result().suit));
    is_black && game.countrymen(run.owner, Kingdom::Wei).contains(run.subject())
}

const TEXTS: &str = r#"{
    "name.songwei": ["Songwei", "颂威"],
    "help.songwei": ["Lord only. When another Wei player's judgement is black, that player may let the Lord draw a card.", "仅限主公。其他魏势力角色的判定结果为黑色时，该角色可以令主公摸一张牌。"],
    "ask.songwei": ["Your judgement is black. Use Songwei to let {owner:seat} draw a card? It costs you nothing.", "你的判定为黑色。是否发动颂威，令{owner:seat}摸一张牌？你无需付出代价。"]
}"#;

#[cfg(test)]
scripts! {
    songwei: "
        packs; A is cao_pi; B is xu_chu awaits lightning; turn B start; pile slash:club:2 peach --
        all pass; asked songwei to B; B invokes songwei; A holds peach",
}
