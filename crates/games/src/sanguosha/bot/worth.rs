//! What cards and positions are worth.

use fupan_engine::Seat;

use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Cards, Category, Kind};
use crate::sanguosha::roles::Role;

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

/// How much stronger `seat`'s side is than the other, in cards. A Renegade counts for neither side,
/// and is measured against the mean of the others.
pub fn lead(game: &Sanguosha, seat: Seat) -> f64 {
    let side = |seat: Seat| match game.player(seat).role {
        Some(Role::Lord | Role::Loyalist) => 1.0,
        Some(Role::Rebel) => -1.0,
        Some(Role::Renegade) | None => 0.0,
    };
    let others = game.others(seat);
    let weight = |other: Seat| match other {
        _ if other == seat => 1.0,
        _ if side(seat) == 0.0 || game.players.len() == 2 => -1.0 / others.len() as f64,
        _ => side(seat) * side(other),
    };
    game.living.iter().map(|other| weight(other) * strength(game, other)).sum()
}
