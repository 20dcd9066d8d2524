//! What is secret. The tests hold the views and the bots to this, so it shares no code with them.

use fupan_engine::{Choice, Draw, Seat, Seats, Viewer};

use super::machine::Game;
use super::terms::{Card, Cards, Generals, Mode, Role};

/// A position that `viewer` should be unable to tell from `game`.
pub fn redeal(game: &Game, viewer: Viewer, draw: &mut Draw) -> Game {
    let mut twin = game.clone();
    let others = game.seats().filter(|seat| !viewer.sees(seat));
    let is_shared = |seat| game.mode == Mode::TwoVsTwo && is_a_mate(game, viewer, seat);
    let strangers = others.filter(|seat| !is_shared(seat));
    redeal_cards(&mut twin, viewer, strangers, draw);
    for seat in others.filter(|seat| game.player(seat).contest_pick.is_some()) {
        let hand = twin.hand(seat).to_vec();
        twin.player_mut(seat).contest_pick =
            (!hand.is_empty()).then(|| hand[draw.below(hand.len())]);
    }

    let secret_role =
        others.filter(|seat| game.is_alive(seat) && game.player(seat).role != Some(Role::Lord));
    let mut roles: Vec<_> = secret_role.iter().map(|seat| game.player(seat).role).collect();
    draw.shuffle(&mut roles);
    secret_role.iter().zip(roles).for_each(|(seat, role)| twin.player_mut(seat).role = role);

    redeal_generals(&mut twin, viewer, others, strangers, draw);
    twin
}

fn is_a_mate(game: &Game, viewer: Viewer, seat: Seat) -> bool {
    viewer.seat().is_some_and(|own| game.mode.team_of(own).contains(seat))
}

/// Every hidden card that the viewer has not followed changes places with another.
fn redeal_cards(twin: &mut Game, viewer: Viewer, strangers: Seats, draw: &mut Draw) {
    let own_memory = viewer.seat().map_or(Cards::EMPTY, |seat| twin.player(seat).tracked);
    let is_claim_hidden = twin.claim.as_ref().is_some_and(|claim| strangers.contains(claim.seat));
    let face_down = if is_claim_hidden { twin.face_down } else { Cards::EMPTY };
    let in_hands = strangers.iter().flat_map(|seat| twin.hand(seat));
    let hidden = in_hands.chain(twin.draw_pile.iter().copied()).collect::<Cards>() | face_down;
    let loose = (hidden - own_memory - twin.tracked_by_all).to_vec();

    let mut moved = loose.clone();
    draw.shuffle(&mut moved);
    let mut swaps = Vec::from_iter((0..=u8::MAX).map(Card::from_code));
    loose.iter().zip(moved).for_each(|(from, to)| swaps[usize::from(from.code())] = to);
    let swap = |card: Card| swaps[usize::from(card.code())];
    twin.draw_pile.iter_mut().for_each(|card| *card = swap(*card));
    twin.face_down = twin.face_down.iter().map(swap).collect();
    for player in &mut twin.players {
        player.hand = player.hand.iter().map(swap).collect();
        player.tracked = player.tracked.iter().map(swap).collect();
    }
}

/// Offers, reserves and forms that nobody has shown, and the choices made among drafted generals.
fn redeal_generals(
    twin: &mut Game,
    viewer: Viewer,
    others: Seats,
    strangers: Seats,
    draw: &mut Draw,
) {
    let seated: Generals = twin.players.iter().filter_map(|player| player.general).collect();
    let mut known = seated | twin.seen_generals;
    for seat in twin.seats() {
        let player = twin.player(seat);
        if !others.contains(seat) {
            known = known | player.reserve | player.forms.held;
        }
        if !strangers.contains(seat) {
            known = known | player.candidates;
        }
    }
    let mut unseen = (twin.pool - known).to_vec();
    draw.shuffle(&mut unseen);
    let mut refill = |held: Generals| -> Generals {
        (held & known) | unseen.drain(..(held - known).len()).collect()
    };
    for seat in others {
        let player = twin.player_mut(seat);
        (player.reserve, player.forms.held) = (refill(player.reserve), refill(player.forms.held));
    }

    let is_drafted = matches!(twin.mode, Mode::ThreeVsThree | Mode::OneVsOne);
    let mut taken = Generals::EMPTY;
    for seat in twin.seats().filter(|seat| !twin.player(seat).candidates.is_empty()) {
        let chooser = twin.mode.leader_of(seat);
        let count = twin.player(seat).candidates.len();
        if is_drafted && !viewer.sees(chooser) {
            let bench = (twin.player(chooser).reserve - taken).to_vec();
            let choice = bench[draw.below(bench.len())];
            taken.insert(choice);
            twin.player_mut(seat).candidates = Generals::of(choice);
        } else if !is_drafted && strangers.contains(seat) {
            twin.player_mut(seat).candidates = unseen.drain(..count.min(unseen.len())).collect();
        }
    }
}
