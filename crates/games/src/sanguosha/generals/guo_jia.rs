use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "guo_jia",
    kingdom: Wei,
    gender: Male,
    hp: 3,
    skills: &[&TIANDU, &YIJI],
    texts: TEXTS,
};

static TIANDU: Skill = Skill {
    trigger: Some((Timing::JudgementFixed, ALWAYS)),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            let card = game.judgement().card;
            game.take_openly(run.owner, None, Cards::of(card));
        }),
    ],
    ..Skill::named("tiandu")
};

/// The cards wait on top of the draw pile, and `count` is how many are left to hand out.
static YIJI: Skill = Skill {
    trigger: Some((Timing::DamagePointTaken, ALWAYS)),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            run.count = 2;
            game.peek(run.owner, run.count);
        }),
        Ask {
            whom: Party::Owner,
            topic: "yiji_give",
            offers: |game, run, offers| {
                let give = Offer::new(Move::Give { cards: Vec::new(), targets: Vec::new() });
                give.any_cards(game.top_cards(run.count).collect())
                    .target(game.living)
                    .add_to(offers);
            },
        },
        Do(|game, run| {
            run.count -= run.reply.cards().len();
            for to in run.reply.targets() {
                game.give(run.owner, to, run.reply.cards());
            }
        }),
        OnlyIf(|_, run| run.count > 0),
        Back(2),
    ],
    ..Skill::named("yiji")
};

const TEXTS: &str = r#"{
    "name.guo_jia": ["Guo Jia", "郭嘉"],
    "help.guo_jia": ["Wei, male, 3 HP. Skills: Tiandu, Yiji.", "魏，男，3 点体力。技能：天妒、遗计。"],
    "name.tiandu": ["Tiandu", "天妒"],
    "help.tiandu": ["When your own judgement is fixed, you may take its card.", "你的判定确定后，你可以把判定牌收入手牌。"],
    "ask.tiandu": ["{judgement:judging} Use Tiandu to take it?", "{judgement:judging}是否发动天妒获得此牌？"],
    "name.yiji": ["Yiji", "遗计"],
    "help.yiji": ["For each point of damage that you take, you may look at the top two cards and hand each to any player, yourself included.", "每受到 1 点伤害，你可以看牌堆顶的两张牌，并分给任意角色（包括自己）。"],
    "ask.yiji": ["Use Yiji to look at two cards and hand them out?", "是否发动遗计，观看两张牌并分配？"],
    "ask.yiji_give": ["Yiji: choose which of the cards you saw to give, and to whom.", "遗计：选择要分出的牌，以及交给谁。"]
}"#;
