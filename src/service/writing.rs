//! The one way in which a stored game changes.

use std::sync::Arc;

use uuid::Uuid;

use super::{Live, Result, Service, detached};
use crate::record::{Action, Name};

/// What a request comes to, given the game as it stands.
pub enum Decision {
    /// There is nothing to log, usually because the request is a repeat.
    Leave,
    Log(Action),
    /// Log a join that fills a seat, and store the name that goes with it.
    Seat(Action, Name),
}

pub struct Written {
    pub live: Arc<Live>,
    /// Whether this request added the last entry.
    pub logged: bool,
}

impl Service {
    /// Decides under the game's lock, applies the action to a copy, and waits for the disk. Only
    /// then does anybody, the caller included, see the result.
    pub(super) async fn write(
        self: &Arc<Self>,
        id: Uuid,
        player: Option<Uuid>,
        decide: impl FnOnce(&Live) -> Result<Decision> + Send + 'static,
    ) -> Result<Written> {
        let service = self.clone();
        detached(async move {
            let slot = service.cache.slot(id);
            let _turn = slot.turn.lock().await;
            let live = service.loaded(&slot, player).await?;
            let (action, name) = match decide(&live)? {
                Decision::Leave => return Ok(Written { live, logged: false }),
                Decision::Log(action) => (action, None),
                Decision::Seat(action, name) => (action, Some(name)),
            };
            let fold = live.fold.with(service.clock.now(), &action)?;
            let (number, mut roster) = (live.number, live.roster.clone());
            let seated = action.seat().zip(name).map(|(seat, name)| {
                Arc::make_mut(&mut roster).names[seat.index()] = Some(name.into());
                seat
            });
            if let Err(error) =
                service.store.append(number, &roster, &fold, fold.seq(), seated).await
            {
                // The entry may be on disk or not. Only the disk can say.
                service.cache.forget(&slot);
                return Err(error.into());
            }
            let live = Arc::new(Live { number, roster, fold });
            service.cache.publish(&slot, live.clone());
            Ok(Written { live, logged: true })
        })
        .await
    }
}
