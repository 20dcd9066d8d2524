//! The flags of `fupan serve` that say what is allowed on the server.

use std::path::{Path, PathBuf};

use actix_web::http::Uri;
use clap::{Args, ValueEnum};

use super::{Failure, read_file};
use crate::service::safety::{HouseRules, RefusedWords, Role};

#[derive(Args)]
pub struct HouseRuleFlags {
    /// Who may make a class, or be added to one as a teacher
    #[arg(long, env = "FUPAN_TEACHERS", default_value = "anybody", value_name = "WHO")]
    teachers: Who,
    /// Who may make a tournament, or be added to one as an organiser
    #[arg(long, env = "FUPAN_ORGANISERS", default_value = "anybody", value_name = "WHO")]
    organisers: Who,
    /// A text file of words to refuse, one a line. Names that pose as a bot or an administrator are then refused too
    #[arg(long, env = "FUPAN_REFUSED_WORDS", value_name = "FILE")]
    refused_words: Option<PathBuf>,
    /// The address of your terms of use, to be shown at sign-up
    #[arg(long, env = "FUPAN_TERMS", value_name = "URL", value_parser = web_address)]
    terms: Option<String>,
    /// The address of your privacy notice, to be shown at sign-up
    #[arg(long, env = "FUPAN_PRIVACY", value_name = "URL", value_parser = web_address)]
    privacy: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Who {
    Anybody,
    /// Those who have been granted the role
    Approved,
}

fn web_address(given: &str) -> Result<String, &'static str> {
    match given.parse::<Uri>() {
        Ok(address) if matches!(address.scheme_str(), Some("http" | "https")) => Ok(given.into()),
        _ => Err("expected an address that begins with https:// or http://"),
    }
}

fn read_words(path: &Path) -> Result<RefusedWords, Failure> {
    let words = read_file(path).map_err(|error| error.to_string());
    let words = words.and_then(|file| RefusedWords::read(&file));
    Ok(words.map_err(|why| format!("cannot use the refused words in {}: {why}", path.display()))?)
}

impl HouseRuleFlags {
    pub fn read(&self) -> Result<HouseRules, Failure> {
        let roles = [(Role::Teacher, self.teachers), (Role::Organiser, self.organisers)];
        let restricted = roles.into_iter().filter(|&(_, who)| who == Who::Approved);
        Ok(HouseRules {
            refused_words: self.refused_words.as_deref().map(read_words).transpose()?,
            restricted_roles: restricted.map(|(role, _)| role).collect(),
            terms: self.terms.clone(),
            privacy: self.privacy.clone(),
        })
    }
}
