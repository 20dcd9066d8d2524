//! Tests that set the time, which a server's users cannot.

mod attendance;
mod clocks;
#[path = "../../../tests/api/support/database.rs"]
#[expect(dead_code, reason = "the tests of the API use the rest")]
mod database;
mod no_shows;
mod races;

use std::sync::atomic::{AtomicI64, Ordering};

use fupan_games::built_in;
use fupan_record::Timestamp;
use serde_json::{Value, json};
use uuid::Uuid;

use self::database::Database;
use super::*;
use crate::Verifier;
use crate::service::accounts::Player;
use crate::service::games::{SentProof, Visitor};

const DAY: i64 = 24 * 60 * 60 * 1000;

struct World {
    service: Arc<Service>,
    time: Arc<AtomicI64>,
    player: Arc<Player>,
    token: String,
    database: Database,
}

async fn open(database: &Database, time: &Arc<AtomicI64>) -> Arc<Service> {
    let time = time.clone();
    let clock = Clock::new(move || Timestamp(time.load(Ordering::SeqCst)));
    let settings = Settings::new(database.location.parse().unwrap(), built_in().clone());
    let service = Service::open(settings, clock, |_| ()).await.unwrap();
    service.live.adopt_timers_before(Timestamp(i64::MAX)).await.unwrap();
    service
}

async fn sign_up(service: &Service) -> (Arc<Player>, String) {
    let token = json!(service.accounts.sign_up("Ada", None, None).await.unwrap())["token"]
        .as_str()
        .unwrap()
        .to_owned();
    (service.accounts.authenticate(&token).await.unwrap(), token)
}

impl World {
    async fn new() -> Self {
        let database = Database::new();
        let time = Arc::new(AtomicI64::new(1000 * DAY));
        let service = open(&database, &time).await;
        let (player, token) = sign_up(&service).await;
        Self { service, time, player, token, database }
    }

    async fn another_player(&self) -> Arc<Player> {
        sign_up(&self.service).await.0
    }

    /// Time passes with the server's background work going on, and nobody connected.
    async fn run_for(&self, milliseconds: i64) {
        for elapsed in (0..milliseconds).step_by(1000) {
            self.pass((milliseconds - elapsed).min(1000));
            self.service.live.beat().await.unwrap();
            self.service.live.fire_due_timers().await;
        }
    }

    /// The server stops with no last word, and another starts on its database some time later.
    async fn crash_for(&mut self, milliseconds: i64) {
        self.service.store.close().await;
        if !self.database.is_postgres() {
            // The old server still holds its claim on the file.
            let copy = Database::file();
            std::fs::copy(&self.database.location, &copy.location).unwrap();
            self.database = copy;
        }
        self.pass(milliseconds);
        self.service = open(&self.database, &self.time).await;
    }

    fn pass(&self, milliseconds: i64) {
        self.time.fetch_add(milliseconds, Ordering::SeqCst);
    }

    fn visitor(&self) -> Visitor {
        Visitor { player: Some(self.player.id), ..Visitor::default() }
    }

    async fn create(&self, request: Value) -> Uuid {
        self.service
            .games
            .create(&self.player, serde_json::from_value(request).unwrap(), None)
            .await
            .unwrap()
            .id
    }

    async fn game(&self, id: Uuid) -> Value {
        json!(self.service.games.read(id, &self.visitor(), None, None).await.unwrap().game())
    }

    async fn replay_is_sound(&self, id: Uuid) -> bool {
        let replay = self.service.replays.export(id, &self.visitor(), None).await.unwrap();
        let file: String = futures_util::StreamExt::collect(replay.parts).await;
        Verifier::new().verify(file.as_bytes()).unwrap().sound
    }
}

fn race(second_seat: &str) -> Value {
    json!({"ruleset": "knight-race", "seats": [{"kind": "me"}, {"kind": second_seat}]})
}

#[tokio::test]
async fn a_game_left_idle_for_90_days_is_aborted_and_yields_a_replay() {
    let world = World::new().await;
    let [unstarted, abandoned, active] = [
        world.create(race("open")).await,
        world.create(race("me")).await,
        world.create(race("me")).await,
    ];
    world.pass(90 * DAY - 1);
    world
        .service
        .games
        .play(active, world.player.id, 1, json!({"type": "roll"}), SentProof::default())
        .await
        .unwrap();
    world.service.live.abort_idle_games().await.unwrap();
    assert_eq!(world.game(abandoned).await["status"], "playing");

    world.pass(1);
    world.service.live.abort_idle_games().await.unwrap();
    world.service.live.abort_idle_games().await.unwrap();
    for id in [unstarted, abandoned] {
        let game = world.game(id).await;
        assert_eq!(
            json!([game["status"], game["outcome"]["reason"], game["seq"]]),
            json!(["aborted", "idle", 1])
        );
        assert!(world.replay_is_sound(id).await);
    }
    assert_eq!(world.game(active).await["status"], "playing");
}

#[tokio::test]
async fn a_clock_that_is_set_back_does_not_spoil_the_record() {
    let world = World::new().await;
    let id = world.create(race("me")).await;
    world.pass(-DAY);
    world
        .service
        .games
        .resign(id, world.player.id, Some(fupan_engine::Seat(0)), SentProof::default())
        .await
        .unwrap();
    assert!(world.replay_is_sound(id).await);
}

#[tokio::test]
async fn auto_pass_waits_a_random_time_only_where_other_people_are_seated() {
    let world = World::new().await;
    let guest = world.another_player().await;
    let mut waits = std::collections::BTreeSet::new();
    for second_seat in ["me"].into_iter().chain(["open"; 8]) {
        let seats = json!([{"kind": "me", "auto_pass": true}, {"kind": second_seat}]);
        let options = json!({"setup": {"phase": "play"}});
        let id = world.create(json!({"ruleset": "sanguosha", "seats": seats, "practice": true, "visibility": "public", "options": options})).await;
        if second_seat == "open" {
            world
                .service
                .games
                .join(id, &guest, serde_json::from_value(json!({})).unwrap())
                .await
                .unwrap();
        }
        let mut waited = 0;
        loop {
            world.service.live.fire_due_timers().await;
            if world.game(id).await["waiting_for"] == json!([1]) {
                break;
            }
            assert!(waited < 2000);
            world.pass(10);
            waited += 10;
        }
        assert_eq!(waited >= 500, second_seat == "open");
        assert!(waited == 0 || waited >= 500);
        waits.insert(waited);
    }
    assert!(waits.len() > 2);
}
