//! A count that grows whenever a token or a link is withdrawn. Whatever was checked at a lower count
//! is checked again.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use crate::service::Result;
use crate::service::live::Cluster;
use crate::service::runtime::detached;
use crate::store::StoreError;

pub struct Revocations {
    cluster: Arc<Cluster>,
    made_here: AtomicU64,
}

impl Revocations {
    pub fn new(cluster: &Arc<Cluster>) -> Arc<Self> {
        Arc::new(Self { cluster: cluster.clone(), made_here: 0.into() })
    }

    /// As far as this server has heard.
    pub fn count(&self) -> u64 {
        self.made_here.load(SeqCst) + self.cluster.revocations_noticed()
    }

    /// With all that other servers have withdrawn until now.
    pub async fn fresh_count(&self) -> Result<u64> {
        self.cluster.learn_of_revocations().await?;
        Ok(self.count())
    }

    /// Runs `withdraw` to its end. It counts even if it fails, since it may have taken effect.
    pub async fn revoke(
        self: &Arc<Self>,
        withdraw: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        let revocations = self.clone();
        detached(async move {
            let withdrawn = withdraw.await;
            revocations.made_here.fetch_add(1, SeqCst);
            Ok(withdrawn?)
        })
        .await
    }
}
