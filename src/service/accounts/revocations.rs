//! A count that grows whenever a token or a link is withdrawn. Whatever was checked at a lower count
//! is checked again.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use crate::service::{Result, Service, detached};
use crate::store::StoreError;

#[derive(Default)]
pub struct Revocations {
    seen: AtomicU64,
    /// The database's own count, when it was last read.
    stored: AtomicU64,
}

impl Revocations {
    pub fn count(&self) -> u64 {
        self.seen.load(SeqCst)
    }

    /// Any difference counts, since a database that was restored may have a lower count.
    pub fn compare_with_stored(&self, stored: u64) {
        if self.stored.load(SeqCst) != stored {
            self.seen.fetch_add(1, SeqCst);
            self.stored.store(stored, SeqCst);
        }
    }
}

impl Service {
    /// Runs `withdraw` to its end. It counts even if it fails, since it may have taken effect.
    pub(in crate::service) async fn revoking(
        self: &Arc<Self>,
        withdraw: impl Future<Output = Result<(), StoreError>> + Send + 'static,
    ) -> Result<()> {
        let service = self.clone();
        detached(async move {
            let withdrawn = withdraw.await;
            service.revocations.seen.fetch_add(1, SeqCst);
            Ok(withdrawn?)
        })
        .await
    }
}
