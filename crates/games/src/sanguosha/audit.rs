//! Keeping the engine honest: its fingerprint, its invariants, and a count of what has fired.

use fupan_engine::Choice;

use super::Sanguosha;
use super::cards::{CardFilters, Cards, Kind};
use super::frames::Frame;
use super::skill::{Query, SkillRef};
use super::state::Phase;
use super::wire::{Fact, Happening};

pub fn fingerprint(game: &Sanguosha, values: &mut Vec<u8>) {
    let list = |values: &mut Vec<u8>, cards: Cards| {
        values.extend(cards.iter().map(Choice::code).chain([u8::MAX]))
    };
    for (player, seat) in game.players.iter().zip(game.seats()) {
        let (role, general) = (
            player.role.map_or(u8::MAX, Choice::code),
            player.general.map_or(u8::MAX, Choice::code),
        );
        values.extend([game.is_alive(seat).into(), role, general, player.hp as u8]);
        values.extend(player.judgement.iter().map(|(card, _)| card.code()));
        list(values, player.hand);
        list(values, player.equipment);
    }
    list(values, game.table);
    values.extend(game.draw_pile.iter().map(|card| card.code()));
    values.extend([game.turn.seat.0, game.turn.phase.code(), game.turn.slashes_used]);
}

pub fn audit(game: &Sanguosha) -> Result<(), String> {
    let pile: Cards = game.draw_pile.iter().copied().collect();
    let held = game
        .players
        .iter()
        .flat_map(|player| [player.hand, player.equipment, player.judgement_cards()]);
    let zones = held.chain([game.table, game.discard_pile]);
    let (found, count) = zones
        .fold((pile, game.draw_pile.len()), |(all, count), zone| (all | zone, count + zone.len()));
    if (found, count) != (game.deck, game.deck.len()) {
        return Err(format!(
            "{count} cards are in play, not {}; missing: {:?}",
            game.deck.len(),
            game.deck - found
        ));
    }
    match &game.outcome {
        Some(outcome) if outcome.reason == "stalled" => {
            return Err("resolution did not come to rest".into());
        }
        Some(_) => return Ok(()),
        None => {}
    }
    let at_rest = matches!(game.stack[..], [Frame::Turns(_)]);
    if at_rest && !game.table.is_empty() {
        return Err(format!("nothing is resolving, yet {:?} is on the table", game.table));
    }
    for (player, seat) in game.players.iter().zip(game.seats()) {
        let in_slot =
            |card: super::cards::Card| player.equipment.in_category(card.kind().category());
        let fault = if !game.is_alive(seat) {
            (!(player.cards() | player.judgement_cards()).is_empty())
                .then_some("is dead but has cards")
        } else if at_rest && !(1..=player.max_hp).contains(&player.hp) {
            Some("has impossible HP")
        } else if player
            .equipment
            .iter()
            .any(|card| !card.kind().category().is_equipment() || in_slot(card).len() > 1)
        {
            Some("has impossible equipment")
        } else {
            matches!(player.judgement[..], [(_, one), (_, other)] if one == other)
                .then_some("has a delayed trick twice")
        };
        if let Some(fault) = fault {
            return Err(format!("seat {seat} {fault}"));
        }
    }
    Ok(())
}

/// Equipment is counted twice over: as a card when it is used, and as a skill when it helps.
pub fn countable() -> Vec<(&'static str, &'static str)> {
    let cards = Kind::ALL.iter().map(|kind| ("card", kind.key()));
    cards.chain(SkillRef::all().map(|skill| ("skill", skill.0.key))).collect()
}

pub fn count(
    game: &Sanguosha,
    facts: &[Fact],
    at_work: &mut dyn FnMut(&'static str, &'static str),
) {
    for fact in facts {
        match fact.happening {
            Happening::Used { card, skill, .. } | Happening::Played { card, skill, .. } => {
                at_work("card", card.kind.key());
                skill.inspect(|skill| at_work("skill", skill.0.key));
            }
            Happening::SkillUsed { skill, .. } => at_work("skill", skill.0.key),
            _ => {}
        }
    }
    // Some skills only widen or narrow the offers, and so leave no happening.
    if matches!(game.stack[..], [Frame::Turns(_)]) && game.turn.phase == Phase::Play {
        let (user, hand) = (game.turn.seat, game.hand(game.turn.seat));
        let mut look_up = |seat, query| {
            game.query_noting(seat, Cards::EMPTY, query, |skill| at_work("skill", skill.0.key))
        };
        let holds = |kind: Kind| !(hand & kind.cards()).is_empty();
        let of_slash = [Query::SlashesAllowed, Query::SlashTargets(hand), Query::DistanceOut];
        for query in of_slash
            .into_iter()
            .filter(|_| holds(Kind::Slash))
            .chain(holds(Kind::Snatch).then_some(Query::TrickRange))
        {
            look_up(user, query);
        }
        for by in [Kind::Slash, Kind::Snatch].into_iter().filter(|&kind| holds(kind)) {
            for other in game.others(user) {
                look_up(other, Query::DistanceIn);
                look_up(other, Query::Targetable { by, spent: Cards::EMPTY });
            }
        }
    }
}
