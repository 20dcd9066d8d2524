//! Withdrawing tokens and links, and knowing what to check again afterwards. A revocation's subject is
//! the player whose token it is, or the game whose link.

use std::sync::Arc;

use uuid::Uuid;

use crate::service::live::Cluster;
use crate::service::runtime::{Moment, detached};
use crate::service::{Error, Result};

pub struct Revocations {
    cluster: Arc<Cluster>,
}

impl Revocations {
    pub fn new(cluster: &Arc<Cluster>) -> Arc<Self> {
        Arc::new(Self { cluster: cluster.clone() })
    }

    /// As far as this server has heard.
    pub fn now(&self) -> Moment {
        self.cluster.revoked.now()
    }

    /// After all that other servers have withdrawn until now.
    pub async fn fresh_now(&self) -> Result<Moment> {
        self.cluster.learn_of_revocations().await?;
        Ok(self.now())
    }

    pub fn any_since(&self, subject: Uuid, then: Moment) -> bool {
        self.cluster.revoked.is_marked_since(subject, then)
    }

    /// Runs `withdraw` to its end. It counts even if it fails, since it may have taken effect.
    pub async fn revoke<T: Send + 'static, E: Into<Error>>(
        &self,
        subject: Uuid,
        withdraw: impl Future<Output = Result<T, E>> + Send + 'static,
    ) -> Result<T> {
        let cluster = self.cluster.clone();
        detached(async move {
            let withdrawn = withdraw.await;
            cluster.revoked.mark(subject);
            withdrawn.map_err(Into::into)
        })
        .await
    }
}
