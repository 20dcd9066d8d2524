use crate::sanguosha::prelude::*;

pub static EIGHT_TRIGRAMS: Skill = Skill {
    stand_in: Some((Kind::Dodge, |_, _| true)),
    steps: &[
        JUDGE,
        OnlyIf(|game, _| RED.contains(game.returned.judged.suit())),
        Do(|game, run| {
            let dodge = Use {
                skill: Some(run.skill),
                ..Use::new(run.owner, Kind::Dodge, Cards::EMPTY, Seats::EMPTY)
            };
            game.play_card(dodge);
            game.demand().supplied = Some(dodge.played());
        }),
    ],
    ..Skill::named("eight_trigrams")
};

const STOP_THE_SLASH: &[Step] = &[Announce, Do(|game, _| game.slash().entry().stopped = true)];

pub static RENWANG_SHIELD: Skill = Skill {
    trigger: Some((Timing::SlashArrives, |_, run| {
        run.occasion.card.is_some_and(|slash| slash.is_coloured(BLACK))
    })),
    steps: STOP_THE_SLASH,
    ..Skill::named("renwang_shield")
};

pub static MINGGUANG_ARMOUR: Skill = Skill {
    trigger: Some((Timing::SlashArrives, ALWAYS)),
    steps: STOP_THE_SLASH,
    ..Skill::named("mingguang_armour")
};
