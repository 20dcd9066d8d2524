//! Ctrl-C, as a flag. It does not reach the arena's programs, so the arena must live to end them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::cli::signals::stop_requested;

#[derive(Clone, Default)]
pub struct Interruption(Arc<AtomicBool>);

impl Interruption {
    /// From now on, being asked to stop only sets the flag.
    pub fn listen(&self) -> std::io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let requested = {
            let _entered = runtime.enter();
            stop_requested()?
        };
        let flag = self.0.clone();
        std::thread::spawn(move || {
            runtime.block_on(requested);
            flag.store(true, Relaxed);
        });
        Ok(())
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}
