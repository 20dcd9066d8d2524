//! 100,000 random games with all the packs, over every mode and seat count. Each is audited after every
//! move, and each block of them must give the digest that is pinned for it.
//!
//! By default one block in 25 is played, which is still enough to see every card and skill at work.
//! `FUPAN_LONG_RUN=1` plays them all, and prints the rarest.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fupan_engine::{Chance, MoveContext, Rules};
use fupan_record::json::canonical;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::sanguosha::Sanguosha;
use crate::sanguosha::options::Options;
use crate::sanguosha::terms::Pack;

const BLOCKS: u64 = 1000;
const GAMES_IN_A_BLOCK: u64 = 100;
const ONE_BLOCK_IN: usize = 25;
/// One game in this many has resignations, at one move in `RESIGNING`.
const ONE_GAME_IN: u64 = 10;
const RESIGNING: usize = 100;
/// The longest of them has a fraction of this.
const MOST_MOVES: usize = 50_000;
const DIGEST_BYTES: usize = 6;

type Tally = BTreeMap<(&'static str, &'static str), u64>;

fn tables() -> Vec<(usize, Options)> {
    let identity = (2..=10).map(|seats| (seats, json!({"mode": "identity", "packs": Pack::ALL})));
    let others = [
        (2, json!({"mode": "simple", "packs": ["maneuvering"]})),
        (4, json!({"mode": "2v2"})),
        (6, json!({"mode": "3v3"})),
        (2, json!({"mode": "1v1"})),
    ];
    let resolved = |(seats, options)| {
        (seats, Sanguosha::resolve(serde_json::from_value(options).unwrap(), seats).unwrap())
    };
    identity.chain(others).map(resolved).collect()
}

/// Returns the number of moves.
fn play(
    number: u64,
    (seats, options): &(usize, Options),
    hash: &mut Sha256,
    tally: &mut Tally,
) -> usize {
    let mut chance = Chance::numbered(number);
    let mut choices = Chance::numbered(!number).draw("choices");
    let mut context = MoveContext::new(&mut chance);
    let mut game = Sanguosha::start(options, *seats, &mut context);
    let (mut offers, mut values) = (Vec::new(), Vec::new());
    for moves in 0..MOST_MOVES {
        game.audit().unwrap_or_else(|fault| panic!("game {number}, move {moves}: {fault}"));
        game.count(&context.facts, &mut |kind, name| *tally.entry((kind, name)).or_default() += 1);
        values.push(context.facts.len() as u8);
        if let Some(outcome) = game.outcome() {
            game.fingerprint(&mut values);
            hash.update(values);
            hash.update(canonical(&outcome));
            return moves;
        }
        context.facts.clear();
        let mut any_of =
            |seats: fupan_engine::Seats| seats.iter().nth(choices.below(seats.len())).unwrap();
        let (seat, leaver) = (any_of(game.awaited()), any_of(game.in_play()));
        if number.is_multiple_of(ONE_GAME_IN) && choices.below(RESIGNING) == 0 {
            game.resign(leaver, &mut context);
            continue;
        }
        offers.clear();
        game.offers(seat, &mut offers);
        let chosen = offers[choices.below(offers.len())].random(&mut choices);
        game.apply(seat, chosen, &mut context);
    }
    panic!("game {number} does not end");
}

#[test]
fn random_games_with_all_packs_end_whole_and_as_pinned() {
    let file = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("pinned/sanguosha-1-long-run.txt");
    let is_new = std::env::var_os("FUPAN_PIN_NEW_CASES").is_some() && !file.exists();
    let step =
        if is_new || std::env::var_os("FUPAN_LONG_RUN").is_some() { 1 } else { ONE_BLOCK_IN };
    let tables = tables();
    let mut tally: Tally = Sanguosha::countable().into_iter().map(|rule| (rule, 0)).collect();
    let mut moves = 0;
    let mut digest_of = |block: u64| {
        let mut hash = Sha256::new();
        for number in block * GAMES_IN_A_BLOCK..(block + 1) * GAMES_IN_A_BLOCK {
            moves += play(number, &tables[number as usize % tables.len()], &mut hash, &mut tally);
        }
        hex::encode(&hash.finalize()[..DIGEST_BYTES])
    };
    let digests: Vec<_> = (0..BLOCKS).step_by(step).map(&mut digest_of).collect();
    if is_new {
        let lines: Vec<_> = digests.chunks(10).map(|line| line.join(" ") + "\n").collect();
        std::fs::write(&file, lines.concat()).unwrap();
    }

    let mut counts: Vec<_> = tally.into_iter().map(|((_, name), count)| (count, name)).collect();
    counts.sort_unstable();
    println!(
        "{moves} moves; of {} cards and skills the rarest are {:?}",
        counts.len(),
        &counts[..5]
    );
    assert!(counts[0].0 > 0, "{} was never at work", counts[0].1);
    let pinned = std::fs::read_to_string(&file).unwrap();
    let pinned: Vec<_> = pinned.split_whitespace().step_by(step).collect();
    assert_eq!(pinned.len(), digests.len());
    for (nth, (pinned, digest)) in pinned.iter().zip(&digests).enumerate() {
        assert_eq!(pinned, digest, "block {} has changed", nth * step);
    }
}
