//! `fupan serve`

use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use fupan_engine::Rulesets;
use ipnet::IpNet;

use super::house_rules::HouseRuleFlags;
use super::logging::Logging;
use super::signals::stop_requested;
use super::{Database, Failure, block_on, say, show_upgrading};
use crate::http;
use crate::service::accounts::SignUp;
use crate::service::identity_providers::IdentityProvider;
use crate::service::recovery::BackupSchedule;
use crate::service::webhooks::WebhookReceiver;
use crate::service::{Clock, Service, Settings};

/// Room for the most streams that are allowed, and for other connections beside them.
const WANTED_OPEN_FILES: u64 = 65_536;

#[derive(Args)]
#[group(id = "serve")]
pub struct Arguments {
    /// The address to listen on. Port 0 takes any free port
    #[arg(long, env = "FUPAN_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Whether to limit what one player, or one address with no token, may ask for
    #[arg(long, env = "FUPAN_RATE_LIMIT", default_value = "on")]
    rate_limit: Switch,
    /// How many API requests a second one address may send with no token, after a burst of 30 times that
    #[arg(long, env = "FUPAN_TOKENLESS_RATE", value_name = "REQUESTS", default_value_t = 500)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    tokenless_rate: u32,
    /// A web origin that may call the API, or *. May be repeated. By default, any on localhost
    #[arg(long, env = "FUPAN_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',')]
    cors_origin: Vec<String>,
    /// Abort an unfinished game after this many days without an entry
    #[arg(long, env = "FUPAN_IDLE_DAYS", default_value_t = Settings::IDLE_DAYS, value_name = "DAYS",
          value_parser = clap::value_parser!(u32).range(1..))]
    idle_days: u32,
    /// How many log entries' worth of recent games to keep in memory. An entry's worth is 384 bytes
    #[arg(long, env = "FUPAN_CACHE_ENTRIES", default_value_t = Settings::CACHED_ENTRIES, value_name = "COUNT")]
    cache_entries: u64,
    /// How much more memory the games may take that are being watched, downloaded or played by bots
    #[arg(long, env = "FUPAN_IN_USE_MIB", default_value_t = Settings::IN_USE_MIB, value_name = "MIB",
          value_parser = clap::value_parser!(u32).range(16..))]
    in_use_mib: u32,
    /// Whether anybody new may sign up. Teachers and organisers can still add pupils and entrants
    #[arg(long, env = "FUPAN_SIGN_UP", default_value = "open")]
    sign_up: Door,
    /// Let only those sign up who know this code
    #[arg(long, env = "FUPAN_SIGN_UP_CODE", hide_env_values = true, value_name = "CODE")]
    sign_up_code: Option<String>,
    /// A proxy whose X-Forwarded-For is believed: an address, or a range such as 10.0.0.0/8. May be repeated
    #[arg(long, env = "FUPAN_TRUSTED_PROXY", value_name = "RANGE", value_delimiter = ',', value_parser = range)]
    trusted_proxy: Vec<IpNet>,
    /// Serve Prometheus metrics at /metrics on this other address. By default there are none
    #[arg(long, env = "FUPAN_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,
    /// Post each turn, invitation, round and ending to this URL, as a Standard Webhook
    #[arg(long, env = "FUPAN_WEBHOOK", hide_env_values = true, value_name = "URL")]
    webhook: Option<String>,
    /// What webhooks are signed with: whsec_, and then 24 or more random bytes in base64
    #[arg(long, env = "FUPAN_WEBHOOK_SECRET", hide_env_values = true, value_name = "SECRET")]
    webhook_secret: Option<String>,
    /// An OpenID Connect provider to log in with, as "issuer=URL audience=ID". Further keys are name, web-client,
    /// web-secret, require=CLAIM=VALUE and sign-up=open. May be repeated
    #[arg(long, env = "FUPAN_OIDC", hide_env_values = true, value_name = "SETTINGS")]
    oidc: Vec<String>,
    /// Write backups to this folder, on a schedule. By default there are none
    #[arg(long, env = "FUPAN_BACKUP_DIR", value_name = "FOLDER")]
    backup_dir: Option<PathBuf>,
    /// How many hours lie between backups
    #[arg(long, env = "FUPAN_BACKUP_HOURS", default_value_t = 24, value_name = "HOURS", requires = "backup_dir",
          value_parser = clap::value_parser!(u32).range(1..))]
    backup_hours: u32,
    /// How many scheduled backups to keep
    #[arg(long, env = "FUPAN_BACKUP_KEEP", default_value_t = 7, value_name = "COUNT", requires = "backup_dir",
          value_parser = clap::value_parser!(u32).range(1..))]
    backup_keep: u32,
    /// Delete a class, and erase its pupils, when nobody has used it for this many days. By default, never
    #[arg(long, env = "FUPAN_CLASS_RETENTION_DAYS", value_name = "DAYS",
          value_parser = clap::value_parser!(u32).range(1..=36_500))]
    class_retention_days: Option<u32>,
    #[command(flatten)]
    house_rules: HouseRuleFlags,
    #[command(flatten)]
    logging: Logging,
}

#[derive(Clone, Copy, ValueEnum)]
enum Door {
    Open,
    Closed,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    On,
    Off,
}

fn range(given: &str) -> Result<IpNet, &'static str> {
    let range = given.parse().or_else(|_| given.parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "expected an address, or a range such as 10.0.0.0/8")
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    arguments.logging.begin()?;
    raise_the_limit_on_open_files();
    let sign_up = match (arguments.sign_up, &arguments.sign_up_code) {
        (Door::Closed, _) => SignUp::Closed,
        (Door::Open, Some(code)) if code.trim().is_empty() => {
            return Err("--sign-up-code is empty".into());
        }
        (Door::Open, Some(code)) => SignUp::WithCode(code.clone()),
        (Door::Open, None) => SignUp::Open,
    };
    // Not read by clap, whose errors repeat the value.
    let webhook = match (&arguments.webhook, &arguments.webhook_secret) {
        (Some(address), Some(secret)) => Some(WebhookReceiver::new(address, secret)?.into()),
        (None, None) => None,
        _ => return Err("--webhook and --webhook-secret go together".into()),
    };
    let identity_providers = IdentityProvider::all_in(&arguments.oidc.join(" "))
        .map_err(|why| format!("in --oidc, {why}"))?;
    let settings = Settings {
        identity_providers,
        backups: backup_schedule(arguments)?,
        class_retention: arguments.class_retention_days.map(Settings::days),
        webhook,
        sign_up,
        house_rules: arguments.house_rules.read()?.into(),
        cached_entries: arguments.cache_entries,
        in_use_mib: arguments.in_use_mib,
        idle_limit: Settings::days(arguments.idle_days),
        ..Settings::new(arguments.database.location()?, rulesets.clone())
    };
    block_on(async {
        let service = Service::open(settings, Clock::system(), show_upgrading()).await?;
        let served = serve(&service, arguments).await;
        service.restores.copy_ledger_once_more().await;
        service.close().await;
        served
    })
}

fn backup_schedule(arguments: &Arguments) -> Result<Option<BackupSchedule>, String> {
    let Some(folder) = &arguments.backup_dir else { return Ok(None) };
    let is_writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    // A full disk is no mistake of the operator's, and must not keep the server down.
    if let Err(error) = is_writable
        && error.kind() != std::io::ErrorKind::StorageFull
    {
        return Err(format!("cannot write backups to {}: {error}", folder.display()));
    }
    Ok(Some(BackupSchedule {
        folder: folder.clone(),
        interval: Duration::from_hours(arguments.backup_hours.into()),
        kept: arguments.backup_keep as usize,
    }))
}

async fn serve(service: &std::sync::Arc<Service>, arguments: &Arguments) -> Result<u8, Failure> {
    let listener = bind(&arguments.listen)?;
    let address = listener.local_addr()?;
    let metrics = arguments.metrics_listen.as_deref().map(bind).transpose()?;
    let metrics_address = metrics.as_ref().map(TcpListener::local_addr).transpose()?;
    let options = http::Options {
        rate_limit: arguments.rate_limit == Switch::On,
        tokenless_rate: arguments.tokenless_rate,
        cors_origins: arguments.cors_origin.as_slice().into(),
        trusted_proxies: arguments.trusted_proxy.clone(),
        metrics,
    };
    let server = http::server(service.clone(), listener, options, stop_requested()?)?;
    let background = tokio::spawn(service.clone().run_background());
    tracing::info!(%address, "listening");
    say(format!("Fupan is listening on http://{address}"));
    say(format!("Open that address to play, or try the API at http://{address}/docs"));
    if let Some(address) = metrics_address {
        say(format!("Metrics are at http://{address}/metrics"));
    }
    let stopped = server.await;
    background.abort();
    tracing::info!("stopped");
    Ok(stopped.map(|()| 0)?)
}

/// Each connection is an open file, and a shell's usual limit is 1,024 on Linux and 256 on macOS.
fn raise_the_limit_on_open_files() {
    match rlimit::increase_nofile_limit(WANTED_OPEN_FILES) {
        Ok(limit) if limit >= WANTED_OPEN_FILES => {}
        Ok(limit) => {
            tracing::info!(limit, "the limit on open files caps the number of connections")
        }
        Err(error) => tracing::warn!(%error, "the limit on open files could not be raised"),
    }
}

fn bind(address: &str) -> Result<TcpListener, String> {
    TcpListener::bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))
}
