//! A board's answers are the PC's.

use std::time::Duration;
use std::{fs, io};

use fastrand::Rng;
use tripuz::serial::{Link, Port, Wire};
use tripuz_core::fifteen;
use tripuz_core::link::question::Shortest;
use xtask::boards::MICROBIT;
use xtask::measure::hard_mazes;
use xtask::{Board, Emulator, Terminal, open_port};

use crate::command::run;
use crate::injector::{Injector, Resettable};
use crate::quiz::{
    HARDEST, MAZE, aqua_input, assert_shortest, fifteen_input, quiz, scrambled, shuffled, solves,
};
use crate::{emulate, link, on_each_board, run_on};

on_each_board!(
    judge_gives_the_same_bytes_in_both_modes,
    solve_gives_the_same_bytes,
    thirty_moves_are_proved_shortest,
    past_its_budget_a_search_gives_the_staged_solution,
    an_error_in_a_long_paste_ends_the_job,
    xoff_goes_out_during_a_search_and_xon_after_it,
    a_faulty_wire_changes_no_answer,
);

fn judge_gives_the_same_bytes_in_both_modes(board: &'static Board) {
    let rng = &mut Rng::with_seed(1);
    let mut inputs = vec![
        ("aqua", aqua_input(rng)),
        ("fifteen", fifteen_input(&shuffled(rng, 100))),
    ];
    let mazes = hard_mazes()
        .unwrap()
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap());
    inputs.extend(
        mazes
            .chain([MAZE.to_owned()])
            .map(|maze| ("treasure", maze)),
    );
    let emulator = emulate(board);
    let port = emulator.port();
    for (puzzle, input) in inputs {
        let expected = run(&format!("judge {puzzle}"), &input);
        assert_eq!(run_on(port, &format!("judge {puzzle}"), &input), expected);
        let pasted = Terminal::open(port).unwrap().run(puzzle, &(input + "\x04"));
        assert_eq!(pasted.unwrap(), expected);
    }
}

fn solve_gives_the_same_bytes(board: &'static Board) {
    let rng = &mut Rng::with_seed(2);
    let emulator = emulate(board);
    let port = emulator.port();
    let mazes = MAZE.to_owned() + "3\n\n 1\n\n -  -\n    *\n\n\n      |2\n\n";
    for (arguments, input) in [
        ("aqua", aqua_input(rng)),
        ("fifteen --quick", fifteen_input(&shuffled(rng, 10))),
        ("treasure", mazes.clone()),
        ("treasure --after S8,M5,M5 --all-moves", mazes),
    ] {
        let command = format!("solve {arguments} --json");
        assert_eq!(run_on(port, &command, &input), run(&command, &input));
    }
    let description = run_on(port, "device", "");
    assert!(
        description.contains(&format!("board: {board}, ")),
        "{description}"
    );
}

/// The most nodes that hill climbing against the micro:bit's tables has found.
const HARDEST_30_MOVES: [u8; 16] = [1, 2, 11, 4, 9, 5, 3, 12, 6, 7, 0, 8, 13, 14, 10, 15];

fn thirty_moves_are_proved_shortest(board: &'static Board) {
    let rng = &mut Rng::with_seed(3);
    let mut boards = [(); 20].map(|()| scrambled(rng, 30));
    boards[0] = fifteen::Board::new(HARDEST_30_MOVES).unwrap();
    let emulator = emulate(board);
    let input = fifteen_input(&boards.map(fifteen::Board::tiles));
    let text = Terminal::open(emulator.port())
        .unwrap()
        .run("solve fifteen", &input)
        .unwrap();
    assert_eq!(text.lines().count(), boards.len());

    let mut link = link(emulator.port());
    for ((case, tiles), line) in (1..).zip(boards).zip(text.lines()) {
        let solution = link
            .ask(Shortest {
                board: tiles,
                max_nodes: None,
            })
            .unwrap()
            .unwrap();
        assert!(solution.is_optimal());
        assert_shortest(tiles, solution.moves());
        let length = solution.moves().len();
        assert_eq!(
            line,
            format!("Case {case}: {length} moves, shortest: {solution}")
        );
    }
    assert!(text.contains("30 moves"));
}

fn past_its_budget_a_search_gives_the_staged_solution(board: &'static Board) {
    let emulator = emulate(board);
    let tiles = fifteen::Board::new(HARDEST).unwrap();
    let mut link = link(emulator.port());
    let solution = link
        .ask(Shortest {
            board: tiles,
            max_nodes: Some(5000),
        })
        .unwrap()
        .unwrap();
    assert!(solves(tiles, solution.moves()) && !solution.is_optimal());
    assert_eq!(solution.nodes(), 5000);
}

/// The rest of the paste has commands in it.
fn an_error_in_a_long_paste_ends_the_job(board: &'static Board) {
    let emulator = emulate(board);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    let shown = terminal.run(
        "aqua",
        &format!("2\n1 1 1\n3\n1 1 1\n9\n{}", "help\n".repeat(400)),
    );
    let shown = shown.unwrap();
    assert!(
        shown.starts_with("Case 1: Yes! Good job ZWC!\nerror: line 5, column 1"),
        "{shown}"
    );
    assert_eq!(shown.lines().count(), 2, "{shown}");
    assert_eq!(terminal.run("treasure", MAZE).unwrap(), "Win 3\nM6\n");
}

/// The searches keep the board from reading. The emulators hold bytes back in any case, so this
/// shows only that the real driver sends the signals; `link::paste` shows that they are in time.
fn xoff_goes_out_during_a_search_and_xon_after_it(board: &'static Board) {
    let emulator = emulate(board);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    assert_eq!(terminal.run("flow on", "").unwrap(), "XON/XOFF is on\n");
    let input = fifteen_input(&vec![HARDEST; board.queues.receive / 64]);
    terminal.press(&format!("solve\r{input}")).unwrap();
    terminal.wait_for("\x13").unwrap();
    terminal.press("\x03").unwrap();
    terminal.wait_for("\x11").unwrap();
}

#[test]
fn the_microbits_uart_errors_are_reported() {
    let mut emulator = emulate(&MICROBIT);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    emulator.halted(|board| board.machine.send_break()).unwrap();
    terminal.wait_for("error: receive overrun").unwrap();
    terminal.wait_for("\r\n> ").unwrap();
    assert_eq!(terminal.run("treasure", MAZE).unwrap(), "Win 3\nM6\n");
}

/// QEMU holds bytes back where a real UART would overrun, so here a break raises that flag.
#[test]
fn ctrl_c_gets_past_the_microbits_full_queue_once_the_uart_overruns() {
    let mut emulator = emulate(&MICROBIT);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    terminal
        .press(&format!("solve\r{}\x03", fifteen_input(&[HARDEST; 60])))
        .unwrap();
    terminal.wait_for("Case 1").unwrap();
    emulator.halted(|board| board.machine.send_break()).unwrap();
    let shown = terminal.wait_for("> ").unwrap();
    assert!(
        shown.lines().count() < 6 && shown.contains("overrun"),
        "{shown}"
    );
}

fn a_faulty_wire_changes_no_answer(board: &'static Board) {
    let emulator = emulate(board);
    let bench = Bench {
        port: open_port(emulator.port()).unwrap(),
        emulator,
        heard_at: Duration::ZERO,
    };
    let mut injector = Injector::new(bench, 4, 500);
    quiz(&mut Link::over(&mut injector, "emulator").unwrap(), 4, 140);
    assert!(
        injector.tally.iter().all(|&faults| faults >= 2),
        "{:?}",
        injector.tally
    );
}

/// An emulated board's port, and its reset button.
struct Bench {
    emulator: Emulator<'static>,
    port: Port,
    /// When the board last sent a byte.
    heard_at: Duration,
}

impl Wire for Bench {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.port.send(bytes)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.port.receive(buffer)?;
        if count > 0 {
            self.heard_at = self.now();
        }
        Ok(count)
    }

    fn now(&self) -> Duration {
        self.port.now()
    }

    /// Each injected fault costs a retry, so the port's long wait applies only after a silence.
    fn transit(&self) -> Duration {
        if self.now() < self.heard_at + Duration::from_secs(1) {
            Duration::ZERO
        } else {
            self.port.transit()
        }
    }
}

impl Resettable for Bench {
    fn reset(&mut self) {
        self.emulator.halted(|board| board.machine.reset()).unwrap();
    }
}
