//! Deleting the classes that nobody has used for as long as the operator allows.

use std::sync::Arc;
use std::time::Duration;

use super::Classes;
use crate::service::Result;
use crate::service::runtime::every;
use crate::store::{Membership, StoreError};

/// Teachers get this long to see a date that a new period has set, or the period itself if that is shorter.
const NOTICE: Duration = Duration::from_hours(30 * 24);
const NOTE_USE_EVERY_MS: i64 = 60 * 60 * 1000;
const NOTE_USE_PATIENCE: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_hours(1);

impl Classes {
    /// With no `period`, classes are kept for ever.
    pub(in crate::service) async fn set_retention(
        &self,
        period: Option<Duration>,
    ) -> Result<(), StoreError> {
        let kept_until = period.map(|it| self.clock.now().plus(it.min(NOTICE).as_millis() as i64));
        self.store.set_class_retention(period.map(|it| it.as_millis() as i64), kept_until).await
    }

    /// Gives the class with its new date. Reads must go on if that cannot be stored.
    pub(super) async fn note_use(&self, class: Membership) -> Membership {
        let now = self.clock.now();
        if now < class.used_at.plus(NOTE_USE_EVERY_MS) {
            return class;
        }
        let noted = async {
            self.store.note_class_use(class.id, now).await?;
            self.store.class(class.id).await
        };
        match tokio::time::timeout(NOTE_USE_PATIENCE, noted).await {
            Ok(Ok(Some(used))) => Membership { deletes_at: used.deletes_at, ..class },
            _ => class,
        }
    }

    /// Never returns.
    pub(in crate::service) async fn run(self: &Arc<Self>) {
        every(SWEEP_EVERY, "unused classes were not looked for", || self.delete_expired()).await;
    }

    async fn delete_expired(self: &Arc<Self>) -> Result<()> {
        for class in self.store.expired_classes(self.clock.now()).await? {
            // It may have been used while those before it were deleted.
            let Some(teacher) = self.as_the_class(class).await? else { continue };
            if teacher.class.deletes_at.is_none_or(|at| at > self.clock.now()) {
                continue;
            }
            match teacher.delete_class().await {
                Ok(()) => tracing::info!(%class, "an unused class was deleted"),
                Err(error) => tracing::warn!(%class, %error, "an unused class was not deleted"),
            }
        }
        Ok(())
    }
}
