//! `play treasure`: the PC's dialogue of lines, on a pasted maze.

use embedded_hal::digital::OutputPin;
use tripuz_core::play::{self, Reply};
use tripuz_core::treasure::{Match, Move, Next, Player, Position};

use super::job::{Stop, check_interrupt, stop_for};
use super::line::Line;
use crate::channel::Channel;
use crate::device::Device;
use crate::port::Port;

/// A game, and the line that is being typed for it.
pub struct Dialogue {
    game: Match,
    pub typed: Line,
    /// Until a line has been typed, a Ctrl-D is only the end of the paste.
    pub has_begun: bool,
}

impl Dialogue {
    /// Starts a game, and prints its opening.
    #[inline(always)]
    pub fn start<P: Port, L: OutputPin>(
        maze: Position,
        person: Player,
        device: &mut Device<P, L>,
    ) -> Result<Self, Stop> {
        device.show_busy(true);
        let game = Match::new(maze, person, &mut || check_interrupt(&mut device.channel));
        device.show_busy(false);
        let started = Self {
            game: game.map_err(|error| stop_for(error, &mut device.channel))?,
            typed: Line::new(),
            has_begun: false,
        };
        write!(device.channel, "{}", Reply::opening(&started.game));
        started.show_prompt(&mut device.channel);
        Ok(started)
    }

    /// Carries out the typed line, and prints the reply.
    #[inline(never)]
    pub fn respond<P: Port, L: OutputPin>(
        &mut self,
        device: &mut Device<P, L>,
    ) -> Result<(), Stop> {
        writeln!(device.channel);
        device.show_busy(true);
        let hook = &mut || check_interrupt(&mut device.channel);
        let reply = play::respond(&mut self.game, &self.typed, hook);
        device.show_busy(false);
        let reply = reply.map_err(|error| stop_for(error, &mut device.channel))?;
        write!(device.channel, "{}", reply.ok_or(Stop::Done)?);
        self.typed.clear();
        self.has_begun = true;
        self.show_prompt(&mut device.channel);
        Ok(())
    }

    /// Whether the typed line is for the game. A finished one can still be taken back, but leaves
    /// other lines to the shell, so that the next command needs no `quit` before it.
    #[inline(never)]
    pub fn wants_line(&self) -> bool {
        let line = self.typed.trim_ascii();
        let is_line = |command: &&str| line.eq_ignore_ascii_case(command);
        !self.is_over()
            || ["", "hint", "undo", "restart", "show", "quit"]
                .iter()
                .any(is_line)
            || line.parse::<Move>().is_ok()
    }

    #[inline(never)]
    fn is_over(&self) -> bool {
        matches!(self.game.state(), Next::Won(_))
    }

    fn show_prompt<P: Port>(&self, channel: &mut Channel<P>) {
        write!(channel, "{}> ", if self.is_over() { "" } else { "play" });
    }
}
