//! Huashen (化身).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[Trait::HasForms],
    effects: &[
        when(Timing::Entered, |game, run| game.player(run.owner).forms.held.is_empty(), ENTER),
        when(Timing::TurnBegins, ALWAYS, CHANGE),
        when(Timing::TurnEnds, ALWAYS, CHANGE),
    ],
    advice: Advice::new(1.7, Intent::Unclear, rate),
    texts: TEXTS,
};

const ENTER: &[Step] = &[
    Announce,
    Do(|game, run| game.draw_forms(run.owner, FIRST_FORMS)),
    ask(Party::Owner, "huashen_first", offer_skills),
    BORROW,
];

const FIRST_FORMS: usize = 2;

const CHANGE: &[Step] = &[
    ask(Party::Owner, "huashen", |game, run, offers| {
        offers.push(passing());
        offer_skills(game, run, offers);
    }),
    BORROW,
];

const BORROW: Step = Do(|game, run| {
    if let Move::Borrow { general, skill } = run.reply {
        skill.skill().inspect(|&skill| game.borrow(run.owner, general, skill));
    }
});

/// Every form has a skill to lend, so whether there is another to name is no secret.
fn offer_skills(game: &Game, run: &Run, offers: &mut Offers) {
    let forms = game.player(run.owner).forms;
    for general in forms.held {
        let others =
            game.book.borrowable(general).filter(|&skill| forms.shown != Some((general, skill)));
        offers
            .extend(others.map(|skill| Offer::new(Move::Borrow { general, skill: skill.into() })));
    }
}

/// Whether an effect does its good in its owner's turn, and not in those of others.
fn is_for_ones_own_turn(effect: &Effect) -> bool {
    use Timing::*;
    match effect {
        Effect::Acts(_) | Claims(..) => true,
        Converts(conversion) => {
            !matches!(conversion.into, Kind::Dodge | Kind::Negate | Kind::Peach)
        }
        Effect::Triggers(trigger) => {
            let is_of_a_phase = matches!(
                trigger.timing,
                BeforeJudgement
                    | BeforeDraw
                    | BeforePlay
                    | BeforeDiscard
                    | StartPhase
                    | DrawPhase
                    | EndPhase
            );
            let is_of_an_attack =
                matches!(trigger.timing, TrickUsed | SlashAimed | SlashDodged | DamageDealt);
            !trigger.for_anybody && (is_of_a_phase || is_of_an_attack)
        }
        Changes(stat, _) => matches!(
            stat,
            Stat::DistanceOut | Stat::TrickRange | Stat::SlashesAllowed | Stat::OthersMayRescue
        ),
        Lends(_) | StandsIn(..) => false,
    }
}

/// He takes a skill for his own turn as it begins, and one for the others' as it ends.
fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let Move::Borrow { skill, .. } = *chosen else { return 0.0 };
    let game = mind.game;
    let is_his_turn = (game.turn.seat, game.turn.phase) == (mind.me, Phase::Start);
    let worth = |skill: Ability| {
        let effects = game.book.powers(skill).effects;
        let is_timely = effects.first().is_some_and(is_for_ones_own_turn) == is_his_turn;
        mind.book.worth_of_skill(game, skill) * if is_timely { 1.0 } else { 0.1 }
    };
    let present = mind.own().forms.shown.map_or(0.0, |(_, it)| worth(it.into()));
    worth(skill) - present - 0.4 * mind.own().pile.len() as f32 - 0.01
}

const TEXTS: &str = r#"{
    "name.huashen": ["Huashen", "化身"],
    "help.huashen": ["You start with two forms: generals who are not in the game. You show one, and have one of its ordinary skills, with its kingdom and gender. You may change as your turn begins and as it ends.", "开局获得两张化身（未登场的武将）。亮出其中一张，获得它的一个普通技能，势力和性别也随之改变。回合开始和结束时可以更换。"],
    "ask.huashen": ["Huashen: borrow another skill of your forms, or pass to keep the one that you have.", "化身：可以改用化身的另一个技能；放弃则保持不变。"],
    "ask.huashen_first": ["Huashen: show one of your forms, and borrow one of its skills.", "化身：请亮出一张化身，并选择它的一个技能。"]
}"#;

#[cfg(test)]
scripts! {
    huashen: "
        packs; A is zuo_ci forms zhang_fei guan_yu holds slash slash; turn A start --
        refused A borrows paoxiao from zhang_fei; A borrows wusheng from guan_yu
        A knows huashen xinsheng wusheng; view /seats/0/kingdom \"shu\"",
}
