//! Stone Axe (贯石斧).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[range::<3>(), when(Timing::SlashDodged, ALWAYS, STEPS)];

const STEPS: &[Step] = &[
    offer(|game, run, offers| {
        run.invoke().cards(game.cards(run.owner) - Kind::StoneAxe.cards(), 2).add_to(offers)
    }),
    PAY,
    Do(|game, _| game.current::<Slash>().entry().stopped = false),
];

const ADVICE: Advice = Advice::new(1.6, Intent::Harm, |mind, chosen| mind.harm(chosen, 2.2));

const TEXTS: &str = r#"{
    "name.stone_axe": ["Stone Axe", "贯石斧"],
    "help.stone_axe": ["Weapon, range 3. When your Slash is dodged, you may discard two other cards to make it hit.", "武器，范围 3。你的杀被闪掉时，可以弃两张其他的牌，使它照样命中。"],
    "ask.stone_axe": ["{other:seat} dodged. Use the Stone Axe, discarding two cards, to hit anyway?", "{other:seat}闪掉了杀。是否弃两张牌发动贯石斧，强行命中？"]
}"#;

#[cfg(test)]
scripts! {
    stone_axe: "
        A holds slash peach wears stone_axe chitu; B holds dodge --
        A uses slash on B; B plays dodge; refused A invokes stone_axe with peach stone_axe; A invokes stone_axe with peach chitu; B hp 3",
}
