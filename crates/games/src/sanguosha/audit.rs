//! Keeping the engine honest: its fingerprint, and its invariants.

use fupan_engine::{Choice, Seat};

use super::machine::Game;
use super::terms::{Card, Cards, Generals};

/// Ends a list, or stands for nothing.
const NONE: u8 = u8::MAX;

fn list<T: Choice>(values: &mut Vec<u8>, members: impl IntoIterator<Item = T>) {
    members.into_iter().for_each(|member| values.push(member.code()));
    values.push(NONE);
}

pub fn fingerprint(game: &Game, values: &mut Vec<u8>) {
    for (player, seat) in game.players.iter().zip(game.seats()) {
        let role = player.role.map_or(NONE, Choice::code);
        let general = player.general.map_or(NONE, Choice::code);
        values.extend([game.is_alive(seat).into(), role, general, player.hp as u8]);
        values.extend(player.judgement.iter().map(|(card, _)| card.code()));
        list(values, player.hand);
        list(values, player.equipment);
    }
    list(values, game.table);
    values.extend(game.draw_pile.iter().map(|card| card.code()));
    values.extend([game.turn.seat.0, game.turn.phase.code(), game.turn.slashes_used]);
    if game.is_extended {
        fingerprint_what_packs_add(game, values);
    }
}

fn fingerprint_what_packs_add(game: &Game, values: &mut Vec<u8>) {
    for player in &game.players {
        values.extend([player.max_hp as u8, player.chained.into(), player.face_down.into()]);
        list(values, player.skills.iter().copied());
        list(values, player.spent);
        list(values, player.pile);
        list(values, player.forms.held);
        list(values, player.reserve);
    }
    list(values, game.face_down);
    values.extend([game.turn.slash_bonus as u8, game.extra_turn_owed.map_or(NONE, Choice::code)]);
}

pub fn audit(game: &Game) -> Result<(), String> {
    count_cards(game)?;
    count_generals(game)?;
    match &game.outcome {
        Some(outcome) if outcome.reason == "stalled" => {
            return Err("resolution did not come to rest".into());
        }
        Some(_) => return Ok(()),
        None => {}
    }
    let in_play = game.table | game.face_down;
    if is_at_rest(game) && !in_play.is_empty() {
        return Err(format!("nothing is resolving, yet {in_play:?} is on the table"));
    }
    let fault = |seat| Some(format!("seat {seat} {}", fault_of(game, seat)?));
    game.seats().iter().find_map(fault).map_or(Ok(()), Err)
}

/// Only the turn itself is being resolved.
pub fn is_at_rest(game: &Game) -> bool {
    game.stack.len() == 1
}

fn count_cards(game: &Game) -> Result<(), String> {
    let pile: Cards = game.draw_pile.iter().copied().collect();
    let held =
        game.players.iter().flat_map(|it| [it.hand, it.equipment, it.judgement_cards(), it.pile]);
    let zones = held.chain([game.table, game.face_down, game.discard_pile]);
    let (found, count) = zones
        .fold((pile, game.draw_pile.len()), |(all, count), zone| (all | zone, count + zone.len()));
    if (found, count) == (game.deck, game.deck.len()) {
        return Ok(());
    }
    let (size, missing) = (game.deck.len(), game.deck - found);
    Err(format!("{count} cards are in play, not {size}; missing: {missing:?}"))
}

fn count_generals(game: &Game) -> Result<(), String> {
    let held = game
        .players
        .iter()
        .flat_map(|it| [Generals::from_iter(it.general), it.reserve, it.forms.held]);
    let mut found = game.draft;
    for generals in held {
        if !(generals & found).is_empty() || !(generals - game.pool).is_empty() {
            return Err(format!("one of {generals:?} is in two places, or not in the pool"));
        }
        found = found | generals;
    }
    Ok(())
}

fn fault_of(game: &Game, seat: Seat) -> Option<&'static str> {
    let (player, at_rest) = (game.player(seat), is_at_rest(game));
    let fits = |card: Card| {
        let slot = card.kind().category();
        slot.is_equipment() && player.worn(slot).len() == 1
    };
    let is_repeated =
        |(nth, &(_, kind))| player.judgement[..nth].iter().any(|it: &(Card, _)| it.1 == kind);
    if !game.is_alive(seat) {
        // A skill that responds to a death comes before the cards are discarded.
        let is_buried = at_rest || !game.is_extended;
        (is_buried && !(player.all_zones() | player.pile).is_empty())
            .then_some("is dead but has cards")
    } else if at_rest && !(1..=player.max_hp).contains(&player.hp) {
        Some("has impossible HP")
    } else if !player.equipment.iter().all(fits) {
        Some("has impossible equipment")
    } else if player.is_revealed && !player.pile.is_empty() && game.pile_of(seat).is_none() {
        Some("has a pile that no skill keeps")
    } else {
        player.judgement.iter().enumerate().any(is_repeated).then_some("has a delayed trick twice")
    }
}
