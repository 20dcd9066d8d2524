use crate::sanguosha::prelude::*;

pub static PROFILE: Profile =
    Profile { key: "gan_ning", kingdom: Wu, gender: Male, hp: 4, skills: &[&QIXI], texts: TEXTS };

static QIXI: Skill = Skill {
    conversions: &[Conversion {
        into: Kind::Dismantle,
        count: 1,
        from: |game, owner| game.player(owner).cards().in_suits(BLACK),
    }],
    ..Skill::named("qixi")
};

const TEXTS: &str = r#"{
    "name.gan_ning": ["Gan Ning", "甘宁"],
    "help.gan_ning": ["Wu, male, 4 HP. Skill: Qixi.", "吴，男，4 点体力。技能：奇袭。"],
    "name.qixi": ["Qixi", "奇袭"],
    "help.qixi": ["Any black card of yours, in hand or equipped, can serve as a Dismantle.", "你的黑色牌（手牌或装备）可以充当过河拆桥。"]
}"#;
