use crate::sanguosha::prelude::*;

pub static PROFILE: Profile =
    Profile { key: "lu_meng", kingdom: Wu, gender: Male, hp: 4, skills: &[&KEJI], texts: TEXTS };

static KEJI: Skill = Skill {
    trigger: Some((Timing::PhaseBegins(Phase::Discard), |game, _| {
        !game.turn.gave_a_slash && game.cards_over_the_limit() > 0
    })),
    steps: &[CONFIRM, Do(|game, _| game.turn.skipped.insert(Phase::Discard))],
    ..Skill::named("keji")
};

const TEXTS: &str = r#"{
    "name.lu_meng": ["Lü Meng", "吕蒙"],
    "help.lu_meng": ["Wu, male, 4 HP. Skill: Keji.", "吴，男，4 点体力。技能：克己。"],
    "name.keji": ["Keji", "克己"],
    "help.keji": ["If you neither used nor played a Slash in your Play phase, you may skip discarding.", "只要本回合出牌阶段没有使用或打出过杀，你就可以不弃牌。"],
    "ask.keji": ["Use Keji to skip discarding?", "是否发动克己，跳过弃牌阶段？"]
}"#;
