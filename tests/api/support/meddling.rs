//! What a test does behind a server's back.

use super::{Database, Server};

/// For the tests that `cargo test` leaves out.
pub fn postgres() -> Database {
    Database::in_cluster(
        &std::env::var("FUPAN_TEST_POSTGRES").expect("FUPAN_TEST_POSTGRES is not set"),
    )
}

impl Server {
    pub fn sql(&self, sql: &str) -> Result<Vec<String>, String> {
        self.store.sql(sql)
    }

    #[track_caller]
    fn either_sql(&self, sqlite: &str, postgres: &str) -> Vec<String> {
        self.sql(if self.store.is_postgres() { postgres } else { sqlite }).unwrap()
    }

    /// The blobs that `SELECT column rest` gives, in hex.
    pub fn blobs(&self, column: &str, rest: &str) -> Vec<String> {
        self.either_sql(
            &format!("SELECT lower(hex({column})) {rest}"),
            &format!("SELECT encode({column}, 'hex') {rest}"),
        )
    }

    /// Runs SQL that the record's triggers would refuse.
    #[track_caller]
    pub fn tamper(&self, sql: &str) {
        let guards = [
            "entries_are_never_updated",
            "entries_are_never_deleted",
            "games_are_never_updated",
            "tournament_entries_are_never_updated",
            "tournament_entries_are_never_deleted",
        ];
        let unguard: String = guards.map(|it| format!("DROP TRIGGER IF EXISTS {it};")).concat();
        self.either_sql(
            &format!("{unguard} {sql}"),
            &format!("SET session_replication_role = replica; {sql}"),
        );
    }

    /// How many rows each table has, to show that a request wrote nothing.
    pub fn row_counts(&self) -> Vec<String> {
        let tables = self.either_sql(
            "SELECT name FROM sqlite_master WHERE type = 'table'",
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
        );
        let counts: Vec<_> = tables
            .iter()
            .map(|table| format!("SELECT '{table} ' || count(*) FROM {table}"))
            .collect();
        self.sql(&format!("{} ORDER BY 1", counts.join(" UNION ALL "))).unwrap()
    }

    /// Until `let_commits_pass`, every write to a game fails, after some of it has been done.
    pub fn fail_commits(&self) {
        self.either_sql(
            "CREATE TRIGGER failing BEFORE INSERT ON entries BEGIN SELECT RAISE(ROLLBACK, 'disk trouble'); END",
            "CREATE FUNCTION failing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk trouble'; END $$;
             CREATE CONSTRAINT TRIGGER failing AFTER INSERT ON entries INITIALLY DEFERRED
             FOR EACH ROW EXECUTE FUNCTION failing()",
        );
    }

    pub fn let_commits_pass(&self) {
        self.either_sql("DROP TRIGGER failing", "DROP FUNCTION failing CASCADE");
    }

    /// While it is full, the process can write to no file, its log included.
    #[cfg(target_os = "linux")]
    pub fn set_disk_full(&self, full: bool) {
        use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
        let usual = getrlimit(Resource::Fsize);
        let limit = if full { Rlimit { current: Some(0), ..usual } } else { usual };
        prlimit(Pid::from_raw(self.process_id() as i32), Resource::Fsize, limit).unwrap();
    }
}
