//! The 15-puzzle: the sliding puzzle of 4×4, with the contest's format and short answer.

use std::fmt::{self, Write};

use tripuz_core::fifteen::{Board, MAX_BOARDS, MOST_MOVES, MOVE_LIMIT};
use tripuz_core::sliding::{Goal, Problem, Size};
use tripuz_core::write;

use crate::error::Error;
use crate::generate::{GenOptions, Generate, Kind};
use crate::options::Options;
use crate::play::Play;
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::read::{Cells, Reader};
use crate::review::Review;
use crate::sliding::{Explanation, Form, Frame, Slides, Sliding};
use crate::solver::Solver;

#[derive(Clone)]
pub struct Fifteen {
    sliding: Sliding,
    /// Whether the goal is the research papers', and not the contest's.
    blank_first: bool,
    /// The most moves for which the short answer is Yes.
    pub limit: u32,
}

impl Fifteen {
    /// The same problem with the blank last in its goal, which is all that the solvers know.
    #[inline]
    fn standard(&self, board: Board) -> Board {
        if self.blank_first {
            turned(board)
        } else {
            board
        }
    }
}

/// Half a turn of the board, with each tile t renamed 16 − t. This takes either goal to the other,
/// and each move to its opposite.
#[inline(never)]
fn turned(board: Board) -> Board {
    let mut tiles = board.tiles().map(|tile| (16 - tile) % 16);
    tiles.reverse();
    Board::new(tiles).expect("renaming keeps the tiles distinct")
}

fn four_by_four(problem: &Problem) -> Board {
    Board::try_from(*problem.board()).expect("it is 4x4")
}

impl Puzzle for Fifteen {
    type Case = Board;
    type Frame = Frame;
    type Explanation = Explanation;

    const NAME: &'static str = "fifteen";
    const CASE_NOUN: &'static str = "board";

    fn new(options: &Options) -> Result<Self, Error> {
        let is = |goal: Goal| options.goal.as_deref() == Some(goal.name());
        if options.goal.is_some() && !is(Goal::BlankLast) && !is(Goal::BlankFirst) {
            let rule = "for fifteen, OPTION is blank-last or blank-first; sliding takes any goal";
            return Err(Error::options(rule).about("goal"));
        }
        // The moves are checked below, by this puzzle's rule first.
        let mut sliding = Sliding::new(&Options {
            size: Some(Size::FIFTEEN.to_string()),
            moves: None,
            most_moves: None,
            ..options.clone()
        })?;
        sliding.style.form = Form::Fifteen;
        let puzzle = Self {
            sliding,
            blank_first: is(Goal::BlankFirst),
            limit: options.within.unwrap_or(MOVE_LIMIT),
        };
        puzzle.with_gen_options(GenOptions::new(options, Self::KINDS)?)
    }

    fn reader(&self) -> Reader<Board> {
        Reader::judged(Cells::Tiles)
    }

    fn given_case(&self) -> Option<Board> {
        Some(four_by_four(&self.sliding.given_case()?))
    }

    fn frame(board: &Board) -> Frame {
        Sliding::frame(&(*board).into())
    }

    #[inline]
    fn answer(
        &self,
        _: u64,
        board: &Board,
        solver: &Solver,
        out: &mut String,
    ) -> Result<(), Error> {
        let within = solver.within(self.standard(*board), self.limit)?;
        Ok(write::fifteen(out, within)?)
    }

    fn explain(&self, board: &Board, solver: &Solver) -> Result<Explanation, Error> {
        let problem = self.sliding.problem(&(*board).into())?;
        self.sliding
            .explain_by(&problem, solver, |problem, effort| {
                let mut solution =
                    solver.solve(&self.standard(four_by_four(problem)).into(), effort)?;
                if let Some(found) = solution.as_mut().filter(|_| self.blank_first) {
                    found
                        .moves
                        .iter_mut()
                        .for_each(|step| *step = step.opposite());
                }
                Ok(solution)
            })
    }

    fn review(&self, board: &Board, moves: &str, solver: &Solver) -> Result<Review, Error> {
        self.sliding
            .review(&self.sliding.problem(&(*board).into())?, moves, solver)
    }
}

impl Generate for Fifteen {
    const MAX_COUNT: Option<u64> = Some(MAX_BOARDS);
    const KINDS: &'static [Kind] = Sliding::KINDS;

    fn gen_options(&self) -> GenOptions {
        self.sliding.gen_options()
    }

    fn with_gen_options(self, gen_options: GenOptions) -> Result<Self, Error> {
        if gen_options.moves.max(gen_options.most_moves) > Some(MOST_MOVES)
            && gen_options.kind != Some(Kind::Unsolvable)
        {
            return Err(Error::input(format!(
                "no board needs more than {MOST_MOVES} moves"
            )));
        }
        let sliding = self.sliding.with_gen_options(gen_options)?;
        Ok(Self { sliding, ..self })
    }

    fn generate(&self, random: &mut Random, solver: &Solver) -> Result<Board, Error> {
        let options = self.gen_options();
        if options.moves.is_some() && options.kind.is_none() {
            // This choice of a kind is not used, but a seed's bytes depend on its draw.
            random.one_in(2);
        }
        Ok(four_by_four(&self.sliding.generate(random, solver)?))
    }

    fn write_case(board: &Board, out: &mut String) -> fmt::Result {
        writeln!(out, "{board}")
    }
}

impl Play for Fifteen {
    type Game = Slides;

    fn make_up(&self, random: &mut Random, solver: &Solver) -> Result<Board, Error> {
        Ok(four_by_four(&self.sliding.make_up(random, solver)?))
    }

    fn start(&self, board: Board, solver: &Solver) -> Result<Slides, Error> {
        self.sliding
            .start(self.sliding.problem(&board.into())?, solver)
    }
}
