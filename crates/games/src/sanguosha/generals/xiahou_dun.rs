use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "xiahou_dun",
    kingdom: Wei,
    gender: Male,
    hp: 4,
    skills: &[&GANGLIE],
    texts: TEXTS,
};

static GANGLIE: Skill = Skill {
    trigger: Some((Timing::DamageTaken, ALWAYS)),
    steps: &[
        CONFIRM,
        JUDGE,
        OnlyIf(|game, run| {
            game.returned.judged.suit() != Suit::Heart && run.occasion.other.is_some()
        }),
        Ask {
            whom: Party::Other,
            topic: "ganglie_source",
            offers: |game, run, offers| run.offer_discard(game, 2, offers),
        },
        Do(|game, run| match run.reply {
            Move::Discard { .. } => game.discard(run.other(), run.reply.cards()),
            _ => game.then(Damage::new(Some(run.owner), run.other(), None)),
        }),
    ],
    advice: Advice::Harm(2.0),
    ..Skill::named("ganglie")
};

const TEXTS: &str = r#"{
    "name.xiahou_dun": ["Xiahou Dun", "夏侯惇"],
    "help.xiahou_dun": ["Wei, male, 4 HP. Skill: Ganglie.", "魏，男，4 点体力。技能：刚烈。"],
    "name.ganglie": ["Ganglie", "刚烈"],
    "help.ganglie": ["After you take damage, you may judge. Unless it is a heart, the source must discard two hand cards or take 1 damage from you.", "受到伤害后，你可以判定。只要不是红桃，伤害来源就得弃两张手牌，否则受到你的 1 点伤害。"],
    "ask.ganglie": ["Use Ganglie[ against {other:seat}]?", "是否[对{other:seat}]发动刚烈？"],
    "ask.ganglie_source": ["{owner:seat}'s Ganglie: discard two hand cards, or pass and take 1 damage.", "{owner:seat}的刚烈：弃两张手牌，或放弃并受到 1 点伤害。"]
}"#;
