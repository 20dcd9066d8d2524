//! `fupan role`

use clap::{Args, Subcommand, ValueEnum};
use fupan_engine::Rulesets;
use fupan_record::printable;

use super::{Database, Failure, maintain, say};
use crate::service::safety::{Role, word_for};

#[derive(Subcommand)]
pub enum Command {
    /// Give somebody a role
    Grant(Change),
    /// Take a role away
    Revoke(Change),
    /// List everybody who has a role
    List(Listing),
}

#[derive(Args)]
pub struct Change {
    role: RoleName,
    /// A username, or a player's id
    who: String,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
pub struct Listing {
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, ValueEnum)]
enum RoleName {
    #[value(alias = "admin")]
    Administrator,
    Teacher,
    #[value(alias = "organizer")]
    Organiser,
}

pub fn run(command: &Command, rulesets: &Rulesets) -> Result<u8, Failure> {
    match command {
        Command::Grant(change) => set(change, true, rulesets),
        Command::Revoke(change) => set(change, false, rulesets),
        Command::List(listing) => list(&listing.database, rulesets),
    }
}

fn set(change: &Change, holds: bool, rulesets: &Rulesets) -> Result<u8, Failure> {
    let role = match change.role {
        RoleName::Administrator => Role::Administrator,
        RoleName::Teacher => Role::Teacher,
        RoleName::Organiser => Role::Organiser,
    };
    let name = maintain(change.database.location()?, rulesets, false, async |service| {
        Ok(service.moderation.set_role_of(&change.who, role, holds).await?)
    })?;
    let has = if holds { "has" } else { "does not have" };
    say(format!("{} {has} the role {}.", printable(&name), word_for(role)));
    if holds && role == Role::Administrator {
        say("Their page in the web app is at /#/admin");
    }
    Ok(0)
}

fn list(database: &Database, rulesets: &Rulesets) -> Result<u8, Failure> {
    let holders = maintain(database.location()?, rulesets, false, async |service| {
        Ok(service.moderation.role_holders().await?)
    })?;
    if holders.is_empty() {
        say("Nobody has a role.");
    }
    for (holder, roles) in holders {
        let roles = Vec::from_iter(roles.into_iter().map(word_for)).join(", ");
        let username = holder.username.map_or(String::new(), |it| format!(" ({it})"));
        say(printable(&format!("{}  {}{username}: {roles}", holder.player.id, holder.player.name)));
    }
    Ok(0)
}
