//! Programs: accounts that a person owns, and that can only play.

use std::sync::Arc;

use fupan_engine::hash::digest;
use fupan_record::Name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::accounts::marks::{new_program_id, program_token};
use super::accounts::{Player, Revocations, hash_token};
use super::idempotency::idempotency_of;
use super::runtime::{Clock, random_bytes};
use super::safety::HouseRules;
use super::tournaments::Tournaments;
use super::{Code, Error, Page, Result};
use crate::store::{SignedInOwner, Store, StoredPlayer, StoredProgram};

const MOST_PROGRAMS: usize = 20;
/// With those that were deleted, which keep their rows.
const MOST_EVER_MADE: usize = 500;

pub struct Programs {
    house_rules: Arc<HouseRules>,
    store: Arc<Store>,
    clock: Clock,
    revocations: Arc<Revocations>,
    tournaments: Arc<Tournaments>,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewProgram {
    /// Unlike that of any other program of yours. A pupil needs none, and one that they give is
    /// ignored: their program is named after their alias.
    #[schema(min_length = 1, max_length = 100, example = "Deep Jungle")]
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Program {
    /// Also its id as a player.
    pub id: Uuid,
    name: String,
    owner: Uuid,
}

#[derive(Serialize, ToSchema)]
pub struct ProgramCredentials {
    #[serde(flatten)]
    program: Program,
    /// For `Authorization: Bearer`. It can only play, and the server cannot show it again.
    token: String,
}

/// A request that gives a program a token.
#[derive(Clone, Copy)]
pub struct TokenRequest<'a> {
    pub owner: &'a Player,
    pub owners_token: &'a str,
    pub idempotency_key: Option<&'a str>,
}

impl TokenRequest<'_> {
    fn signed_in(self) -> SignedInOwner {
        SignedInOwner { id: self.owner.id, token: hash_token(self.owners_token) }
    }

    /// With a key, a repeat derives the same token, though the server has not stored it.
    fn new_token(self) -> String {
        program_token(match self.idempotency_key {
            Some(key) => digest("program-token", &[self.owners_token.as_bytes(), key.as_bytes()]),
            None => random_bytes(),
        })
    }
}

impl Programs {
    pub(super) fn new(
        house_rules: &Arc<HouseRules>,
        store: &Arc<Store>,
        clock: &Clock,
        revocations: &Arc<Revocations>,
        tournaments: &Arc<Tournaments>,
    ) -> Self {
        Self {
            house_rules: house_rules.clone(),
            store: store.clone(),
            clock: clock.clone(),
            revocations: revocations.clone(),
            tournaments: tournaments.clone(),
        }
    }

    pub async fn create(
        &self,
        request: TokenRequest<'_>,
        wanted: NewProgram,
    ) -> Result<ProgramCredentials> {
        let owner = request.owner;
        let idempotency = idempotency_of(owner.id, request.idempotency_key, &("program", &wanted));
        let token = request.new_token();
        // Read first, so that a repeat which finds its own program here also finds its key.
        let made = self.store.programs_of(owner.id).await?;
        if let Some(earlier) = self.store.created_with(idempotency).await? {
            return self.credentials(earlier, owner.id, token).await;
        }
        let is_pupil = self.store.is_pupil(owner.id).await?;
        let name = if is_pupil {
            name_after(&owner.name)
        } else {
            wanted.name.ok_or_else(|| Code::InvalidName.because("a program needs a `name`"))?
        };
        let name = Name::new(&name)?;
        if !is_pupil {
            self.house_rules.check_name(name.as_str())?;
        }
        require_room(&made, &name, is_pupil)?;
        let program = StoredPlayer { id: new_program_id(), name: name.into() };
        let inserted = self.store.insert_program(
            &program,
            request.signed_in(),
            made.len() as u32,
            hash_token(&token),
            self.clock.now(),
            idempotency,
        );
        self.credentials(inserted.await?, owner.id, token).await
    }

    pub async fn list(&self, owner: Uuid) -> Result<Page<Program>> {
        let living = self.store.programs_of(owner).await?.into_iter().filter(|it| !it.deleted);
        let shown = |it: StoredProgram| Program { id: it.player.id, name: it.player.name, owner };
        Ok(Page::whole(living.map(shown).collect()))
    }

    /// The old token stops working at once.
    pub async fn replace_token(
        &self,
        request: TokenRequest<'_>,
        id: Uuid,
    ) -> Result<ProgramCredentials> {
        let owner = request.signed_in();
        if self.list(owner.id).await?.items.iter().all(|program| program.id != id) {
            return Err(no_such_program());
        }
        let idempotency = idempotency_of(owner.id, request.idempotency_key, &("program-token", id));
        let token = request.new_token();
        let hash = hash_token(&token);
        let store = self.store.clone();
        let replace =
            async move { store.replace_program_token(id, owner, hash, idempotency).await };
        self.revocations.revoke(id, replace).await?;
        self.credentials(id, owner.id, token).await
    }

    /// Its games and results stay, under its name.
    pub async fn delete(&self, owner: Uuid, id: Uuid) -> Result<()> {
        if self.store.owner_of(id).await? != Some(owner) {
            return Err(no_such_program());
        }
        let store = self.store.clone();
        self.revocations.revoke(id, async move { store.delete_program(id).await }).await?;
        self.tournaments.withdraw_erased(id).await
    }

    /// A late repeat must not be given a token that does not work.
    async fn credentials(
        &self,
        id: Uuid,
        owner: Uuid,
        token: String,
    ) -> Result<ProgramCredentials> {
        let Some(holder) = self.store.holder_of(hash_token(&token)).await? else {
            return Err(Code::NotNow.because(format!(
                "that was done, but its token cannot be given again; ask for a new one for program {id}"
            )));
        };
        Ok(ProgramCredentials { program: Program { id, name: holder.player.name, owner }, token })
    }
}

/// In the alias's own language.
fn name_after(alias: &str) -> String {
    if alias.is_ascii() { format!("{alias}'s program") } else { format!("{alias}的程序") }
}

fn require_room(made: &[StoredProgram], name: &Name, is_pupil: bool) -> Result<()> {
    let living: Vec<_> = made.iter().filter(|program| !program.deleted).collect();
    let full = |why: String| Err(Code::LimitReached.because(why));
    if is_pupil && !living.is_empty() {
        return full("a pupil has one program; ask for a new token for it".into());
    }
    if living.iter().any(|program| name.clashes_with(&program.player.name)) {
        return Err(Code::InvalidName.because("you already have a program of that name"));
    }
    if living.len() >= MOST_PROGRAMS {
        return full(format!("you already have {MOST_PROGRAMS} programs"));
    }
    if made.len() >= MOST_EVER_MADE {
        return full(format!(
            "you have made {MOST_EVER_MADE} programs, with those that you deleted"
        ));
    }
    Ok(())
}

fn no_such_program() -> Error {
    Code::NotFound.because("you have no such program")
}
