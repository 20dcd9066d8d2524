//! Shuangxiong (双雄).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(Timing::DrawPhase, ALWAYS, STEPS)],
    advice: Advice::new(0.2, Intent::Unclear, rate),
    texts: TEXTS,
};

const STEPS: &[Step] = &[
    CONFIRM,
    INSTEAD_OF_DRAWING,
    Do(|game, run| {
        game.then(Judgement::new(run.owner, run.skill).keeping(Keep::InHand(RED | BLACK)))
    }),
    Do(|game, run| {
        let duels = if RED.contains(game.returned.judged.suit) { &BLACK_DUELS } else { &RED_DUELS };
        game.grant_for_the_turn(run.skill, duels);
    }),
];

static RED_DUELS: Lasting = Lasting {
    key: "shuangxiong_red",
    effects: &[converts(Kind::Duel, |game, owner| game.hand(owner).in_suits(RED))],
};

static BLACK_DUELS: Lasting = Lasting {
    key: "shuangxiong_black",
    effects: &[converts(Kind::Duel, |game, owner| game.hand(owner).in_suits(BLACK))],
};

fn rate(mind: &Mind, _: &Move) -> f32 {
    yes_if(mind.own().hand.len() >= 3 && mind.own().hp > 1 && !mind.enemies().is_empty())
}

const TEXTS: &str = r#"{
    "name.shuangxiong": ["Shuangxiong", "双雄"],
    "help.shuangxiong": ["Instead of drawing, you may judge and keep the card. This turn, any hand card of the other colour can serve as a Duel.", "摸牌阶段，你可以不摸牌，改为判定并获得判定牌；本回合与它颜色不同的手牌都可以充当决斗。"],
    "ask.shuangxiong": ["Use Shuangxiong instead of drawing: judge, keep that card, and Duel with the other colour this turn?", "是否放弃摸牌发动双雄：判定并获得该牌，本回合可用另一种颜色的手牌决斗？"],
    "name.shuangxiong_red": ["Shuangxiong: red", "双雄（红）"],
    "help.shuangxiong_red": ["This turn, a red hand card can serve as a Duel.", "本回合红色手牌可以充当决斗。"],
    "name.shuangxiong_black": ["Shuangxiong: black", "双雄（黑）"],
    "help.shuangxiong_black": ["This turn, a black hand card can serve as a Duel.", "本回合黑色手牌可以充当决斗。"]
}"#;

#[cfg(test)]
scripts! {
    shuangxiong: "
        packs; A is yan_liang_wen_chou holds slash:spade:7; turn A draw; pile peach --
        A invokes shuangxiong; A holds slash peach
        refused A uses peach as duel by shuangxiong on B; A uses slash as duel by shuangxiong on B",
}
