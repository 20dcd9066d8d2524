use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "sima_yi",
    kingdom: Wei,
    gender: Male,
    hp: 3,
    skills: &[&FANKUI, &GUICAI],
    texts: TEXTS,
};

static FANKUI: Skill = Skill {
    trigger: Some((Timing::DamageTaken, |game, run| {
        run.occasion.other.is_some_and(|source| !game.player(source).cards().is_empty())
    })),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            game.then(Pick::from_cards_of(run.owner, run.other(), Fate::Take, run.skill))
        }),
    ],
    advice: Advice::Harm(2.0),
    ..Skill::named("fankui")
};

static GUICAI: Skill = Skill {
    trigger: Some((Timing::JudgementTurned, ALWAYS)),
    steps: &[
        Step::Offer(|game, run, offers| run.invoke().cards(game.hand(run.owner), 1).add_to(offers)),
        Do(|game, run| {
            for card in run.reply.cards() {
                game.play_card(Use::new(run.owner, card.kind(), Cards::of(card), Seats::EMPTY));
                let replaced = std::mem::replace(&mut game.judgement().card, card);
                game.clear_away(Cards::of(replaced));
            }
        }),
    ],
    advice: Advice::Rejudge,
    ..Skill::named("guicai")
};

const TEXTS: &str = r#"{
    "name.sima_yi": ["Sima Yi", "司马懿"],
    "help.sima_yi": ["Wei, male, 3 HP. Skills: Fankui, Guicai.", "魏，男，3 点体力。技能：反馈、鬼才。"],
    "name.fankui": ["Fankui", "反馈"],
    "help.fankui": ["After you take damage, you may take one card from the hand or equipment of its source.", "受到伤害后，你可以拿走伤害来源的一张手牌或装备。"],
    "ask.fankui": ["Use Fankui to take a card from {other:seat}?", "是否发动反馈，拿走{other:seat}的一张牌？"],
    "name.guicai": ["Guicai", "鬼才"],
    "help.guicai": ["Before anybody's judgement is fixed, you may replace its card with one from your hand.", "任何人的判定确定之前，你可以用一张手牌换掉判定牌。"],
    "ask.guicai": ["{judgement:judging} Use Guicai to replace it with a hand card?", "{judgement:judging}是否发动鬼才，用一张手牌替换？"]
}"#;
