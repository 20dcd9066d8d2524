//! Jijiang (激将).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::LordsOnly],
    effects: &[
        once_a_turn(
            |game, run, offers| {
                if has_allies(game, run.owner) && game.has_slash_left(run.owner, Cards::EMPTY) {
                    run.invoke().target(game.slash_targets(run.owner, Cards::EMPTY)).add_to(offers);
                }
            },
            &[
                APPEAL,
                Do(|game, run| match game.returned.given {
                    Some(slash) => game.use_as_action(Use::new(
                        run.owner,
                        slash.kind,
                        slash.cards.0,
                        run.targets,
                    )),
                    // Only a call that nobody answers uses it up.
                    None => game.turn.mark(run.skill),
                }),
            ],
        ),
        StandsIn(
            Kind::Slash,
            has_allies,
            &[APPEAL, Do(|game, _| game.current::<Demand>().supplied = game.returned.given)],
        ),
    ],
    advice: Advice::new(0.5, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.0)),
    texts: TEXTS,
};

const APPEAL: Step = Do(|game, run| {
    game.then(Appeal::new(run, game.countrymen(run.owner, Kingdom::Shu), Kind::Slash))
});

fn has_allies(game: &Game, owner: Seat) -> bool {
    !game.countrymen(owner, Kingdom::Shu).is_empty()
}

const TEXTS: &str = r#"{
    "name.jijiang": ["Jijiang", "激将"],
    "help.jijiang": ["Lord only. When you could use or play a Slash, you may ask the other Shu players in turn; the first Slash given counts as yours.", "仅限主公。可以使用或打出杀时，你可以依次请其他蜀势力角色代出，第一张杀算作你的。"]
}"#;

#[cfg(test)]
scripts! {
    jijiang: "
        A is liu_bei; B holds duel; C is zhao_yun holds dodge; D is zhang_fei; turn B play --
        B uses duel on A; all pass; A invokes jijiang; C plays dodge as slash by longdan; asked slash to B; B passes; B hp 3",
    jijiang_for_borrowed_sword: "
        A is liu_bei wears crossbow; B holds borrowed_sword; D is zhang_fei holds slash; turn B play --
        B uses borrowed_sword on A against B; all pass; A invokes jijiang; D plays slash; B passes; B hp 3; A wears crossbow",
}
