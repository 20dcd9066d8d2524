//! Classes that nobody uses.

use super::{new_class, real_names};
use crate::support::*;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

fn days_left(class: &Value) -> i64 {
    let date = chrono::DateTime::parse_from_rfc3339(text(&class["deletes_at"])).unwrap();
    (date.timestamp_millis() - chrono::Utc::now().timestamp_millis() + DAY_MS / 2) / DAY_MS
}

#[test]
fn an_unused_class_is_deleted_after_notice_and_any_use_keeps_one() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let [unused, opened, played] =
        ["Una Used", "Opal Opened", "Pip Played"].map(|it| new_class(&teacher, it));
    assert!(teacher.get(&unused).ok()["deletes_at"].is_null());
    let code = teacher.get(&format!("{played}/cards")).ok()["items"][0]["code"].take();
    server.sql("UPDATE classes SET used_at = 0").unwrap();

    let mut server = server.restarted_with(&["--class-retention-days", "365"]);
    let listed = teacher.get("/v1/classes").ok();
    assert_eq!(Vec::from_iter(items(&listed["items"]).iter().map(days_left)), [30; 3]);
    assert_eq!(days_left(&teacher.get(&opened).ok()), 365);
    server.stranger().post("/v1/sessions", json!({ "code": code })).created();

    server.sql("UPDATE installation SET classes_kept_until = 1").unwrap();
    server.restart();
    wait_until(|| items(&teacher.get("/v1/classes").ok()["items"]).len() == 2);
    teacher.get(&unused).refused(404, "not_found");
    assert_eq!(real_names(&server), ["Opal Opened", "Pip Played"]);
    assert!(
        fupan(&["check", "--database", &server.database()])
            .text
            .contains("3 games checked, 0 damaged")
    );
}
