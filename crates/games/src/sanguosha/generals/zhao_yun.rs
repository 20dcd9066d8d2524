use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhao_yun",
    kingdom: Shu,
    gender: Male,
    hp: 4,
    skills: &[&LONGDAN],
    texts: TEXTS,
};

static LONGDAN: Skill = Skill {
    conversions: &[
        Conversion {
            into: Kind::Slash,
            count: 1,
            from: |game, owner| game.hand(owner) & Kind::Dodge.cards(),
        },
        Conversion {
            into: Kind::Dodge,
            count: 1,
            from: |game, owner| game.hand(owner) & Kind::Slash.cards(),
        },
    ],
    ..Skill::named("longdan")
};

const TEXTS: &str = r#"{
    "name.zhao_yun": ["Zhao Yun", "赵云"],
    "help.zhao_yun": ["Shu, male, 4 HP. Skill: Longdan.", "蜀，男，4 点体力。技能：龙胆。"],
    "name.longdan": ["Longdan", "龙胆"],
    "help.longdan": ["Your Slashes can serve as Dodges, and your Dodges as Slashes.", "你的杀可以充当闪，闪也可以充当杀。"]
}"#;
