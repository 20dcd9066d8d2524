//! Wiping what a seat may not know from a position, and imagining it back.

use fupan_engine::{Choice, Draw, Seat, Viewer};

use super::sides::{hidden_roles, likelihood};
use crate::sanguosha::Sanguosha;
use crate::sanguosha::cards::{Card, Cards, Kind};
use crate::sanguosha::general::{General, Generals};

/// Proposed exchanges for each hidden role, enough to forget the order that they began in.
const EXCHANGES: usize = 6;

pub fn redact(truth: &Sanguosha, seat: Seat) -> Sanguosha {
    let mut game = truth.clone();
    for other in game.seats().without(seat) {
        let player = game.player_mut(other);
        player.tracked = Cards::EMPTY;
        if player.max_hp == 0 && truth.is_alive(other) {
            (player.general, player.hp) = (None, 0);
        }
    }
    let (cards, generals) = (unseen_cards(&game, seat), unseen_generals(&game, seat));
    lay_out(&mut game, seat, cards, generals);
    let hidden = hidden_roles(&game, seat);
    let mut roles: Vec<_> = hidden.iter().map(|other| game.player(other).role).collect();
    roles.sort_by_key(|role| role.map(Choice::code));
    hidden.iter().zip(roles).for_each(|(other, role)| game.player_mut(other).role = role);
    game
}

pub fn imagine(redacted: &Sanguosha, seat: Seat, draw: &mut Draw) -> Sanguosha {
    let mut world = redacted.clone();
    let (mut cards, mut generals) = (unseen_cards(&world, seat), unseen_generals(&world, seat));
    draw.shuffle(&mut cards);
    draw.shuffle(&mut generals);
    favour_what_is_kept(&world, seat, &mut cards, draw);
    lay_out(&mut world, seat, cards, generals);

    // Metropolis: the roles wander, and linger where they fit the players' conduct.
    let hidden = hidden_roles(&world, seat).to_vec();
    for _ in 0..EXCHANGES * hidden.len() {
        let [one, other] = [(); 2].map(|()| hidden[draw.below(hidden.len())]);
        let roles = [one, other].map(|it| world.player(it).role);
        let fit = |it: Seat, role: Option<_>| {
            role.map_or(1.0, |role| likelihood(role, world.leanings.0[it.index()]))
        };
        let gain =
            fit(one, roles[1]) * fit(other, roles[0]) / fit(one, roles[0]) / fit(other, roles[1]);
        if (draw.below(1000) as f32) < 1000.0 * gain / (1.0 + gain) {
            [world.player_mut(other).role, world.player_mut(one).role] = roles;
        }
    }
    world
}

/// Reorders shuffled `cards`, which are about to be laid out, so that whoever has had a turn is
/// left with the cards that players hold on to.
fn favour_what_is_kept(game: &Sanguosha, seat: Seat, cards: &mut [Card], draw: &mut Draw) {
    let known = game.known_to(Viewer::Seat(seat));
    let hidden: usize =
        game.seats().without(seat).iter().map(|it| (game.hand(it) - known).len()).sum();
    // Replacements come from the bottom of the draw pile, which is seldom reached.
    let (in_hands, pile) = cards.split_at_mut(hidden);
    let mut in_hands = in_hands.iter_mut();
    let mut replacements = pile.iter_mut();
    for other in game.seats().without(seat) {
        let has_chosen = game.have_played.contains(other) && other != game.turn.seat;
        let is_wounded = game.player(other).is_wounded();
        for card in in_hands.by_ref().take((game.hand(other) - known).len()) {
            while has_chosen && draw.below(100) >= percent_kept(card.kind(), is_wounded) {
                let Some(replacement) = replacements.next() else { return };
                std::mem::swap(card, replacement);
            }
        }
    }
}

/// About how often a card that a player draws is still in their hand after their turn.
fn percent_kept(kind: Kind, is_wounded: bool) -> usize {
    match kind {
        Kind::Negate => 100,
        Kind::Dodge => 90,
        Kind::Peach if !is_wounded => 100,
        Kind::Slash => 45,
        Kind::Duel | Kind::BorrowedSword | Kind::PeachGarden | Kind::Lightning => 40,
        Kind::DrawTwo => 3,
        _ => 12,
    }
}

fn unseen_cards(game: &Sanguosha, seat: Seat) -> Vec<Card> {
    let pile: Cards = game.draw_pile.iter().copied().collect();
    let hidden = game.players.iter().fold(pile, |cards, player| cards | player.hand);
    (hidden - game.known_to(Viewer::Seat(seat))).to_vec()
}

/// Empty unless somebody else has been offered generals.
fn unseen_generals(game: &Sanguosha, seat: Seat) -> Vec<General> {
    let offered = |other| !game.player(other).candidates.is_empty();
    let revealed: Generals = game.players.iter().filter_map(|player| player.general).collect();
    let unseen = General::all() - revealed - game.player(seat).candidates;
    if game.seats().without(seat).iter().any(offered) { unseen.to_vec() } else { Vec::new() }
}

/// Fills every place that `seat` cannot see into, in order.
fn lay_out(game: &mut Sanguosha, seat: Seat, cards: Vec<Card>, generals: Vec<General>) {
    let known = game.known_to(Viewer::Seat(seat));
    let (mut cards, mut generals) = (cards.into_iter(), generals.into_iter());
    for other in game.seats().without(seat) {
        let player = game.player_mut(other);
        let dealt: Cards = cards.by_ref().take((player.hand - known).len()).collect();
        player.hand = (player.hand & known) | dealt;
        player.candidates = generals.by_ref().take(player.candidates.len()).collect();
    }
    let places = game.draw_pile.iter_mut().filter(|card| !known.contains(**card));
    places.zip(cards).for_each(|(place, card)| *place = card);
}
