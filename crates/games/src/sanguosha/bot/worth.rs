//! What a position is worth, by counting.

use fupan_engine::Seat;

use crate::sanguosha::machine::Game;
use crate::sanguosha::mind::{A_TURN, hp_worth};
use crate::sanguosha::packs::handbook;
use crate::sanguosha::state::LIVES;
use crate::sanguosha::terms::{Mode, Role};

/// Being alive, apart from one's HP and cards: the turns still to come.
const A_LIFE: f32 = 5.0;
/// A general who has yet to enter, in `1v1`.
const A_RESERVE: f32 = 15.5;

/// How many more generals a seat can bring in.
pub fn generals_to_come(game: &Game, seat: Seat) -> usize {
    let player = game.player(seat);
    let lives = usize::from(LIVES.saturating_sub(player.fallen));
    let to_come = lives.saturating_sub(game.is_alive(seat).into()).min(player.reserve.len());
    if game.mode == Mode::OneVsOne { to_come } else { 0 }
}

/// Only the packs let a player gain, lose or use up a skill.
fn skills(game: &Game, seat: Seat) -> f32 {
    let player = game.player(seat);
    let at_hand =
        player.skills.iter().filter(|&&it| game.is_extended && !player.spent.contains(it));
    at_hand.map(|&skill| handbook().worth_of_skill(game, skill)).sum()
}

fn strength(game: &Game, seat: Seat) -> f64 {
    let (player, book) = (game.player(seat), handbook());
    let health: f32 = (2..=player.hp).map(hp_worth).sum();
    let burdens: f32 = player.judgement.iter().map(|&(_, kind)| 0.7 * book.burden_of(kind)).sum();
    let held_back = burdens + if player.face_down { A_TURN } else { 0.0 };
    let cards = 0.7 * book.worth_of(player.hand) + book.worth_of(player.equipment);
    let general = A_LIFE + health + skills(game, seat);
    let present = if game.is_alive(seat) { general + cards - held_back } else { 0.0 };
    f64::from(present + A_RESERVE * generals_to_come(game, seat) as f32)
}

/// How much stronger `seat`'s side is than the other, in cards. A Renegade counts for neither side,
/// and is measured against the mean of the others.
pub fn lead(game: &Game, seat: Seat) -> f64 {
    let side = |seat: Seat| match game.player(seat).role {
        Some(Role::Lord | Role::Loyalist) => 1.0,
        Some(Role::Rebel) => -1.0,
        Some(Role::Renegade) => 0.0,
        None if game.mode.team_of(Seat(0)).contains(seat) => 1.0,
        None => -1.0,
    };
    let others = game.others(seat);
    let weight = |other: Seat| match other {
        _ if other == seat => 1.0,
        _ if side(seat) == 0.0 => -1.0 / others.len() as f64,
        _ => side(seat) * side(other),
    };
    game.in_play().iter().map(|other| weight(other) * strength(game, other)).sum()
}
