//! The server's log, on standard error.

use std::io::IsTerminal;

use clap::{Args, ValueEnum};
use tracing_subscriber::EnvFilter;

use super::Failure;

#[derive(Args)]
pub struct Logging {
    /// What to log: error, warn, info, debug, or a filter. `warn,fupan=debug` logs every request
    #[arg(long, env = "FUPAN_LOG", default_value = "warn,fupan=info", value_name = "FILTER")]
    log: String,
    /// Lines of text, or one JSON object a line
    #[arg(long, env = "FUPAN_LOG_FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    pub fn begin(&self) -> Result<(), Failure> {
        let filter = EnvFilter::try_new(&self.log).map_err(|error| format!("--log: {error}"))?;
        // Complaining that the log's disk is full would itself fail, with a panic.
        let logger = tracing_subscriber::fmt()
            .log_internal_errors(false)
            .with_env_filter(filter)
            .with_writer(std::io::stderr);
        // A program that embeds Fupan may have a logger of its own.
        _ = match self.log_format {
            Format::Text => logger.with_ansi(std::io::stderr().is_terminal()).try_init(),
            Format::Json => logger.json().flatten_event(true).try_init(),
        };
        Ok(())
    }
}
