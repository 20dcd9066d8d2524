//! Rosters, cards and erasure. The reader's own tests cover the shapes of files.

use super::{Class, column, resign, short_race};
use crate::support::*;

const ROSTER: &str = "学号;姓名\r\n007;张伟\r\n008;张伟\r\n009;李娜\r\n";

#[test]
fn one_roster_in_any_encoding_gives_the_same_pupils_and_adds_them_once() {
    let server = Server::start();
    let class = Class::new(&server, "");
    let expected = json!([{"name": "张伟", "number": "007"}, {"name": "张伟", "number": "008"}, {"name": "李娜", "number": "009"}]);
    let before = server.row_counts();
    assert_eq!(class.upload("?preview=true", ROSTER.as_bytes()).ok()["people"], expected);
    assert_eq!(server.row_counts(), before);

    let utf16 = format!("\u{feff}{ROSTER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        ROSTER.into(),
        format!("\u{feff}{ROSTER}").into(),
        utf16,
        encoding_rs::GBK.encode(ROSTER).0.into_owned(),
    ];
    let replies = at_once(files.len(), |nth| class.upload("", &files[nth]).ok());
    assert!(replies.iter().all(|reply| reply["people"] == expected));
    assert_eq!(replies.iter().map(|it| it["added"].as_u64().unwrap()).sum::<u64>(), 3);

    let workbook = class.teacher.download(&class.path("/progress?format=xlsx"));
    let again = class.upload("", &workbook).ok();
    assert_eq!(json!([again["people"], again["added"]]), json!([expected, 0]));
}

#[test]
fn a_later_list_is_matched_by_number_and_then_by_name() {
    let server = Server::start();
    let class = Class::new(&server, "Ada\nBo\nBo");
    assert_eq!(class.upload("", b"No.,Name\n1,ADA\n2,Bo\n3,Bo\n4,Bo").ok()["added"], 1);
    assert_eq!(class.upload("", b"Bo\nBo\nBo\nAda").ok()["added"], 0);
    assert_eq!(column(&class.list("/cards"), "number"), json!(["1", "2", "3", "4"]));
    assert!(
        text(&class.upload("?preview=true", b"No.,Name\n11,Ada").ok()["notes"][0])
            .contains("second Ada")
    );
    let clash = class.upload("", b"No.,Name\n5,Cy\n1,Dee").refused(422, "invalid_roster");
    assert!(clash.contains("row 3") && clash.contains("Ada"), "{clash}");
    let crowd: String =
        (0..300).map(|nth| format!("Pupil {}\n", "x".repeat(nth % 50 + 1))).collect();
    assert!(class.upload("", crowd.as_bytes()).refused(409, "limit_reached").contains("300"));
    assert_eq!(class.list("/cards").len(), 4);
}

#[test]
fn the_teacher_chooses_columns_and_rows_and_is_answered_in_their_language() {
    let server = Server::start();
    let class = Class::new(&server, "");
    let file = b"1,Ada,King\n2,Bo,Lee\n3,Cy,Wu";
    let in_chinese = |query: &str| {
        let path = class.path(&format!("/roster{query}"));
        class.teacher.with("accept-language", "zh-CN").send("POST", &path, file)
    };
    assert!(in_chinese("").refused(422, "invalid_roster").contains("都可能是姓名"));
    let outline = class.upload("?outline=true", file).ok();
    assert_eq!(outline["columns"][2], json!({"letters": "C", "label": "King"}));
    class.upload("?outline=true&name_column=B", file).ok();
    assert_eq!(class.list("/cards").len(), 0);

    let added = in_chinese("?name_column=B&surname_column=C&number_column=A&skip=B2").ok();
    assert!(text(&added["notes"][0]).contains("已取消勾选"));
    assert_eq!(added["candidates"][1]["included"], false);
    assert_eq!(column(&class.list("/cards"), "name"), json!(["Ada King", "Cy Wu"]));
    assert!(!text(&class.list("/cards")[0]["alias"]).is_ascii());
}

#[test]
fn sixty_pupils_with_two_wrong_tries_each_get_in_but_sustained_guessing_does_not() {
    let server = Server::with(&[]);
    let class = Class::new(&server, &"Ada Lee\n".repeat(60));
    for card in class.list("/cards") {
        for _ in 0..2 {
            class.sign_in("AAAA-AAAA").refused(403, "wrong_card");
        }
        let sloppy = text(&card["code"])
            .to_lowercase()
            .replace('0', "O")
            .replace('1', "l")
            .replace('-', " ");
        assert_eq!(class.sign_in(&sloppy).created()["name"], card["alias"]);
    }
    assert!((0..2000).any(|_| class.sign_in("AAAA-AAAA").status == 429));
}

#[test]
fn a_new_card_shuts_out_the_old_one_and_all_that_it_opened() {
    let server = Server::start();
    let class = Class::new(&server, "Ada");
    let (old, thief) = (class.list("/cards").remove(0), class.pupils().remove(0));
    let account = json!({"username": "thief", "password": "a way back in"});
    thief.post("/v1/players/me/account", account.clone()).ok();
    let once = class.teacher.with("idempotency-key", "reset");
    let [new, again] = [(); 2]
        .map(|()| once.post(&class.path(&format!("/pupils/{}/card", thief.id)), json!({})).ok());
    assert_eq!(new, again);
    thief.get("/v1/players/me").refused(401, "unauthenticated");
    class.sign_in(text(&old["code"])).refused(403, "wrong_card");
    server.stranger().post("/v1/sessions", account).refused(403, "wrong_password");
    assert_eq!(class.sign_in(text(&new["code"])).created()["id"], thief.id);
}

#[test]
fn erasing_a_pupil_leaves_no_trace_in_the_file_and_the_replays_sound() {
    let server = Server::start();
    let class = Class::new(&server, "Wolfeschlegel\nBo");
    let (alias, pupils) = (text(&class.list("/cards")[0]["alias"]).to_owned(), class.pupils());
    class.assign("pairs", "knight-race", short_race());
    let game = class.game_of(&pupils[1]);
    resign(&game);
    assert!(game.replay().contains(&alias) && !game.replay().contains("Wolfeschlegel"));
    game.analysis();
    class
        .post(
            "/comments",
            json!({"game": game.id, "pupil": pupils[0].id, "seq": 0, "text": "Daydreaming"}),
        )
        .created();
    class.assign("pairs", "jungle", json!({}));

    for _repeat in 0..2 {
        assert_eq!(
            class
                .teacher
                .send("DELETE", &class.path(&format!("/pupils/{}", pupils[0].id)), b"")
                .status,
            204
        );
    }
    pupils[0].get("/v1/players/me").refused(401, "unauthenticated");
    assert_eq!(class.game_of(&pupils[1]).created["status"], "aborted");
    assert_eq!(verify(game.replay(), &[]).code, 0);
    assert!(!game.replay().contains(&alias) && !game.analysis().to_string().contains(&alias));
    // The server is left running, since stopping it would tidy its files.
    // A file is searched whole, with its free pages. PostgreSQL's are its own affair.
    if server.store.is_postgres() {
        assert_eq!(
            fupan(&[
                "backup",
                server.file("fupan.db").to_str().unwrap(),
                "--database",
                &server.database()
            ])
            .code,
            0
        );
    }
    let file = String::from_utf8_lossy(&std::fs::read(server.file("fupan.db")).unwrap())
        .into_owned()
        + &String::from_utf8_lossy(&std::fs::read(server.file("fupan.db-wal")).unwrap_or_default())
        + &server.log();
    assert_eq!(["Wolfeschlegel", "Daydreaming", &alias].map(|it| file.contains(it)), [false; 3]);
}

#[test]
fn a_class_keeps_a_teacher_and_a_pupil_cannot_be_one() {
    let server = Server::start();
    let class = Class::new(&server, "Ada");
    class.post("/teachers", json!({"player": class.pupils()[0].id})).refused(403, "forbidden");
    class.post("/teachers", json!({"username": "nobody"})).refused(422, "unknown_player");
    class.assign("exercise", "hidden-jungle", json!({}));
    let game = class.game_of(&class.pupils()[0]);
    class.teacher.get(&game.path("?as=all")).ok();
    let leave = || {
        class.teacher.send("DELETE", &class.path(&format!("/teachers/{}", class.teacher.id)), b"")
    };
    leave().refused(409, "limit_reached");
    class.post("/teachers", json!({"player": server.player("Colleague").id})).ok();
    assert_eq!(leave().status, 204);
    for path in [class.path(""), game.path(""), game.path("?as=all")] {
        class.teacher.get(&path).refused(404, "not_found");
    }
    class
        .teacher
        .post(&game.path("/rulings"), json!({"ruling": {"type": "pause"}, "reason": "Spite"}))
        .refused(404, "not_found");
    assert_eq!(class.teacher.get("/v1/games").ok()["items"], json!([]));
}

#[test]
fn a_teacher_who_is_removed_or_whose_class_is_deleted_sees_its_games_no_more() {
    let server = Server::start();
    let (class, colleague) = (Class::new(&server, "Ada"), server.player("Colleague"));
    class.post("/teachers", json!({"player": colleague.id})).ok();
    class.assign("exercise", "knight-race", json!({}));
    let (game, last) = (class.game_of(&class.pupils()[0]), server.count() - 1);
    let stream = colleague.at(last).stream(&game.path("/stream?after=0")).unwrap();
    let delete = |rest: &str| class.teacher.at(0).send("DELETE", &class.path(rest), b"").status;
    assert_eq!(delete(&format!("/teachers/{}", colleague.id)), 204);
    game.play(0, json!({"type": "roll"})).ok();
    assert!(stream.ends_cleanly());
    assert_eq!(delete(""), 204);
    class.teacher.get(&game.path("")).refused(404, "not_found");
}
