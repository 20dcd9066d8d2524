//! Qilin Bow (麒麟弓).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] =
    &[range::<5>(), when(Timing::DealingDamage, |_, run| run.concerns(Kind::Slash), STEPS)];

const STEPS: &[Step] = &[
    offer(|game, run, offers| {
        let target = game.player(run.other());
        let horses = target.worn(Category::DefensiveHorse) | target.worn(Category::OffensiveHorse);
        run.invoke().cards(horses, 1).add_to(offers);
    }),
    Do(|game, run| game.discard_by(Some(run.owner), run.other(), run.reply.cards(), false)),
];

const ADVICE: Advice = Advice::new(1.45, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.4));

const TEXTS: &str = r#"{
    "name.qilin_bow": ["Qilin Bow", "麒麟弓"],
    "help.qilin_bow": ["Weapon, range 5. Just before your Slash deals damage, you may discard one of the target's horses.", "武器，范围 5。你的杀造成伤害之前，可以弃掉目标的一匹坐骑。"],
    "ask.qilin_bow": ["Use the Qilin Bow to discard one of {other:seat}'s horses?", "是否发动麒麟弓，弃掉{other:seat}的一匹坐骑？"]
}"#;

#[cfg(test)]
scripts! {
    qilin_bow: "
        A holds slash wears qilin_bow; C wears dilu crossbow --
        A uses slash on C; C passes; refused A invokes qilin_bow with crossbow; A invokes qilin_bow with dilu; C wears crossbow; C hp 3",
}
