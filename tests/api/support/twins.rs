//! The twin test. Two games differ only in something that a viewer may not know, so all that the
//! viewer can fetch about them must match. It walks the OpenAPI document, and so covers new routes.

use super::{Client, Game, Reply, Server, Value, contract, items, json, text};

pub struct Twins {
    pub games: [Game; 2],
    /// Who each game is looked at by. None of them may know the difference.
    outsiders: Vec<Client>,
}

impl Twins {
    /// For games that something else has set going.
    pub fn of(games: [Game; 2], outsiders: Vec<Client>) -> Self {
        Self { games, outsiders }
    }

    /// Both games have a creator who holds no seat, since a practice game's creator may see all.
    /// `blind_seats` must not be able to tell them apart; nor may strangers and spectators.
    pub fn start(server: &Server, requests: [Value; 2], blind_seats: &[usize]) -> Self {
        Self::start_at(server, requests.map(|request| ("/v1/games".into(), request)), blind_seats)
    }

    /// The same, for games that are created by other routes.
    pub fn start_at(
        server: &Server,
        requests: [(String, Value); 2],
        blind_seats: &[usize],
    ) -> Self {
        let (creator, seats) = (server.player("Creator"), items(&requests[0].1["seats"]).len());
        let players: Vec<_> =
            (0..seats).map(|seat| server.player(&format!("Player {seat}"))).collect();
        let games = requests.map(|(route, request)| Game {
            seats: players.clone(),
            ..Game::create_at(&creator, &route, request)
        });
        let blind = blind_seats.iter().map(|&seat| players[seat].clone());
        let twins = Self {
            games,
            outsiders: blind.chain([server.stranger(), server.player("Spectator")]).collect(),
        };
        for (seat, player) in players.iter().enumerate() {
            twins.assert_alike();
            let joins = twins
                .games
                .each_ref()
                .map(|game| player.post(&game.path("/join"), json!({"invite": game.invite(seat)})));
            assert_eq!(joins[0].status, 200);
            if blind_seats.contains(&seat) {
                assert_same(&joins, "joining");
            }
        }
        twins.assert_alike();
        twins
    }

    /// Sends one move, legal or not, to both games, and requires the same answer.
    #[track_caller]
    pub fn play(&self, seat: usize, chosen: Value) -> Reply {
        self.play_each(seat, [chosen.clone(), chosen])
    }

    /// Sends each game its own move, where the difference is the mover's secret.
    #[track_caller]
    pub fn play_each(&self, seat: usize, moves: [Value; 2]) -> Reply {
        let replies = [0, 1].map(|twin| self.games[twin].play(seat, moves[twin].clone()));
        assert_eq!(replies[0].status, replies[1].status, "{replies:?}");
        if self.outsiders.iter().any(|outsider| outsider.id == self.games[0].seats[seat].id) {
            assert_same(&replies, "a move");
        }
        self.assert_alike();
        replies.into_iter().next().unwrap()
    }

    #[track_caller]
    pub fn assert_alike(&self) {
        for outsider in &self.outsiders {
            for path in self.game_urls() {
                if path.contains("/stream") {
                    let [one, other] = self
                        .games
                        .each_ref()
                        .map(|game| masked(&stream_so_far(outsider, game, &path)));
                    assert_eq!(one, other, "the twins differ in {path}");
                    continue;
                }
                for accept in ["application/json", "text/plain"] {
                    let fetch = |game: &Game| {
                        outsider.with("accept", accept).get(&path.replace("{id}", &game.id))
                    };
                    assert_same(&self.games.each_ref().map(fetch), &path);
                }
            }
            let list = outsider.get("/v1/games").json;
            let listed = |game: &Game| {
                list["items"]
                    .as_array()
                    .and_then(|all| all.iter().find(|it| it["id"] == game.id))
                    .map(|it| masked(&it.to_string()))
            };
            assert_eq!(listed(&self.games[0]), listed(&self.games[1]));
        }
    }

    /// Every GET on a game, from every viewpoint, now and at its start.
    fn game_urls(&self) -> Vec<String> {
        let mut urls = Vec::new();
        for (_, path, operation) in contract::operations()
            .filter(|(method, path, _)| method == "GET" && path.starts_with("/v1/games/{id}"))
        {
            let takes = |name: &str| {
                items(&operation["parameters"]).iter().any(|it| text(&it["name"]) == name)
            };
            urls.push(path.replace("{seq}", "1"));
            if takes("as") {
                urls.extend(
                    ["0", "1", "public", "all"].map(|viewer| format!("{path}?as={viewer}")),
                );
            }
            if takes("at") {
                urls.extend([0, self.games[0].seats.len()].map(|at| format!("{path}?at={at}")));
            }
        }
        urls
    }
}

fn stream_so_far(viewer: &Client, game: &Game, path: &str) -> String {
    let last = viewer.get(&game.path("")).json["seq"].as_u64().unwrap_or(0);
    match viewer.stream(&path.replace("{id}", &game.id)) {
        Ok(stream) => Value::from_iter(stream.take(last as usize + 1)).to_string(),
        Err(refusal) => refusal.text,
    }
}

#[track_caller]
fn assert_same(replies: &[Reply; 2], about: &str) {
    let [one, other] = replies.each_ref().map(|reply| (reply.status, masked(&reply.text)));
    assert_eq!(one, other, "the twins differ in {about}");
}

/// Sets aside ids, times and salted hashes: any long run of the characters that they are made of.
fn masked(text: &str) -> String {
    // The time left on a clock is a time too.
    let without_digits =
        |rest: &str| rest.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned();
    let text: String = text.split("\"remaining_ms\":").map(without_digits).collect();
    let in_token = |c: char| c.is_ascii_hexdigit() || "-:.TZ".contains(c);
    let pieces = text.split_inclusive(|c| !in_token(c));
    pieces
        .map(|piece| if piece.len() > 23 { piece.trim_start_matches(in_token) } else { piece })
        .collect()
}
