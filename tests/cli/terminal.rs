//! The command in a real pseudo-terminal, with an emulator of its screen: mostly `play`.

#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use insta::assert_snapshot;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::binary::{json, repository};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

const TREASURE: &str = "play treasure samples/treasure.txt";

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Window {
    pty: Box<dyn MasterPty>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// A byte at a time, so that no screen of an animation is missed.
    output: Receiver<u8>,
    emulator: vt100::Parser,
    /// The terminal's settings before the program ran.
    settings: String,
}

fn tripuz(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tripuz"));
    command.args(arguments.split_whitespace());
    command.cwd(repository());
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env(
        "TRIPUZ_CACHE_DIR",
        concat!(env!("CARGO_TARGET_TMPDIR"), "/tables"),
    );
    command
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Window {
    /// Runs the command at 80×24.
    fn open(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = format!("{:?}", pair.master.get_termios().unwrap());
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        let child = pair.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                buffer[..length]
                    .iter()
                    .for_each(|&byte| _ = sender.send(byte));
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            pty: pair.master,
            child,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
            settings,
        }
    }

    fn text(&self) -> String {
        let rows = self.emulator.screen().rows(0, u16::MAX);
        let rows: Vec<_> = rows.map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().into()
    }

    fn wait_until(&mut self, what: &str, is_ready: impl Fn(&Self) -> bool) {
        while !is_ready(self) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(byte) => self.emulator.process(&[byte]),
                Err(why) => panic!("waiting for {what:?}: {why}\n{}", self.text()),
            }
        }
    }

    /// Waits for a whole screen with those words on it. A redraw ends past the last cell.
    fn expect(&mut self, words: &str) -> String {
        self.wait_until(words, |window| {
            let screen = window.emulator.screen();
            let (rows, columns) = screen.size();
            screen.cursor_position() == (rows - 1, columns) && window.text().contains(words)
        });
        self.text()
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows, columns);
        // So that what is seen next has been drawn since.
        self.emulator.process(b"\x1b[2J");
        self.pty.resize(size(columns, rows)).unwrap();
        self
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(
            format!("{:?}", self.pty.get_termios().unwrap()),
            self.settings
        );
    }

    /// Waits for the program to end, and checks that it has left the terminal as it found it.
    fn finish(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(byte) => self.emulator.process(&[byte]),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("the program goes on\n{}", self.text()),
            }
        }
        let status = self.child.wait().unwrap();
        self.assert_restored();
        status
    }
}

#[test]
fn a_whole_game_of_treasure() {
    let mut window = Window::open(tripuz(TREASURE));
    let start = window.expect("your move");
    let hint = window.press("h").expect("hint: ");
    let aiming = window.press("f").expect("FIRE");
    let blunder = window.press(DOWN).expect("threw away");
    let readme = std::fs::read_to_string(repository().join("README.md")).unwrap();
    assert!(
        readme.contains(&blunder),
        "the README should show:\n{blunder}"
    );
    window.press("u").expect("took back S2");
    window.press(" ").expect("M5: player 1 passes");
    window.press("r").expect("you can win");

    let solved = &json("solve treasure samples/treasure.txt", "")[0];
    for action in solved["line"].as_array().unwrap().iter().step_by(2) {
        let (kind, way) = action.as_str().unwrap().split_at(1);
        window.press(if kind == "S" { "f" } else { "" });
        window.press(match way {
            "8" => UP,
            "6" => RIGHT,
            "2" => DOWN,
            "4" => LEFT,
            _ => " ",
        });
    }
    let end = window.expect("player 1 wins");
    assert!(window.press("q").finish().success());
    assert_snapshot!([start, hint, aiming, blunder, end, window.text()].join("\n\n"));
}

#[test]
fn a_whole_game_of_aqua() {
    let mut window = Window::open(tripuz("play aqua samples/aqua.txt --case 1"));
    let start = window.expect("choose a blister");
    window.press(UP).press(UP).press(LEFT).press("\r");
    let miss = window.expect("not cleared");
    window.press("h").expect("hint: ");
    let bursts = window.press(" ").expect("second 2");
    let end = window.expect("you cleared the board, on try 2");
    assert!(window.press("q").finish().success());
    assert_snapshot!([start, miss, bursts, end].join("\n\n"));
}

#[test]
fn the_release_of_a_key_does_not_end_an_animation() {
    // Windows reports every release. Elsewhere one can be written in kitty's protocol.
    const SPACE_RELEASED: &str = "\x1b[32;1:3u";
    let mut window = Window::open(tripuz("play aqua samples/aqua.txt --case 1"));
    window.expect("choose a blister");
    window.press("h").expect("hint: ");
    window.press(&format!(" {SPACE_RELEASED}"));
    window.wait_until("the second step, or the end", |window| {
        window.text().contains("second 2") || window.text().contains("you cleared")
    });
    assert!(window.text().contains("second 2"), "{}", window.text());
    assert!(window.press("q").finish().success());
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let mut command = tripuz(TREASURE);
    let wrapper = ["/bin/sh", "-c", r#"trap '' INT HUP; exec "$0" "$@""#];
    command.get_argv_mut().splice(..0, wrapper.map(Into::into));
    let mut window = Window::open(command);
    window.expect("your move");
    for signal in [Signal::INT, Signal::HUP] {
        kill_process(window.pid(), signal).unwrap();
    }
    window.press("h").expect("hint: ");
    assert!(window.press("q").finish().success());
}

#[test]
fn a_whole_game_of_sliding() {
    let mut window = Window::open(tripuz("play sliding --board 123406758"));
    let start = window.expect("0 moves so far");
    window.press(DOWN).expect("1 move so far");
    window.press(DOWN).expect("cannot go down");
    let end = window.press("s").press(LEFT).expect("solved in 2 moves");
    assert!(window.press("q").finish().success());
    assert_snapshot!([start, end].join("\n\n"));
}

#[test]
fn a_finished_game_offers_a_review() {
    let mut window = Window::open(tripuz("play sliding --board 123456708 --notation tile"));
    window.expect("push a tile");
    window.press("v").press(LEFT).expect("quit and review");
    let is_printed = |window: &Window| window.text().contains("0 mistakes lost 0 moves");
    window.press("v").wait_until("the review", is_printed);
    assert!(window.finish().success());
}

#[test]
fn the_screen_follows_the_window() {
    let mut window = Window::open(tripuz(TREASURE));
    let first = window.expect("your move");
    let narrow = window.resize(36, 20).expect("your move");
    let tiny = window.resize(20, 6).expect("too");
    assert_eq!(window.resize(80, 24).expect("your move"), first);
    window.resize(2, 2).press("q");
    assert!(window.finish().success());
    assert_snapshot!([narrow, tiny].join("\n\n"));
}

#[test]
fn the_largest_boards_fit_80_by_24() {
    for arguments in [
        "play aqua --size 20",
        "play treasure --size 6",
        "play sliding --size 16x16",
    ] {
        let mut window = Window::open(tripuz(&format!("{arguments} --seed 1")));
        window.expect("q quit");
        window.press("h").expect("hint: ");
        assert!(window.press("q").finish().success());
    }
}

#[test]
fn colour_adds_nothing_that_the_characters_do_not_say() {
    let [coloured, plain] = [false, true].map(|no_colour| {
        let mut command = tripuz(TREASURE);
        if no_colour {
            command.env("NO_COLOR", "1");
        }
        let mut window = Window::open(command);
        let text = window.expect("your move");
        let screen = window.emulator.screen();
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        let coloured = cells.filter(|cell| cell.fgcolor() != vt100::Color::Default);
        assert_eq!(coloured.count() == 0, no_colour);
        window.press("q").finish();
        text
    });
    assert_eq!(coloured, plain);
}

#[test]
fn a_terminal_can_hold_the_dialogue_instead() {
    let mut dumb = tripuz(TREASURE);
    dumb.env("TERM", "dumb");
    for command in [dumb, tripuz(&format!("{TREASURE} --lines"))] {
        let mut window = Window::open(command);
        assert!(window.press("S5\n\x04").finish().success());
        assert!(
            window.text().ends_with("player 2 wins"),
            "{}",
            window.text()
        );
    }
}

#[test]
fn a_long_search_mentions_the_large_tables() {
    let far = "solve fifteen --tables none --board 0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";
    let mut window = Window::open(tripuz(far));
    let hint = "--tables large is faster on such boards; it builds 195 MB";
    window.wait_until(hint, |window| window.text().contains(hint));
    assert!(window.press("\x03").finish().signal().is_some());
    assert!(window.text().contains("not proved"), "{}", window.text());
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    let mut window = Window::open(tripuz(TREASURE));
    window.expect("your move");
    assert!(window.press("\x03").finish().success());

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut window = Window::open(tripuz(TREASURE));
        window.expect("your move");
        assert!(window.emulator.screen().alternate_screen());
        kill_process(window.pid(), signal).unwrap();
        assert!(window.finish().signal().is_some(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_lends_the_terminal_back() {
    let mut window = Window::open(tripuz(TREASURE));
    let first = window.expect("your move");
    window.press("\x1a");
    let (_, status) = waitpid(Some(window.pid()), WaitOptions::UNTRACED)
        .unwrap()
        .unwrap();
    assert!(status.stopped());
    window.wait_until("the first screen", |window| {
        !window.emulator.screen().alternate_screen()
    });
    window.assert_restored();

    kill_process(window.pid(), Signal::CONT).unwrap();
    assert_eq!(window.expect("your move"), first);
    assert!(window.press("q").finish().success());
}

/// No input makes the command panic, so this test runs itself again, in a terminal, to do that.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const INSIDE: &str = "TRIPUZ_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        // A release build aborts, and drops nothing.
        let _terminal =
            std::mem::ManuallyDrop::new(tripuz::play::terminal::Terminal::take().unwrap());
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut window = Window::open(command);
    assert!(!window.finish().success());
    assert!(
        window.text().contains("\non purpose\n"),
        "{}",
        window.text()
    );
}
