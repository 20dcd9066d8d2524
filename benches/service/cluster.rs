//! The PostgreSQL cluster that the benchmark is given.

use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::cpu::CpuMeter;
use crate::peers::Measured;

const URL_VARIABLE: &str = "FUPAN_BENCH_POSTGRES";

pub struct Cluster {
    url: String,
    connection: PgConnection,
    /// The names of the databases that have been made here.
    created: Vec<String>,
}

impl Cluster {
    pub async fn connect() -> Measured<Self> {
        let url = std::env::var(URL_VARIABLE)
            .map_err(|_| format!("`{URL_VARIABLE}` names no database"))?;
        let connection = PgConnection::connect(&url).await.unwrap();
        Ok(Self { url, connection, created: Vec::new() })
    }

    /// Gives its URL.
    pub async fn create_database(&mut self) -> String {
        let name = format!("fupan_bench_{}", uuid::Uuid::new_v4().simple());
        self.run(format!("CREATE DATABASE {name}")).await;
        let separator = if self.url.contains('?') { '&' } else { '?' };
        let url = format!("{}{separator}dbname={name}", self.url);
        self.created.push(name);
        url
    }

    pub async fn drop_databases(mut self) {
        while let Some(name) = self.created.pop() {
            self.run(format!("DROP DATABASE {name} WITH (FORCE)")).await;
        }
    }

    /// For all of PostgreSQL's processes.
    pub async fn start_cpu_meter(&mut self) -> Measured<CpuMeter> {
        let query = sqlx::query_scalar("SELECT pid FROM pg_stat_activity");
        let processes: Vec<i32> = query.fetch_all(&mut self.connection).await.unwrap();
        let is_postgres = |process: &u32| {
            let name = std::fs::read_to_string(format!("/proc/{process}/comm"));
            name.is_ok_and(|name| name.trim_end() == "postgres")
        };
        let local: Vec<_> =
            processes.into_iter().map(i32::cast_unsigned).filter(is_postgres).collect();
        if local.is_empty() {
            return Err("its processes are not on this machine".into());
        }
        Ok(CpuMeter::start(local))
    }

    async fn run(&mut self, statement: String) {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut self.connection).await.unwrap();
    }
}
