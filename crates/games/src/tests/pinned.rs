//! Thousands of seeded random games, each of which must give the digest that it gave when its rules
//! version was released.
//!
//! A digest covers every offer, default move, happening and fingerprint of its game. The moves are
//! picked from the prompts' JSON by this file alone, so no change to a bot can alter them.

use std::path::PathBuf;

use fupan_engine::hash::digest;
use fupan_engine::{Chance, Draw, Seat, Viewer};
use fupan_record::json::canonical;
use fupan_record::sample::RandomGame;
use fupan_record::{Action, Fold, Header, Seed, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// One game in this many has resignations, and another is forked in mid-game.
const ONE_GAME_IN: u64 = 8;
const ONE_MOVE_IN: usize = 60;
const DIGEST_BYTES: usize = 6;

/// The pinned games of one version of one ruleset.
#[derive(Serialize, Deserialize)]
pub struct Pins {
    ruleset: String,
    version: u32,
    pub cases: Vec<Case>,
}

#[derive(Serialize, Deserialize)]
pub struct Case {
    pub seats: usize,
    pub options: Value,
    pub games: usize,
    /// One for each game, with spaces between.
    #[serde(default)]
    digests: String,
}

impl Pins {
    fn path(ruleset: &str, version: u32) -> PathBuf {
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("pinned");
        folder.join(format!("{ruleset}-{version}.json"))
    }

    pub fn read(ruleset: &str, version: u32) -> Self {
        let path = Self::path(ruleset, version);
        let file = std::fs::read(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
        serde_json::from_slice(&file).unwrap()
    }

    /// Whether a game of `case` no longer gives its digest.
    pub fn has_changed(&self, case: &Case, number: usize) -> bool {
        let pinned = case.digests.split_whitespace().nth(number);
        self.play(case, number) != pinned.expect("pin the new case with FUPAN_PIN_NEW_CASES=1")
    }

    /// A case that has digests is never written again.
    fn pin_new_cases(&mut self) {
        for place in 0..self.cases.len() {
            let case = &self.cases[place];
            if case.digests.is_empty() {
                let digests: Vec<_> = (0..case.games).map(|game| self.play(case, game)).collect();
                self.cases[place].digests = digests.join(" ");
            }
        }
        let cases: Vec<_> = self.cases.iter().map(|case| json!(case).to_string()).collect();
        let file = format!(
            "{{\"ruleset\":{:?},\"version\":{},\"cases\":[\n{}\n]}}\n",
            self.ruleset,
            self.version,
            cases.join(",\n")
        );
        std::fs::write(Self::path(&self.ruleset, self.version), file).unwrap();
    }

    /// Plays one game to its end, and returns its digest.
    fn play(&self, case: &Case, number: usize) -> String {
        let ruleset = crate::built_in().find(&self.ruleset, self.version).unwrap();
        let options = ruleset.resolve(&case.options, case.seats).unwrap();
        let name = canonical(&json!([self.ruleset, case.seats, case.options, number]));
        let key = digest("pinned", &[name.as_bytes()]);
        let game_number = u64::from_be_bytes(key.as_chunks().0[0]);
        let mut choices = Chance::new(&key).draw("choices");
        let mut fold = RandomGame::new(ruleset, &options, case.seats, game_number).unwrap().fold;

        let has_resignations = number as u64 % ONE_GAME_IN == 1;
        let mut is_to_be_forked = number as u64 % ONE_GAME_IN == 2;
        let mut hash = Sha256::new_with_prefix(canonical(&options));
        loop {
            hash.update(fold.last_entry().fingerprint.0);
            hash.update(canonical(&json!(fold.last_step().happenings(Viewer::All))));
            if fold.is_over() {
                break;
            }
            let is_interrupted = choices.below(ONE_MOVE_IN) == 0;
            if is_interrupted && is_to_be_forked {
                is_to_be_forked = false;
                fold = forked(&fold, key);
                continue;
            }
            let action = if is_interrupted && has_resignations {
                let in_play = fold.game().unwrap().in_play().to_vec();
                Action::plain_resignation(in_play[choices.below(in_play.len())])
            } else {
                random_move(&fold, &mut choices, &mut hash)
            };
            fold = fold.with(Timestamp(0), &action).unwrap();
        }

        // Tournaments' archives are scored by these.
        let game = fold.game().unwrap();
        for seat in (0..case.seats as u8).map(Seat) {
            hash.update(canonical(&json!([game.progress(seat), game.role(seat)])));
        }
        hex::encode(&hash.finalize()[..DIGEST_BYTES])
    }
}

/// A new game that carries on from `fold` with luck of its own.
fn forked(fold: &Fold, seed: [u8; 32]) -> Fold {
    let header = Header { fork: fold.fork(fold.header().id, true), ..fold.header().clone() };
    Fold::create(crate::built_in(), header, Seed::new(seed)).unwrap()
}

/// Answers a prompt as a client with no rules would, and adds what was offered to `hash`.
fn random_move(fold: &Fold, choices: &mut Draw, hash: &mut Sha256) -> Action {
    let awaited = fold.awaited().to_vec();
    let seat = awaited[choices.below(awaited.len())];
    let prompt = fold.game().unwrap().prompt(seat, &mut Chance::new(&[0; 32]).draw("default"));
    hash.update(canonical(&prompt.default));

    // The order of the offers is no part of the rules.
    let mut offers: Vec<_> = prompt.offers.iter().map(|it| (canonical(it), it)).collect();
    offers.sort_by(|(one, _), (other, _)| one.cmp(other));
    for (text, _) in &offers {
        hash.update(text);
    }

    let (_, offer) = offers[choices.below(offers.len())];
    let mut chosen = json!(offer.template);
    for pick in &offer.picks {
        let mut values = pick.from.clone();
        choices.shuffle(&mut values);
        chosen[pick.field] = match (pick.min, pick.max) {
            (Some(min), Some(max)) => {
                values.truncate(usize::from(min) + choices.below(usize::from(max - min) + 1));
                Value::from(values)
            }
            _ => values.swap_remove(0),
        };
    }
    Action::plain_move(seat, fold.prompt_of(seat).unwrap(), chosen)
}

pub fn pinned_games_fold_as_they_always_did<R: super::Testable>() {
    let mut pins = Pins::read(R::ID, R::VERSION);
    if std::env::var_os("FUPAN_PIN_NEW_CASES").is_some() {
        pins.pin_new_cases();
    }
    for seats in R::SEATS {
        let is_pinned = pins.cases.iter().any(|case| case.seats == usize::from(seats));
        assert!(is_pinned, "no game of {seats} seats is pinned");
    }
    for case in &pins.cases {
        if let Some(number) = (0..case.games).find(|&number| pins.has_changed(case, number)) {
            panic!(
                "game {number} of {} seats with {} has changed, so old replays may no longer fold",
                case.seats, case.options
            );
        }
    }
}
