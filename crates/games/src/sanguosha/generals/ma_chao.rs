use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "ma_chao",
    kingdom: Shu,
    gender: Male,
    hp: 4,
    skills: &[&MASHU, &TIEQI],
    texts: TEXTS,
};

static MASHU: Skill =
    Skill::changing(
        "mashu",
        |_, _, query, value| if let Query::DistanceOut = query { value - 1 } else { value },
    );

static TIEQI: Skill = Skill {
    trigger: Some((Timing::SlashAimed, ALWAYS)),
    steps: &[
        CONFIRM,
        JUDGE,
        OnlyIf(|game, _| RED.contains(game.returned.judged.suit())),
        Do(|game, _| game.slash().entry().dodgeable = false),
    ],
    advice: Advice::Harm(1.0),
    ..Skill::named("tieqi")
};

const TEXTS: &str = r#"{
    "name.ma_chao": ["Ma Chao", "马超"],
    "help.ma_chao": ["Shu, male, 4 HP. Skills: Mashu, Tieqi.", "蜀，男，4 点体力。技能：马术、铁骑。"],
    "name.mashu": ["Mashu", "马术"],
    "help.mashu": ["Take 1 off the distance from you to others.", "你到其他角色的距离减 1。"],
    "name.tieqi": ["Tieqi", "铁骑"],
    "help.tieqi": ["For each target of your Slash you may judge. On red, that target cannot dodge.", "你的杀每指定一个目标，你都可以判定；红色则该目标无法闪避。"],
    "ask.tieqi": ["Use Tieqi against {other:seat}?", "是否对{other:seat}发动铁骑？"]
}"#;
