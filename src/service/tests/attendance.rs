//! How long a timed game's creator is taken to be there.

use serde_json::json;
use uuid::Uuid;

use super::{Code, Result, World};

impl World {
    async fn timed_table(&self, seconds: u32) -> Uuid {
        let seats = json!([{"kind": "me"}, {"kind": "open"}]);
        let clock = json!({"per_prompt_seconds": seconds});
        let table =
            json!({"ruleset": "jungle", "seats": seats, "visibility": "public", "clock": clock});
        self.create(table).await
    }

    async fn guest_joins(&self, id: Uuid) -> Result<(), Code> {
        let guest = self.another_player().await;
        let joined = self.service.games.join(id, &guest, Default::default()).await;
        joined.map(drop).map_err(|error| error.code)
    }
}

#[tokio::test]
async fn creating_counts_for_half_the_first_move_within_bounds() {
    let world = World::new().await;
    for (seconds, grace_ms) in [(2, 5_000), (20, 10_000), (600, 30_000)] {
        let in_time = world.timed_table(seconds).await;
        let late = world.timed_table(seconds).await;
        world.pass(grace_ms);
        assert_eq!(world.guest_joins(in_time).await, Ok(()), "{seconds}");
        world.pass(1);
        assert_eq!(world.guest_joins(late).await, Err(Code::NotNow), "{seconds}");
    }
}

#[tokio::test]
async fn a_read_counts_for_30_seconds_whatever_the_clock() {
    let world = World::new().await;
    let in_time = world.timed_table(2).await;
    let late = world.timed_table(2).await;
    world.game(in_time).await;
    world.service.games.store_sightings().await.unwrap();
    world.pass(30_000);
    assert_eq!(world.guest_joins(in_time).await, Ok(()));
    world.pass(1);
    assert_eq!(world.guest_joins(late).await, Err(Code::NotNow));
}
