//! A game as a dialogue of lines, which is the same through a pipe and on a serial port.
//!
//! A person types one move a line, or `hint`, `undo`, `restart`, `show`, `help` or `quit`.
//!
//! ```
//! use tripuz_core::play::{self, Reply};
//! use tripuz_core::treasure::{Match, Player};
//!
//! let start = "2\n.-..-.\n|1||2|\n......\n......\n|*...|\n....-.".parse()?;
//! let hook = &mut || Ok(());
//! let mut game = Match::new(start, Player::One, hook)?;
//!
//! let mut text = Reply::opening(&game).to_string();
//! for line in ["hint", "M2", "M2"] {
//!     match play::respond(&mut game, line, hook)? {
//!         Some(reply) => text += &reply.to_string(),
//!         None => break,
//!     }
//! }
//! assert!(text.contains("hint: M2 wins in 3"));
//! assert!(text.ends_with("player 1 wins\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::Hook;

const COMMANDS: &str = "commands: hint, undo, restart, show, help, quit";

/// A game for one person. Each command leaves a message, which says what the command did.
///
/// The `write_` methods write whole lines, each ended by `\n`.
pub trait Game {
    /// A move as it is typed.
    type Move: FromStr;

    /// Why a solver gave no answer.
    type Error;

    /// Tells a person how to type a move.
    const MOVE_HELP: &'static str;

    /// The same, for a game whose options change that.
    fn move_help(&self) -> &'static str {
        Self::MOVE_HELP
    }

    /// Makes a move, if the rules allow it. Returns whether they do.
    ///
    /// # Errors
    /// If a solver fails or is cancelled. The game is then as it was.
    fn play(&mut self, action: Self::Move, hook: Hook<'_>) -> Result<bool, Self::Error>;

    /// Leaves a good move as the message.
    ///
    /// # Errors
    /// If a solver fails or is cancelled.
    fn hint(&mut self, hook: Hook<'_>) -> Result<(), Self::Error>;

    /// Takes back the person's last move. Returns whether there was one.
    fn undo(&mut self) -> bool;

    /// Goes back to the start.
    fn restart(&mut self);

    /// Writes what the last command did, or before any command, an introduction.
    ///
    /// # Errors
    /// If `out` fails.
    fn write_message(&self, out: &mut dyn Write) -> fmt::Result;

    /// Draws the position in plain text.
    ///
    /// # Errors
    /// If `out` fails.
    fn write_position(&self, out: &mut dyn Write) -> fmt::Result;

    /// Writes one line: how the game stands, or how it ended.
    ///
    /// # Errors
    /// If `out` fails.
    fn write_status(&self, out: &mut dyn Write) -> fmt::Result;
}

/// Carries out one typed line. Returns what to print, or `None` for `quit`.
///
/// # Errors
/// If a solver fails or is cancelled. A line that makes no sense is no error: the reply says so.
pub fn respond<'a, G: Game>(
    game: &'a mut G,
    line: &str,
    hook: Hook<'_>,
) -> Result<Option<Reply<'a, G>>, G::Error> {
    let line = line.trim_ascii();
    let is = |command: &str| line.eq_ignore_ascii_case(command);
    let redraw_if = |changed| match changed {
        true => Parts::MessageAndPosition,
        false => Parts::Message,
    };
    let parts = if is("quit") {
        return Ok(None);
    } else if line.is_empty() {
        Parts::Nothing
    } else if is("help") {
        Parts::Help
    } else if is("show") {
        Parts::Position
    } else if is("hint") {
        game.hint(hook)?;
        Parts::Message
    } else if is("undo") {
        redraw_if(game.undo())
    } else if is("restart") {
        game.restart();
        Parts::MessageAndPosition
    } else if let Ok(action) = line.parse() {
        redraw_if(game.play(action, hook)?)
    } else {
        Parts::NotUnderstood
    };
    Ok(Some(Reply { game, parts }))
}

/// What a game says to a line. It prints as whole lines, and the last is the game's status.
#[derive(Debug)]
pub struct Reply<'a, G> {
    game: &'a G,
    parts: Parts,
}

/// What a [`Reply`] has before the status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Parts {
    /// An empty line gets no reply at all.
    Nothing,
    Opening,
    Help,
    NotUnderstood,
    Message,
    Position,
    MessageAndPosition,
}

impl<'a, G: Game> Reply<'a, G> {
    /// What to print before the first line is read: how to play, and the position.
    pub fn opening(game: &'a G) -> Self {
        let parts = Parts::Opening;
        Self { game, parts }
    }
}

impl<G: Game> fmt::Display for Reply<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Parts::{Help, Message, MessageAndPosition, NotUnderstood, Nothing, Opening, Position};

        match self.parts {
            Nothing => return Ok(()),
            NotUnderstood => f.write_str("that is neither a move nor a command\n")?,
            _ => {}
        }
        if let Opening | Help | NotUnderstood = self.parts {
            writeln!(f, "{}\n{COMMANDS}", self.game.move_help())?;
        }
        if let Opening | Message | MessageAndPosition = self.parts {
            self.game.write_message(f)?;
        }
        if let Opening | Position | MessageAndPosition = self.parts {
            self.game.write_position(f)?;
        }
        self.game.write_status(f)
    }
}
