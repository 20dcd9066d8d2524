//! The largest class, late in a term.

use std::time::Instant;

use serde_json::{Value, json};

use super::Bench;
use crate::bystander::Bystanders;
use crate::capped;
use crate::connection::Connection;
use crate::fupan::Storage;
use crate::pair::Pair;
use crate::report::{Row, Target, Unit, with_commas};
use crate::timings::median;

const PUPILS: usize = 300;
const ASSIGNMENTS: usize = 20;
const ONE_UNFINISHED_IN: usize = 33;

pub async fn run(bench: &Bench) -> Vec<Row> {
    let storage = Storage::new();
    let pupils = bench.scaled(PUPILS);
    let (token, class) = teach_a_term(&storage, pupils).await;
    let server = capped::serve(&storage);
    let mut teacher = Connection::open(&server.address).await;

    let began = Instant::now();
    let tables = teacher.list(&format!("{class}/tables?"), Some(&token)).await;
    let opening = began.elapsed().as_secs_f64();

    let bystanders = Bystanders::start(&server);
    let until = bench.deadline();
    let mut times = Vec::new();
    while Instant::now() < until {
        let began = Instant::now();
        teacher.list(&format!("{class}/assignments?"), Some(&token)).await;
        teacher.list(&format!("{class}/tables?unfinished=true&"), Some(&token)).await;
        times.push(began.elapsed().as_secs_f64());
    }
    let measure = format!(
        "A refresh of the Lesson page for {pupils} pupils and {ASSIGNMENTS} assignments, median"
    );
    let mut rows = vec![
        Row::new(measure, median(&times), Unit::Seconds).target(Target::Under(0.1)),
        Row::new(
            format!("Opening it, which lists all {} tables", with_commas(tables.len())),
            opening,
            Unit::Seconds,
        ),
        bystanders.stop("while it is refreshed without a pause"),
    ];

    let bystanders = Bystanders::start(&server);
    let began = Instant::now();
    teacher.request("DELETE", &class, Some(&token), None).await;
    assert_eq!(teacher.reply().await.status, 204);
    rows.push(Row::new("Deleting that class", began.elapsed().as_secs_f64(), Unit::Seconds));
    rows.push(bystanders.stop("while it is deleted"));
    rows
}

/// Gives the teacher's token and the class's path.
async fn teach_a_term(storage: &Storage, pupils: usize) -> (String, String) {
    let servers = [storage.serve()];
    let [token, _] = Pair::sign_up(&servers).await.tokens;
    let mut teacher = Connection::open(&servers[0].address).await;
    let class = teacher.call("/v1/classes", Some(&token), Some(&json!({"name": "7B"}))).await;
    let class = format!("/v1/classes/{}", id_in(&class["id"]));
    teacher.upload_names(&format!("{class}/roster"), &token, pupils).await;

    for kind in ["pairs", "exercise"].iter().cycle().take(ASSIGNMENTS) {
        let assignment = json!({"kind": kind, "ruleset": "jungle"});
        teacher.call(&format!("{class}/assignments"), Some(&token), Some(&assignment)).await;
    }
    let draw = json!({"ruling": {"type": "result", "winners": []}, "reason": "The bell"});
    let tables = teacher.list(&format!("{class}/tables?"), Some(&token)).await;
    for (_, table) in tables.iter().enumerate().filter(|(nth, _)| nth % ONE_UNFINISHED_IN > 0) {
        let rulings = format!("/v1/games/{}/rulings", id_in(&table["game"]));
        teacher.call(&rulings, Some(&token), Some(&draw)).await;
    }
    drop(teacher);
    servers.into_iter().for_each(|server| server.stop());
    (token, class)
}

fn id_in(value: &Value) -> &str {
    value.as_str().unwrap()
}
