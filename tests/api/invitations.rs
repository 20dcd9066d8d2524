//! Nobody can be flooded with invitations.

use crate::support::*;

fn invite(sender: &Client, invitee: &Client) -> Reply {
    let seats = json!([{"kind": "me"}, {"kind": "invited", "player": invitee.id}]);
    sender.post("/v1/games", json!({"ruleset": "jungle", "seats": seats}))
}

fn path(game: &Value, rest: &str) -> String {
    format!("/v1/games/{}{rest}", text(&game["id"]))
}

#[test]
fn one_sender_has_twenty_of_any_kind_and_only_accepting_gives_one_back() {
    let server = Server::start();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let games: Vec<_> = (0..19).map(|_| invite(&ada, &bo).created()).collect();
    let keyed = ada.with("idempotency-key", "last");
    let last = invite(&keyed, &bo).created();
    assert_eq!(invite(&keyed, &bo).created()["id"], last["id"]);

    ada.post(&path(&games[0], "/abort"), json!({})).ok();
    assert_eq!(bo.post(&path(&games[1], "/leave"), json!({})).status, 204);
    invite(&ada, &bo).refused(409, "limit_reached");
    let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
    let cup = ada.post("/v1/tournaments", plan).created();
    let entrants = format!("/v1/tournaments/{}/entrants", text(&cup["id"]));
    ada.post(&entrants, json!({"kind": "player", "player": bo.id})).refused(409, "limit_reached");
    let class = ada.post("/v1/classes", json!({"name": "7B"})).created();
    let teachers = format!("/v1/classes/{}/teachers", text(&class["id"]));
    ada.post(&teachers, json!({"player": bo.id})).refused(409, "limit_reached");

    invite(&cy, &bo).created();
    invite(&ada, &cy).created();
    bo.post(&path(&games[2], "/join"), json!({})).ok();
    invite(&ada, &bo).created();
    invite(&ada, &bo).refused(409, "limit_reached");

    server.sql("UPDATE invitations SET sent_at = sent_at - 604800000").unwrap();
    invite(&ada, &bo).created();
}

#[test]
fn many_senders_at_once_have_a_hundred_between_them_but_shut_nobody_out() {
    let server = Server::start();
    let bo = server.player("Bo");
    let senders: Vec<_> = (0..8).map(|_| server.player("Sender")).collect();
    senders.iter().for_each(|sender| _ = invite(sender, &bo).created());
    let sent =
        at_once(8, |nth| (0..15).filter(|_| invite(&senders[nth], &bo).status == 201).count());
    assert_eq!(sent.iter().sum::<usize>(), 100 - senders.len());
    let late = server.player("Late");
    invite(&late, &bo).created();
    invite(&late, &bo).refused(409, "limit_reached");
}
