//! Sliding boards of any size: the rules, the goals and the search with no tables.

use tripuz_core::sliding::{
    Board, BoardError, Goal, Heuristic, Move, MoveFault, Node, Notation, Problem, Search,
    SearchError, Size, quick,
};
use tripuz_reference::sliding::Puzzle;

const HEURISTICS: [Heuristic; 2] = [Heuristic::Manhattan, Heuristic::LinearConflicts];

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn problem(puzzle: &Puzzle, tiles: &[u8]) -> Problem {
    let size = Size::new((tiles.len() / puzzle.columns) as u8, puzzle.columns as u8).unwrap();
    let [board, goal] = [tiles, &puzzle.goal].map(|tiles| Board::new(size, tiles).unwrap());
    Problem::new(board, goal).unwrap()
}

fn shortest(problem: &Problem, heuristic: Heuristic, nodes_a_call: u32) -> String {
    let mut search = Search::new(problem, heuristic).unwrap();
    loop {
        if let Some(moves) = search.run(nodes_a_call) {
            return moves.iter().map(Move::to_string).collect();
        }
    }
}

#[test]
fn the_named_goals_are_these() {
    let goals = |text| {
        Goal::ALL
            .iter()
            .map(move |goal| goal.board(size(text)).to_string())
    };
    assert!(goals("2x3").eq(["1 2 3/4 5 0", "0 1 2/3 4 5", "1 2 3/0 5 4"]));
    for (text, snail) in [
        ("3", "1 2 3/8 0 4/7 6 5"),
        ("4x2", "1 2/0 3/7 4/6 5"),
        ("3×5", "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"),
        ("4X4", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
    ] {
        assert_eq!(Goal::Snail.board(size(text)).to_string(), snail);
    }
    for goal in Goal::ALL {
        let largest = goal.board(size("16"));
        assert_eq!(Board::new(size("16"), largest.tiles()), Ok(largest));
    }
}

#[test]
fn illegal_values_cannot_be_built() {
    for text in ["1x4", "17", "3x", "3x4x5", "-3", ""] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    let new = |tiles: &[u8]| Board::new(size("2"), tiles);
    assert_eq!(new(&[0, 1, 2]), Err(BoardError::Size));
    assert_eq!(new(&[0, 1, 2, 4]), Err(BoardError::OutOfRange { tile: 4 }));
    assert_eq!(
        new(&[0, 1, 3, 1]),
        Err(BoardError::Repeated {
            tile: 1,
            missing: 2
        })
    );
    let [wide, tall, large] = ["2x8", "8x2", "2x13"].map(|text| Goal::BlankLast.board(size(text)));
    assert_eq!(Problem::new(wide, tall), Err(BoardError::Size));
    assert!(tripuz_core::fifteen::Board::try_from(wide).is_err());
    assert_eq!(
        Node::new(&large.into(), Heuristic::Manhattan),
        Err(SearchError::TooLarge)
    );
}

#[test]
fn parity_and_search_agree_with_breadth_first_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (rows, columns, blank) in [(2, 2, 1), (2, 3, 5), (3, 2, 2), (2, 4, 1), (4, 2, 7)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
        let (distances, mut tiles) = (puzzle.distances(), puzzle.goal.clone());
        for _ in 0..150 {
            rng.shuffle(&mut tiles);
            let problem = problem(&puzzle, &tiles);
            assert_eq!(
                problem.is_solvable(),
                distances.contains_key(&tiles),
                "{problem:?}"
            );
            if let Some(&distance) = distances.get(&tiles) {
                let moves = shortest(&problem, Heuristic::LinearConflicts, u32::MAX);
                assert!(
                    moves.len() == distance && puzzle.is_solved_by(&tiles, &moves),
                    "{problem:?}"
                );
                assert_eq!(shortest(&problem, Heuristic::Manhattan, 1), moves);
            }
        }
    }
}

#[test]
fn large_boards_have_the_parity_of_their_scramble() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, columns) in [(16, 16), (15, 16), (16, 3), (7, 7)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, rows + 1);
        let mut tiles = puzzle.scrambled(&mut rng, 2001);
        assert!(problem(&puzzle, &tiles).is_solvable());
        let estimates =
            HEURISTICS.map(|heuristic| heuristic.estimate(&problem(&puzzle, &tiles)) as usize);
        assert!(estimates[0] == puzzle.manhattan(&tiles) && estimates.is_sorted());
        let first = if tiles[..2].contains(&0) { 2 } else { 0 };
        tiles.swap(first, first + 1);
        assert!(!problem(&puzzle, &tiles).is_solvable());
    }
}

#[test]
fn an_updated_estimate_is_the_one_from_scratch() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (rows, columns) in [(5, 5), (2, 12), (8, 3), (4, 4)] {
        for heuristic in HEURISTICS {
            let puzzle = Puzzle::random(&mut rng, rows, columns, 6);
            let goal = *problem(&puzzle, &puzzle.goal).goal();
            let (mut board, mut node) = (
                goal,
                Node::new(&problem(&puzzle, &puzzle.goal), heuristic).unwrap(),
            );
            for _ in 0..2000 {
                let (step, before) = (Move::ALL[rng.usize(..4)], node.estimate());
                assert_eq!(
                    node.play(step),
                    board.legal_moves().any(|legal| legal == step)
                );
                let Some((next, _)) = board.play(step) else {
                    continue;
                };
                board = next;
                let expected = heuristic.estimate(&Problem::new(board, goal).unwrap());
                assert_eq!((node.estimate(), expected.abs_diff(before)), (expected, 1));
            }
        }
    }
}

/// The length of the quick solution, once it has been replayed. `None` if there is none.
fn quick_length(puzzle: &Puzzle, tiles: &[u8]) -> Option<usize> {
    let (problem, mut moves) = (problem(puzzle, tiles), String::new());
    let result = quick(&problem, |step| moves += &step.to_string());
    if !problem.is_solvable() {
        assert_eq!((result, moves.len()), (Err(SearchError::Unsolvable), 0));
        return None;
    }
    assert!(puzzle.is_solved_by(tiles, &moves), "{problem:?}");
    for undone in ["UD", "DU", "LR", "RL"] {
        assert!(!moves.contains(undone), "{problem:?}");
    }
    Some(moves.len())
}

#[test]
fn the_quick_solution_reaches_any_goal_of_any_size() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (rows, columns) in (2..=16).flat_map(|rows| (2..=16).map(move |columns| (rows, columns))) {
        let cells = rows * columns;
        // Small boards cost little, and meet the awkward ends of a line just as often.
        for round in 0..6 + 40_000 / (cells * cells).max(100) {
            let blank = rng.usize(..cells);
            let puzzle = Puzzle::random(&mut rng, rows, columns, blank);
            let mut tiles = puzzle.scrambled(&mut rng, round * 7 % 60);
            if round % 3 > 0 {
                rng.shuffle(&mut tiles);
            }
            let length = quick_length(&puzzle, &tiles).unwrap_or(0);
            assert!(length <= 2 * cells * (rows + columns), "{rows}x{columns}");
            assert!(round > 0 || length == 0);
        }
    }
}

#[test]
fn the_quick_solution_of_a_small_board_is_a_shortest_one() {
    let puzzle = Puzzle::random(&mut fastrand::Rng::with_seed(5), 2, 3, 1);
    for (tiles, distance) in puzzle.distances() {
        assert_eq!(quick_length(&puzzle, &tiles), Some(distance));
    }
}

#[test]
fn quick_solutions_are_short() {
    let mut rng = fastrand::Rng::with_seed(6);
    for (side, boards, mean) in [(4, 200, 83), (5, 100, 190), (10, 20, 2000), (16, 10, 8900)] {
        let goal = Goal::BlankLast.board(Size::new(side, side).unwrap());
        let puzzle = Puzzle {
            columns: side.into(),
            goal: goal.tiles().to_vec(),
        };
        let mut tiles = puzzle.goal.clone();
        let lengths = std::iter::repeat_with(|| {
            rng.shuffle(&mut tiles);
            quick_length(&puzzle, &tiles)
        });
        let total: usize = lengths.flatten().take(boards).sum();
        assert!(total / boards <= mean, "{side}: {}", total / boards);
    }
}

#[test]
fn every_notation_reads_back_what_it_writes() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (rows, columns) in [(2, 2), (3, 5), (2, 16), (16, 16)] {
        let puzzle = Puzzle::random(&mut rng, rows, columns, 1);
        let problem = problem(&puzzle, &puzzle.scrambled(&mut rng, 900));
        let (board, mut moves) = (problem.board(), Vec::new());
        quick(&problem, |step| moves.push(step)).unwrap();
        for notation in Notation::ALL {
            let text = notation.display(board, &moves).to_string();
            for text in [text.to_lowercase(), text.replace(' ', ",")] {
                let mut read = Vec::new();
                let end = notation.replay(board, &text, |step| read.push(step));
                assert_eq!((end.as_ref(), &read), (Ok(problem.goal()), &moves));
            }
        }
    }
}

#[test]
fn the_first_fault_in_some_moves_is_named() {
    use MoveFault::{Count, NotBeside, NotTile, NotWay, OffBoard};
    use Notation::{Blank, Numbers, Tile};

    let board = Goal::BlankLast.board(size("3"));
    for (notation, text, number, written, fault, fits) in [
        (Blank, "LUUU", 4, "U", OffBoard(Move::Up), None),
        (Blank, "RRRx", 4, "x", NotWay, None),
        (Blank, "left2 north", 3, "north", NotWay, None),
        (Blank, "L↑", 2, "↑", NotWay, None),
        (Blank, "R2D", 1, "R2", OffBoard(Move::Right), Some(Tile)),
        (Blank, "8 5", 1, "8", NotWay, Some(Numbers)),
        (
            Tile,
            "D R4000000000",
            4,
            "R4000000000",
            OffBoard(Move::Left),
            None,
        ),
        (Tile, "R0", 1, "R0", Count, None),
        (Tile, "2R", 1, "2", NotWay, None),
        (Numbers, "8, 5, 1", 3, "1", NotBeside(1), None),
        (Numbers, "264", 1, "264", NotBeside(264), None),
        (Numbers, "8 U", 2, "U", NotTile, None),
    ] {
        let error = notation.replay(&board, text, |_| ()).unwrap_err();
        let found = (error.number, error.text, error.fault, error.fits);
        assert_eq!(found, (number, written.into(), fault, fits), "{text}");
    }
    for text in [
        "l2 u",
        "L,L;U",
        "['Left', 'LEFT', 'up']",
        "leftleftUp",
        "left2\r\nU1",
    ] {
        assert_eq!(
            Blank.replay(&board, text, |_| ()),
            Blank.replay(&board, "LLU", |_| ())
        );
    }
    let moves = [Move::Down, Move::Left];
    assert_eq!(Numbers.display(&board, &moves).to_string(), "? 8");
}
