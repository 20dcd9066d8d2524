use crate::sanguosha::prelude::*;

pub static PROFILE: Profile =
    Profile { key: "lu_bu", kingdom: Qun, gender: Male, hp: 4, skills: &[&WUSHUANG], texts: TEXTS };

static WUSHUANG: Skill = Skill {
    trigger: Some((Timing::SlashAimed, ALWAYS)),
    steps: &[Announce, Do(|game, _| game.slash().entry().dodges_needed = 2)],
    ..Skill::changing(
        "wushuang",
        |_, _, query, value| if let Query::SlashesToDuel = query { 2 } else { value },
    )
};

const TEXTS: &str = r#"{
    "name.lu_bu": ["Lü Bu", "吕布"],
    "help.lu_bu": ["Qun, male, 4 HP. Skill: Wushuang.", "群，男，4 点体力。技能：无双。"],
    "name.wushuang": ["Wushuang", "无双"],
    "help.wushuang": ["It takes two Dodges to stop your Slash, and your opponent in a Duel needs two Slashes each round.", "抵消你的杀要两张闪；与你决斗的对手每轮要出两张杀。"]
}"#;
