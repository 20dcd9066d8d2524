//! What cards and positions are worth.

use fupan_engine::{Chances, Seat, Seats, logistic};

use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Cards, Category, Kind};
use crate::sanguosha::roles::Role;

/// The lead that multiplies the odds of winning by e.
const LEAD_SCALE: f64 = 4.5;
/// Being alive, apart from one's HP and cards: the turns still to come.
const A_LIFE: f32 = 5.0;

pub fn of_kind(kind: Kind) -> f32 {
    use Kind::*;
    match kind {
        MingguangArmour => 5.0,
        EightTrigrams | RenwangShield => 2.4,
        Peach => 2.3,
        DrawTwo | Snatch => 1.9,
        Indulgence | StoneAxe | QinggangSword => 1.6,
        Dodge | Negate | GreenDragonBlade | SerpentSpear | QilinBow => 1.45,
        Dismantle | Duel | BarbarianInvasion | ArrowBarrage => 1.3,
        IceSword | TwinSwords | Halberd | Crossbow => 1.2,
        Slash => 1.1,
        BorrowedSword | PeachGarden | Harvest => 0.7,
        Lightning => 0.2,
        _ if kind.category() == Category::DefensiveHorse => 1.8,
        _ => 1.0,
    }
}

pub fn of_cards(cards: Cards) -> f32 {
    cards.iter().map(|card| of_kind(card.kind())).sum()
}

/// What it costs a player to lose one point of HP from `hp`.
pub fn of_hp(hp: i8) -> f32 {
    match hp {
        ..=1 => 4.5,
        2 => 2.6,
        _ => 2.0,
    }
}

fn strength(game: &Sanguosha, seat: Seat) -> f64 {
    let player = game.player(seat);
    let health: f32 = (2..=player.hp).map(of_hp).sum();
    let held_back = if player.awaits(Kind::Indulgence) { 2.0 } else { 0.0 };
    let cards = 0.7 * of_cards(player.hand) + of_cards(player.equipment);
    f64::from(A_LIFE + health + cards - held_back)
}

/// The chances at a glance, for somebody who sees everything.
pub fn chances(game: &Sanguosha) -> Chances {
    let of = |seats: Seats| (seats & game.living).iter().map(|it| strength(game, it)).sum::<f64>();
    if game.players.len() == 2 {
        let lead = of(Seats::of(game.turn.seat)) - of(game.others(game.turn.seat));
        return Chances::head_to_head(game.turn.seat, logistic(lead / LEAD_SCALE));
    }
    let sides @ [lord, loyalists, rebels, renegades] =
        [Role::Lord, Role::Loyalist, Role::Rebel, Role::Renegade].map(|role| game.with_role(role));
    let [ruler, guards, enemies, lurkers] = sides.map(of);
    // The Rebels need only kill the Lord, and the Renegade is against them until they are gone.
    let lead = 1.5 * ruler - 5.0 + 0.8 * guards + 0.4 * lurkers - enemies;
    let revolt = if enemies == 0.0 { 0.0 } else { logistic(-lead / (2.0 * LEAD_SCALE)) };
    let usurped =
        logistic((lurkers - ruler - 0.7 * guards) / (1.5 * LEAD_SCALE)) * lurkers.min(1.0);
    let mut chances = Chances::default();
    rebels.iter().for_each(|seat| chances[seat] = revolt);
    (lord | loyalists).iter().for_each(|seat| chances[seat] = (1.0 - revolt) * (1.0 - usurped));
    for seat in renegades & game.living {
        chances[seat] = (1.0 - revolt) * usurped * strength(game, seat) / lurkers;
    }
    chances
}
