use crate::sanguosha::prelude::*;

/// A weapon with this attack range, and no ability yet.
const fn weapon<const RANGE: i32>(key: &'static str) -> Skill {
    Skill::changing(
        key,
        |_, _, query, value| if let Query::AttackRange = query { RANGE } else { value },
    )
}

pub static CROSSBOW: Skill =
    Skill::changing(
        "crossbow",
        |_, _, query, value| if let Query::SlashesAllowed = query { i32::MAX } else { value },
    );

pub static QINGGANG_SWORD: Skill = Skill {
    trigger: Some((Timing::SlashAimed, ALWAYS)),
    steps: &[Announce, Do(|game, _| game.slash().entry().ignores_armour = true)],
    ..weapon::<2>("qinggang_sword")
};

pub static TWIN_SWORDS: Skill = Skill {
    trigger: Some((Timing::SlashAimed, |game, run| {
        let [own, other] = [run.owner, run.other()].map(|seat| game.player(seat).gender());
        own.zip(other).is_some_and(|(own, other)| own != other)
    })),
    steps: &[
        CONFIRM,
        Ask {
            whom: Party::Other,
            topic: "twin_swords_target",
            offers: |game, run, offers| run.offer_discard(game, 1, offers),
        },
        Do(|game, run| match run.reply {
            Move::Discard { .. } => game.discard(run.other(), run.reply.cards()),
            _ => game.draw(run.owner, 1),
        }),
    ],
    advice: Advice::Harm(1.0),
    ..weapon::<2>("twin_swords")
};

pub static ICE_SWORD: Skill = Skill {
    trigger: Some((Timing::DealingDamage, |game, run| {
        run.concerns(Kind::Slash) && !game.player(run.other()).cards().is_empty()
    })),
    steps: &[
        CONFIRM,
        Do(|game, run| {
            game.damage().prevented = true;
            for _ in 0..2 {
                game.then(Pick::from_cards_of(run.owner, run.other(), Fate::Discard, run.skill));
            }
        }),
    ],
    advice: Advice::When(|game, owner| game.others(owner).iter().all(|it| game.player(it).hp > 3)),
    ..weapon::<2>("ice_sword")
};

pub static GREEN_DRAGON_BLADE: Skill = Skill {
    trigger: Some((Timing::SlashDodged, ALWAYS)),
    steps: &[Do(|game, run| {
        let again = Purpose::UseOn { victim: run.other(), at_any_range: true };
        game.then(Demand::new(run.owner, Kind::Slash, again, None).through(run.skill));
    })],
    ..weapon::<3>("green_dragon_blade")
};

pub static SERPENT_SPEAR: Skill = Skill {
    conversions: &[Conversion { into: Kind::Slash, count: 2, from: Sanguosha::hand }],
    ..weapon::<3>("serpent_spear")
};

pub static STONE_AXE: Skill = Skill {
    trigger: Some((Timing::SlashDodged, ALWAYS)),
    steps: &[
        Step::Offer(|game, run, offers| {
            run.invoke()
                .cards(game.player(run.owner).cards() - Kind::StoneAxe.cards(), 2)
                .add_to(offers)
        }),
        PAY,
        Do(|game, _| game.slash().entry().stopped = false),
    ],
    advice: Advice::Harm(2.2),
    ..weapon::<3>("stone_axe")
};

pub static HALBERD: Skill = Skill::changing("halberd", |game, owner, query, value| match query {
    Query::AttackRange => 4,
    Query::SlashTargets(slash) if slash.len() == 1 && slash == game.hand(owner) => 3,
    _ => value,
});

pub static QILIN_BOW: Skill = Skill {
    trigger: Some((Timing::DealingDamage, |_, run| run.concerns(Kind::Slash))),
    steps: &[
        Step::Offer(|game, run, offers| {
            let worn = game.player(run.other()).equipment;
            let horses = worn.in_category(Category::DefensiveHorse)
                | worn.in_category(Category::OffensiveHorse);
            run.invoke().cards(horses, 1).add_to(offers);
        }),
        Do(|game, run| game.discard_by(Some(run.owner), run.other(), run.reply.cards())),
    ],
    advice: Advice::Harm(1.4),
    ..weapon::<5>("qilin_bow")
};
