use crate::sanguosha::prelude::*;

pub static PROFILE: Profile = Profile {
    key: "liu_bei",
    kingdom: Shu,
    gender: Male,
    hp: 4,
    skills: &[&RENDE, &JIJIANG],
    texts: TEXTS,
};

static RENDE: Skill = Skill {
    action: Some(Action {
        limited: false,
        offers: |game, run, offers| {
            run.invoke()
                .any_cards(game.hand(run.owner))
                .target(game.others(run.owner))
                .add_to(offers)
        },
    }),
    steps: &[Do(|game, run| {
        game.give(run.owner, run.other(), run.reply.cards());
        for _ in run.reply.cards() {
            game.turn.mark(run.skill);
            if game.turn.marks(run.skill) == 2 {
                game.heal(run.owner, 1);
            }
        }
    })],
    advice: Advice::Give,
    ..Skill::named("rende")
};

static JIJIANG: Skill = Skill {
    lords_only: true,
    action: Some(Action {
        limited: true,
        offers: |game, run, offers| {
            if has_allies(game, run.owner) && game.has_slash_left(run.owner, Cards::EMPTY) {
                run.invoke().target(game.slash_targets(run.owner, Cards::EMPTY)).add_to(offers);
            }
        },
    }),
    stand_in: Some((Kind::Slash, has_allies)),
    steps: &[
        Do(|game, run| game.then(Appeal::new(run, game.countrymen(run.owner, Shu), Kind::Slash))),
        // Only as an action does the move name a target.
        Do(|game, run| match (run.reply.targets(), game.returned.given) {
            (targets, given) if targets.is_empty() => game.demand().supplied = given,
            (targets, Some(slash)) => {
                game.use_as_action(Use::new(run.owner, Kind::Slash, slash.cards.0, targets))
            }
            (_, None) => game.turn.mark(run.skill),
        }),
    ],
    advice: Advice::Harm(1.0),
    ..Skill::named("jijiang")
};

fn has_allies(game: &Sanguosha, owner: Seat) -> bool {
    !game.countrymen(owner, Shu).is_empty()
}

const TEXTS: &str = r#"{
    "name.liu_bei": ["Liu Bei", "刘备"],
    "help.liu_bei": ["Shu, male, 4 HP. Skills: Rende, Jijiang.", "蜀，男，4 点体力。技能：仁德、激将。"],
    "name.rende": ["Rende", "仁德"],
    "help.rende": ["In your Play phase you may give hand cards to other players. When the total for the phase reaches two, you heal 1.", "出牌阶段，你可以把手牌送给其他角色；本阶段累计送满两张时，你回复 1 点体力。"],
    "name.jijiang": ["Jijiang", "激将"],
    "help.jijiang": ["Lord only. When you could use or play a Slash, you may ask the other Shu players in turn; the first Slash given counts as yours.", "仅限主公。可以使用或打出杀时，你可以依次请其他蜀势力角色代出，第一张杀算作你的。"]
}"#;
