//! Holding the record to what the players were told.

use std::collections::BTreeSet;

use super::player::{Played, Player};
use crate::support::*;

/// Returns the number of games.
pub fn audit(player: &Player) -> usize {
    let listed = player.people[0].get("/v1/games?limit=1000").ok();
    let listed: BTreeSet<_> =
        items(&listed["items"]).iter().map(|game| text(&game["id"])).collect();
    assert_eq!(
        listed,
        player.games.iter().map(|it| it.game.id.as_str()).collect(),
        "a game was lost or doubled"
    );
    player.games.iter().map(audit_game).count()
}

fn audit_game(Played { game, answers, devices }: &Played) {
    let resigned = game.seats[0].post(&game.path("/resign"), json!({}));
    assert!(resigned.status == 200 || resigned.json["code"] == "game_over", "{resigned:?}");
    let replay = game.replay();
    assert!(fupan::Verifier::new().verify(replay.as_bytes()).unwrap().sound, "{}", game.id);
    let replay: Value = replay.parse().unwrap();
    for (request, answer) in answers {
        let entry = &replay["entries"][answer["seq"].as_u64().unwrap() as usize];
        assert_eq!(
            json!([entry["head"], entry["action"]["prompt"], entry["action"]["move"]["type"]]),
            json!([answer["head"], request["prompt"], request["move"]["type"]]),
            "a move was lost in {}",
            game.id
        );
    }
    let heads: Vec<_> = items(&replay["entries"]).iter().map(|it| it["head"].clone()).collect();
    for device in devices {
        assert!(heads.starts_with(&device.heard), "an entry was shown and lost in {}", game.id);
    }
    // People insist until they are answered, so each of their moves must have been acknowledged.
    let by_a_person = |entry: &&Value| {
        let seat = entry["action"]["seat"].as_u64().filter(|_| entry["action"]["type"] == "move");
        seat.is_some_and(|seat| game.created["seats"][seat as usize]["kind"] != "bot")
    };
    let logged: Vec<_> =
        items(&replay["entries"]).iter().filter(by_a_person).map(|it| it["seq"].as_u64()).collect();
    let acknowledged: BTreeSet<_> =
        answers.iter().map(|(_, answer)| answer["seq"].as_u64()).collect();
    assert_eq!(logged, Vec::from_iter(acknowledged), "a move was doubled in {}", game.id);
}
