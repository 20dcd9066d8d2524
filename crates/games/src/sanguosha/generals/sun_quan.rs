use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "sun_quan",
    kingdom: Wu,
    gender: Male,
    hp: 4,
    skills: &[&ZHIHENG, &JIUYUAN],
    texts: TEXTS,
};

static ZHIHENG: Skill = Skill {
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            run.invoke().any_cards(game.player(run.owner).cards()).add_to(offers)
        },
    }),
    steps: &[ONCE, PAY, Do(|game, run| game.draw(run.owner, run.reply.cards().len()))],
    advice: Advice::Redraw,
    ..Skill::named("zhiheng")
};

static JIUYUAN: Skill = Skill {
    lords_only: true,
    ..Skill::changing("jiuyuan", |game, owner, query, value| match query {
        Query::RescueBy(rescuer) if game.countrymen(owner, Wu).contains(rescuer) => value + 1,
        _ => value,
    })
};

const TEXTS: &str = r#"{
    "name.sun_quan": ["Sun Quan", "孙权"],
    "help.sun_quan": ["Wu, male, 4 HP. Skills: Zhiheng, Jiuyuan.", "吴，男，4 点体力。技能：制衡、救援。"],
    "name.zhiheng": ["Zhiheng", "制衡"],
    "help.zhiheng": ["Once in your Play phase, you may discard any of your cards and draw as many.", "每个出牌阶段一次，你可以弃掉任意多张自己的牌，再摸同样多张。"],
    "name.jiuyuan": ["Jiuyuan", "救援"],
    "help.jiuyuan": ["Lord only. While you are dying, a Peach from another Wu player heals you 2.", "仅限主公。你濒死时，其他吴势力角色给你的桃能回复 2 点体力。"]
}"#;
