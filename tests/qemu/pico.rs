//! What only the Pico has: two ports, and a USB host that may be absent or stop reading.

use std::io::{Read, Write};
use std::thread;
use std::time::Duration;

use xtask::boards::PICO;
use xtask::{Terminal, open_terminal};

use crate::quiz::{MAZE, quiz};
use crate::{emulate, link, run_on};

const ANSWER: &str = "Win 3\nM6\n";

fn judge(port: &str) -> String {
    run_on(port, "judge treasure", MAZE)
}

#[test]
#[ignore = "needs rp2040js"]
fn the_clock_the_baud_rate_and_the_usb_ids_are_as_documented() {
    let mut emulator = emulate(&PICO);
    assert_eq!(judge(emulator.port()), ANSWER);
    let settings = emulator.halted(|board| board.machine.settings()).unwrap();
    assert_eq!(
        settings,
        "125000000 Hz, 115207 baud, USB 2e8a:000a E6600123456789AB"
    );
}

#[test]
#[ignore = "needs rp2040js"]
fn the_banner_does_not_come_back_as_input() {
    let emulator = emulate(&PICO);
    let mut terminal = open_terminal(emulator.port()).unwrap();
    let mut shown = Vec::new();
    for (keys, end) in [("", "> "), ("x", "x")] {
        terminal.write_all(keys.as_bytes()).unwrap();
        while !shown.ends_with(end.as_bytes()) {
            let mut byte = [0];
            terminal.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
    }
    let shown = String::from_utf8(shown).unwrap();
    assert_eq!(shown.split_once("commands.\r\n").unwrap().1, "> x");
}

#[test]
#[ignore = "needs rp2040js"]
fn only_1200_baud_starts_the_boot_loader() {
    let mut emulator = emulate(&PICO);
    for baud in [9600, 1200] {
        assert_eq!(judge(emulator.port()), ANSWER);
        emulator
            .halted(|board| board.machine.set_usb_baud(baud))
            .unwrap();
        thread::sleep(Duration::from_millis(300));
    }
    let has_restarted = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        emulator.halted(|board| board.machine.settings()).unwrap() == "in the boot loader"
    });
    assert!(has_restarted);
}

#[test]
#[ignore = "needs rp2040js"]
fn text_does_not_wait_for_a_key_after_a_lost_completion() {
    let mut emulator = emulate(&PICO);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    emulator
        .halted(|board| board.machine.lose_usb_completions())
        .unwrap();
    terminal.press("help\r").unwrap();
    terminal.wait_for("abandons it.\r\n> ").unwrap();
}

#[test]
#[ignore = "needs rp2040js"]
fn each_port_gets_its_own_answers_even_in_the_middle_of_the_others_job() {
    let emulator = emulate(&PICO);
    let (usb, uart) = (emulator.port(), emulator.second_port().unwrap());
    for (first, second) in [(usb, uart), (uart, usb)] {
        let mut terminal = Terminal::open(first).unwrap();
        terminal.press("aqua\r2\r1 1 1\r3\r1 1").unwrap();
        terminal.wait_for("Case 1: Yes! Good job ZWC!\r\n").unwrap();

        quiz(&mut link(second), 5, 14);
        assert_eq!(
            Terminal::open(second)
                .unwrap()
                .run("treasure", MAZE)
                .unwrap(),
            ANSWER
        );

        terminal.press(" 1\r3\r").unwrap();
        assert_eq!(
            terminal.wait_for("> ").unwrap(),
            "Case 2: Yes! Good job ZWC!\r\n> "
        );
    }
}

#[test]
#[ignore = "needs rp2040js"]
fn the_uart_works_with_no_usb_host() {
    let mut emulator = emulate(&PICO);
    emulator.halted(|board| board.machine.unplug_usb()).unwrap();
    assert_eq!(judge(emulator.second_port().unwrap()), ANSWER);
    let settings = emulator.halted(|board| board.machine.settings()).unwrap();
    assert!(settings.ends_with("USB absent"), "{settings}");
}

/// The commands are more than the receive queue and the pseudo-terminal hold, so the write ends
/// only if the board reads on. Their output is far more than fits on the way back.
#[test]
#[ignore = "needs rp2040js"]
fn a_host_that_stops_reading_holds_nothing_up_and_is_told_of_the_loss() {
    let emulator = emulate(&PICO);
    let (usb, uart) = (emulator.port(), emulator.second_port().unwrap());
    let flood = || {
        let keys = "help\r".repeat(100) + &"\x01".repeat(80_000);
        open_terminal(usb)
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        // This waits its turn behind what is left of the flood, however slow the emulator.
        assert_eq!(
            Terminal::open(uart).unwrap().run("treasure", MAZE).unwrap(),
            ANSWER
        );
    };
    let mut terminal = Terminal::open(usb).unwrap();
    flood();
    terminal.wait_for("error: output was lost").unwrap();
    drop(terminal);

    flood();
    assert_eq!(judge(usb), ANSWER);
}
