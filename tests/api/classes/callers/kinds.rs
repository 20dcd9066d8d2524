//! The same rows, against the callers whom safety makes. Each kind is a rule, with its exceptions listed.

use super::*;

/// All that a banned player's token still does.
const LEFT_TO_THE_BANNED: [&str; 4] = [
    "GET /v1/players/me",
    "GET /v1/players/me/export",
    "DELETE /v1/players/me",
    "DELETE /v1/sessions/current",
];

/// Where a pupil whose class is in safe mode is refused, and another pupil is not.
const CLOSED_TO_THE_SHELTERED: [&str; 1] = ["POST /v1/tournaments"];

struct Answer {
    /// The method and the route.
    request: String,
    status: u16,
    text: String,
}

/// Asks every row. Some rows end their caller's token, and then `caller` is asked for another.
fn ask_all(school: &mut School, first: Client, caller: impl Fn() -> Client) -> Vec<Answer> {
    school.callers[0] = first;
    let ask = |[method, route, _, body]: [&str; 4]| {
        let (status, text) = school.ask(0, method, route, body);
        assert!(NAMES.iter().all(|name| !text.contains(name)), "{method} {route}: {text}");
        let may_sign_out = method != "GET" && status < 300;
        if may_sign_out && school.callers[0].get("/v1/players/me").status == 401 {
            school.callers[0] = caller();
        }
        Answer { request: format!("{method} {route}"), status, text }
    };
    rows().map(ask).collect()
}

fn ask_as(school: &mut School, caller: impl Fn() -> Client) -> Vec<Answer> {
    ask_all(school, caller(), caller)
}

fn takes_a_token(request: &str) -> bool {
    let (method, route) = request.split('?').next().unwrap().split_once(' ').unwrap();
    !contract::DOCUMENT["paths"][route][method.to_lowercase()]["security"].is_null()
}

#[test]
fn the_blocked_the_sheltered_programs_administrators_and_the_banned_get_only_what_is_theirs() {
    let server = Server::start();
    let mut school = School::new(&server);
    let [.., pupil, _, teacher] = school.callers.clone();
    let strangers = ask_as(&mut school, || server.player("Stranger"));

    // Nothing shows them that they are blocked, until they try to meet the blocker.
    let blocked = ask_as(&mut school, || {
        let blocked = server.player("Blocked");
        [&pupil, &teacher].into_iter().for_each(|blocker| blocker.block(&blocked));
        blocked
    });
    for (answer, strangers) in blocked.iter().zip(&strangers) {
        assert_eq!(answer.status, strangers.status, "blocked: {}", answer.request);
    }

    let pupil_of_a_class = |safe_mode: bool| {
        let class = Class::new(&server, "Yan");
        class.teacher.patch(&class.path(""), json!({ "safe_mode": safe_mode })).ok();
        class.pupils().remove(0)
    };
    let pupils = ask_as(&mut school, || pupil_of_a_class(false));
    for (answer, pupils) in ask_as(&mut school, || pupil_of_a_class(true)).iter().zip(&pupils) {
        let is_closed = CLOSED_TO_THE_SHELTERED.contains(&&*answer.request);
        let expected = if is_closed { 403 } else { pupils.status };
        assert_eq!(answer.status, expected, "sheltered: {}", answer.request);
    }

    // It has none of its owner's rights, and where it may ask at all, it is a stranger.
    let programs = ask_as(&mut school, || {
        let made = teacher.post("/v1/programs", json!({"name": "Teacher's"})).created();
        server.stranger().signed_in(text(&made["id"]), text(&made["token"]))
    });
    for (answer, strangers) in programs.iter().zip(&strangers) {
        let is_confined = answer.status == 403 && answer.text.contains("can only play");
        assert!(is_confined || answer.status == strangers.status, "program: {}", answer.request);
    }

    let administrators = ask_as(&mut school, || server.administrator());
    for (answer, strangers) in administrators.iter().zip(&strangers) {
        let Answer { request, status, text } = answer;
        if request.contains(" /v1/admin/") {
            assert_eq!(strangers.status, 403, "{request}");
            assert!(*status < 300 || request.contains("{report_id}"), "{request}: {text}");
        } else {
            assert_eq!(*status, strangers.status, "administrator: {request}");
        }
    }

    // The teacher had every right that there is.
    let administrator = server.administrator();
    let ban = |player: Client| {
        administrator.put(&format!("/v1/admin/players/{}/ban", player.id), json!({})).ok();
        player
    };
    let banned = ask_all(&mut school, ban(teacher), || ban(server.player("Banned")));
    for (Answer { request, status, text }, strangers) in banned.iter().zip(&strangers) {
        if LEFT_TO_THE_BANNED.contains(&&**request) {
            assert!(*status < 300, "{request}: {text}");
        } else if takes_a_token(request) {
            assert!(*status == 403 && text.contains(r#""banned""#), "{request}: {text}");
        } else {
            assert_eq!(*status, strangers.status, "banned: {request}");
        }
    }
}
