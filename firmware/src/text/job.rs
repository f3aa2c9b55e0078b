//! One pasted input: each case is answered as soon as its last line has come.

use core::fmt::Display;

use embedded_hal::digital::OutputPin;
use heapless::Vec;
use tripuz_core::fifteen::Board;
use tripuz_core::read::{Event, ReadError, Readable, Reader};
use tripuz_core::treasure::{Player, Position, SolveError};
use tripuz_core::{Cancelled, aqua, write};

use crate::channel::Channel;
use crate::device::Device;
use crate::port::Port;
use crate::solvers;

#[derive(Clone, Copy)]
pub enum Task {
    Aqua,
    Fifteen,
    SolveFifteen,
    Treasure,
    /// Reads the maze of a game, in which the person is that player.
    PlayTreasure(Player),
}

/// Why a job takes no more input.
pub enum Stop {
    Done,
    /// The error has been printed.
    Failed,
    /// A byte that has yet to be read stopped its search.
    Interrupted,
}

pub struct Job {
    input: Input,
    /// The reader gets a line at a time, or a slow board could not keep up with a paste.
    unread: Vec<u8, 48>,
    cases: u64,
}

#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to box a reader in"
)]
enum Input {
    Aqua(Reader<aqua::Case>),
    Fifteen(Reader<Board>),
    SolveFifteen(Reader<Board>),
    Treasure(Reader<Position>),
    /// With the person's side, and the maze once it has been read.
    PlayTreasure(Reader<Position>, Player, Option<Position>),
}

impl Job {
    pub fn new(task: Task) -> Self {
        let input = match task {
            Task::Aqua => Input::Aqua(Reader::new()),
            Task::Fifteen => Input::Fifteen(Reader::new()),
            Task::SolveFifteen => Input::SolveFifteen(Reader::new()),
            Task::Treasure => Input::Treasure(Reader::new()),
            Task::PlayTreasure(person) => Input::PlayTreasure(Reader::new(), person, None),
        };
        Self {
            input,
            unread: Vec::new(),
            cases: 0,
        }
    }

    /// The maze that has been read for a game, and the player that the person is.
    pub fn game(&self) -> Option<(Position, Player)> {
        match self.input {
            Input::PlayTreasure(_, person, maze) => Some((maze?, person)),
            _ => None,
        }
    }

    /// Takes a byte, or `None` for the end of the input.
    pub fn take<P: Port, L: OutputPin>(
        &mut self,
        byte: Option<u8>,
        device: &mut Device<P, L>,
    ) -> Result<(), Stop> {
        let Some(byte) = byte else {
            self.read(Ending::Chunk, device)?;
            return self.read(Ending::Input, device);
        };
        self.unread.push(byte).expect("it is emptied when full");
        match byte {
            b'\n' => self.read(Ending::Line, device),
            _ if self.unread.is_full() => self.read(Ending::Chunk, device),
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn read<P: Port, L: OutputPin>(
        &mut self,
        ending: Ending,
        device: &mut Device<P, L>,
    ) -> Result<(), Stop> {
        let max_nodes = device.config.max_nodes;
        let solve =
            |board: &Board, case, channel: &mut _| solve_fifteen(*board, max_nodes, case, channel);
        let chunk = Chunk {
            bytes: &self.unread,
            ending,
            cases: &mut self.cases,
        };
        match &mut self.input {
            Input::Aqua(reader) => chunk.answer(reader, device, judge_aqua),
            Input::Fifteen(reader) => chunk.answer(reader, device, judge_fifteen),
            Input::SolveFifteen(reader) => chunk.answer(reader, device, solve),
            Input::Treasure(reader) => chunk.answer(reader, device, judge_treasure),
            Input::PlayTreasure(reader, _, maze) => chunk.answer(reader, device, |&read, _, _| {
                maze.get_or_insert(read);
                Ok(())
            }),
        }?;
        self.unread.clear();
        Ok(())
    }
}

/// Some bytes of the input.
struct Chunk<'a> {
    bytes: &'a [u8],
    ending: Ending,
    /// How many cases have been read.
    cases: &'a mut u64,
}

/// What ends with a [`Chunk`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Chunk,
    Line,
    Input,
}

impl Chunk<'_> {
    /// Answers each case that it completes. Not inlined, so that the puzzles share stack space.
    #[inline(never)]
    fn answer<C: Readable, P: Port, L: OutputPin>(
        mut self,
        reader: &mut Reader<C>,
        device: &mut Device<P, L>,
        mut answer: impl FnMut(&C, u64, &mut Channel<P>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        loop {
            match &self.next(reader) {
                Ok(Some(Event::Case(case))) => {
                    *self.cases += 1;
                    device.show_busy(true);
                    let answered = answer(case, *self.cases, &mut device.channel);
                    device.show_busy(false);
                    answered?;
                }
                Ok(Some(Event::Warning(warning))) => writeln!(device.channel, "warning: {warning}"),
                Ok(None) => break,
                Err(error) => return Err(fail(error, &mut device.channel)),
            }
        }
        match self.ending {
            Ending::Line if reader.is_done() => Err(Stop::Done),
            Ending::Input => Err(Stop::Done),
            _ => Ok(()),
        }
    }

    /// Not inlined, so that the reader's own variables are off the stack before a solver starts.
    #[inline(never)]
    fn next<C: Readable>(&mut self, reader: &mut Reader<C>) -> Result<Option<Event<C>>, ReadError> {
        if self.ending == Ending::Input {
            reader.finish()
        } else {
            reader.feed(&mut self.bytes)
        }
    }
}

fn judge_aqua<P: Port>(
    case: &aqua::Case,
    number: u64,
    channel: &mut Channel<P>,
) -> Result<(), Stop> {
    write::aqua(channel, number, solvers::aqua(case).cleared).or(Err(Stop::Failed))
}

fn judge_fifteen<P: Port>(board: &Board, _: u64, channel: &mut Channel<P>) -> Result<(), Stop> {
    write::fifteen(channel, board.is_solvable()).or(Err(Stop::Failed))
}

fn judge_treasure<P: Port>(
    position: &Position,
    _: u64,
    channel: &mut Channel<P>,
) -> Result<(), Stop> {
    let verdict = solvers::verdict(position, &mut || check_interrupt(channel));
    let verdict = verdict.map_err(|error| stop_for(error, channel))?;
    write::treasure(channel, verdict).or(Err(Stop::Failed))
}

/// Why a job ends when the treasure solver gives no answer. A real failure is printed.
pub fn stop_for<P: Port>(error: SolveError, channel: &mut Channel<P>) -> Stop {
    match error {
        SolveError::Cancelled => Stop::Interrupted,
        error => fail(error, channel),
    }
}

fn solve_fifteen<P: Port>(
    board: Board,
    max_nodes: u64,
    case: u64,
    channel: &mut Channel<P>,
) -> Result<(), Stop> {
    match solvers::shortest(board, max_nodes, &mut || check_interrupt(channel))
        .or(Err(Stop::Interrupted))?
    {
        None => writeln!(channel, "Case {case}: unsolvable"),
        Some(solution) => {
            let length = solution.moves().len();
            let plural = if length == 1 { "" } else { "s" };
            let proof = if solution.is_optimal() {
                "shortest"
            } else {
                "not proved shortest"
            };
            let colon = if length == 0 { "" } else { ": " };
            writeln!(
                channel,
                "Case {case}: {length} move{plural}, {proof}{colon}{solution}"
            );
        }
    }
    Ok(())
}

/// A search's hook. It reads nothing: the queue notices a Ctrl-C even behind unread input.
pub fn check_interrupt<P: Port>(channel: &mut Channel<P>) -> Result<(), Cancelled> {
    // This lets a port with no interrupt poll its hardware.
    let _ = channel.port.read_ready();
    if channel.port.is_interrupted() {
        Err(Cancelled)
    } else {
        Ok(())
    }
}

fn fail<P: Port>(error: impl Display, channel: &mut Channel<P>) -> Stop {
    writeln!(channel, "error: {error}");
    Stop::Failed
}
