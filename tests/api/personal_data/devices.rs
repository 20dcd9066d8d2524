//! Listing devices, and signing one out.

use super::*;

#[test]
fn a_device_is_listed_and_signed_out_by_its_own_player_alone() {
    let server = Server::start();
    let sign_up = server.stranger().with("user-agent", "Desk/1");
    let desk = signed_in(&server, &sign_up.post("/v1/players", json!({"name": "Ada"})).created());
    set_username(&desk, "ada");
    let sign_in = server.stranger().with("user-agent", &"P".repeat(300));
    let session = sign_in.post("/v1/sessions", json!({"username": "ada", "password": PASSWORD}));
    let phone = signed_in(&server, &session.created());

    let devices = listed(&desk, "/v1/sessions");
    let (own, others): (Vec<_>, Vec<_>) = devices.iter().partition(|it| it["current"] == true);
    assert_eq!((own.len(), others.len()), (1, 1));
    assert_eq!(own[0]["user_agent"], "Desk/1");
    assert_eq!(others[0]["user_agent"], "P".repeat(256));
    assert!(text(&own[0]["signed_in_at"]) <= text(&others[0]["signed_in_at"]));

    let path = format!("/v1/sessions/{}", text(&others[0]["id"]));
    assert_eq!(server.player("Bo").send("DELETE", &path, b"").status, 204);
    for nth in 0..server.count() {
        phone.at(nth).get(ME).ok();
    }
    for _repeat in 0..2 {
        assert_eq!(desk.send("DELETE", &path, b"").status, 204);
    }
    for nth in 0..server.count() {
        phone.at(nth).get(ME).refused(401, "unauthenticated");
    }
    assert_eq!(listed(&desk, "/v1/sessions"), [own[0].clone()]);
    desk.send("DELETE", "/v1/sessions/phone", b"").refused(404, "not_found");
}
