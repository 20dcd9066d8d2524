//! Server processes of the test's own. On PostgreSQL there are two, and each request goes to either
//! at random, so every test also shows that neither answers from a stale cache.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, RwLock};

use super::{Client, Database, Program, Value, contract, json, text};

pub struct Server {
    program: Program,
    document: &'static Value,
    processes: Vec<Option<(Child, BufReader<ChildStdout>)>>,
    flags: Vec<String>,
    /// Shared with the clients, since a restart takes a new port.
    addresses: Arc<RwLock<Vec<String>>>,
    pub store: Database,
}

impl Server {
    pub fn start() -> Self {
        Self::on(Database::new())
    }

    pub fn on(store: Database) -> Self {
        let count = if store.is_postgres() { 2 } else { 1 };
        Self::stopped(store, count, &["--rate-limit", "off"]).started()
    }

    /// One process of another program, whose replies are held to its own OpenAPI document.
    pub fn of(program: &Program) -> Self {
        let mut server = Self::stopped(Database::new(), 1, &["--rate-limit", "off"]);
        server.document = Box::leak(Box::new(program.run(&["openapi"]).text.parse().unwrap()));
        server.program = program.clone();
        server.started()
    }

    /// One process, with these flags alone.
    pub fn with(flags: &[&str]) -> Self {
        Self::stopped(Database::new(), 1, flags).started()
    }

    pub fn stopped(store: Database, count: usize, flags: &[&str]) -> Self {
        Self {
            program: Program::fupan(),
            document: &contract::DOCUMENT,
            processes: (0..count).map(|_| None).collect(),
            flags: flags.iter().map(|flag| flag.to_string()).collect(),
            addresses: Arc::new(RwLock::new(vec![String::new(); count])),
            store,
        }
    }

    pub fn started(mut self) -> Self {
        self.restart();
        self
    }

    /// The same database and clients, with more flags.
    pub fn restarted_with(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|flag| flag.to_string()));
        self.started()
    }

    pub fn count(&self) -> usize {
        self.processes.len()
    }

    /// SIGKILL: the processes get no chance to tidy up.
    pub fn kill(&mut self) {
        (0..self.count()).for_each(|nth| self.kill_one(nth));
    }

    pub fn kill_one(&mut self, nth: usize) {
        if let Some((mut process, _)) = self.processes[nth].take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// SIGTERM. Returns whether every process stopped cleanly.
    #[cfg(unix)]
    pub fn terminate(&mut self) -> bool {
        let stop = |(mut process, _): (Child, _)| {
            Command::new("sh")
                .args(["-c", &format!("kill -TERM {}", process.id())])
                .status()
                .unwrap();
            process.wait().unwrap().success()
        };
        let clean: Vec<_> = self.processes.iter_mut().filter_map(Option::take).map(stop).collect();
        !clean.contains(&false)
    }

    /// All at once, so that they race to migrate and to make the key.
    pub fn restart(&mut self) {
        self.kill();
        (0..self.count()).for_each(|nth| self.spawn(nth));
        (0..self.count()).for_each(|nth| self.await_greeting(nth));
    }

    pub fn restart_one(&mut self, nth: usize) {
        self.kill_one(nth);
        self.spawn(nth);
        self.await_greeting(nth);
    }

    fn spawn(&mut self, nth: usize) {
        let log =
            std::fs::File::options().create(true).append(true).open(self.file("log")).unwrap();
        let program = self.program.path.as_str();
        let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { program });
        if cfg!(target_os = "linux") {
            // So that a limit on the size of files fails a write, as a full disk does.
            command.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, program]);
        }
        command.args(["serve", "--listen", "127.0.0.1:0", "--log", "debug"]).args(&self.flags);
        command.env("FUPAN_DATABASE", self.database()).stdout(Stdio::piped()).stderr(log);
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        self.processes[nth] = Some((process, output));
    }

    fn await_greeting(&mut self, nth: usize) {
        self.addresses.write().unwrap()[nth] = self.address_announced_by(nth, "Fupan is listening");
    }

    /// The address in the next line of its output that begins with `words`.
    pub fn address_announced_by(&mut self, nth: usize, words: &str) -> String {
        let output = &mut self.processes[nth].as_mut().unwrap().1;
        let line = output.lines().map(Result::unwrap).find(|line| line.starts_with(words));
        let line = line.unwrap_or_else(|| panic!("the server did not start: {}", self.log()));
        line.split_once("http://").unwrap().1.split('/').next().unwrap().into()
    }

    pub fn address(&self) -> String {
        self.address_of(0)
    }

    pub fn address_of(&self, nth: usize) -> String {
        self.addresses.read().unwrap()[nth].clone()
    }

    pub fn process_id(&self) -> u32 {
        self.processes[0].as_ref().unwrap().0.id()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.store.beside(name)
    }

    pub fn database(&self) -> String {
        self.store.location.clone()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.file("log")).unwrap()
    }

    pub fn stranger(&self) -> Client {
        let mut client = Client::new(self.addresses.clone());
        client.document = self.document;
        client
    }

    pub fn administrator(&self) -> Client {
        let player = self.player("Warden");
        let grant = ["role", "grant", "administrator", &player.id, "--database", &self.database()];
        assert_eq!(self.program.run(&grant).code, 0);
        player
    }

    pub fn player(&self, name: &str) -> Client {
        let player = self.stranger().post("/v1/players", json!({ "name": name })).created();
        self.stranger().signed_in(text(&player["id"]), text(&player["token"]))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
