use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "hua_tuo",
    kingdom: Qun,
    gender: Male,
    hp: 3,
    skills: &[&JIJIU, &QINGNANG],
    texts: TEXTS,
};

static JIJIU: Skill = Skill {
    conversions: &[Conversion {
        into: Kind::Peach,
        count: 1,
        from: |game, owner| {
            if game.turn.seat == owner {
                Cards::EMPTY
            } else {
                game.player(owner).cards().in_suits(RED)
            }
        },
    }],
    ..Skill::named("jijiu")
};

static QINGNANG: Skill = Skill {
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            run.invoke()
                .cards(game.hand(run.owner), 1)
                .target(game.living_where(|player| player.is_wounded()))
                .add_to(offers)
        },
    }),
    steps: &[ONCE, PAY, Do(|game, run| game.heal(run.other(), 1))],
    advice: Advice::Heal { user_too: false },
    ..Skill::named("qingnang")
};

const TEXTS: &str = r#"{
    "name.hua_tuo": ["Hua Tuo", "华佗"],
    "help.hua_tuo": ["Qun, male, 3 HP. Skills: Jijiu, Qingnang.", "群，男，3 点体力。技能：急救、青囊。"],
    "name.jijiu": ["Jijiu", "急救"],
    "help.jijiu": ["Outside your own turn, any red card of yours, in hand or equipped, can serve as a Peach.", "在别人的回合里，你的红色牌（手牌或装备）可以充当桃。"],
    "name.qingnang": ["Qingnang", "青囊"],
    "help.qingnang": ["Once in your Play phase, you may discard a hand card to heal any wounded player 1.", "每个出牌阶段一次，你可以弃一张手牌，为任意一名受伤角色回复 1 点体力。"]
}"#;
