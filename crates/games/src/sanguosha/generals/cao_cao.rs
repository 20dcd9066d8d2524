use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "cao_cao",
    kingdom: Wei,
    gender: Male,
    hp: 4,
    skills: &[&JIANXIONG, &HUJIA],
    texts: TEXTS,
};

static JIANXIONG: Skill = Skill {
    trigger: Some((Timing::DamageTaken, |game, run| !cards_that_hurt(game, run).is_empty())),
    steps: &[
        CONFIRM,
        Do(|game, run| game.take_openly(run.owner, None, cards_that_hurt(game, run))),
    ],
    ..Skill::named("jianxiong")
};

fn cards_that_hurt(game: &Sanguosha, run: &Run) -> Cards {
    run.occasion.card.map_or(Cards::EMPTY, |card| card.cards.0 & game.table)
}

static HUJIA: Skill = Skill {
    lords_only: true,
    stand_in: Some((Kind::Dodge, |game, owner| !game.countrymen(owner, Wei).is_empty())),
    steps: &[
        Do(|game, run| game.then(Appeal::new(run, game.countrymen(run.owner, Wei), Kind::Dodge))),
        Do(|game, _| game.demand().supplied = game.returned.given),
    ],
    ..Skill::named("hujia")
};

const TEXTS: &str = r#"{
    "name.cao_cao": ["Cao Cao", "曹操"],
    "help.cao_cao": ["Wei, male, 4 HP. Skills: Jianxiong, Hujia.", "魏，男，4 点体力。技能：奸雄、护驾。"],
    "name.jianxiong": ["Jianxiong", "奸雄"],
    "help.jianxiong": ["After a card damages you, you may take it, if it is still on the table.", "受到一张牌造成的伤害后，若它仍在桌面上，你可以把它收入手牌。"],
    "ask.jianxiong": ["Use Jianxiong to take {card:played}?", "是否发动奸雄，获得{card:played}？"],
    "name.hujia": ["Hujia", "护驾"],
    "help.hujia": ["Lord only. When you need a Dodge, you may ask the other Wei players in turn; the first Dodge given counts as yours.", "仅限主公。需要闪时，你可以依次请其他魏势力角色代出，第一张闪算作你的。"]
}"#;
