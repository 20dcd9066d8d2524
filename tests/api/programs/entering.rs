//! Who may enter a program, and speak for it.

use super::*;

#[test]
fn a_program_is_entered_by_its_owner_and_by_no_stranger() {
    let server = Server::start();
    let [organiser, ada, bo] = ["Organiser", "Ada", "Bo"].map(|name| server.player(name));
    let league = League::new(&organiser, json!({}));
    let program = program_of(&server, &ada, "Deep Jungle");
    let entry =
        json!({"kind": "program", "program": program.id, "invite": league.get("")["invite"]});
    let enter = |by: &Client, entry: &Value| by.post(&league.path("/entrants"), entry.clone());

    enter(&ada, &json!({"kind": "program", "program": program.id})).refused(403, "forbidden");
    enter(&program, &entry).refused(403, "forbidden");
    for stranger in [&bo, &organiser] {
        enter(stranger, &entry).refused(422, "unknown_player");
    }
    enter(&organiser, &json!({"kind": "player", "player": program.id})).refused(422, "invalid_act");
    assert_eq!(league.get("")["entrants"], json!([]));

    let entrant = enter(&ada, &entry).created();
    assert_eq!(json!([entrant["name"], entrant["program"]]), json!(["Deep Jungle", true]));
    assert_eq!(enter(&ada, &entry).json["id"], entrant["id"]);
    assert!(!league.get("/log").to_string().contains(&ada.id), "the log does not say whose it is");

    ada.send("DELETE", &format!("/v1/programs/{}", program.id), b"");
    enter(&ada, &entry).refused(422, "unknown_player");
    assert_eq!(league.get("")["entrants"][0]["withdrawn"], true);
}

#[test]
fn a_class_of_programs_is_entered_by_its_teacher_alone() {
    let server = Server::start();
    let course = Course::new(&server, "name\nAnn Smith\nBen Jones\nCy Young\n");
    let anns = program_of(&server, &course.pupils[0], "x");
    let entry = json!({"class": course.id, "programs": true});
    for outsider in [&server.player("Outsider"), &course.pupils[0]] {
        League::new(outsider, json!({})).post("/class", entry.clone()).refused(422, "invalid_act");
    }
    let league = League::new(&course.teacher, json!({}));
    let entered = || -> Vec<Value> {
        let page = league.post("/class", entry.clone()).ok();
        items(&page["items"]).iter().map(|entrant| entrant["player"].clone()).collect()
    };
    assert_eq!(entered(), [anns.id.as_str()]);
    let bens = program_of(&server, &course.pupils[1], "x");
    assert_eq!(entered(), [anns.id, bens.id]);
}

#[test]
fn an_owner_checks_in_withdraws_and_protests_for_their_program() {
    let server = Server::start();
    let league = League::new(&server.player("Organiser"), json!({"check_in": true}));
    let owners = ["Ada", "Bo"].map(|name| server.player(name));
    let programs = [0, 1].map(|nth| program_of(&server, &owners[nth], &format!("Program {nth}")));
    let entrants = [0, 1].map(|nth| {
        let invite = league.get("")["invite"].take();
        let entry = json!({"kind": "program", "program": programs[nth].id, "invite": invite});
        text(&owners[nth].post(&league.path("/entrants"), entry).created()["id"]).to_owned()
    });
    let act = |by: &Client, nth: usize, act: &str| {
        by.post(&league.path(&format!("/entrants/{}/{act}", entrants[nth])), json!({}))
    };
    for refused in [&owners[1], &programs[0]] {
        for what in ["check-in", "withdraw"] {
            act(refused, 0, what).refused(403, "forbidden");
        }
    }
    assert_eq!(act(&owners[0], 0, "withdraw").ok()["withdrawn"], true);
    for (nth, owner) in owners.iter().enumerate() {
        let entrant = act(owner, nth, "check-in").ok();
        assert_eq!([&entrant["checked_in"], &entrant["withdrawn"]], [true, false]);
    }

    let game = league.start(&programs).remove(0);
    sit_down(&game);
    owners[0].get(&game.path("?as=0")).refused(403, "forbidden");
    let protest = json!({"game": game.id, "step": 1, "text": "The clock ran."});
    let lodge = |by: &Client| by.post(&league.path("/protests"), protest.clone());
    for refused in [&server.player("Cy"), &programs[0]] {
        lodge(refused).refused(403, "forbidden");
    }
    assert_eq!(lodge(&owners[0]).created()["entrant"], entrants[0]);
    game.play_at_random(&mut Dice(1), usize::MAX);
    league.assert_archive_verifies();
}
