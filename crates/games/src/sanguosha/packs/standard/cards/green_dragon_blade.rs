//! Green Dragon Blade (青龙偃月刀).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[range::<3>(), when(Timing::SlashDodged, ALWAYS, STEPS)];

const STEPS: &[Step] = &[Do(|game, run| {
    let again =
        Demand::new(run.owner, Kind::Slash, Purpose::FollowUp { victim: run.other() }, None);
    game.then(again.through(run.skill, run.owner));
})];

const ADVICE: Advice = Advice::passive(1.45);

const TEXTS: &str = r#"{
    "name.green_dragon_blade": ["Green Dragon Blade", "青龙偃月刀"],
    "help.green_dragon_blade": ["Weapon, range 3. Each time your Slash is dodged, you may Slash the same target again.", "武器，范围 3。你的杀每次被闪掉，都可以再对同一目标出一张杀。"]
}"#;

#[cfg(test)]
scripts! {
    green_dragon_blade: "
        A holds slash slash slash wears green_dragon_blade; B holds dodge dodge --
        A uses slash on B; B plays dodge; refused A uses slash on D; A uses slash on B; B plays dodge
        A uses slash on B; B passes; B hp 3; asked play to A",
}
