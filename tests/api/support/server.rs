//! A server process of the test's own, in a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, RwLock};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Row};

use super::{Client, json, text};

pub struct Server {
    process: Option<Child>,
    flags: Vec<String>,
    /// Shared with the clients, since a restart takes a new port.
    address: Arc<RwLock<String>>,
    folder: tempfile::TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&["--rate-limit", "off"])
    }

    pub fn with(flags: &[&str]) -> Self {
        let mut server = Self::stopped(flags);
        server.restart();
        server
    }

    pub fn stopped(flags: &[&str]) -> Self {
        let flags = flags.iter().map(|flag| flag.to_string()).collect();
        Self { process: None, flags, address: Arc::default(), folder: tempfile::tempdir().unwrap() }
    }

    /// SIGKILL: the process gets no chance to tidy up.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    #[cfg(unix)]
    pub fn terminate(&mut self) -> std::process::ExitStatus {
        let mut process = self.process.take().unwrap();
        Command::new("sh").args(["-c", &format!("kill -TERM {}", process.id())]).status().unwrap();
        process.wait().unwrap()
    }

    pub fn restart(&mut self) {
        self.kill();
        let log =
            std::fs::File::options().create(true).append(true).open(self.file("log")).unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_fupan"))
            .args(["serve", "--listen", "127.0.0.1:0", "--log", "debug"])
            .args(&self.flags)
            .env("FUPAN_DATABASE", self.database())
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next();
        self.process = Some(process);
        let greeting =
            greeting.unwrap_or_else(|| panic!("the server did not start: {}", self.log())).unwrap();
        *self.address.write().unwrap() = greeting.split_once("http://").unwrap().1.into();
    }

    pub fn address(&self) -> String {
        self.address.read().unwrap().clone()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> String {
        self.file("fupan.db").to_str().unwrap().into()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap()
    }

    pub fn stranger(&self) -> Client {
        Client::new(self.address.clone())
    }

    pub fn player(&self, name: &str) -> Client {
        let player = self.stranger().post("/v1/players", json!({ "name": name })).created();
        self.stranger().signed_in(text(&player["id"]), text(&player["token"]))
    }

    /// Runs SQL on the database file behind the server's back. Returns each row's first column.
    pub fn sql(&self, sql: &str) -> Result<Vec<String>, String> {
        let run = async {
            let mut connection = SqliteConnectOptions::new()
                .filename(self.database())
                .create_if_missing(true)
                .connect()
                .await?;
            let rows = sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).fetch_all(&mut connection).await;
            connection.close().await?;
            rows?.iter().map(|row| row.try_get_unchecked(0)).collect::<sqlx::Result<_>>()
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        runtime.block_on(run).map_err(|error| error.to_string())
    }

    /// How many rows each table has, to show that a request wrote nothing.
    pub fn row_counts(&self) -> Vec<String> {
        let tables = self.sql("SELECT name FROM sqlite_master WHERE type = 'table'").unwrap();
        let counts: Vec<_> = tables
            .iter()
            .map(|table| format!("SELECT '{table} ' || count(*) FROM {table}"))
            .collect();
        self.sql(&counts.join(" UNION ALL ")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
