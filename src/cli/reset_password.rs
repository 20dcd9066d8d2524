//! `fupan reset-password`

use clap::Args;
use fupan_engine::Rulesets;

use super::{Database, Failure, maintain, say};

#[derive(Args)]
pub struct Arguments {
    /// The account's username
    username: String,
    #[command(flatten)]
    database: Database,
}

pub fn run(arguments: &Arguments, rulesets: &Rulesets) -> Result<u8, Failure> {
    let password = maintain(arguments.database.location()?, rulesets, false, async |service| {
        Ok(service.accounts.reset_password(&arguments.username).await?)
    })?;
    say(format!("The new password is {password}"));
    say("The account's devices have been signed out.");
    Ok(0)
}
