//! Standard error: messages, and progress bars that keep out of their way.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

use crate::escaped;

static BARS: OnceLock<MultiProgress> = OnceLock::new();

pub fn error(message: impl Display) {
    labelled(AnsiColor::Red, "error", message);
}

pub fn warning(message: impl Display) {
    labelled(AnsiColor::Yellow, "warning", message);
}

pub fn note(message: impl Display) {
    labelled(AnsiColor::Cyan, "note", message);
}

fn labelled(colour: AnsiColor, label: &str, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    write(format_args!("{style}{label}:{style:#} "), message);
}

/// A line with no label.
pub fn line(message: impl Display) {
    write("", message);
}

/// Escapes the whole message, since an error from a library may quote a user's text too.
fn write(label: impl Display, message: impl Display) {
    let mut text = label.to_string();
    for line in message.to_string().split('\n') {
        text += &format!("{}\n", escaped::text(line));
    }
    // A failed write to standard error has nowhere to be reported.
    let _ = clear_of_bars(|| anstream::stderr().write_all(text.as_bytes()));
}

/// Runs `print` with the bars off the screen.
pub fn clear_of_bars<T>(print: impl FnOnce() -> T) -> T {
    match BARS.get() {
        Some(bars) => bars.suspend(print),
        None => print(),
    }
}

/// A bar of `steps` steps. It shows only on a terminal, and goes when dropped.
pub fn bar(message: impl Into<String>, steps: u64) -> ProgressBar {
    let template = "{msg} [{wide_bar}] {percent}% {elapsed}";
    add(ProgressBar::new(steps), template).with_message(message.into())
}

/// A line for work of unknown length; `set_message` redraws it. Otherwise like [`bar`].
pub fn status() -> ProgressBar {
    add(ProgressBar::no_length(), "{wide_msg}")
}

fn add(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    BARS.get_or_init(MultiProgress::new)
        .add(bar.with_style(style.progress_chars("=> ")))
}
