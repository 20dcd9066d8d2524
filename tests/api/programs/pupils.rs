//! A pupil's program is as private as its pupil, and goes with them.

use super::*;

const ROSTER: &str = "name\nAnn Smith\nBen Jones\n";

#[test]
fn a_pupil_has_one_program_named_after_their_alias() {
    let server = Server::start();
    let course = Course::new(&server, ROSTER);
    let ann = &course.pupils[0];
    let alias = ann.get("/v1/players/me").ok()["name"].take();
    let made = ann.post("/v1/programs", json!({"name": "Ann Smith, phone 555"})).created();
    assert_eq!(made["name"], format!("{}'s program", text(&alias)));
    ann.post("/v1/programs", json!({})).refused(409, "limit_reached");
}

#[test]
fn a_new_card_withdraws_the_programs_token_and_ends_its_streams() {
    let server = Server::start();
    let course = Course::new(&server, ROSTER);
    let [anns, bens] = [0, 1].map(|nth| program_of(&server, &course.pupils[nth], "x"));
    let game = game_against(&course.teacher, &anns);
    let seq = game.seen_by(1)["seq"].take();
    let stream = anns.stream(&game.path(&format!("/stream?after={seq}"))).unwrap();

    let card = course.path(&format!("/pupils/{}/card", course.pupils[0].id));
    course.teacher.post(&card, json!({})).ok();
    anns.get("/v1/players/me").refused(401, "unauthenticated");
    bens.get("/v1/players/me").ok();
    course.teacher.post(&game.path("/resign"), json!({})).ok();
    assert!(stream.ends_cleanly());
}

#[test]
fn erasing_a_pupil_or_their_class_erases_their_programs() {
    let server = Server::start();
    let course = Course::new(&server, ROSTER);
    let host = server.player("Host");
    let erasures = [course.path(&format!("/pupils/{}", course.pupils[0].id)), course.path("")];
    for (pupil, erasure) in course.pupils.iter().zip(erasures) {
        let deleted = program_of(&server, pupil, "x");
        let earlier = game_against(&host, &deleted);
        assert_eq!(pupil.send("DELETE", &format!("/v1/programs/{}", deleted.id), b"").status, 204);
        let program = program_of(&server, pupil, "x");
        let later = game_against(&host, &program);

        assert_eq!(course.teacher.send("DELETE", &erasure, b"").status, 204);
        program.get("/v1/players/me").refused(401, "unauthenticated");
        for game in [earlier, later] {
            assert_eq!(game.seen_by(0)["seats"][1]["name"], "(erased)");
        }
    }
}
