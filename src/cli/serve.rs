//! `fupan serve`

use std::io::IsTerminal;
use std::net::TcpListener;

use clap::{Args, ValueEnum};
use tracing_subscriber::EnvFilter;

use super::{Database, Failure, say};
use crate::http;
use crate::service::{Clock, Service, Settings};

#[derive(Args)]
#[group(id = "serve")]
pub struct Arguments {
    /// The address to listen on. Port 0 takes any free port
    #[arg(long, env = "FUPAN_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Whether to limit how fast one player, or one address signing up, may send requests
    #[arg(long, env = "FUPAN_RATE_LIMIT", default_value = "on")]
    rate_limit: Switch,
    /// A web origin that may call the API, or *. May be repeated. By default, any on localhost
    #[arg(long, env = "FUPAN_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    cors_origin: Vec<String>,
    /// Abort an unfinished game after this many days without an entry
    #[arg(long, env = "FUPAN_IDLE_DAYS", default_value_t = Settings::IDLE_DAYS, value_name = "DAYS",
          value_parser = clap::value_parser!(u32).range(1..))]
    idle_days: u32,
    /// How many log entries' worth of folded games to keep in memory
    #[arg(long, env = "FUPAN_CACHE_ENTRIES", default_value_t = Settings::CACHED_ENTRIES, value_name = "COUNT")]
    cache_entries: u64,
    /// What to log: error, warn, info, debug, or a filter such as `warn,fupan=debug`
    #[arg(long, env = "FUPAN_LOG", default_value = "warn,fupan=info", value_name = "FILTER")]
    log: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    On,
    Off,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let filter = EnvFilter::try_new(&arguments.log).map_err(|error| format!("--log: {error}"))?;
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // A program that embeds Fupan may have a logger of its own.
    _ = logger.with_ansi(std::io::stderr().is_terminal()).try_init();

    let settings = Settings {
        cached_entries: arguments.cache_entries,
        idle_limit: Settings::days(arguments.idle_days),
        ..Settings::new(arguments.database.path()?)
    };
    actix_web::rt::System::new().block_on(async {
        let service = Service::open(settings, Clock::system()).await?;
        let served = serve(&service, arguments).await;
        service.close().await;
        served
    })
}

async fn serve(service: &std::sync::Arc<Service>, arguments: &Arguments) -> Result<u8, Failure> {
    let listen = &arguments.listen;
    let listener =
        TcpListener::bind(listen).map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    let address = listener.local_addr()?;
    let options = http::Options {
        rate_limit: arguments.rate_limit == Switch::On,
        cors_origins: arguments.cors_origin.as_slice().into(),
    };
    let server = http::server(service.clone(), listener, &options)?;
    let upkeep = tokio::spawn(service.clone().keep_up());
    tracing::info!(%address, "listening");
    say(format!("Fupan is listening on http://{address}"));
    say(format!("Open that address to play, or try the API at http://{address}/docs"));
    let stopped = server.await;
    upkeep.abort();
    Ok(stopped.map(|()| 0)?)
}
