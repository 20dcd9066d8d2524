//! Blocks, reports, administrators, the operator's rules and classes' safe mode.

mod administrators;
mod blocks;
mod house_rules;
mod safe_mode;

use crate::support::*;

const ALONE: &str = "me easy";

fn table_for(guests: &[&Client]) -> Value {
    let invited = guests.iter().map(|guest| json!({"kind": "invited", "player": guest.id}));
    let seats: Vec<_> = [json!({"kind": "me"})].into_iter().chain(invited).collect();
    json!({"ruleset": "knight-race", "seats": seats})
}

fn open_table(host: &Client, seats: &str) -> Game {
    Game::create(host, new_game("knight-race", seats, json!({"visibility": "public"})))
}

fn join(player: &Client, game: &Game) -> Reply {
    player.post(&game.path("/join"), json!({}))
}

fn list(reader: &Client, path: &str) -> Vec<Value> {
    items(&reader.get(path).ok()["items"]).to_vec()
}

fn column(list: &[Value], field: &str) -> Value {
    list.iter().map(|item| item[field].clone()).collect()
}

fn seat_names(reader: &Client, game: &Game) -> Value {
    column(items(&reader.get(&game.path("")).ok()["seats"]), "name")
}

fn program_of(server: &Server, owner: &Client) -> Client {
    let made = owner.post("/v1/programs", json!({"name": "Deep Jungle"})).created();
    server.stranger().signed_in(text(&made["id"]), text(&made["token"]))
}

#[track_caller]
fn kept_apart(reply: Reply) -> String {
    reply.refused(403, "cannot_meet")
}

struct Event {
    id: String,
    invite: Value,
    organiser: Client,
}

impl Event {
    fn new(organiser: &Client, format: &str) -> Self {
        let rounds = (format == "swiss").then_some(1);
        let plan =
            json!({"name": "Cup", "ruleset": "knight-race", "format": format, "rounds": rounds});
        let mut made = organiser.post("/v1/tournaments", plan).created();
        let invite = made["invite"].take();
        Self { id: text(&made["id"]).into(), invite, organiser: organiser.clone() }
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    fn post(&self, rest: &str, body: Value) -> Reply {
        self.organiser.post(&self.path(rest), body)
    }

    fn add(&self, player: &Client) -> Reply {
        self.post("/entrants", json!({"kind": "player", "player": player.id}))
    }

    fn enter(&self, player: &Client) -> Reply {
        player.post(&self.path("/entrants"), json!({"kind": "me", "invite": self.invite}))
    }

    fn entrants(&self, field: &str) -> Value {
        column(items(&self.organiser.get(&self.path("")).ok()["entrants"]), field)
    }
}

struct Class {
    id: String,
    teacher: Client,
    pupils: Vec<Client>,
}

impl Class {
    fn new(server: &Server, roster: &str, safe_mode: bool) -> Self {
        let teacher = server.player("Teacher");
        let made = teacher.post("/v1/classes", json!({"name": "7B", "safe_mode": safe_mode}));
        let mut class =
            Self { id: text(&made.created()["id"]).into(), teacher, pupils: Vec::new() };
        class.teacher.send("POST", &class.path("/roster"), roster.as_bytes()).ok();
        for card in list(&class.teacher, &class.path("/cards")) {
            let it =
                server.stranger().post("/v1/sessions", json!({"code": card["code"]})).created();
            class.pupils.push(server.stranger().signed_in(text(&it["id"]), text(&it["token"])));
        }
        class
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/classes/{}{rest}", self.id)
    }
}
