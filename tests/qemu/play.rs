//! A board holds the PC's dialogue for a game of treasure.

use xtask::{Board, Terminal};

use crate::command::run;
use crate::{emulate, on_each_board};

on_each_board!(a_whole_game_reads_as_on_the_pc);

const SAMPLE: &str = "../samples/treasure.txt";

fn a_whole_game_reads_as_on_the_pc(board: &'static Board) {
    let maze = std::fs::read_to_string(SAMPLE).unwrap();
    let emulator = emulate(board);
    let mut terminal = Terminal::open(emulator.port()).unwrap();
    if let Some(memory) = board.no_game {
        let shown = terminal.run("play treasure", &maze).unwrap();
        let refusal = format!("error: this board has too little {memory} for the game\n");
        return assert_eq!(shown, refusal);
    }
    for (person, lines) in [
        (1, "hint M2 M5 undo M8 S4 M4 M4 M6 M6 M8 M8"),
        (2, "S8 M5 M5 restart M5 M5 M5 M5 M5 M5 M5"),
    ] {
        let lines = lines.replace(' ', "\n") + "\n";
        let expected = run(&format!("play treasure {SAMPLE} --as {person}"), &lines);
        assert!(expected.ends_with("\nplayer 1 wins\n"), "{expected}");

        let command = format!("play treasure --as {person}");
        let shown = terminal.run(&command, &(maze.clone() + &lines)).unwrap();
        let replies = shown.lines().filter(|line| !line.starts_with("play> "));
        // A board has no review to offer.
        let expected = expected
            .lines()
            .filter(|line| !line.starts_with("type review"));
        assert!(replies.eq(expected), "{shown}");
    }
    let info = terminal.run("info", "").unwrap();
    assert!(info.contains("last start: power or reset"), "{info}");
}
