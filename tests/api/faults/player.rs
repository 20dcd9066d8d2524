//! Two people who play game after game on a bad network, and do as the documentation says: on no
//! answer or a 503, they send the same request again.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use super::device::Device;
use crate::support::*;

const RULESETS: [&str; 4] = ["knight-race", "hidden-jungle", "jungle", "sanguosha"];
/// Some two minutes' worth.
const MOST_TRIES: usize = 6000;

#[derive(Debug, Default)]
pub struct Tally {
    pub moves: AtomicUsize,
    pub socket_moves: AtomicUsize,
    pub refusals: AtomicUsize,
    cuts: AtomicUsize,
    repeats: AtomicUsize,
    rivals: AtomicUsize,
    stop: AtomicBool,
}

pub struct Stopper<'a>(&'a Tally);

impl Tally {
    pub fn stopper(&self) -> Stopper<'_> {
        Stopper(self)
    }
}

impl Drop for Stopper<'_> {
    fn drop(&mut self) {
        self.0.stop.store(true, SeqCst);
    }
}

/// A game, with each move that was acknowledged in it and the answer that it got.
pub struct Played {
    pub game: Game,
    pub answers: Vec<(Value, Value)>,
    /// One for each seat, if the game is played on sockets.
    pub devices: Vec<Device>,
}

pub struct Player<'a> {
    pub people: [Client; 2],
    pub games: Vec<Played>,
    first_ruleset: usize,
    dice: Dice,
    tally: &'a Tally,
}

impl<'a> Player<'a> {
    pub fn new(server: &Server, seed: u64, tally: &'a Tally) -> Self {
        let people = ["Ada", "Bo"].map(|name| server.player(name));
        Self { people, games: Vec::new(), first_ruleset: seed as usize, dice: Dice(seed), tally }
    }

    pub fn play(&mut self) {
        while !self.tally.stop.load(SeqCst) {
            let game = self.begin_a_game();
            // Each ruleset has its turn on either.
            let nth = self.first_ruleset + self.games.len();
            let is_on_sockets = (nth + nth / RULESETS.len()).is_multiple_of(2);
            let on_sockets = if is_on_sockets { &self.people[..] } else { &[] };
            let devices = on_sockets.iter().map(|person| Device::new(person, &game)).collect();
            let mut played = Played { game, answers: Vec::new(), devices };
            while !self.tally.stop.load(SeqCst) {
                if !self.take_a_turn(&mut played) {
                    break;
                }
            }
            played.devices.iter_mut().for_each(Device::disconnect);
            self.games.push(played);
        }
    }

    /// Every third game is against a bot, and some have a clock too long to run out.
    fn begin_a_game(&mut self) -> Game {
        let ([ada, bo], nth) = (&self.people, self.first_ruleset + self.games.len());
        let seed = format!("{:064x}", self.dice.below(1 << 30));
        let mut more = json!({"practice": true, "seed": seed, "max_moves": 40});
        if self.dice.below(2) == 0 {
            more["clock"] = json!({"per_prompt_seconds": 3600, "on_timeout": "forfeit"});
        }
        let has_bot = nth % 3 == 0;
        let mut request = new_game(
            RULESETS[nth % RULESETS.len()],
            if has_bot { "me random" } else { "me open" },
            more,
        );
        request["seats"][0]["auto_pass"] = false.into();
        let created = self
            .insist(&ada.with("idempotency-key", &nth.to_string()), "POST", "/v1/games", &request)
            .created();
        let game =
            Game { id: text(&created["id"]).into(), seats: vec![ada.clone(), bo.clone()], created };
        if !has_bot {
            self.insist(bo, "POST", &game.path("/join"), &json!({"invite": game.invite(1)})).ok();
        }
        game
    }

    /// Returns whether the game goes on.
    fn take_a_turn(&mut self, Played { game, answers, devices }: &mut Played) -> bool {
        let look =
            |seat: usize| self.insist(&game.seats[seat], "GET", &game.path(""), &Value::Null).ok();
        let now = look(0);
        assert!(
            answers.last().is_none_or(|(_, last)| now["seq"].as_u64() >= last["seq"].as_u64()),
            "a stale read: {now}"
        );
        let is_a_person = |seat: &usize| now["seats"][seat]["kind"] == "player";
        let Some(seat) = items(&now["waiting_for"])
            .iter()
            .map(|it| it.as_u64().unwrap() as usize)
            .find(is_a_person)
        else {
            std::thread::sleep(Duration::from_millis(20));
            return now["outcome"].is_null();
        };
        let prompt = if seat == 0 { now["prompt"].clone() } else { look(seat)["prompt"].take() };
        let (client, path) = (&game.seats[seat], game.path("/moves"));
        let [request, rival] = [(); 2]
            .map(|()| json!({"prompt": prompt["id"], "move": self.dice.build_move(&prompt)}));
        let trouble = self.dice.below(8);
        if trouble == 0 {
            let withheld = self.dice.below(3) * 5;
            match devices.get_mut(seat) {
                Some(device) => device.hang_up_on(&request, withheld),
                None => client.hang_up_on("POST", &path, &request.to_string(), withheld),
            }
            self.tally.cuts.fetch_add(1, SeqCst);
        }
        let requests = if trouble == 1 { vec![request, rival] } else { vec![request] };
        self.tally.rivals.fetch_add(requests.len() - 1, SeqCst);
        let device = devices.get_mut(seat).map(Mutex::new);
        // A rival always comes over HTTP.
        let send = |request: &Value, is_rival: bool| match &device {
            Some(device) if !is_rival => self.insist_on(&mut device.lock().unwrap(), request),
            _ => self.insist(client, "POST", &path, request),
        };
        let replies = at_once(requests.len(), |nth| send(&requests[nth], nth > 0));
        // A rival, or a bot that was asked at the same time, may have closed the prompt.
        for (request, reply) in requests.into_iter().zip(replies).filter(|(_, it)| it.status != 409)
        {
            let answer = reply.ok();
            if trouble == 2 {
                assert_eq!(send(&request, false).ok(), answer);
                self.tally.repeats.fetch_add(1, SeqCst);
            }
            answers.push((request, answer));
            self.tally.moves.fetch_add(1, SeqCst);
        }
        true
    }

    fn insist(&self, client: &Client, method: &str, path: &str, body: &Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        client.received.lock().unwrap().clear();
        let reply = self.first_answer(|| client.try_send(method, path, body.as_bytes()).ok());
        reply.unwrap_or_else(|| panic!("{method} {path} never got through"))
    }

    fn insist_on(&self, device: &mut Device, body: &Value) -> Reply {
        self.tally.socket_moves.fetch_add(1, SeqCst);
        self.first_answer(|| device.try_move(body)).expect("a socket's move never got through")
    }

    fn first_answer(&self, mut attempt: impl FnMut() -> Option<Reply>) -> Option<Reply> {
        for _ in 0..MOST_TRIES {
            match attempt() {
                Some(reply) if reply.status == 503 => _ = self.tally.refusals.fetch_add(1, SeqCst),
                Some(reply) => return Some(reply),
                None => {}
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        None
    }
}
