//! Clocks. No test here sleeps: each sets the time.

use fupan_engine::Seat;
use fupan_games::built_in;
use fupan_record::Closure;
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Code, SentProof, World};

const SECOND: i64 = 1000;

fn timed(ruleset: &str, seats: usize, clock: Value) -> Value {
    let options = if ruleset == "knight-race" { json!({"tiles": {}}) } else { json!({}) };
    json!({"ruleset": ruleset, "seats": vec![json!({"kind": "me"}); seats], "options": options, "clock": clock})
}

impl World {
    async fn roll(&self, id: uuid::Uuid, prompt: u32) -> super::Result<Value> {
        self.service
            .games
            .play(id, self.player.id, prompt, json!({"type": "roll"}), SentProof::default())
            .await
            .map(|after| json!(after.moved()))
    }

    async fn seconds_left(&self, id: uuid::Uuid) -> Vec<i64> {
        let clocks = self.game(id).await["clocks"]["seats"].take();
        clocks
            .as_array()
            .unwrap()
            .iter()
            .map(|seat| seat["remaining_ms"].as_i64().unwrap() / SECOND)
            .collect()
    }

    async fn told(&self, id: uuid::Uuid, kind: &str) -> Vec<Value> {
        let page = json!(
            self.service
                .streams
                .events(id, &self.visitor(), None, None, Some(1000), Default::default())
                .await
                .unwrap()
        );
        let all = page["items"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|event| event["happenings"].as_array().unwrap().clone());
        all.filter(|happening| happening["type"] == kind).collect()
    }
}

#[tokio::test]
async fn with_nobody_connected_and_across_a_restart_exactly_one_timeout_is_logged() {
    let mut world = World::new().await;
    let id = world.create(timed("knight-race", 2, json!({"per_prompt_seconds": 30}))).await;
    world.run_for(10 * SECOND).await;
    world.crash_for(3600 * SECOND).await;
    world.run_for(19 * SECOND).await;
    world.crash_for(60 * SECOND).await;
    world.crash_for(60 * SECOND).await;
    world.run_for(SECOND - 1).await;
    assert!(
        world
            .service
            .store
            .load_game(id)
            .await
            .unwrap()
            .unwrap()
            .fold(built_in())
            .1
            .unwrap()
            .outcome()
            .is_none()
    );

    world.run_for(1).await;
    let stored =
        world.service.store.load_game(id).await.unwrap().unwrap().fold(built_in()).1.unwrap();
    assert_eq!(
        json!(stored.outcome()),
        json!({"winners": [1], "reason": "timeout", "draw": false})
    );
    world.crash_for(SECOND).await;
    world.run_for(60 * SECOND).await;
    assert_eq!(
        world.told(id, "timed_out").await,
        [json!({"type": "timed_out", "seat": 0, "forfeit": true})]
    );
    let outages: Vec<_> =
        world.told(id, "outage").await.iter().map(|it| it["seconds"].clone()).collect();
    assert_eq!(outages, [3600, 60, 60]);
    assert!(world.replay_is_sound(id).await);
}

#[tokio::test]
async fn the_first_read_after_an_outage_shows_the_moved_deadline() {
    let mut world = World::new().await;
    let id = world.create(timed("knight-race", 2, json!({"per_prompt_seconds": 30}))).await;
    world.run_for(10 * SECOND).await;
    world.crash_for(6 * SECOND).await;
    let clocks = world.game(id).await["clocks"].take();
    assert_eq!(
        json!([clocks["now"], clocks["seats"][0]["deadline"]]),
        json!([world.service.clock.now(), world.service.clock.now().plus(20 * SECOND)])
    );
}

#[tokio::test]
async fn a_machine_that_slept_charges_nobody() {
    let world = World::new().await;
    let id = world.create(timed("knight-race", 2, json!({"bank_seconds": 30}))).await;
    world.run_for(10 * SECOND).await;
    world.pass(3600 * SECOND);
    world.roll(id, 1).await.unwrap();
    assert_eq!(world.seconds_left(id).await, [20, 30]);
}

#[tokio::test]
async fn near_the_deadline_it_is_the_move_or_the_timeout_and_never_both() {
    let world = World::new().await;
    for late_by in (-3..=3).cycle().take(35) {
        let id = world.create(timed("knight-race", 2, json!({"per_prompt_seconds": 5}))).await;
        world.pass(5 * SECOND + late_by);
        let (replies, ()) = tokio::join!(
            join_all((0..4).map(|_| world.roll(id, 1))),
            world.service.live.fire_due_timers()
        );
        let counts =
            [world.told(id, "rolled").await.len(), world.told(id, "timed_out").await.len()];
        if late_by < 0 {
            assert!(replies.iter().all(Result::is_ok) && counts == [1, 0]);
        } else {
            let timed_out = |reply: &super::Result<Value>| {
                reply.as_ref().is_err_and(|it| {
                    (it.code, it.reason) == (Code::StalePrompt, Some(Closure::TimedOut))
                })
            };
            assert!(replies.iter().all(timed_out) && counts == [0, 1]);
            assert_eq!(world.game(id).await["outcome"]["winners"], json!([1]));
        }
    }
}

#[tokio::test]
async fn only_awaited_seats_are_charged_and_a_pause_refills_nothing() {
    let world = World::new().await;
    let referee = world.another_player().await;
    let mut request = timed("knight-race", 3, json!({"bank_seconds": 100, "increment_seconds": 2}));
    request["referees"] = json!([referee.id]);
    let id = world.create(request).await;
    let rule = async |ruling: Value| {
        let request =
            serde_json::from_value(json!({"ruling": ruling, "reason": "A fire drill"})).unwrap();
        world.service.games.rule(id, referee.id, request, None).await.unwrap();
    };
    world.pass(10 * SECOND);
    world.roll(id, 1).await.unwrap();
    world.pass(7 * SECOND);
    rule(json!({"type": "pause"})).await;
    world.pass(1000 * SECOND);
    world.service.live.fire_due_timers().await;
    assert_eq!(world.roll(id, 2).await.unwrap_err().code, Code::GamePaused);
    assert_eq!(
        world.game(id).await["clocks"]["seats"][1],
        json!({"remaining_ms": 93_000, "deadline": null})
    );
    rule(json!({"type": "add_time", "seat": 2, "seconds": 15})).await;
    rule(json!({"type": "resume"})).await;
    world.pass(3 * SECOND);
    world.roll(id, 2).await.unwrap();
    assert_eq!(world.seconds_left(id).await, [92, 92, 115]);

    // A forfeit among three leaves the other two playing.
    world.pass(115 * SECOND);
    world.service.live.fire_due_timers().await;
    let game = world.game(id).await;
    assert_eq!(
        json!([game["status"], game["waiting_for"], game["view"]["positions"][2]]),
        json!(["playing", [0], null])
    );
    world
        .service
        .games
        .resign(id, world.player.id, Some(Seat(0)), SentProof::default())
        .await
        .unwrap();
    assert!(world.replay_is_sound(id).await);
}

#[tokio::test]
async fn a_seat_asked_with_others_keeps_its_deadline_while_they_answer() {
    let world = World::new().await;
    let id = world.create(timed("hidden-jungle", 2, json!({"per_prompt_seconds": 30}))).await;
    let deadline = world.game(id).await["clocks"]["seats"][1]["deadline"].take();
    world.pass(20 * SECOND);
    let deploy = async || {
        let chosen = json!({"type": "deploy_at_random"});
        let after = world.service.games.play(id, world.player.id, 1, chosen, SentProof::default());
        json!(after.await.unwrap().moved())
    };
    let moved = deploy().await;
    assert_eq!(
        moved["clocks"]["seats"],
        json!([{"remaining_ms": 30_000, "deadline": null}, {"remaining_ms": 10_000, "deadline": deadline}])
    );
    world.pass(SECOND);
    assert_eq!(deploy().await, moved);
}

#[tokio::test]
async fn default_moves_alone_play_every_ruleset_to_an_end() {
    let world = World::new().await;
    for ruleset in built_in().current() {
        let mut request =
            timed(ruleset.id(), 2, json!({"per_prompt_seconds": 1, "on_timeout": "default"}));
        request["max_moves"] = 100.into();
        let id = world.create(request).await;
        for _ in 0..100 {
            world.pass(SECOND);
            world.service.live.fire_due_timers().await;
        }
        assert_eq!(world.told(id, "timed_out").await.len(), world.game(id).await["seq"]);
        assert!(world.replay_is_sound(id).await);
    }
}

#[tokio::test]
async fn a_ticket_expires_after_an_hour() {
    let world = World::new().await;
    let ticket = json!(
        world.service.streams.issue_ticket(&world.token, world.player.id, None).await.unwrap()
    );
    let listen = || {
        world.service.streams.listen(crate::service::accounts::Credential::Ticket(
            ticket["ticket"].as_str().unwrap().into(),
        ))
    };
    world.pass(3600 * SECOND - 1);
    assert!(listen().await.is_ok());
    world.pass(1);
    assert!(listen().await.is_err_and(|error| error.code == Code::Unauthenticated));
}

#[tokio::test]
async fn what_a_timeout_discards_cannot_be_worked_out_from_the_hand_alone() {
    let world = World::new().await;
    let mut defaults = std::collections::HashSet::new();
    for seed in 0..8 {
        let mut request =
            timed("sanguosha", 2, json!({"per_prompt_seconds": 5, "on_timeout": "default"}));
        let hand = ["slash", "dodge", "peach", "duel", "snatch", "negate"];
        request["options"] =
            json!({"setup": {"phase": "discard", "seats": [{"hp": 1, "hand": hand}]}});
        request["practice"] = true.into();
        request["seed"] = format!("{seed:064}").into();
        defaults
            .insert(world.game(world.create(request).await).await["prompt"]["default"].to_string());
    }
    assert!(defaults.len() > 2);
}

#[tokio::test]
async fn auto_pass_waits_again_after_a_pause_or_a_restart() {
    let mut world = World::new().await;
    let guest = world.another_player().await;
    let referee = world.another_player().await;
    let seats = json!([{"kind": "me", "auto_pass": true}, {"kind": "invited", "player": guest.id}]);
    let options = json!({"setup": {"phase": "play"}});
    let id = world.create(json!({"ruleset": "sanguosha", "seats": seats, "practice": true, "options": options, "referees": [referee.id]})).await;
    world.service.games.join(id, &guest, Default::default()).await.unwrap();
    for ruling in ["pause", "resume"] {
        let request =
            serde_json::from_value(json!({"ruling": {"type": ruling}, "reason": "Tea"})).unwrap();
        world.service.games.rule(id, referee.id, request, None).await.unwrap();
        world.run_for(if ruling == "pause" { 5 * SECOND } else { 400 }).await;
    }
    world.crash_for(6 * SECOND).await;
    world.run_for(400).await;
    assert!(world.told(id, "passed").await.is_empty());
    world.run_for(2 * SECOND).await;
    assert_eq!(world.told(id, "passed").await.len(), 1);
}
