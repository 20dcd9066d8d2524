//! Draw Two (无中生有).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::User(|_, _| true),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(1.9, Intent::Help, |mind, chosen| mind.net(2.2, 14.0, chosen))
        .hinting(&[Hint::Outcome(|mind, _, target| 2.2 * mind.regard(target))]),
    kept: 3,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    let own = game.living & game.mode.team_of(hit.target);
    let is_outnumbered = game.mode == Mode::ThreeVsThree && own.len() < (game.living - own).len();
    game.draw(hit.target, if is_outnumbered { 3 } else { 2 });
}

const TEXTS: &str = r#"{
    "name.draw_two": ["Draw Two", "无中生有"],
    "help.draw_two": ["Draw two cards. In 3v3, draw three if your team has fewer players alive.", "摸两张牌。3v3 中若己方存活人数较少，则摸三张。"]
}"#;

#[cfg(test)]
scripts! {
    draw_two: "A holds draw_two; pile peach dodge -- A uses draw_two; all pass; A holds peach dodge",
}
