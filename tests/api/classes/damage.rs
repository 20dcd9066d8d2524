//! One damaged game stops nothing that a teacher does to the class.

use super::{Class, column};
use crate::support::*;

#[test]
fn a_class_with_a_damaged_game_can_be_watched_paused_closed_and_erased() {
    let mut server = Server::start();
    let class = Class::new(&server, "Ann\nBen\nCal\nDee");
    let assignment = class.assign("pairs", "jungle", json!({}));
    server.kill();
    let first = "game = (SELECT MIN(number) FROM games)";
    server.tamper(&format!("UPDATE entries SET at = at + 1 WHERE {first}"));
    server.restart();

    let tables = class.post("/pause", json!({})).ok()["items"].take();
    assert_eq!(column(items(&tables), "paused"), json!([false, true]));
    class.post(&format!("/assignments/{assignment}/close"), json!({})).ok();

    let is_at_sound_table =
        |pupil: &Value| items(&tables[1]["seats"]).iter().any(|seat| seat["pupil"] == pupil["id"]);
    let pupils = class.teacher.get(&class.path("")).ok()["pupils"].take();
    let unlucky = items(&pupils).iter().find(|pupil| !is_at_sound_table(pupil)).unwrap();
    let names = || server.sql(&format!("SELECT name FROM seats WHERE {first}")).unwrap();
    let mut expected = names();
    *expected.iter_mut().find(|name| unlucky["alias"] == **name).unwrap() = "(erased)".into();
    let delete = |rest: &str| class.teacher.send("DELETE", &class.path(rest), b"").status;
    assert_eq!(delete(&format!("/pupils/{}", text(&unlucky["id"]))), 204);
    assert!(names().len() == 2 && expected.iter().all(|name| names().contains(name)));
    assert_eq!(delete(""), 204);
    assert_eq!(names(), ["(erased)"; 2]);
}
