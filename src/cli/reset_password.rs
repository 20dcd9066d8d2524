//! `fupan reset-password`

use clap::Args;

use super::{Database, Failure, say};
use crate::service::reset_password;

#[derive(Args)]
pub struct Arguments {
    username: String,
    #[command(flatten)]
    database: Database,
}

pub fn run(arguments: &Arguments) -> Result<u8, Failure> {
    let database = arguments.database.existing_path()?;
    let password =
        actix_web::rt::System::new().block_on(reset_password(&database, &arguments.username))?;
    say(format!("The new password is {password}"));
    say("Devices that are signed in stay so, until the player signs them out.");
    Ok(0)
}
