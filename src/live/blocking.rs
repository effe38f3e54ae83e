//! The one way to run work that keeps a processor busy, so that it holds up no other game.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;
use tokio::task::block_in_place;

use crate::game::MEGABYTE;

/// Work on this many bytes or more is large. A whole evening is a quarter of it.
const LARGE: usize = 2 * MEGABYTE;

/// Large work gets half of the cores. It always runs on the same threads, because an allocator keeps the memory that a
/// thread has freed for that thread.
static LARGE_WORK: LazyLock<(ThreadPool, Semaphore)> = LazyLock::new(|| {
    let width = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    // Linux is the one system where a thread can lower its own priority and leave that of the others alone.
    let lower_priority = |_| {
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).ok();
    };
    let threads = ThreadPoolBuilder::new().num_threads(width).start_handler(lower_priority).build();
    (threads.expect("threads can be started"), Semaphore::new(width))
});

/// Runs `work` while other threads go on answering requests. `bytes` is about how much it works on. Small work starts at
/// once, and large work takes turns with other large work.
pub async fn run_blocking<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    if bytes < LARGE {
        return block_in_place(work);
    }
    let (threads, turns) = &*LARGE_WORK;
    let _turn = turns.acquire().await;
    block_in_place(|| threads.install(work))
}
