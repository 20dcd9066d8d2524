//! Who is on whose side, for all that one seat can tell.

use fupan_engine::{MOST_SEATS, Seat, Seats};

use crate::sanguosha::state::{Leanings, State};
use crate::sanguosha::terms::Role;

/// The leaning that one plain act towards the Lord earns.
pub const PLAIN_ACT: i8 = 10;
/// How much more a Lord or a Leader matters, since the game ends with them.
const A_HEAD: f32 = 1.3;
const SECRET_ROLES: [Role; 3] = [Role::Loyalist, Role::Rebel, Role::Renegade];
const BALANCING_ROUNDS: usize = 3;

/// How much a seat wishes each seat well, from -1 for an enemy to 1 for itself or an ally.
pub type Regard = [f32; MOST_SEATS];

/// The seats whose role `seat` does not know.
pub fn hidden_roles(game: &State, seat: Seat) -> Seats {
    game.living_where(|player| player.role.is_some_and(|role| role != Role::Lord)).without(seat)
}

/// How well a role explains a leaning, beside the other roles.
pub fn likelihood(role: Role, leaning: i8) -> f32 {
    let acts = f32::from(leaning) / f32::from(PLAIN_ACT);
    let fit = |acts: f32| (1.0 + acts.abs()).powi(if acts > 0.0 { 1 } else { -3 });
    match role {
        Role::Lord | Role::Loyalist => fit(acts),
        Role::Rebel => fit(-acts),
        Role::Renegade => {
            if acts > 0.0 {
                1.0
            } else {
                1.0 / (1.0 - acts)
            }
        }
    }
}

pub fn regard(game: &State, me: Seat, leanings: &Leanings) -> Regard {
    let mut regard = [-1.0; MOST_SEATS];
    game.mode.team_of(me).iter().for_each(|mate| regard[mate.index()] = 1.0);
    game.mode.leaders().iter().for_each(|leader| regard[leader.index()] *= A_HEAD);
    let Some(role) = game.player(me).role.filter(|_| game.living.len() > 2) else { return regard };

    // The deal is public and the dead are shown, so anybody can count these.
    let hidden = hidden_roles(game, me);
    let left = SECRET_ROLES.map(|role| (game.with_role(role) & hidden).len() as f32);
    let [loyalists, rebels, _] = left;
    let (for_the_lord, by_role) = match role {
        Role::Lord | Role::Loyalist if rebels == 0.0 => (A_HEAD, [1.0, -1.0, -1.0]),
        Role::Lord | Role::Loyalist => (A_HEAD, [1.0, -1.0, -0.1]),
        Role::Rebel => (-A_HEAD, [-0.7, 0.9, -0.2]),
        // The Renegade keeps the sides even, and the Lord alive to the last.
        Role::Renegade if rebels > loyalists => (0.7, [0.1, -0.9, -0.5]),
        Role::Renegade => (0.5, [-0.8, -0.4, -0.5]),
    };
    for lord in game.with_role(Role::Lord) {
        regard[lord.index()] = for_the_lord;
    }
    for (seat, odds) in hidden.iter().zip(role_odds(hidden, left, leanings)) {
        regard[seat.index()] = odds.iter().zip(by_role).map(|(odds, regard)| odds * regard).sum();
    }
    regard
}

/// The enemy who is nearest to dying. It goes by public facts, so team-mates agree on it.
pub fn quarry(game: &State, me: Seat) -> Seats {
    let enemies = game.living - game.mode.team_of(me);
    if game.mode.teams().is_empty() || enemies.len() < 2 {
        return Seats::EMPTY;
    }
    let toughness =
        |&seat: &Seat| 3 * i32::from(game.player(seat).hp) + game.cards(seat).len() as i32;
    Seats::from_iter(enemies.iter().min_by_key(toughness))
}

/// For each of `hidden`, the chance of each secret role, given how many of each are `left`.
fn role_odds(hidden: Seats, left: [f32; 3], leanings: &Leanings) -> [[f32; 3]; MOST_SEATS] {
    let mut odds = [[0.0; 3]; MOST_SEATS];
    for (row, seat) in odds.iter_mut().zip(hidden) {
        *row = SECRET_ROLES.map(|role| likelihood(role, leanings.0[seat.index()]));
    }
    let rows = &mut odds[..hidden.len()];
    for _ in 0..BALANCING_ROUNDS {
        let scale: [f32; 3] = std::array::from_fn(|role| {
            left[role] / rows.iter().map(|row| row[role]).sum::<f32>().max(f32::MIN_POSITIVE)
        });
        for row in rows.iter_mut() {
            let scaled: [f32; 3] = std::array::from_fn(|role| row[role] * scale[role]);
            let total: f32 = scaled.iter().sum();
            *row = scaled.map(|it| it / total);
        }
    }
    odds
}
