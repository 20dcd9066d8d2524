use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "da_qiao",
    kingdom: Wu,
    gender: Female,
    hp: 3,
    skills: &[&GUOSE, &LIULI],
    texts: TEXTS,
};

static GUOSE: Skill = Skill {
    conversions: &[Conversion {
        into: Kind::Indulgence,
        count: 1,
        from: |game, owner| game.player(owner).cards().in_suits(Set::of(Suit::Diamond)),
    }],
    ..Skill::named("guose")
};

static LIULI: Skill = Skill {
    trigger: Some((Timing::SlashTargeted, ALWAYS)),
    steps: &[
        Step::Offer(|game, run, offers| {
            for cards in game.by_consequence(run.owner, game.player(run.owner).cards()) {
                let reach = game.slash_targets(run.owner, cards).without(run.other());
                run.invoke().cards(cards, 1).target(reach).add_to(offers);
            }
        }),
        PAY,
        Do(|game, run| {
            run.reply.targets().iter().for_each(|target| game.slash().entry().target = target)
        }),
    ],
    advice: Advice::Deflect,
    ..Skill::named("liuli")
};

const TEXTS: &str = r#"{
    "name.da_qiao": ["Da Qiao", "大乔"],
    "help.da_qiao": ["Wu, female, 3 HP. Skills: Guose, Liuli.", "吴，女，3 点体力。技能：国色、流离。"],
    "name.guose": ["Guose", "国色"],
    "help.guose": ["Any diamond of yours, in hand or equipped, can serve as an Indulgence.", "你的方块牌（手牌或装备）可以充当乐不思蜀。"],
    "name.liuli": ["Liuli", "流离"],
    "help.liuli": ["When a Slash targets you, you may discard a card to turn it on another player in your attack range, other than its user.", "被杀指定为目标时，你可以弃一张牌，把它转给你攻击范围内的另一名角色（出杀者除外）。"],
    "ask.liuli": ["{card:owned} is aimed at you. Use Liuli to discard a card and pass it on?", "{card:owned}指定了你。是否发动流离，弃一张牌转移目标？"]
}"#;
