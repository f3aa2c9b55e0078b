//! Takes over the terminal, and gives it back after every way out: a return, a panic or a signal.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// Changed only with standard output locked, so that nothing is drawn on a restored terminal.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in raw mode and on its alternate screen, until this is dropped.
pub struct Terminal(());

impl Terminal {
    pub fn take() -> io::Result<Self> {
        // A release build aborts on a panic and drops nothing, and the message must not be
        // printed on the screen that is about to go.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        let terminal = Self(());
        enter()?;
        Ok(terminal)
    }

    /// The columns and rows. A terminal that does not know them is taken to have the usual.
    pub fn size(&self) -> (usize, usize) {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
            _ => (80, 24),
        }
    }

    /// Overwrites the screen from its top. Clearing it first would flicker.
    pub fn draw(&self, rows: impl Iterator<Item = String>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (y, row) in (0..=u16::MAX).zip(rows) {
            queue!(bytes, MoveTo(0, y))?;
            bytes.extend(row.bytes());
        }
        let mut stdout = io::stdout().lock();
        if TAKEN.load(SeqCst) {
            stdout.write_all(&bytes)?;
        }
        stdout.flush()
    }

    /// What Ctrl-Z does outside raw mode.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    terminal::enable_raw_mode()?;
    TAKEN.store(true, SeqCst);
    // Resizes are heard only from the first poll on, and one may come right after the first frame.
    crossterm::event::poll(std::time::Duration::ZERO)?;
    execute!(stdout, EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Returns whether the terminal was taken. A failure means that it has gone, and is ignored.
fn restore() -> bool {
    let mut stdout = io::stdout().lock();
    let taken = TAKEN.swap(false, SeqCst);
    if taken {
        let _ = execute!(stdout, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
    taken
}

/// Has a thread restore the terminal, and then do what the signal would have done. So a signal
/// works even while the game is deep in a search.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{
        SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
    };
    use signal_hook::{iterator::Signals, low_level};

    let caught = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGTSTP,
    ];
    let is_heeded = |signal: &i32| crate::interrupt::is_heeded(*signal);
    let mut signals = Signals::new(caught.into_iter().filter(is_heeded))?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _no_drawing = io::stdout().lock();
            let was_taken = restore();
            let _ = low_level::emulate_default_handler(signal);
            // Only a stop comes back here, once the shell has resumed the game.
            if was_taken && enter().is_ok() {
                // The game redraws after a resize.
                let _ = low_level::raise(SIGWINCH);
            }
        }
    });
    Ok(())
}
