//! A class's teachers.

use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Class, Teacher};
use crate::service::{Code, Result, Service, detached};
use crate::store::StoreError;

/// With the class itself, they fill a game's list of referees.
pub(super) const MOST_TEACHERS: usize = 15;

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    player: Option<Uuid>,
    username: Option<String>,
}

impl Teacher {
    pub async fn add_teacher(&self, request: NewTeacher) -> Result<Class> {
        let (store, class) = (&self.service.store, self.class.id);
        let colleague = match (request.player, request.username) {
            (Some(id), None) => store.has_player(id).await?.then_some(id),
            (None, Some(username)) => store.account_named(&username).await?.map(|it| it.player.id),
            _ => return Err(Code::MalformedRequest.because("give either `player` or `username`")),
        };
        let colleague =
            colleague.ok_or_else(|| Code::UnknownPlayer.because("there is no such player"))?;
        if store.is_pupil(colleague).await? {
            return Err(Code::Forbidden.because("a pupil cannot be a teacher"));
        }
        if store.teachers(class).await?.iter().filter(|it| it.id != colleague).count()
            >= MOST_TEACHERS
        {
            return Err(
                Code::LimitReached.because(format!("a class has at most {MOST_TEACHERS} teachers"))
            );
        }
        self.change_staff(async move |service, class| {
            service.store.insert_teacher(class, colleague).await
        })
        .await?;
        self.class().await
    }

    pub async fn remove_teacher(&self, teacher: Uuid) -> Result<()> {
        self.change_staff(async move |service, class| {
            service.store.delete_teacher(class, teacher).await
        })
        .await?;
        if self.service.store.teaches(teacher, self.class.id).await? {
            return Err(Code::LimitReached
                .because("a class must keep one teacher; delete the class instead"));
        }
        Ok(())
    }

    /// A game in memory knows its teachers, so each is made to read them again.
    pub(super) async fn change_staff<Change>(
        &self,
        change: impl FnOnce(Arc<Service>, Uuid) -> Change,
    ) -> Result<()>
    where
        Change: Future<Output = Result<(), StoreError>> + Send + 'static,
    {
        let (service, class) = (self.service.clone(), self.class.id);
        let change = change(service.clone(), class);
        detached(async move {
            let (store, games) = (&service.store, service.store.games_of_host(class).await?);
            let changed = change.await;
            let newer = store.games_of_host(class).await.unwrap_or(games);
            for slot in newer.into_iter().filter_map(|game| service.cache.existing(game)) {
                let _turn = slot.turn.lock().await;
                service.cache.forget(&slot);
            }
            Ok(changed?)
        })
        .await
    }
}
