//! Logs, panics and faults. No input causes a crash, so a debugger jumps into one.

use defmt_decoder::Table;
use tripuz_core::fifteen;
use tripuz_core::link::question::Within;
use xtask::{Board, Terminal};

use crate::quiz::MAZE;
use crate::{emulate, image, link, on_each_board, run_on};

on_each_board!(
    the_log_records_the_start_and_each_verdict,
    a_full_log_blocks_nothing,
    a_panic_is_logged_and_the_board_restarts_and_says_so,
    a_stack_overflow_faults_and_the_board_restarts_and_says_so,
);

fn records(board: &'static Board, log: &[u8]) -> Vec<String> {
    let table = Table::parse(image(board).elf()).unwrap().unwrap();
    let mut stream = table.new_stream_decoder();
    stream.received(log);
    let mut next = || Some(stream.decode().ok()?.display_message().to_string());
    std::iter::from_fn(&mut next).collect()
}

fn the_log_records_the_start_and_each_verdict(board: &'static Board) {
    let mut emulator = emulate(board);
    run_on(emulator.port(), "judge treasure", MAZE);
    let mut log = records(board, &emulator.halted(|board| board.log()).unwrap());
    // The client repeats its request if the emulator is slow.
    log.dedup();
    assert_eq!(
        log,
        [
            &format!("started on {board}, after crash: None"),
            "verdict: Win { plies: 3, first: Step(East) }"
        ]
    );
}

/// A probe has asked for blocking, and has been pulled. These records fill the log many times.
fn a_full_log_blocks_nothing(board: &'static Board) {
    let mut emulator = emulate(board);
    run_on(emulator.port(), "device", "");
    emulator
        .halted(|board| board.request_blocking_log())
        .unwrap();
    let answers = run_on(emulator.port(), "judge treasure", &MAZE.repeat(50));
    assert_eq!(answers, "Win 3\nM6\n".repeat(50));
}

fn a_panic_is_logged_and_the_board_restarts_and_says_so(board: &'static Board) {
    let log = crash(board, "drill_panic", "a panic");
    let last = log.last().unwrap();
    assert!(
        last.starts_with("panicked at ") && last.ends_with("a drill"),
        "{log:?}"
    );
}

fn a_stack_overflow_faults_and_the_board_restarts_and_says_so(board: &'static Board) {
    let log = crash(board, "drill_overflow", "a fault");
    assert_eq!(
        log.len(),
        1,
        "the overflow has left the log as it was: {log:?}"
    );
}

/// Checks what a person and the host see of a crash, and gives the log from just before it.
fn crash(board: &'static Board, drill: &str, cause: &str) -> Vec<String> {
    let mut emulator = emulate(board);
    let port = emulator.port().to_owned();
    let mut terminal = Terminal::open(&port).unwrap();
    let log = emulator.halted(|board| {
        // No probe is there to read it, and that must not keep the board from restarting.
        board.request_blocking_log()?;
        board.jump_to(drill)?;
        // The log's control block has yet to be set up again.
        board.run_to("__pre_init")?;
        board.log()
    });
    let log = log.unwrap();
    terminal
        .wait_for(&format!("error: the board restarted after {cause}\r\n> "))
        .unwrap();
    assert_eq!(terminal.run("treasure", MAZE).unwrap(), "Win 3\nM6\n");
    drop(terminal);
    let device = || run_on(&port, "device", "");
    assert!(device().ends_with(&format!("last start: after {cause}\n")));

    let mut link = link(&port);
    let restart = emulator.halted(|board| {
        board.jump_to(drill)?;
        board.run_to("__pre_init")
    });
    restart.unwrap();
    let question = Within {
        board: fifteen::Board::GOAL,
        limit: 0,
    };
    assert!(link.ask(question).unwrap());
    drop(link);

    emulator.halted(|board| board.machine.reset()).unwrap();
    assert!(device().ends_with("last start: power or reset\n"));
    records(board, &log)
}
