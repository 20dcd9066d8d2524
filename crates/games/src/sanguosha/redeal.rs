//! What is secret. The tests hold the views and the bots to this, so it shares no code with them.

use fupan_engine::{Choice, Draw, Viewer};

use super::Sanguosha;
use super::cards::{Card, Cards};
use super::general::{General, Generals};
use super::roles::Role;

/// A position that `viewer` should be unable to tell from `game`.
pub fn redeal(game: &Sanguosha, viewer: Viewer, draw: &mut Draw) -> Sanguosha {
    let mut twin = game.clone();
    let unseen = game.seats().filter(|seat| !viewer.sees(seat));

    // Every hidden card that the viewer has not followed changes places with another.
    let own_memory = viewer.seat().map_or(Cards::EMPTY, |seat| game.player(seat).tracked);
    let hidden =
        unseen.iter().flat_map(|seat| game.hand(seat)).chain(game.draw_pile.iter().copied());
    let loose = (hidden.collect::<Cards>() - own_memory - game.tracked_by_all).to_vec();
    let (mut moved, mut swaps) = (loose.clone(), Vec::from_iter((0..128).map(Card::from_code)));
    draw.shuffle(&mut moved);
    loose.iter().zip(moved).for_each(|(from, to)| swaps[usize::from(from.code())] = to);
    let swap = |card: Card| swaps[usize::from(card.code())];
    twin.draw_pile.iter_mut().for_each(|card| *card = swap(*card));

    let secret_role =
        unseen.filter(|seat| game.is_alive(seat) && game.player(seat).role != Some(Role::Lord));
    let mut roles: Vec<_> = secret_role.iter().map(|seat| game.player(seat).role).collect();
    draw.shuffle(&mut roles);
    secret_role.iter().zip(roles).for_each(|(seat, role)| twin.player_mut(seat).role = role);

    let revealed: Generals = game.players.iter().filter_map(|player| player.general).collect();
    let own_offer = viewer.seat().map_or(Generals::EMPTY, |seat| game.player(seat).candidates);
    let mut generals = (General::all() - revealed - own_offer).to_vec();
    draw.shuffle(&mut generals);
    for seat in unseen {
        let player = twin.player_mut(seat);
        player.hand = player.hand.iter().map(swap).collect();
        player.tracked = player.tracked.iter().map(swap).collect();
        player.candidates = generals.drain(..player.candidates.len()).collect();
    }
    twin
}
