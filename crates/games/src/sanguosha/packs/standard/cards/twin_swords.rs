//! Twin Swords (雌雄双股剑).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry::equipment(EFFECTS, ADVICE, TEXTS);

const EFFECTS: &[Effect] = &[range::<2>(), when(Timing::SlashAimed, differ_in_gender, STEPS)];

const STEPS: &[Step] = &[
    CONFIRM,
    ask(Party::Other, "twin_swords_target", |game, run, offers| {
        may_discard(game.hand(run.other()), 1, offers)
    }),
    Do(|game, run| {
        if run.was_passed() {
            game.draw(run.owner, 1)
        } else {
            game.discard(run.other(), run.reply.cards())
        }
    }),
];

const ADVICE: Advice = Advice::new(1.2, Intent::Harm, |mind, chosen| mind.harm(chosen, 1.0));

fn differ_in_gender(game: &Game, run: &Run) -> bool {
    let [own, other] = [run.owner, run.other()].map(|seat| game.player(seat).gender);
    own.zip(other).is_some_and(|(own, other)| own != other)
}

const TEXTS: &str = r#"{
    "name.twin_swords": ["Twin Swords", "雌雄双股剑"],
    "help.twin_swords": ["Weapon, range 2. When you Slash somebody of the other gender, you may have them discard a hand card or let you draw one.", "武器，范围 2。对异性角色出杀时，可以让对方二选一：弃一张手牌，或让你摸一张牌。"],
    "ask.twin_swords": ["Use the Twin Swords against {other:seat}?", "是否对{other:seat}发动雌雄双股剑？"],
    "ask.twin_swords_target": ["{owner:seat}'s Twin Swords: discard a hand card, or pass and let them draw one.", "{owner:seat}的雌雄双股剑：弃一张手牌，或放弃并让其摸一张牌。"]
}"#;

#[cfg(test)]
scripts! {
    twin_swords: "
        A is zhang_fei holds slash slash slash slash wears twin_swords; B is diao_chan holds peach; C is lu_bu --
        A uses slash on C; C passes
        A uses slash on B; A invokes twin_swords; B passes; A holds slash slash ?; B passes
        A uses slash on B; A invokes twin_swords; B discards peach; A holds slash ?; B passes
        A uses slash on B; A invokes twin_swords; A holds ? ?; asked dodge to B",
    twin_swords_in_simple_mode: "simple; A holds slash wears twin_swords -- A uses slash on B; asked dodge to B",
}
