use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "zhou_yu",
    kingdom: Wu,
    gender: Male,
    hp: 3,
    skills: &[&YINGZI, &FANJIAN],
    texts: TEXTS,
};

static YINGZI: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Draw), ALWAYS)),
    steps: &[CONFIRM, Do(|game, _| game.turn.cards_to_draw += 1)],
    ..Skill::named("yingzi")
};

static FANJIAN: Skill = Skill {
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            if !game.hand(run.owner).is_empty() {
                run.invoke().target(game.others(run.owner)).add_to(offers);
            }
        },
    }),
    steps: &[
        ONCE,
        Ask {
            whom: Party::Other,
            topic: "fanjian_suit",
            offers: |_, _, offers| {
                Offer::new(Move::NameSuit { suit: Suit::Spade })
                    .one("suit", RED | BLACK)
                    .add_to(offers)
            },
        },
        Do(|game, run| {
            let Move::NameSuit { suit } = run.reply else { return };
            game.note(Happening::SuitNamed { seat: run.other(), suit });
            let card = game.blind_card(run.owner);
            game.take_openly(run.other(), Some(run.owner), Cards::of(card));
            if card.suit() != suit {
                game.then(Damage::new(Some(run.owner), run.other(), None));
            }
        }),
    ],
    advice: Advice::Harm(1.0),
    ..Skill::named("fanjian")
};

const TEXTS: &str = r#"{
    "name.zhou_yu": ["Zhou Yu", "周瑜"],
    "help.zhou_yu": ["Wu, male, 3 HP. Skills: Yingzi, Fanjian.", "吴，男，3 点体力。技能：英姿、反间。"],
    "name.yingzi": ["Yingzi", "英姿"],
    "help.yingzi": ["You may draw one more card in your Draw phase.", "摸牌阶段你可以多摸一张。"],
    "ask.yingzi": ["Use Yingzi to draw one more card?", "是否发动英姿，多摸一张牌？"],
    "name.fanjian": ["Fanjian", "反间"],
    "help.fanjian": ["Once in your Play phase, another player names a suit, then takes and shows an unseen card from your hand. If they named it wrongly, you deal them 1 damage.", "每个出牌阶段一次，让另一名角色猜一种花色，再从你手中盲抽一张并亮出；猜错则受到你的 1 点伤害。"],
    "ask.fanjian_suit": ["{owner:seat}'s Fanjian: name a suit. You then take a card from their hand, and 1 damage if its suit differs.", "{owner:seat}的反间：请猜一种花色。随后你获得其一张手牌，花色不符则受到 1 点伤害。"]
}"#;
