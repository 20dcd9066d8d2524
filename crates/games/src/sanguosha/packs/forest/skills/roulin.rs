//! Roulin (肉林).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[
        when(Timing::SlashAimed, is_with_a_woman, NEEDS_TWO_DODGES),
        when(Timing::SlashFaced, is_with_a_woman, NEEDS_TWO_DODGES),
    ],
    advice: Advice::passive(0.1).hinting(&[Hint::Sharpens(|mind, target, strike| {
        if mind.game.player(target).gender == Some(Gender::Female) {
            strike.dodges = strike.dodges.map(|_| 2);
        }
    })]),
    texts: TEXTS,
};

fn is_with_a_woman(game: &Game, run: &Run) -> bool {
    game.player(run.other()).gender == Some(Gender::Female)
}

const TEXTS: &str = r#"{
    "name.roulin": ["Roulin", "肉林"],
    "help.roulin": ["It takes two Dodges to stop your Slash on a woman, or a woman's Slash on you.", "你对女性角色的杀，以及女性角色对你的杀，都要两张闪才能抵消。"]
}"#;

#[cfg(test)]
scripts! {
    roulin: "
        packs; A is dong_zhuo hp 3 holds slash; B is diao_chan holds dodge slash --
        A uses slash on B; prompt /because \"roulin\"; B plays dodge; B passes; B hp 2
        A passes; A chooses lose_max_hp; B uses slash on A; prompt /needed 2",
}
