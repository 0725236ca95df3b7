//! Where the work with iroh runs: among the page's other tasks in a browser, and elsewhere on a thread for each endpoint.

#[cfg(target_arch = "wasm32")]
pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    n0_future::task::spawn(task);
}

#[cfg(not(target_arch = "wasm32"))]
pub use threads::*;

#[cfg(not(target_arch = "wasm32"))]
mod threads {
    use std::sync::{Mutex, PoisonError};
    use std::thread::JoinHandle;
    use std::time::{Duration, Instant};

    static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

    pub(crate) fn spawn(task: impl Future<Output = ()> + Send + 'static) {
        let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|thread| !thread.is_finished());
        threads.push(std::thread::spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.expect("the system has room for one more event queue").block_on(task);
        }));
    }

    /// Call it before the program exits, so that the others learn at once that this player has gone.
    pub fn wait_for_goodbyes() {
        let began = Instant::now();
        let threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        while began.elapsed() < crate::stream::GOODBYE_TIME && !threads.iter().all(JoinHandle::is_finished) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
