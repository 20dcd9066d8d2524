use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "guan_yu",
    kingdom: Shu,
    gender: Male,
    hp: 4,
    skills: &[&WUSHENG],
    texts: TEXTS,
};

static WUSHENG: Skill = Skill {
    conversions: &[Conversion {
        into: Kind::Slash,
        count: 1,
        from: |game, owner| game.player(owner).cards().in_suits(RED),
    }],
    ..Skill::named("wusheng")
};

const TEXTS: &str = r#"{
    "name.guan_yu": ["Guan Yu", "关羽"],
    "help.guan_yu": ["Shu, male, 4 HP. Skill: Wusheng.", "蜀，男，4 点体力。技能：武圣。"],
    "name.wusheng": ["Wusheng", "武圣"],
    "help.wusheng": ["Any red card of yours, in hand or equipped, can serve as a Slash.", "你的红色牌（手牌或装备）可以充当杀。"]
}"#;
