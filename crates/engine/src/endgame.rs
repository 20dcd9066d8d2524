//! The reasons that any game can give for a mistake, from its rules alone.

use serde_json::json;

use super::{Chance, Known, MoveContext, Offer, Reason, Seat, Strategy};

/// What holds in this many worlds, dealt afresh, is taken to hold in all.
const WORLDS: usize = 12;
const MOST_REPLIES: usize = 64;

pub fn reason<R: Strategy>(known: &Known<R>, played: &R::Move, best: &R::Move) -> Option<Reason> {
    let seat = known.seat();
    let wins = |chosen| always(known, chosen, |after, _| has_won(after, seat) == Some(true));
    let loses = |chosen| always(known, chosen, |after, _| has_won(after, seat) == Some(false));
    let can_be_beaten =
        |chosen| always(known, chosen, |after, luck| has_a_winning_reply(after, seat, luck));
    if wins(best) && !wins(played) {
        Some(Reason::new("missed_win", json!({})))
    } else if loses(played) && !loses(best) {
        Some(Reason::new("allowed_a_loss", json!({})).worded("lost_at_once"))
    } else if can_be_beaten(played) && !can_be_beaten(best) {
        Some(Reason::new("allowed_a_loss", json!({})))
    } else {
        None
    }
}

fn always<R: Strategy>(
    known: &Known<R>,
    chosen: &R::Move,
    holds: impl Fn(&R, &mut Chance) -> bool,
) -> bool {
    let mut luck = Chance::numbered(0);
    let deal = known.state().worlds(known.seat());
    (0..WORLDS).all(|_| {
        let mut world = deal(&mut luck.draw("worlds"));
        world.apply(known.seat(), chosen.clone(), &mut MoveContext::new(&mut luck));
        holds(&world, &mut luck)
    })
}

/// `None` in a game that is drawn, or not over.
fn has_won<R: Strategy>(state: &R, seat: Seat) -> Option<bool> {
    let outcome = state.outcome().filter(|outcome| !outcome.draw)?;
    Some(outcome.winners.contains(&seat))
}

fn has_a_winning_reply<R: Strategy>(state: &R, loser: Seat, luck: &mut Chance) -> bool {
    let Some(rival) = state.awaited().without(loser).first() else { return false };
    let mut offers = Vec::new();
    state.offers(rival, &mut offers);
    Offer::sample(&offers, MOST_REPLIES).into_iter().any(|reply| {
        let mut after = state.clone();
        after.apply(rival, reply, &mut MoveContext::new(luck));
        has_won(&after, rival) == Some(true) && has_won(&after, loser) == Some(false)
    })
}
