//! Borrowed Sword (借刀杀人).

use crate::sanguosha::packs::prelude::*;

pub static CARD: CardEntry = CardEntry {
    aim: Aim::Against(
        |game, means| {
            game.living_where(|it| !it.worn(Category::Weapon).is_empty()).without(means.user)
        },
        |game, means, holder| game.slash_targets(holder, means.spent()),
    ),
    resolution: Resolution::Frame(|game, using| game.then(Trick::new(using, affect))),
    traits: &[],
    effects: &[],
    advice: Advice::new(0.7, Intent::Harm, rate)
        .hinting(&[Hint::Outcome(|mind, user, target| user - 1.5 * mind.regard(target))]),
    kept: 40,
    texts: TEXTS,
};

fn affect(game: &mut Dealer, hit: &Hit) {
    let Hit { card, user, target, victim, .. } = *hit;
    let purpose = Purpose::UseOn { victims: Seats::from_iter(victim) };
    game.then(Demand::new(target, Kind::Slash, purpose, Some(card)).or_else(Stake::Weapon));
    game.later(move |game| {
        if game.returned.given.is_none() {
            game.take_openly(user, Some(target), game.player(target).worn(Category::Weapon));
        }
    });
}

fn rate(mind: &Mind, chosen: &Move) -> f32 {
    let (Some(holder), Some(victim)) = (chosen.targets().first(), chosen.victim()) else {
        return 0.0;
    };
    let weapon = 0.6 - mind.regard(holder) * 1.2;
    let gain = if mind.game.mode.is_a_team_mode() {
        // With the sides known, the holder Slashes an enemy whenever they can, and never a friend.
        let is_willing = mind.regard(holder) * mind.regard(victim) < 0.0;
        let strikes = if is_willing { mind.chance_of_more(holder, Kind::Slash, 0) } else { 0.0 };
        let blow = mind.demand(victim, Kind::Dodge) - 0.7 * mind.regard(holder);
        strikes * blow + (1.0 - strikes) * weapon
    } else {
        weapon + 0.3 * mind.damage_to(victim)
    };
    mind.net(gain, 7.0, chosen)
}

const TEXTS: &str = r#"{
    "name.borrowed_sword": ["Borrowed Sword", "借刀杀人"],
    "help.borrowed_sword": ["A player with a weapon must Slash a victim you name, or hand you the weapon.", "让一名持武器的角色对你指定的人出杀，否则武器归你。"],
    "unusable.borrowed_sword": ["No other player has a weapon and somebody to Slash with it.", "没有其他角色既持有武器、又有可杀的目标。"]
}"#;

#[cfg(test)]
scripts! {
    borrowed_sword: "
        A is zhuge_liang holds borrowed_sword; B holds slash wears halberd; D wears chitu --
        refused A uses borrowed_sword on D against C; refused A uses borrowed_sword on B against A
        A uses borrowed_sword on B against C; all pass; refused B uses slash on D; B uses slash on C D
        C passes; D passes; C hp 3; D hp 3; B wears halberd",
}
