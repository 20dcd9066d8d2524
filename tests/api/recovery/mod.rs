//! Scheduled backups, restores, the ledger, and the retention of classes.

mod backups;
mod erasures;
mod receipts;
mod retention;

use std::path::{Path, PathBuf};

use crate::support::*;

fn path_text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// In order of name.
fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path_text(path).ends_with(ending)).collect();
    paths.sort();
    paths
}

fn back_up(server: &Server, file: &Path) {
    let output = fupan(&["backup", path_text(file), "--database", &server.database()]);
    assert_eq!(output.code, 0, "{output:?}");
}

/// Kills the servers, restores, and starts them again. PostgreSQL gets a new database.
#[track_caller]
fn restore(server: &mut Server, backup: &Path, flags: &[&str]) -> String {
    server.kill();
    let old =
        server.store.is_postgres().then(|| std::mem::replace(&mut server.store, Database::new()));
    let database = server.database();
    let mut command = [&["restore", path_text(backup), "--database", &database], flags].concat();
    command.extend(old.iter().flat_map(|it| ["--erasures-from", &it.location]));
    let output = fupan(&command);
    assert_eq!(output.code, 0, "{output:?}");
    server.restart();
    output.text
}

fn restores(server: &Server) -> Vec<Value> {
    items(&server.stranger().get("/v1/restores").ok()["restores"]).to_vec()
}

/// Gives its path.
fn new_class(teacher: &Client, roster: &str) -> String {
    let class = teacher.post("/v1/classes", json!({"name": "7B"})).created();
    let path = format!("/v1/classes/{}", text(&class["id"]));
    teacher.send("POST", &format!("{path}/roster"), roster.as_bytes()).ok();
    teacher
        .post(&format!("{path}/assignments"), json!({"kind": "exercise", "ruleset": "jungle"}))
        .created();
    path
}

fn real_names(server: &Server) -> Vec<String> {
    server.sql("SELECT real_name FROM pupils ORDER BY real_name").unwrap()
}
