//! Any JSON as a move, in each position along a random game.

use fupan_engine::{Chance, DynRules, ListedOffer, Seat, Viewer};
use serde_json::Value;

use super::scene::Scene;

const POSITIONS: usize = 24;

/// Whether any of the moves was legal.
pub fn moves(input: &[u8]) -> bool {
    let Some((scene, ruleset)) = Scene::read(input) else { return false };
    let mut chance = Chance::numbered(scene.luck);
    let (mut game, _) = ruleset.start(&scene.options, scene.seats, &mut chance);
    let (mut choices, mut any_legal) = (chance.draw("choices"), false);
    game.play_out(scene.skip.into(), &mut choices, &mut chance, None).unwrap();

    for candidate in scene.moves.iter().cycle().take(POSITIONS) {
        let Some(seat) = game.awaited().first() else { break };
        let offered = game.random_move(seat, &mut choices);
        let was_played = try_move(&mut *game, seat, candidate, &mut chance)
            || try_move(&mut *game, seat, &near_miss(&offered, candidate), &mut chance);
        assert!(was_played || try_move(&mut *game, seat, &offered, &mut chance), "{offered}");
        any_legal |= was_played;
    }
    any_legal
}

/// A legal move with the candidate's values in it, which gets further than the candidate alone.
fn near_miss(offered: &Value, candidate: &Value) -> Value {
    let mut blend = offered.clone();
    for (field, value) in candidate.as_object().into_iter().flatten() {
        if field != "type" && (offered.get(field).is_some() || candidate.get("type").is_none()) {
            blend[field] = value.clone();
        }
    }
    blend
}

fn try_move(game: &mut dyn DynRules, seat: Seat, candidate: &Value, chance: &mut Chance) -> bool {
    let state = |game: &dyn DynRules, chance: &Chance| {
        let mut values = Vec::new();
        game.fingerprint(&mut values);
        (values, chance.draws(), game.awaited())
    };
    let Ok(logged) = game.check(seat, candidate) else {
        let before = state(game, chance);
        assert!(game.play(seat, candidate, chance).is_err(), "{candidate}");
        assert_eq!(state(game, chance), before, "{candidate} was refused");
        return false;
    };
    let offers = game.prompt(seat, &mut Chance::numbered(0).draw("default")).offers;
    assert!(offers.iter().any(|offer| yields(offer, &logged)), "{logged} was not offered");
    assert_eq!(game.check(seat, &logged).as_ref(), Ok(&logged));

    let (mut twin, mut twins_chance) = (game.duplicate(), chance.clone());
    twin.play(seat, &logged, &mut twins_chance).unwrap();
    game.play(seat, candidate, chance).unwrap().tell(Viewer::Public, &mut Vec::new());
    assert_eq!(state(game, chance), state(&*twin, &twins_chance), "{candidate} is not {logged}");
    game.audit().unwrap();
    assert_eq!(game.awaited().is_empty(), game.outcome().is_some());
    true
}

/// Legality as a client works it out, from the listed offer alone.
fn yields(offer: &ListedOffer, chosen: &Value) -> bool {
    let mut rest = chosen.as_object().cloned().unwrap_or_default();
    let picks_fit = offer.picks.iter().all(|pick| {
        let values = match rest.shift_remove(pick.field) {
            Some(Value::Array(values)) => values,
            one => Vec::from_iter(one),
        };
        let count = pick.from.iter().filter(|value| values.contains(value)).count();
        count == values.len()
            && (pick.min.unwrap_or(1)..=pick.max.unwrap_or(1)).contains(&(count as u8))
    });
    picks_fit && rest == offer.template.0
}
