//! Wiping what a seat may not know from a position, and imagining it back.

use fupan_engine::{Choice, Draw, Seat, Seats, Viewer};

use crate::sanguosha::machine::Game;
use crate::sanguosha::mind::{chance_of_truth, hidden_roles, likelihood};
use crate::sanguosha::packs::handbook;
use crate::sanguosha::terms::{Card, Cards, General, Generals, Kind};

/// Proposed exchanges for each hidden role, enough to forget the order that they began in.
const EXCHANGES: usize = 6;
/// How often in 100 a wounded player keeps a Peach. Others always do.
const PEACH_KEPT_WHEN_WOUNDED: u8 = 12;

pub fn redact(truth: &Game, seat: Seat) -> Game {
    let mut game = truth.clone();
    for other in game.seats().without(seat) {
        let player = game.player_mut(other);
        player.tracked = Cards::EMPTY;
        if !player.is_revealed && truth.is_alive(other) {
            (player.general, player.hp) = (None, 0);
        }
    }
    let (cards, generals) = (unseen_cards(&game, seat), unseen_generals(&game, seat));
    lay_out_cards(&mut game, seat, cards);
    lay_out_generals(&mut game, seat, generals);
    let hidden = hidden_roles(&game, seat);
    let mut roles: Vec<_> = hidden.iter().map(|other| game.player(other).role).collect();
    roles.sort_by_key(|role| role.map(Choice::code));
    hidden.iter().zip(roles).for_each(|(other, role)| game.player_mut(other).role = role);
    game
}

pub fn imagine(redacted: &Game, seat: Seat, draw: &mut Draw) -> Game {
    let mut world = redacted.clone();
    let (mut cards, mut generals) = (unseen_cards(&world, seat), unseen_generals(&world, seat));
    draw.shuffle(&mut cards);
    draw.shuffle(&mut generals);
    favour_what_is_kept(&world, seat, &mut cards, draw);
    lay_out_cards(&mut world, seat, cards);
    lay_out_generals(&mut world, seat, generals);
    favour_what_is_claimed(&mut world, seat, draw);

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
fn favour_what_is_kept(game: &Game, seat: Seat, cards: &mut [Card], draw: &mut Draw) {
    let known = game.known_to(Viewer::Seat(seat));
    let hidden: usize =
        game.seats().without(seat).iter().map(|it| (game.hand(it) - known).len()).sum();
    // Replacements come from the bottom of the draw pile, which is seldom reached.
    let (in_hands, pile) = cards.split_at_mut(hidden);
    let mut in_hands = in_hands.iter_mut();
    let mut replacements = pile.iter_mut();
    for other in game.seats().without(seat) {
        let has_chosen = game.have_played.contains(other) && other != game.turn.seat;
        let kept = |kind| match kind {
            Kind::Peach if game.player(other).is_wounded() => PEACH_KEPT_WHEN_WOUNDED,
            _ => handbook().kept[kind as usize],
        };
        for card in in_hands.by_ref().take((game.hand(other) - known).len()) {
            while has_chosen && draw.below(100) >= kept(card.kind()).into() {
                let Some(replacement) = replacements.next() else { return };
                std::mem::swap(card, replacement);
            }
        }
    }
}

/// A card that lies face down is often what it is said to be.
fn favour_what_is_claimed(world: &mut Game, seat: Seat, draw: &mut Draw) {
    let known = world.known_to(Viewer::Seat(seat));
    let (Some(claim), Some(laid)) = (&world.claim, (world.face_down - known).first()) else {
        return;
    };
    let Some(named) = claim.chosen.kind() else { return };
    let truth = chance_of_truth(world, named, world.hand(claim.seat).len() + 1);
    let is_true = (draw.below(1000) as f32) < 1000.0 * truth;
    let fits = |card: &&mut Card| !known.contains(**card) && (card.kind() == named) == is_true;
    if let Some(place) = world.draw_pile.iter_mut().find(fits) {
        let card = std::mem::replace(place, laid);
        world.face_down = Cards::of(card);
    }
}

fn unseen_cards(game: &Game, seat: Seat) -> Vec<Card> {
    let pile: Cards = game.draw_pile.iter().copied().collect();
    let hidden = game.players.iter().fold(pile | game.face_down, |cards, it| cards | it.hand);
    (hidden - game.known_to(Viewer::Seat(seat))).to_vec()
}

/// Fills every place that `seat` cannot see into, in order.
fn lay_out_cards(game: &mut Game, seat: Seat, cards: Vec<Card>) {
    let known = game.known_to(Viewer::Seat(seat));
    let mut cards = cards.into_iter();
    let mut refill =
        |held: Cards| (held & known) | cards.by_ref().take((held - known).len()).collect();
    for other in game.seats().without(seat) {
        let player = game.player_mut(other);
        player.hand = refill(player.hand);
        let highest = || player.hand.iter().max_by_key(|card| card.face().rank);
        player.contest_pick = player.contest_pick.and_then(|_| highest());
    }
    game.face_down = refill(game.face_down);
    let places = game.draw_pile.iter_mut().filter(|card| !known.contains(**card));
    places.zip(cards).for_each(|(place, card)| *place = card);
}

/// Those whose offer or choice of generals `seat` does not know.
fn secret_choosers(game: &Game, seat: Seat) -> Seats {
    let has_some = |other| !game.player(other).candidates.is_empty();
    game.seats().filter(|other| has_some(other) && !game.knows_candidates_of(other).contains(seat))
}

fn known_generals(game: &Game, seat: Seat) -> Generals {
    let own = game.player(seat);
    let seated = game.players.iter().filter_map(|player| player.general);
    let open = game.seats() - secret_choosers(game, seat);
    let offered = open.iter().flat_map(|other| game.player(other).candidates);
    game.seen_generals | own.reserve | own.forms.held | seated.chain(offered).collect()
}

/// Empty unless somebody else may hold one in secret.
fn unseen_generals(game: &Game, seat: Seat) -> Vec<General> {
    let holds_some = |other| {
        let player = game.player(other);
        !(player.candidates | player.reserve | player.forms.held).is_empty()
    };
    let is_needed = game.seats().without(seat).iter().any(holds_some);
    if is_needed { (game.pool - known_generals(game, seat)).to_vec() } else { Vec::new() }
}

fn lay_out_generals(game: &mut Game, seat: Seat, generals: Vec<General>) {
    let known = known_generals(game, seat);
    let mut generals = generals.into_iter();
    for other in game.seats().without(seat) {
        let mut refill = |held: Generals| {
            (held & known) | generals.by_ref().take((held - known).len()).collect()
        };
        let player = game.player_mut(other);
        (player.reserve, player.forms.held) = (refill(player.reserve), refill(player.forms.held));
    }
    let mut taken = Generals::EMPTY;
    for other in secret_choosers(game, seat) {
        let (count, bench) = (game.player(other).candidates.len(), game.bench(other) - taken);
        let chosen = match bench.first() {
            Some(drafted) => Generals::of(drafted),
            None => generals.by_ref().take(count).collect(),
        };
        (game.player_mut(other).candidates, taken) = (chosen, taken | chosen);
    }
}
