//! Pastes over a UART that takes time in both directions, and never holds the sender back.

use tripuz_core::fifteen::Board;
use tripuz_core::link::{Reply, Request};
use tripuz_firmware::LineFault;
use xtask::boards::{MICROBIT, QueueSizes};

use crate::command::run;
use crate::format::frames;
use crate::paced::{Paste, XOFF, XON};
use crate::quiz::{HARDEST, fifteen_input};

const SMALL: QueueSizes = MICROBIT.queues;
const LARGE: QueueSizes = QueueSizes::LARGE;

/// A micro:bit v1 at two cycles an instruction, and a terminal that stops at once.
const SLOWEST: Paste = Paste {
    instruction_nanos: 2000 / MICROBIT.clock_mhz as u64,
    instructions_per_byte: 1000,
    overshoot: 0,
};

/// So fast that only the wire takes time.
const INSTANT: Paste = Paste {
    instruction_nanos: 0,
    ..SLOWEST
};

fn to_small(paste: Paste, text: impl AsRef<[u8]>) -> Vec<u8> {
    paste.run::<{ SMALL.receive }, { SMALL.transmit }>(text.as_ref())
}

fn to_large(paste: Paste, text: impl AsRef<[u8]>) -> Vec<u8> {
    paste.run::<{ LARGE.receive }, { LARGE.transmit }>(text.as_ref())
}

/// What a terminal shows after the echo of `command`.
fn shown(output: &[u8], command: &str) -> String {
    let visible = output.iter().filter(|byte| ![XON, XOFF].contains(byte));
    let text = String::from_utf8(visible.copied().collect())
        .unwrap()
        .replace("\r\n", "\n");
    text.split_once(&format!("> {command}\n"))
        .unwrap()
        .1
        .to_owned()
}

/// About `bytes` of the smallest aqua boards, whose answers are four times as long as they are.
fn tiny_boards(bytes: usize) -> String {
    const CASE: &str = "1 1 1\n3\n";
    let count = bytes / CASE.len();
    format!("{count}\n{}", CASE.repeat(count))
}

fn answers(input: &str) -> String {
    run("judge aqua", input) + "> "
}

#[test]
fn a_paste_as_long_as_the_queue_is_safe_however_slow_the_board() {
    let crawling = Paste {
        instructions_per_byte: 1_000_000,
        ..SLOWEST
    };
    let input = tiny_boards(SMALL.receive - 10);
    let output = to_small(crawling, format!("aqua\r{input}"));
    assert_eq!(shown(&output, "aqua"), answers(&input));

    let input = tiny_boards(LARGE.receive - 10);
    let output = to_large(crawling, format!("aqua\r{input}"));
    assert_eq!(shown(&output, "aqua"), answers(&input));
}

/// The answers are half as long as the input, and the board needs 80% of the time to read it. If
/// it also waited for each byte that it sent, it would fall behind.
#[test]
fn sending_does_not_hold_up_reading() {
    let case = format!("5 1 1\n{}", "3 3 3 3 3\n".repeat(5));
    let input = format!("500\n{}", case.repeat(500));
    let busy = Paste {
        instructions_per_byte: 555,
        ..SLOWEST
    };
    let output = to_small(busy, format!("aqua\r{input}"));
    assert_eq!(shown(&output, "aqua"), answers(&input));
}

#[test]
fn without_flow_control_an_overrun_is_reported_and_nothing_else_is_sent() {
    let input = tiny_boards(4 * SMALL.receive);
    let output = to_small(INSTANT, format!("aqua\r{input}"));
    assert!(!output.contains(&XON) && !output.contains(&XOFF));
    let text = shown(&output, "aqua");
    let (before, _) = text
        .split_once(&format!("error: {}", LineFault::Overrun))
        .unwrap();
    assert!(before.lines().count() >= SMALL.receive / 8);
    assert!(answers(&input).starts_with(before));
}

#[test]
fn with_flow_control_any_paste_is_safe_if_the_terminal_stops_in_time() {
    let input = tiny_boards(100_000);
    let (keys, expected) = (format!("flow on\raqua\r{input}"), answers(&input));
    // On a micro:bit v1 that is 600 bytes, which is more than its DAPLink holds.
    let late = |queues: QueueSizes, paste| Paste {
        overshoot: queues.receive * 5 / 6,
        ..paste
    };
    for paste in [SLOWEST, INSTANT] {
        for output in [
            to_small(paste, &keys),
            to_small(late(SMALL, paste), &keys),
            to_large(late(LARGE, paste), &keys),
        ] {
            assert_eq!(shown(&output, "aqua"), expected);
            assert_eq!(
                output.iter().rfind(|byte| [XON, XOFF].contains(byte)),
                Some(&XON)
            );
        }
    }
}

#[test]
fn a_terminal_that_stops_too_late_gets_the_error() {
    let paste = Paste {
        overshoot: 2 * SMALL.receive,
        ..SLOWEST
    };
    let output = to_small(paste, format!("flow on\raqua\r{}", tiny_boards(10_000)));
    assert!(shown(&output, "aqua").contains("error: receive overrun"));
}

#[test]
fn xoff_goes_out_in_the_middle_of_a_search() {
    let input = fifteen_input(&[HARDEST; 60]);
    let text = shown(
        &to_small(SLOWEST, format!("flow on\rsolve\r{input}")),
        "solve",
    );
    assert_eq!(
        text.matches("moves, not proved shortest").count(),
        60,
        "{text}"
    );
}

#[test]
fn the_terminals_own_xon_and_xoff_are_not_input() {
    let input = tiny_boards(16);
    let noisy = input.replace(' ', "\x13 \x11");
    let output = to_small(SLOWEST, format!("flow on\raqua\r{noisy}"));
    assert_eq!(shown(&output, "aqua"), answers(&input));
}

#[test]
fn flow_off_and_any_frame_end_flow_control() {
    let question = Request::Within {
        board: Board::GOAL,
        limit: 0,
    };
    let paste = format!("aqua\r{}", tiny_boards(SMALL.receive / 2));
    let after = |keys: &[u8]| to_small(SLOWEST, [b"flow on\r", keys, paste.as_bytes()].concat());
    assert!(after(b"").contains(&XOFF));
    assert!(!after(b"flow off\r").contains(&XOFF));

    let output = after(question.encode(1).as_bytes());
    assert!(!output.contains(&XOFF));
    assert_eq!(frames(&output, Reply::decode), [Ok(Reply::Within(true))]);
}
