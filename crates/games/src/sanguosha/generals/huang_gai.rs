use crate::sanguosha::prelude::*;

pub static PROFILE: Profile =
    Profile { key: "huang_gai", kingdom: Wu, gender: Male, hp: 4, skills: &[&KUROU], texts: TEXTS };

static KUROU: Skill = Skill {
    action: Some(Action { limited: false, offers: |_, run, offers| run.invoke().add_to(offers) }),
    steps: &[Do(|game, run| game.lose_hp(run.owner)), Do(|game, run| game.draw(run.owner, 2))],
    advice: Advice::When(|game, owner| game.player(owner).hp > 2 && game.hand(owner).len() < 3),
    ..Skill::named("kurou")
};

const TEXTS: &str = r#"{
    "name.huang_gai": ["Huang Gai", "黄盖"],
    "help.huang_gai": ["Wu, male, 4 HP. Skill: Kurou.", "吴，男，4 点体力。技能：苦肉。"],
    "name.kurou": ["Kurou", "苦肉"],
    "help.kurou": ["As often as you like in your Play phase, you may lose 1 HP and then, if you live, draw two cards.", "出牌阶段不限次数，你可以自损 1 点体力；若仍存活，摸两张牌。"]
}"#;
