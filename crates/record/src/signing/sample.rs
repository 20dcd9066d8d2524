//! Players who sign, and random games between them, for tests and benchmarks.

use fupan_engine::hash::digest;
use fupan_engine::{Chance, Draw, Ruleset, Seat, Seats};
use serde_json::Value;
use uuid::Uuid;

use super::{Link, Proof, Statement, link_before};
use crate::sample::practice_header;
use crate::{Action, Fold, Header, Hex, MOVE_LIMIT, SeatPlan, Seed, SigningKey, Timestamp};

/// One player's key and chain for one game.
#[derive(Clone)]
pub struct Keyring {
    secret: [u8; 32],
    /// Those not revealed yet. The next is last.
    links: Vec<Link>,
}

impl Keyring {
    /// A number always gives the same keyring.
    pub fn numbered(number: u64, links: usize) -> Self {
        let secret = digest("sample key", &[&number.to_be_bytes()]);
        let root = Hex(digest("sample chain", &[&secret]));
        let links = std::iter::successors(Some(root), |&link| Some(link_before(link))).take(links);
        Self { secret, links: links.collect() }
    }

    pub fn key(&self) -> SigningKey {
        SigningKey::new(&self.secret)
    }

    /// The tip the first time, and then each link in turn.
    pub fn next_link(&mut self) -> Link {
        self.links.pop().expect("the chain is long enough")
    }

    /// Signs `statement`, having seen the whole of `fold`.
    pub fn prove(&self, fold: &Fold, statement: &Statement) -> Box<Proof> {
        self.prove_at(fold.header().id, fold.seq(), fold.last_entry().head, statement)
    }

    /// Signs `statement`, having seen the entry that has this number and head.
    pub fn prove_at(
        &self,
        game: Uuid,
        seen: u32,
        head: Hex<32>,
        statement: &Statement,
    ) -> Box<Proof> {
        let (key, link) = match *statement {
            Statement::Join { key, link } | Statement::NewKey { key, link, .. } => {
                (Some(key), Some(link))
            }
            Statement::Reveal { link } | Statement::Move { link, .. } => (None, Some(link)),
            Statement::Resign | Statement::DrawOffer { .. } | Statement::AutoPass { .. } => {
                (None, None)
            }
        };
        let message = statement.message(game, seen, head);
        let signature = self.key().sign_bytes(&message);
        Box::new(Proof { seen, key, link, signature, unmixed: false })
    }

    pub fn join(&mut self, fold: &Fold, seat: Seat, player: Uuid) -> Action {
        let statement = Statement::Join { key: self.key().public_key(), link: self.next_link() };
        let proof = Some(self.prove(fold, &statement));
        Action::Join { seat, player, entropy: None, unready: false, proof }
    }

    pub fn reveal(&mut self, fold: &Fold, seat: Seat) -> Action {
        let link = self.next_link();
        Action::Reveal { seat, proof: self.prove(fold, &Statement::Reveal { link }) }
    }

    pub fn play(&mut self, fold: &Fold, seat: Seat, chosen: Value) -> Action {
        let prompt = fold.prompt_of(seat).unwrap_or(0);
        let link = self.next_link();
        let proof = Some(self.prove(fold, &Statement::Move { prompt, chosen: &chosen, link }));
        Action::Move { seat, prompt, chosen, proof }
    }
}

/// A signed game between people who move at random.
pub struct SignedGame {
    pub fold: Fold,
    pub keyrings: Vec<Keyring>,
    choices: Draw,
}

impl SignedGame {
    /// At entry 0. `options` must be resolved, and a number always gives the same game.
    pub fn new(ruleset: &'static dyn Ruleset, options: &Value, seats: usize, number: u64) -> Self {
        let seed = Seed::new(digest("sample", &[&number.to_be_bytes()]));
        let open = practice_header(ruleset, options, vec![SeatPlan::Open {}; seats], number, &seed);
        let header = Header { practice: false, ready_check: true, signed: true, ..open };
        let links = MOVE_LIMIT as usize + 2;
        let keyring = |seat| Keyring::numbered(number * 100 + seat, links);
        Self {
            fold: Fold::create(&ruleset.into(), header, seed).expect("the options are resolved"),
            keyrings: (0..seats as u64).map(keyring).collect(),
            choices: Chance::numbered(number).draw("choices"),
        }
    }

    /// Everybody joins, and reveals their first link.
    pub fn begun(mut self) -> Self {
        self.join_all();
        self.reveal_all();
        self
    }

    pub fn join_all(&mut self) {
        for seat in Seats::first_n(self.keyrings.len()) {
            let player = Uuid::from_u64_pair(1, seat.0.into());
            let join = self.keyrings[seat.index()].join(&self.fold, seat, player);
            self.log(&join);
        }
    }

    pub fn reveal_all(&mut self) {
        for seat in self.fold.yet_to_reveal() {
            let reveal = self.keyrings[seat.index()].reveal(&self.fold, seat);
            self.log(&reveal);
        }
    }

    /// A random move of a random awaited seat, signed but not logged. `None` once the game is over.
    pub fn next_move(&mut self) -> Option<Action> {
        let game = self.fold.game().filter(|_| !self.fold.is_over())?;
        let awaited = self.fold.awaited().to_vec();
        let seat = awaited[self.choices.below(awaited.len())];
        let chosen = game.random_move(seat, &mut self.choices);
        Some(self.keyrings[seat.index()].play(&self.fold, seat, chosen))
    }

    /// Stops early if the game ends.
    pub fn play(&mut self, most_moves: usize) {
        for _ in 0..most_moves {
            let Some(action) = self.next_move() else { return };
            self.log(&action);
        }
    }

    /// # Panics
    ///
    /// If the action is refused.
    #[track_caller]
    pub fn log(&mut self, action: &Action) {
        match self.fold.with(Timestamp(0), action) {
            Ok(next) => self.fold = next,
            Err(why) => panic!("{action:?} was refused: {why}"),
        }
    }
}
