//! Every route, against every kind of caller.

mod kinds;

use super::{Class, resign, wheel_at};
use crate::support::*;

/// The statuses are for: no token, a bad token, a stranger, another class's teacher, its pupil, a
/// classmate, the pupil, a teacher who joined later, and the teacher. The game is the pupil's own in
/// an exercise: over, and still under embargo. The puzzles are from an earlier one of theirs, which is not.
/// The teacher organises the tournament, and the pupil has entered it.
/// `-` is a route that has nothing to do with anybody's
/// class or game, and must answer all who have a token alike.
const TABLE: &str = r#"
GET    /v1/classes/{id}                                   | 401 401 404 404 404 200 200 200 200
PATCH  /v1/classes/{id}                                   | 401 401 404 404 404 403 403 200 200 | {"safe_mode": false}
DELETE /v1/classes/{id}                                   | 401 401 404 404 404 403 403 204 204
POST   /v1/classes/{id}/teachers                          | 401 401 404 404 404 403 403 200 200 | {"player": "LATE"}
POST   /v1/classes/{id}/accept                            | 401 401 404 404 404 403 403 200 200
DELETE /v1/classes/{id}/teachers/{teacher_id}             | 401 401 404 404 404 403 403 204 204
POST   /v1/classes/{id}/roster                            | 401 401 404 404 404 403 403 200 200 | Dee
GET    /v1/classes/{id}/cards                             | 401 401 404 404 404 403 403 200 200
POST   /v1/classes/{id}/pupils/{pupil_id}/card            | 401 401 404 404 404 403 403 200 200
PUT    /v1/classes/{id}/pupils/{pupil_id}                 | 401 401 404 404 404 403 403 200 200 | {"name": "Zelda", "number": null}
DELETE /v1/classes/{id}/pupils/{pupil_id}                 | 401 401 404 404 404 403 403 204 204
POST   /v1/classes/{id}/assignments                       | 401 401 404 404 404 403 403 201 201 | {"kind": "pairs", "ruleset": "jungle"}
GET    /v1/classes/{id}/assignments                       | 401 401 404 404 404 403 403 200 200
POST   /v1/classes/{id}/assignments/{assignment_id}/close | 401 401 404 404 404 403 403 200 200
GET    /v1/classes/{id}/tables                            | 401 401 404 404 404 403 403 200 200
POST   /v1/classes/{id}/pause                             | 401 401 404 404 404 403 403 200 200
POST   /v1/classes/{id}/resume                            | 401 401 404 404 404 403 403 200 200
GET    /v1/classes/{id}/work                              | 401 401 404 404 404 200 200 200 200
POST   /v1/classes/{id}/reviews                           | 401 401 404 404 404 403 403 204 204 | {"game": "GAME", "pupil": "PUPIL"}
GET    /v1/classes/{id}/choices?game=GAME&seq=1           | 401 401 404 404 404 403 403 200 200
GET    /v1/classes/{id}/progress                          | 401 401 404 404 404 403 403 200 200
GET    /v1/classes/{id}/leagues                           | 401 401 404 404 404 403 403 200 200
GET    /v1/classes/{id}/themes                            | 401 401 404 404 404 200 200 200 200
GET    /v1/classes/{id}/mistakes                          | 401 401 404 404 404 200 200 200 200
POST   /v1/classes/{id}/puzzles                           | 401 401 404 404 404 403 403 201 201 | {"game": "EARLIER_GAME", "seq": 2}
GET    /v1/classes/{id}/puzzles                           | 401 401 404 404 404 200 200 200 200
GET    /v1/classes/{id}/puzzles/{puzzle_id}               | 401 401 404 404 404 200 200 200 200
POST   /v1/classes/{id}/puzzles/{puzzle_id}/attempts      | 401 401 404 404 404 200 200 200 200 | {"give_up": true}
DELETE /v1/classes/{id}/puzzles/{puzzle_id}               | 401 401 404 404 404 403 403 204 204
GET    /v1/classes/{id}/comments                          | 401 401 404 404 404 200 200 200 200
POST   /v1/classes/{id}/comments                          | 401 401 404 404 404 404 201 201 201 | {"reply_to": "COMMENT", "text": "Why?"}
POST   /v1/classes/{id}/comments                          | 401 401 404 404 404 403 403 201 201 | {"game": "GAME", "pupil": "PUPIL", "seq": 0, "text": "So."}
PATCH  /v1/classes/{id}/comments/{comment_id}             | 401 401 404 404 404 404 403 403 200 | {"text": "Rather"}
DELETE /v1/classes/{id}/comments/{comment_id}             | 401 401 404 404 404 204 403 204 204
GET    /v1/games/{id}                                     | 404 401 404 404 404 404 200 200 200
GET    /v1/games/{id}?as=all                              | 404 401 404 404 404 404 403 200 200
GET    /v1/games/{id}/events                              | 404 401 404 404 404 404 200 200 200
GET    /v1/games/{id}/events?as=1                         | 404 401 404 404 404 404 403 200 200
GET    /v1/games/{id}/stream?as=all                       | 404 401 404 404 404 404 403 200 200
GET    /v1/games/{id}/replay                              | 404 401 404 404 404 404 409 200 200
GET    /v1/games/{id}/replay.html                         | 404 401 404 404 404 404 409 200 200
GET    /v1/games/{id}/analysis                            | 404 401 404 404 404 404 409 200 200
GET    /v1/games/{id}/puzzles/{seq}                       | 404 401 404 404 404 404 200 200 200
POST   /v1/games/{id}/puzzles/{seq}/attempts              | 404 401 404 404 404 404 200 200 200 | {"give_up": true}
GET    /v1/games/{id}/hint                                | 401 401 404 404 404 404 403 403 403
GET    /v1/games/{id}/receipt                             | 404 401 404 404 404 404 200 200 200
POST   /v1/games/{id}/forks                               | 401 401 404 404 404 404 409 201 201 | {"at": 0}
POST   /v1/games/{id}/rematch                             | 401 401 404 404 404 404 409 403 403
POST   /v1/games/{id}/moves                               | 401 401 404 404 404 404 409 403 403 | {"prompt": 3, "move": {"type": "roll"}}
POST   /v1/games/{id}/join                                | 401 401 404 404 404 404 200 403 403
POST   /v1/games/{id}/leave                               | 401 401 404 404 404 404 403 403 403
POST   /v1/games/{id}/resign                              | 401 401 404 404 404 404 200 403 403
POST   /v1/games/{id}/draw-offers                         | 401 401 404 404 404 404 403 403 403 | {"agree": true}
POST   /v1/games/{id}/bots                                | 401 401 404 404 404 404 403 403 403
GET    /v1/games/{id}/ratings                             | 404 401 404 404 404 404 200 200 200
POST   /v1/games/{id}/abort                               | 401 401 404 404 404 404 409 409 409
POST   /v1/games/{id}/presence                            | 401 401 404 404 404 404 200 200 200
POST   /v1/games/{id}/device                              | 401 401 404 404 404 404 200 403 403 | {"seat": 0}
POST   /v1/games/{id}/reveal                              | 401 401 404 404 404 404 422 403 403 | {}
POST   /v1/games/{id}/keys                                | 401 401 404 404 404 404 422 403 403 | {}
POST   /v1/games/{id}/auto-pass                           | 401 401 404 404 404 404 200 403 403 | {"enabled": true}
POST   /v1/games/{id}/takebacks                           | 401 401 404 404 404 404 403 403 403 | {"seq": 1}
POST   /v1/games/{id}/rulings                             | 401 401 404 404 404 404 403 409 409 | {"ruling": {"type": "pause"}, "reason": "Bell"}
POST   /v1/games/{id}/links                               | 401 401 404 404 404 404 201 201 201
GET    /v1/games/{id}/links                               | 401 401 404 404 404 404 200 200 200
DELETE /v1/games/{id}/links/{link_id}                     | 401 401 404 404 404 404 204 204 204
POST   /v1/tickets                                        | 401 401 404 404 404 404 201 201 201 | {"game": "GAME"}
GET    /v1/tournaments/{id}                               | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/games                         | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/standings                     | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/log                           | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/audit                         | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/archive                       | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/archive.html                  | 200 401 200 200 200 200 200 200 200
POST   /v1/tournaments/{id}/receipts/verify                | 400 401 400 400 400 400 400 400 400 | {}
GET    /v1/tournaments/{id}/stream                        | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/crosstable                    | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/receipt                       | 200 401 200 200 200 200 200 200 200
GET    /v1/tournaments/{id}/audit/games/{game_id}         | 404 401 404 404 404 404 404 404 404
POST   /v1/tournaments/{id}/log/receipts/verify           | 400 401 400 400 400 400 400 400 400 | {}
PATCH  /v1/tournaments/{id}                               | 401 401 403 403 403 403 403 403 200 | {"name": "Mug"}
DELETE /v1/tournaments/{id}                               | 401 401 403 403 403 403 403 403 204
POST   /v1/tournaments/{id}/hand-over                     | 401 401 403 403 403 403 403 403 422 | {"player": "LATE"}
POST   /v1/tournaments/{id}/organisers                    | 401 401 403 403 403 403 403 403 200 | {"player": "LATE"}
POST   /v1/tournaments/{id}/organisers/accept             | 401 401 403 403 403 403 403 200 200
DELETE /v1/tournaments/{id}/organisers/{player_id}        | 401 401 403 403 403 403 403 204 204
PATCH  /v1/tournaments/{id}/entrants/{entrant_id}         | 401 401 403 403 403 403 403 403 200 | {"rating": 1500}
POST   /v1/tournaments/{id}/entrants/{entrant_id}/card    | 401 401 403 403 403 403 403 403 422
POST   /v1/tournaments/{id}/byes                          | 401 401 403 403 403 403 422 403 422 | {"entrant": "{entrant_id}", "round": 1, "points": 0}
POST   /v1/tournaments/{id}/announcements                 | 401 401 403 403 403 403 403 403 201 | {"text": "Lunch"}
POST   /v1/tournaments/{id}/rulings                       | 401 401 403 403 403 403 403 403 422 | {"game": "GAME", "ruling": {"type": "pause"}, "reason": "Bell"}
POST   /v1/tournaments/{id}/protests                      | 401 401 422 422 422 422 422 422 422 | {"game": "GAME", "step": 0, "text": "No"}
POST   /v1/tournaments/{id}/protests/{seq}/answer         | 401 401 403 403 403 403 403 403 404 | {"upheld": false, "text": "No"}
GET    /v1/tournaments/{id}/cards                         | 403 401 403 403 403 403 403 403 200
GET    /v1/tournaments/{id}/pairing                       | 403 401 403 403 403 403 403 403 409
POST   /v1/tournaments/{id}/entrants                      | 401 401 403 403 403 403 403 403 201 | {"kind": "me"}
POST   /v1/tournaments/{id}/entrants/{entrant_id}/accept  | 401 401 403 403 403 403 200 403 403
POST   /v1/tournaments/{id}/entrants/{entrant_id}/key     | 401 401 403 403 403 403 422 403 403 | {}
POST   /v1/tournaments/{id}/entrants/{entrant_id}/check-in | 401 401 403 403 403 403 200 403 200
POST   /v1/tournaments/{id}/entrants/{entrant_id}/withdraw | 401 401 403 403 403 403 200 403 200
POST   /v1/tournaments/{id}/class                         | 401 401 403 403 403 403 403 403 200 | {"class": "CLASS"}
POST   /v1/tournaments/{id}/roster                        | 401 401 403 403 403 403 403 403 200 | Dee
POST   /v1/tournaments/{id}/rounds                        | 401 401 403 403 403 403 403 403 201 | {"number": 1}
POST   /v1/tournaments/{id}/pause                         | 401 401 403 403 403 403 403 403 200
POST   /v1/tournaments/{id}/resume                        | 401 401 403 403 403 403 403 403 200
POST   /v1/tournaments/{id}/no-shows                      | 401 401 403 403 403 403 403 403 200 | {"round": 1}
POST   /v1/tournaments/{id}/corrections                   | 401 401 403 403 403 403 403 403 422 | {"game": "GAME", "points": [1, 0], "reason": "No"}
POST   /v1/tournaments/{id}/close                         | 401 401 403 403 403 403 403 403 200
PUT    /v1/players/me/blocks/{player}                     | 401 401 204 204 204 422 422 422 204
GET    /v1/players/me/blocks                              | -
DELETE /v1/players/me/blocks/{player}                     | -
POST   /v1/reports                                        | 401 401 404 404 404 404 201 201 201 | {"kind": "game", "subject": "GAME", "reason": "spam"}
GET    /v1/admin/players                                  | 401 401 403 403 403 403 403 403 403
GET    /v1/admin/players/{player_id}                      | 401 401 403 403 403 403 403 403 403
PATCH  /v1/admin/players/{player_id}                      | 401 401 403 403 403 403 403 403 403 | {"name": "Later"}
PUT    /v1/admin/players/{player_id}/ban                  | 401 401 403 403 403 403 403 403 403
DELETE /v1/admin/players/{player_id}/ban                  | 401 401 403 403 403 403 403 403 403
PUT    /v1/admin/players/{player_id}/roles/{role}         | 401 401 403 403 403 403 403 403 403
DELETE /v1/admin/players/{player_id}/roles/{role}         | 401 401 403 403 403 403 403 403 403
POST   /v1/admin/rescues                                  | 401 401 403 403 403 403 403 403 403 | {"class": "CLASS", "player": "LATE"}
PUT    /v1/admin/unlisted/{subject_id}                    | 401 401 403 403 403 403 403 403 403
DELETE /v1/admin/unlisted/{subject_id}                    | 401 401 403 403 403 403 403 403 403
GET    /v1/admin/reports                                  | 401 401 403 403 403 403 403 403 403
POST   /v1/admin/reports/{report_id}/close                | 401 401 403 403 403 403 403 403 403 | {"upheld": true}
GET    /v1/admin/backups                                  | 401 401 403 403 403 403 403 403 403
GET    /v1/admin/classes-without-teachers                 | 401 401 403 403 403 403 403 403 403
GET    /v1/admin/log                                      | 401 401 403 403 403 403 403 403 403
GET    /v1/tournaments                                    | -
POST   /v1/tournaments                                    | - | {"name": "Cup", "ruleset": "jungle", "format": "knockout"}
GET    /v1/classes                                        | -
POST   /v1/classes                                        | 401 401 201 201 403 403 403 201 201 | {"name": "8A"}
GET    /v1/games                                          | -
POST   /v1/games                                          | - | {"ruleset": "jungle", "seats": [{"kind": "me"}, {"kind": "open"}]}
GET    /v1/open-games                                     | -
POST   /v1/queue/bots                                     | 401 401 409 409 409 409 409 409 409
POST   /v1/queue                                          | 401 401 200 200 200 200 200 200 200 | {"ruleset": "sanguosha", "seats": 10}
GET    /v1/queue                                          | 401 401 200 200 200 200 200 200 200
DELETE /v1/queue                                          | -
GET    /v1/rulesets/{ruleset}/leaderboard                 | 200 401 200 200 200 200 200 200 200
GET    /v1/notices                                        | -
GET    /v1/socket                                         | 400 401 400 400 400 400 400 400 400
GET    /v1/campaign                                       | -
POST   /v1/campaign/{level}/games                         | -
POST   /v1/replays                                        | - | {}
POST   /v1/replays/verify                                 | - | {}
POST   /v1/players                                        | - | {"name": "New"}
GET    /v1/players/me                                     | -
PATCH  /v1/players/me                                     | 401 401 200 200 403 403 403 200 200 | {"name": "New"}
GET    /v1/players/me/export                              | 401 401 200 200 200 200 200 200 200
DELETE /v1/players/me                                     | 401 401 204 204 403 403 403 204 204
GET    /v1/players?username=x                             | 401 401 200 200 200 200 200 200 200
GET    /v1/players/{player_id}                            | 401 401 200 200 200 200 200 200 200
GET    /v1/sessions                                       | 401 401 200 200 200 200 200 200 200
DELETE /v1/sessions/{device_id}                           | -
POST   /v1/programs                                       | - | {"name": "Mine"}
GET    /v1/programs                                       | -
DELETE /v1/programs/{id}                                  | 401 401 404 404 404 404 404 404 404
POST   /v1/programs/{id}/token                            | 401 401 404 404 404 404 404 404 404
POST   /v1/players/me/account                             | - | {"username": "x", "password": "short"}
POST   /v1/sessions                                       | - | {"code": "wrong"}
GET    /v1/identity-providers                             | 200 200 200 200 200 200 200 200 200
POST   /v1/sessions/id-token                              | 403 403 403 403 403 403 403 403 403 | {"id_token": "wrong"}
POST   /v1/players/me/identities                          | 401 401 403 403 403 403 403 403 403 | {"id_token": "wrong"}
GET    /v1/players/me/identities                          | 401 401 200 200 200 200 200 200 200
DELETE /v1/players/me/identities/{identity_id}            | -
POST   /v1/authorizations                                 | 404 404 404 404 404 404 404 404 404 | {"issuer": "x", "redirect_uri": "x"}
POST   /v1/authorizations/exchange                        | 404 404 404 404 404 404 404 404 404 | {"issuer": "x", "redirect_uri": "x", "code": "x", "code_verifier": "x"}
GET    /v1/restores                                       | 200 200 200 200 200 200 200 200 200
DELETE /v1/sessions/others                                | -
POST   /v1/qr-codes                                       | - | {"text": "x"}
GET    /v1/rulesets                                       | -
GET    /v1/rulesets/{ruleset}/catalogue                   | -
GET    /v1/keys                                           | -
GET    /healthz                                           | -
GET    /readyz                                            | -
GET    /v1/server                                         | -
POST   /v1/players/me/token                               | -
DELETE /v1/sessions/current                               | -
"#;

const NAMES: [&str; 2] = ["Quentin Realname", "Zelda Realname"];
const CALLERS: usize = 9;
const FIRST_TEACHER: usize = 7;

struct School {
    callers: [Client; CALLERS],
    class: String,
    /// What the table's placeholders stand for.
    ids: Vec<(&'static str, String)>,
}

impl School {
    fn new(server: &Server) -> Self {
        let (class, other) = (Class::new(server, &NAMES.join("\n")), Class::new(server, "Yan"));
        let [classmate, pupil] = class.pupils().try_into().ok().unwrap();
        class.assign("exercise", "knight-race", wheel_at(10, &[&pupil]));
        let earlier = class.blunder(&pupil);
        let puzzle = class.set_puzzle(&earlier);
        let assignment = class.assign(
            "exercise",
            "knight-race",
            json!({"seed": SEED, "options": {"tiles": {}}}),
        );
        let (game, late) = (class.game_of(&pupil), server.player("Late"));
        game.play(0, json!({"type": "roll"})).ok();
        game.wait_for_bots();
        resign(&game);
        Game { seats: vec![class.teacher.clone()], ..game.clone() }.analysis();
        class.post("/teachers", json!({"player": late.id})).ok();
        let comment = json!({"game": game.id, "pupil": pupil.id, "seq": 0, "text": "Look"});
        let comment = text(&class.post("/comments", comment).created()["id"]).to_owned();
        let plan = json!({"name": "Cup", "ruleset": "jungle", "format": "knockout"});
        let cup = text(&class.teacher.post("/v1/tournaments", plan).created()["id"]).to_owned();
        let entry = class.teacher.post(
            &format!("/v1/tournaments/{cup}/entrants"),
            json!({"kind": "player", "player": pupil.id}),
        );
        let entrant = text(&entry.created()["id"]).to_owned();
        let ids = [
            (["EARLIER_GAME"; 2], &earlier.id),
            (["{puzzle_id}"; 2], &puzzle),
            (["CUP", "{subject_id}"], &cup),
            (["{game_id}", "{identity_id}"], &game.id),
            (["{player_id}", "{player}"], &late.id),
            (["CLASS", "{device_id}"], &class.id),
            (["{entrant_id}"; 2], &entrant),
            (["GAME", "{link_id}"], &game.id),
            (["PUPIL", "{pupil_id}"], &pupil.id),
            (["LATE", "{teacher_id}"], &late.id),
            (["COMMENT", "{comment_id}"], &comment),
            (["{assignment_id}", "{report_id}"], &assignment),
        ];
        let mut ids: Vec<_> =
            ids.iter().flat_map(|(names, id)| names.map(|name| (name, id.to_string()))).collect();
        ids.extend([
            ("{role}", "teacher".into()),
            ("{seq}", "2".into()),
            ("{level}", "1".into()),
            ("{ruleset}", "jungle".into()),
        ]);
        let (nobody, forger) = (server.stranger(), server.stranger().signed_in("", "fupan_forged"));
        let (stranger, outsider) = (server.player("Stranger"), other.pupils().remove(0));
        let callers = [
            nobody,
            forger,
            stranger,
            other.teacher,
            outsider,
            classmate,
            pupil,
            late,
            class.teacher,
        ];
        Self { callers, class: class.id, ids }
    }

    fn ask(&self, caller: usize, method: &str, route: &str, body: &str) -> (u16, String) {
        let route = route
            .replace("games/{id}/puzzles", "games/EARLIER_GAME/puzzles")
            .replace("games/{id}", "games/GAME")
            .replace("tournaments/{id}", "tournaments/CUP")
            .replace("{id}", &self.class);
        let fill = |text: &str| {
            self.ids.iter().fold(text.to_owned(), |text, (name, id)| text.replace(name, id))
        };
        if route.contains("/stream") || route.contains("/notices") {
            return self.callers[caller]
                .stream(&fill(&route))
                .map_or_else(|it| (it.status, it.text), |_| (200, String::new()));
        }
        let reply = self.callers[caller].send(method, &fill(&route), fill(body).as_bytes());
        (reply.status, reply.text)
    }
}

/// The method, the route, the statuses and the body.
fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    TABLE.trim().lines().map(|line| {
        let mut cells = line.split('|').map(str::trim).chain([""]);
        let (method, route) = cells.next().unwrap().split_once(' ').unwrap();
        [method, route.trim(), cells.next().unwrap(), cells.next().unwrap()]
    })
}

#[test]
fn the_table_has_every_route() {
    for (method, path, _) in contract::operations() {
        let listed = rows().any(|row| row[0] == method && row[1].split('?').next() == Some(path));
        assert!(listed, "add {method} {path} to the table");
    }
}

#[test]
fn each_caller_gets_what_the_table_says_and_no_name_that_is_not_theirs() {
    let server = Server::start();
    let mut school = School::new(&server);
    for [method, route, expected, body] in rows() {
        let mut statuses = Vec::new();
        for caller in 0..CALLERS {
            let (status, reply) = school.ask(caller, method, route, body);
            for (owner, name) in (FIRST_TEACHER - NAMES.len()..).zip(NAMES) {
                let entitled = match route {
                    "/v1/players/me/export" => caller == owner,
                    _ => route.contains("classes") && (caller >= FIRST_TEACHER || caller == owner),
                };
                assert!(
                    entitled || !reply.contains(name),
                    "{method} {route} told caller {caller} of {name}"
                );
            }
            let destroys =
                method == "DELETE" || route.ends_with("/card") || route.ends_with("/close");
            if status < 300 && destroys && expected != "-" {
                school = School::new(&server);
            }
            statuses.push(status.to_string());
        }
        match expected {
            "-" => assert!(
                statuses[2..].iter().all(|it| *it == statuses[2] && it != "401"),
                "{method} {route}: {statuses:?}"
            ),
            _ => assert_eq!(statuses.join(" "), expected, "{method} {route}"),
        }
        if route.ends_with("/token") || route.ends_with("/assignments") {
            school = School::new(&server);
        }
    }
}

#[test]
fn nothing_of_one_class_can_be_reached_through_another() {
    let server = Server::start();
    let mut school = School::new(&server);
    let (untouched, own) = (school.class.clone(), Class::new(&server, "Yan"));
    (school.class, school.callers[0]) = (own.id, own.teacher);
    let foreign = |route: &str, body: &str| {
        route.contains("_id}")
            || route.contains("GAME")
            || body.contains("GAME")
            || body.contains("COMMENT")
    };
    for [method, route, _, body] in
        rows().filter(|row| row[1].contains("classes") && foreign(row[1], row[3]))
    {
        assert_eq!(
            school.ask(0, method, route, body).0,
            if method == "DELETE" { 204 } else { 404 },
            "{method} {route}"
        );
    }
    let read = |rest: &str| {
        school.callers[CALLERS - 1].get(&format!("/v1/classes/{untouched}{rest}")).ok()
    };
    let counts = [
        &read("")["pupils"],
        &read("")["teachers"],
        &read("/comments")["items"],
        &read("/puzzles")["items"],
    ]
    .map(|it| items(it).len());
    assert_eq!(counts, [2, 2, 1, 1]);
}
