use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhen_ji",
    kingdom: Wei,
    gender: Female,
    hp: 3,
    skills: &[&QINGGUO, &LUOSHEN],
    texts: TEXTS,
};

static QINGGUO: Skill = Skill {
    conversions: &[Conversion {
        into: Kind::Dodge,
        count: 1,
        from: |game, owner| game.hand(owner).in_suits(BLACK),
    }],
    ..Skill::named("qingguo")
};

static LUOSHEN: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Start), ALWAYS)),
    steps: &[
        CONFIRM,
        Do(|game, run| game.then(Judgement::new(run.owner, run.skill.0.key).keeping(BLACK))),
        OnlyIf(|game, _| BLACK.contains(game.returned.judged.suit())),
        Back(0),
    ],
    ..Skill::named("luoshen")
};

const TEXTS: &str = r#"{
    "name.zhen_ji": ["Zhen Ji", "甄姬"],
    "help.zhen_ji": ["Wei, female, 3 HP. Skills: Qingguo, Luoshen.", "魏，女，3 点体力。技能：倾国、洛神。"],
    "name.qingguo": ["Qingguo", "倾国"],
    "help.qingguo": ["A black card in your hand can serve as a Dodge.", "你的黑色手牌可以充当闪。"],
    "name.luoshen": ["Luoshen", "洛神"],
    "help.luoshen": ["As your turn starts, you may judge. You keep a black card and may go again; a red one ends it.", "回合开始时你可以判定：黑色牌归你，并可继续；出现红色则停止。"],
    "ask.luoshen": ["Use Luoshen to judge for a black card?", "是否发动洛神进行判定？"]
}"#;
