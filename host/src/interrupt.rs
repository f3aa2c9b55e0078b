//! Defers Ctrl-C during a search, for long enough to stop it and print what it has found.
//!
//! At any other time Ctrl-C ends the program at once, and so does a second one.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// Signals closer together than this count as one. `timeout` sends each signal twice.
const SAME_PRESS: Duration = Duration::from_millis(100);

static END_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether Ctrl-C has been pressed, and is being deferred. Any thread may ask.
pub fn pressed() -> bool {
    PRESSED.load(SeqCst)
}

/// Runs `work`, which should finish soon once [`pressed`] is true. The program then ends.
///
/// Calls must not overlap.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(listen);
    END_AT_ONCE.store(false, SeqCst);
    let result = work();
    END_AT_ONCE.store(true, SeqCst);
    if pressed() {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
    result
}

/// Whether a signal may be given a handler. One that the command was started with ignored, as by
/// `nohup` or a script's `&`, must stay so.
#[cfg(unix)]
#[allow(unsafe_code, reason = "std cannot ask how a signal is handled")]
pub fn is_heeded(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction != libc::SIG_IGN
    }
}

/// If a step of this fails, Ctrl-C is just not deferred.
fn listen() {
    #[cfg(unix)]
    if !is_heeded(SIGINT) {
        return;
    }
    // A signal handler cannot wait, so a thread lets the second press through.
    let watcher = thread::Builder::new().spawn(|| {
        while !pressed() {
            thread::sleep(SAME_PRESS);
        }
        thread::sleep(SAME_PRESS);
        END_AT_ONCE.store(true, SeqCst);
    });
    let _ = watcher
        .and_then(|_| flag::register_conditional_default(SIGINT, END_AT_ONCE.clone()))
        .and_then(|_| flag::register(SIGINT, PRESSED.clone()));
}
