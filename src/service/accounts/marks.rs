//! How a program is told from a person with no look-up: by its id, and by its token.

use uuid::{Builder, Uuid, Version};

use crate::service::runtime::random_bytes;

/// A person's token has only hex digits after `fupan_`. A token's hash covers its prefix.
const TOKEN_PREFIX: &str = "fupan_program_";

/// A person's id is a UUID of version 4, and a program's of version 8.
pub fn new_program_id() -> Uuid {
    Builder::from_custom_bytes(random_bytes()).into_uuid()
}

pub fn is_program(player: Uuid) -> bool {
    player.get_version() == Some(Version::Custom)
}

pub fn program_token(secret: [u8; 32]) -> String {
    format!("{TOKEN_PREFIX}{}", hex::encode(secret))
}

pub fn is_program_token(token: &str) -> bool {
    token.starts_with(TOKEN_PREFIX)
}
