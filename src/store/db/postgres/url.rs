//! Reading a `postgres://` URL.

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::store::db::CACHED_STATEMENTS;

const PARAMETERS: [&str; 11] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "options",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
];

pub fn options(url: &str) -> Result<PgConnectOptions, String> {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let names: Vec<_> = form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name).collect();
    // sqlx would pass over any other, and log its value, which may be a secret. So may its name, if
    // a password's `?` was not escaped.
    if names.iter().any(|name| !PARAMETERS.contains(&name.as_ref())) {
        return Err(format!("a postgres: URL takes only the parameters {}", PARAMETERS.join(", ")));
    }
    let after_scheme = address.split_once("://").map_or(address, |(_, rest)| rest);
    let after_user = after_scheme.rsplit_once('@').map_or(after_scheme, |(_, rest)| rest);
    let hosts = after_user.split_once('/').map_or(after_user, |(hosts, _)| hosts);
    let lists_hosts = form_urlencoded::parse(query.as_bytes())
        .any(|(name, value)| name.starts_with("host") && value.contains(','));
    if hosts.contains(',') || lists_hosts {
        return Err("a postgres: URL takes one host, which must lead to the primary".into());
    }

    let mut options: PgConnectOptions =
        url.parse().map_err(|error| format!("the postgres: URL cannot be read: {error}"))?;
    // As in libpq. sqlx would accept any certificate.
    let has_root = names.iter().any(|name| name == "sslrootcert");
    if has_root && matches!(options.get_ssl_mode(), PgSslMode::Require) {
        options = options.ssl_mode(PgSslMode::VerifyCa);
    }
    // PgBouncer refuses this parameter, and no column holds a float.
    let options = options.extra_float_digits(None);
    Ok(options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_root_certificate_is_checked_under_require() {
        let mode = |query| options(&format!("postgres://db/fupan?{query}")).unwrap().get_ssl_mode();
        assert!(matches!(mode("sslmode=require&sslrootcert=ca.pem"), PgSslMode::VerifyCa));
        assert!(matches!(mode("sslmode=require"), PgSslMode::Require));
        assert!(matches!(mode("sslmode=verify-full&sslrootcert=ca.pem"), PgSslMode::VerifyFull));
    }

    #[test]
    fn a_parameter_that_only_libpq_knows_is_refused_without_being_quoted() {
        for name in ["channel_binding", "connect_timeout", "target_session_attrs"] {
            let refusal = options(&format!("postgres://db/fupan?{name}=secret")).unwrap_err();
            assert!(refusal.contains("takes only") && !refusal.contains("secret"), "{refusal}");
        }
    }

    #[test]
    fn several_hosts_are_refused_by_name() {
        for url in [
            "postgres://one:5432,two:5432/fupan",
            "postgresql://me:secret@one,two/fupan",
            "postgres:///fupan?host=one,two",
        ] {
            assert!(options(url).unwrap_err().contains("one host"), "{url}");
        }
        assert!(options("postgres://me:a,b@one/c,d").is_ok());
    }
}
