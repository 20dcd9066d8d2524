//! Liegong (烈弓).

use crate::sanguosha::packs::prelude::*;

pub static SKILL: SkillEntry = SkillEntry {
    traits: &[],
    effects: &[when(
        Timing::SlashAimed,
        |game, run| has_a_clear_shot(game, run.owner, run.other()),
        &[CONFIRM, CANNOT_BE_DODGED],
    )],
    advice: Advice::new(0.9, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.0)).hinting(&[
        Hint::HeadToHead(1.4),
        Hint::Sharpens(|mind, target, strike| {
            if has_a_clear_shot(mind.game, mind.me, target) {
                strike.dodges = None;
            }
        }),
    ]),
    texts: TEXTS,
};

fn has_a_clear_shot(game: &Game, archer: Seat, target: Seat) -> bool {
    let held = game.hand(target).len() as i32;
    let is_own_play_phase = (game.turn.seat, game.turn.phase) == (archer, Phase::Play);
    let range = game.query(Stat::AttackRange.of(archer));
    is_own_play_phase && (held >= game.player(archer).hp.into() || held <= range)
}

const TEXTS: &str = r#"{
    "name.liegong": ["Liegong", "烈弓"],
    "help.liegong": ["In your Play phase, you may stop a target from dodging your Slash if they hold at least as many cards as your HP, or no more than your attack range.", "出牌阶段，若目标的手牌数不少于你的体力值，或不多于你的攻击范围，你可以令其无法闪避你的杀。"],
    "ask.liegong": ["Use Liegong, so that {other:seat} cannot dodge?", "是否发动烈弓，令{other:seat}无法闪避？"]
}"#;

#[cfg(test)]
scripts! {
    liegong: "
        packs; A is huang_zhong holds slash slash slash wears crossbow; B holds dodge; D holds dodge dodge --
        A uses slash on B; A invokes liegong; B hp 3; A uses slash on D; asked dodge to D",
    liegong_against_a_large_hand: "
        packs; A is huang_zhong hp 2 holds slash; B holds dodge dodge --
        A uses slash on B; A invokes liegong; B hp 3",
}
