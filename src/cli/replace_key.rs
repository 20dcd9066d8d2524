//! `fupan replace-key`

use fupan_engine::Rulesets;

use super::{Database, Failure, maintain, say};

pub fn run(database: &Database, rulesets: &Rulesets) -> Result<u8, Failure> {
    let key = maintain(database.location()?, rulesets, false, async |service| {
        Ok(service.keys.replace().await?)
    })?;
    say(format!("The signing key is now {key}"));
    Ok(0)
}
