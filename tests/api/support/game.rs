//! A game and the people at it, who know no rules: they play from the offers.

use super::{Client, Reply, Server, Value, items, json, text};

#[derive(Clone)]
pub struct Game {
    pub id: String,
    /// The holder of each seat.
    pub seats: Vec<Client>,
    pub created: Value,
}

impl Game {
    /// Ada creates the game, and a new player takes each open seat.
    pub fn start(server: &Server, request: Value) -> Self {
        let mut game = Self::create(&server.player("Ada"), request);
        for (index, seat) in items(&game.created.clone()["seats"])
            .iter()
            .enumerate()
            .filter(|(_, seat)| seat["kind"] == "open")
        {
            game.seats[index] = server.player(&format!("Guest {index}"));
            game.seats[index].post(&game.path("/join"), json!({"invite": seat["invite"]})).ok();
        }
        game
    }

    pub fn create(creator: &Client, request: Value) -> Self {
        Self::create_at(creator, "/v1/games", request)
    }

    pub fn create_at(creator: &Client, route: &str, request: Value) -> Self {
        let created = creator.post(route, request).created();
        Self {
            id: text(&created["id"]).into(),
            seats: vec![creator.clone(); items(&created["seats"]).len()],
            created,
        }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/games/{}{rest}", self.id)
    }

    pub fn invite(&self, seat: usize) -> &str {
        text(&self.created["seats"][seat]["invite"])
    }

    #[track_caller]
    pub fn seen_by(&self, seat: usize) -> Value {
        self.seats[seat].get(&self.path(&format!("?as={seat}"))).ok()
    }

    #[track_caller]
    pub fn answer(&self, seat: usize, prompt: &Value, chosen: &Value) -> Reply {
        self.seats[seat].post(&self.path("/moves"), json!({"prompt": prompt, "move": chosen}))
    }

    /// Answers whatever `seat` is being asked.
    #[track_caller]
    pub fn play(&self, seat: usize, chosen: Value) -> Reply {
        self.answer(seat, &self.seen_by(seat)["prompt"]["id"], &chosen)
    }

    /// The first awaited seat and its prompt, unless the game is over.
    pub fn asked(&self) -> Option<(usize, Value)> {
        let seat =
            self.seats[0].get(&self.path("?as=public")).ok()["waiting_for"][0].as_u64()? as usize;
        Some((seat, self.seen_by(seat)["prompt"].take()))
    }

    pub fn play_at_random(&self, dice: &mut Dice, most_moves: usize) {
        for (seat, prompt) in std::iter::from_fn(|| self.asked()).take(most_moves) {
            self.answer(seat, &prompt["id"], &dice.build_move(&prompt)).ok();
        }
    }

    /// Waits until a seat of the creator's is asked, and gives the prompt, or until the game is over.
    pub fn wait_for_bots(&self) -> Option<Value> {
        loop {
            let mut game = self.seats[0].get(&self.path("")).ok();
            if !game["prompt"].is_null() || !game["outcome"].is_null() {
                return Some(game["prompt"].take()).filter(Value::is_object);
            }
            let next = self.seats[0]
                .get(&self.path(&format!("/events?after={}&wait=60", game["seq"])))
                .ok();
            assert!(!items(&next["items"]).is_empty(), "no bot moved: {game}");
        }
    }

    #[track_caller]
    pub fn analysis(&self) -> Value {
        let ask = || self.seats[0].get(&self.path("/analysis"));
        super::wait_until(|| ask().status != 202);
        ask().ok()
    }

    /// Plays to the end, and returns the replay file.
    pub fn finish(&self) -> String {
        self.play_at_random(&mut Dice(1), usize::MAX);
        self.replay()
    }

    #[track_caller]
    pub fn replay(&self) -> String {
        let reply = self.seats[0].get(&self.path("/replay"));
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.text
    }

    pub fn events(&self, seat: usize) -> Vec<Value> {
        let (mut events, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.seats[seat]
                .get(&self.path(&format!("/events?as={seat}&limit=1000{after}")))
                .ok();
            events.extend_from_slice(items(&page["items"]));
            let Some(next) = page["next"].as_u64() else { return events };
            after = format!("&after={next}");
        }
    }
}

/// A seeded source of choices (SplitMix64).
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed >> 33) as usize % bound
    }

    pub fn build_move(&mut self, prompt: &Value) -> Value {
        let offer = &prompt["offers"][self.below(items(&prompt["offers"]).len())];
        let mut built = offer["move"].clone();
        for pick in items(&offer["picks"]) {
            let mut left = items(&pick["from"]).to_vec();
            let count = pick["min"]
                .as_u64()
                .zip(pick["max"].as_u64())
                .map(|(min, max)| min as usize + self.below((max - min + 1) as usize));
            let mut take = || left.remove(self.below(left.len()));
            built[text(&pick["field"])] = match count {
                Some(count) => (0..count).map(|_| take()).collect(),
                None => take(),
            };
        }
        built
    }
}
