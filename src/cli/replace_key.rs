//! `fupan replace-key`

use super::{Database, Failure, maintain, say};

pub fn run(database: &Database) -> Result<u8, Failure> {
    let key =
        maintain(database.location()?, false, async |service| Ok(service.keys.replace().await?))?;
    say(format!("The signing key is now {key}"));
    Ok(0)
}
