//! A player who signs, written from `docs/replay-format.md` and with none of the server's code.

use ed25519_dalek::{Signer as _, SigningKey};
use sha2::{Digest, Sha256};

use super::{Client, Dice, Game, Reply, Server, Value, items, json, text};

const LINKS: usize = 1500;

pub fn encode(label: &str, parts: &[&[u8]]) -> Vec<u8> {
    let label = format!("fupan/1/{label}");
    let parts = [label.as_bytes()].into_iter().chain(parts.iter().copied());
    parts.flat_map(|part| [&(part.len() as u32).to_be_bytes(), part].concat()).collect()
}

#[derive(Clone)]
pub struct Signer {
    pub key: SigningKey,
    /// The tip is last.
    links: Vec<[u8; 32]>,
}

impl Signer {
    pub fn numbered(number: u8) -> Self {
        let next = |link: &[u8; 32]| Some(Sha256::digest(encode("chain", &[link])).into());
        let links = std::iter::successors(Some([number; 32]), next).take(LINKS).collect();
        Self { key: SigningKey::from_bytes(&[number; 32]), links }
    }

    pub fn public_key(&self) -> String {
        hex::encode(self.key.verifying_key().to_bytes())
    }

    pub fn tip(&self) -> String {
        hex::encode(self.links[LINKS - 1])
    }

    /// The link after the one that `position` says was last accepted.
    pub fn next_link(&self, position: &Value) -> String {
        let last = hex::decode(text(&position["signing"]["link"])).unwrap();
        let place = self.links.iter().rposition(|link| link[..] == last).unwrap();
        hex::encode(self.links[place - 1])
    }

    /// `game` is the game as the player last read it.
    pub fn prove(&self, game: &Value, statement: &Value) -> Value {
        let id = hex::decode(text(&game["id"]).replace('-', "")).unwrap();
        let seen = (game["seq"].as_u64().unwrap() as u32).to_be_bytes();
        let head = hex::decode(text(&game["head"])).unwrap();
        let words = serde_json_canonicalizer::to_vec(statement).unwrap();
        let signature = self.key.sign(&encode("act", &[&id, &seen, &head, &words]));
        let mut proof =
            json!({"seen": game["seq"], "signature": hex::encode(signature.to_bytes())});
        for field in ["key", "link"].into_iter().filter(|field| !statement[field].is_null()) {
            proof[field] = statement[field].clone();
        }
        proof
    }

    pub fn join(&self, game: &Value) -> Value {
        let statement = json!({"type": "join", "key": self.public_key(), "link": self.tip()});
        json!({"proof": self.prove(game, &statement)})
    }

    pub fn reveal(&self, game: &Value) -> Value {
        json!({"proof": self.prove(game, &json!({"type": "reveal", "link": self.next_link(game)}))})
    }

    pub fn answer(&self, game: &Value, chosen: &Value) -> Value {
        let prompt = &game["prompt"]["id"];
        let statement =
            json!({"type": "move", "prompt": prompt, "move": chosen, "link": self.next_link(game)});
        json!({"prompt": prompt, "move": chosen, "proof": self.prove(game, &statement)})
    }
}

/// A signed game and its people. A bot's seat has the creator's client, and an unused signer.
pub struct SignedGame {
    pub game: Game,
    pub signers: Vec<Signer>,
    pub people: Vec<usize>,
}

impl SignedGame {
    /// Nobody has joined yet.
    pub fn create(server: &Server, mut request: Value) -> Self {
        request["signed"] = json!(true);
        let mut game = Game::create(&server.player("Ada"), request);
        let seats = items(&game.created["seats"]).to_vec();
        let people: Vec<_> =
            (0..seats.len()).filter(|&seat| seats[seat]["kind"] != "bot").collect();
        for &seat in people.iter().filter(|&&seat| seats[seat]["kind"] == "open") {
            game.seats[seat] = server.player(&format!("Guest {seat}"));
        }
        let signers = (1..=seats.len() as u8).map(Signer::numbered).collect();
        Self { game, signers, people }
    }

    pub fn start(server: &Server, request: Value) -> Self {
        let table = Self::create(server, request);
        table.people.iter().for_each(|&seat| _ = table.post(seat, "/join", table.join(seat)).ok());
        table.reveal_all();
        table
    }

    /// The body of the seat's join.
    pub fn join(&self, seat: usize) -> Value {
        let invite = self.game.created["seats"][seat]["invite"].as_str();
        let query = invite.map_or(String::new(), |invite| format!("?invite={invite}"));
        let mut body =
            self.signers[seat].join(&self.client(seat).get(&self.game.path(&query)).ok());
        body["invite"] = json!(invite);
        body
    }

    pub fn reveal_all(&self) {
        for &seat in &self.people {
            self.post(seat, "/reveal", self.signers[seat].reveal(&self.game.seen_by(seat))).ok();
        }
    }

    pub fn client(&self, seat: usize) -> &Client {
        &self.game.seats[seat]
    }

    #[track_caller]
    pub fn post(&self, seat: usize, route: &str, body: Value) -> Reply {
        self.client(seat).post(&self.game.path(route), body)
    }

    /// A request whose body is its statement less `type`.
    pub fn signed_body(&self, seat: usize, statement: Value) -> Value {
        let mut body = statement.clone();
        body.as_object_mut()
            .unwrap()
            .retain(|field, _| !["type", "key", "link"].contains(&&**field));
        body["proof"] = self.signers[seat].prove(&self.game.seen_by(seat), &statement);
        body
    }

    /// Waits for a person to be asked, and gives their seat and game. `None` once it is over.
    pub fn asked(&self) -> Option<(usize, Value)> {
        loop {
            let first = self.game.seen_by(self.people[0]);
            if !first["outcome"].is_null() {
                return None;
            }
            let awaited = items(&first["waiting_for"]);
            let Some(&seat) = self.people.iter().find(|&&seat| awaited.contains(&json!(seat)))
            else {
                let later = format!("/events?after={}&wait=60", first["seq"]);
                assert!(
                    !items(&self.client(0).get(&self.game.path(&later)).ok()["items"]).is_empty()
                );
                continue;
            };
            let own = if seat == self.people[0] { first } else { self.game.seen_by(seat) };
            if !own["prompt"].is_null() {
                return Some((seat, own));
            }
        }
    }

    pub fn play_at_random(&self, dice: &mut Dice, most_moves: usize) {
        for (seat, game) in std::iter::from_fn(|| self.asked()).take(most_moves) {
            let body = self.signers[seat].answer(&game, &dice.build_move(&game["prompt"]));
            let reply = self.post(seat, "/moves", body);
            // A bot or an automatic pass may have got in first.
            assert!([200, 409].contains(&reply.status), "{}", reply.text);
        }
    }

    /// Every person who is still in play resigns. It gives the replay once the bots are done too.
    pub fn resign_all(&self) -> String {
        for &seat in &self.people {
            let reply =
                self.post(seat, "/resign", self.signed_body(seat, json!({"type": "resign"})));
            assert!([200, 409].contains(&reply.status), "{}", reply.text);
        }
        assert!(self.asked().is_none());
        self.game.replay()
    }
}
