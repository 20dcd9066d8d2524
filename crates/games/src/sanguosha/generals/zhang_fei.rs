use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhang_fei",
    kingdom: Shu,
    gender: Male,
    hp: 4,
    skills: &[&PAOXIAO],
    texts: TEXTS,
};

static PAOXIAO: Skill =
    Skill::changing(
        "paoxiao",
        |_, _, query, value| if let Query::SlashesAllowed = query { i32::MAX } else { value },
    );

const TEXTS: &str = r#"{
    "name.zhang_fei": ["Zhang Fei", "张飞"],
    "help.zhang_fei": ["Shu, male, 4 HP. Skill: Paoxiao.", "蜀，男，4 点体力。技能：咆哮。"],
    "name.paoxiao": ["Paoxiao", "咆哮"],
    "help.paoxiao": ["You may use any number of Slashes in your Play phase.", "你在出牌阶段出杀不限次数。"]
}"#;
