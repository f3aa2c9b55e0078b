//! The library's facade gives what the command prints.

use tripuz_puzzles::facade::{self, Action};
use tripuz_puzzles::{Options, Solver};

use crate::binary::{json, output};

#[test]
fn both_make_up_solve_draw_and_play_alike() {
    let (solver, folder) = (Solver::default(), tempfile::tempdir().unwrap());
    for name in ["aqua", "sliding", "treasure"] {
        let puzzle = facade::puzzle(name, &Options::default()).unwrap();
        let case = puzzle.make_up(5, &solver).unwrap().text;
        let answer = puzzle.solve(&case, &solver).unwrap();

        let mut line = json(&format!("solve {name}"), &case).remove(0);
        line.as_object_mut().unwrap().remove("case");
        assert_eq!(line, answer.fields);
        let text = format!("Case 1: {}", answer.text);
        assert_eq!(output(&format!("solve {name}"), &case), text);
        assert_eq!(output(&format!("show {name} --svg -"), &case), answer.svg);

        let file = folder.path().join(name);
        std::fs::write(&file, &case).unwrap();
        let game = output(&format!("play {name} --seed 5"), "hint\n");
        assert_eq!(
            output(&format!("play {name} {}", file.display()), "hint\n"),
            game
        );
        let mut same = puzzle.start(&case, &solver).unwrap();
        let hinted = same.act(&Action::Hint, &solver).unwrap();
        assert!(game.ends_with(&format!("{}\n{}\n", hinted.message, hinted.status)));
    }
}
