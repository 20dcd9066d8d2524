//! Work that gives way to everything else the machine has to do.

use tokio::sync::oneshot;

use crate::service::{Code, Result};

/// Runs `work` on a thread of its own, since a thread may lower its priority but not raise it again.
pub async fn at_low_priority<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (send, done) = oneshot::channel();
    let spawned = std::thread::Builder::new().name("low-priority".into()).spawn(move || {
        lower_this_thread();
        _ = send.send(work());
    });
    spawned.map_err(|_| Code::Overloaded.because("no thread could be started; ask again later"))?;
    done.await
        .map_err(|_| Code::Internal.because("the server failed while working on this request"))
}

#[cfg(target_os = "linux")]
fn lower_this_thread() {
    use rustix::process::{getpriority_process, setpriority_process};

    /// It still gets about a tenth of a busy core, so it cannot starve.
    const NICENESS: i32 = 10;

    // On Linux, "this process" is the calling thread. If that is refused, the work is only less polite.
    if getpriority_process(None).is_ok_and(|niceness| niceness < NICENESS) {
        _ = setpriority_process(None, NICENESS);
    }
}

/// Elsewhere a niceness is the whole process's.
#[cfg(not(target_os = "linux"))]
fn lower_this_thread() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_works_own_thread_is_lowered() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let usual = niceness();
        assert_eq!(at_low_priority(niceness).await.unwrap(), usual.max(10));
        assert_eq!(niceness(), usual);
    }

    #[tokio::test]
    async fn a_panic_is_an_error() {
        let failed = at_low_priority::<()>(|| panic!("on purpose")).await;
        assert_eq!(failed.unwrap_err().code, Code::Internal);
    }
}
