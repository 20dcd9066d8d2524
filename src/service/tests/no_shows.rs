//! Who is late for a signed tournament's game.

use std::sync::Arc;

use fupan_engine::Seat;
use fupan_record::signing::sample::Keyring;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

use super::World;
use crate::service::accounts::Player;

const SECOND: i64 = 1000;
const DEFAULT_TIME_SECONDS: i64 = 600;

fn typed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// Round 1 between two people, who are seated in their order of entry.
struct Table {
    world: World,
    tournament: Uuid,
    game: Uuid,
    people: Vec<(Arc<Player>, Keyring)>,
}

impl Table {
    async fn new() -> Self {
        let world = World::new().await;
        let tournaments = &world.service.tournaments;
        let organiser = world.player.id;
        let plan = json!({
            "name": "Open", "ruleset": "jungle", "format": "knockout", "signed": true,
            "forfeit_after_seconds": DEFAULT_TIME_SECONDS,
        });
        let tournament = tournaments.create(organiser, typed(plan), None).await.unwrap().id;
        let mut people = Vec::new();
        for number in 0..2 {
            let player = world.another_player().await;
            let entry = json!({"kind": "player", "player": player.id});
            let entered = tournaments.write_for(tournament, organiser, async |it| {
                it.enter(typed(entry.clone()), None).await
            });
            entered.await.unwrap();
            people.push((player, Keyring::numbered(number, 2)));
        }
        let started = tournaments.write_for(tournament, organiser, async |it| {
            it.start_round(typed(json!({"number": 1}))).await
        });
        let game = typed(json!(started.await.unwrap())["tables"][0]["games"][0].take());
        Self { world, tournament, game, people }
    }

    async fn join(&mut self, seat: Seat) {
        let service = &self.world.service;
        let (player, keyring) = &mut self.people[seat.index()];
        let fold = &service.live.get(self.game, None).await.unwrap().fold;
        let body = json!({"proof": keyring.join(fold, seat, player.id).proof()});
        service.games.join(self.game, player, typed(body)).await.unwrap();
    }

    async fn reveal(&mut self, seat: Seat) {
        let service = &self.world.service;
        let (player, keyring) = &mut self.people[seat.index()];
        let fold = &service.live.get(self.game, None).await.unwrap().fold;
        let proof = json!(keyring.reveal(fold, seat).proof());
        service.games.reveal(self.game, player.id, typed(proof)).await.unwrap();
    }

    /// The table's points, once the server has seen to the tournament that much later.
    async fn points_after(&self, milliseconds: i64) -> Value {
        let tournaments = &self.world.service.tournaments;
        self.world.pass(milliseconds);
        tournaments.look_after_all().await.unwrap();
        let tournament = tournaments.read(self.tournament, None).await.unwrap().tournament();
        json!(tournament)["rounds"][0]["tables"][0]["points"].take()
    }
}

#[tokio::test]
async fn a_seat_that_never_reveals_forfeits_but_has_a_minute_from_the_last_join() {
    let mut table = Table::new().await;
    table.join(Seat(0)).await;
    assert_eq!(table.points_after((DEFAULT_TIME_SECONDS - 1) * SECOND).await, Value::Null);
    table.join(Seat(1)).await;
    table.reveal(Seat(1)).await;
    assert_eq!(table.points_after(60 * SECOND - 1).await, Value::Null);
    assert_eq!(table.points_after(1).await, json!([0.0, 1.0]));
}

#[tokio::test]
async fn a_seat_that_has_joined_is_not_late_while_it_cannot_reveal() {
    let mut table = Table::new().await;
    table.join(Seat(0)).await;
    assert_eq!(table.points_after(DEFAULT_TIME_SECONDS * SECOND).await, json!([1.0, 0.0]));
}
