//! Text mode: a prompt, a few commands, the judge's input and output, and a game.

mod game;
mod job;
mod line;

use core::fmt::Display;
use core::mem;

use embedded_hal::digital::OutputPin;
use tripuz_core::treasure::Player;

use self::game::Dialogue;
use self::job::{Job, Stop, Task};
use self::line::{Line, edit};
use crate::channel::Channel;
use crate::device::Device;
use crate::port::{CTRL_C, CTRL_D, LineFault, Port};

/// What this board has too little of for the game, if it leaves that out. Being a constant, it
/// also keeps the game's code out of the image.
const NO_GAME: Option<&str> = option_env!("TRIPUZ_NO_GAME");

const HELP: &str = "\
aqua            judge Aqua Splash boards
fifteen         judge 15-puzzle boards
treasure        judge a Find the Treasure maze
solve fifteen   find the moves for 15-puzzle boards
play treasure   play a maze against the solver; add --as 2 to let it start
flow on         pace long pastes with XON/XOFF; flow off undoes it
info            describe this board
help            list these commands
Type a command, then paste the judge's input. Ctrl-D ends the input; Ctrl-C abandons it.
";

pub struct Shell {
    state: State,
    /// Whether an LF now would only be the second half of a line end.
    after_cr: bool,
}

#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to box a job in"
)]
enum State {
    /// What has been typed so far.
    Prompt(Line),
    Job(Job),
    Game(Dialogue),
    /// Discarding the rest of a job, up to the byte that stopped its search.
    Interrupted,
    /// Discarding the rest of a paste, until it pauses.
    Skipping,
}

impl State {
    const PROMPT: Self = Self::Prompt(Line::new());
}

impl Shell {
    #[inline(always)]
    pub fn start<P: Port, L>(device: &mut Device<P, L>) -> Self {
        let (channel, board) = (&mut device.channel, device.config.board);
        let version = env!("CARGO_PKG_VERSION");
        writeln!(
            channel,
            "\ntripuz {version} on {board}. Type help for the commands."
        );
        let state = if let Some(crash) = device.crash {
            writeln!(channel, "error: the board restarted after {crash}");
            State::Skipping
        } else {
            show_prompt(channel);
            State::PROMPT
        };
        Self {
            state,
            after_cr: false,
        }
    }

    #[inline(never)]
    pub fn take<P: Port, L: OutputPin>(&mut self, byte: u8, device: &mut Device<P, L>) {
        let byte = match (mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
            (true, b'\n') => return,
            (_, b'\r') => b'\n',
            (_, byte) => byte,
        };
        match (&mut self.state, byte) {
            (_, CTRL_C) => {
                writeln!(device.channel, "^C");
                self.prompt(&mut device.channel);
            }
            (State::Prompt(_), b'\n') => self.run_command(device),
            (State::Prompt(typed), _) => edit(typed, byte, &mut device.channel),
            (State::Job(job), _) => match job.take((byte != CTRL_D).then_some(byte), device) {
                Ok(()) => {}
                Err(Stop::Done) if NO_GAME.is_none() => self.finish_job(device),
                Err(Stop::Failed) if byte == CTRL_D => self.prompt(&mut device.channel),
                Err(stop) => self.stop(stop, &mut device.channel),
            },
            (State::Game(game), b'\n') if NO_GAME.is_none() && game.wants_line() => {
                if let Err(stop) = game.respond(device) {
                    self.stop(stop, &mut device.channel);
                }
            }
            (State::Game(_), b'\n') => self.run_command(device),
            (State::Game(game), CTRL_D) if game.has_begun => {
                writeln!(device.channel);
                self.prompt(&mut device.channel);
            }
            (State::Game(game), _) => edit(&mut game.typed, byte, &mut device.channel),
            (State::Skipping, CTRL_D) => self.prompt(&mut device.channel),
            (State::Skipping | State::Interrupted, _) => {}
        }
    }

    /// Text has no checksum, so what follows a loss cannot be trusted.
    pub fn on_fault<P: Port>(&mut self, fault: LineFault, channel: &mut Channel<P>) {
        match self.state {
            State::Prompt(_) | State::Game(_) => {
                self.fail(format_args!("\nerror: {fault}"), channel)
            }
            State::Job(_) | State::Interrupted => {
                self.fail(format_args!("error: {fault}"), channel)
            }
            State::Skipping => {}
        }
    }

    /// The bytes after a zero go to the frame decoder, and a job must not go on without them.
    pub fn on_frame_start<P: Port>(&mut self, channel: &mut Channel<P>) {
        if let State::Job(_) | State::Interrupted = self.state {
            self.fail(
                "error: found a zero byte; the input must be ASCII or UTF-8",
                channel,
            );
        }
    }

    pub fn on_idle<P: Port>(&mut self, channel: &mut Channel<P>) {
        if let State::Skipping = self.state {
            self.prompt(channel);
        }
    }

    /// Abandons any job, game or half-typed command, and prints nothing.
    #[inline(never)]
    pub fn reset(&mut self) {
        self.state = State::PROMPT;
    }

    #[inline(never)]
    fn run_command<P: Port, L: OutputPin>(&mut self, device: &mut Device<P, L>) {
        let (State::Prompt(typed) | State::Game(Dialogue { typed, .. })) = &mut self.state else {
            return;
        };
        writeln!(device.channel);
        typed.make_ascii_lowercase();
        let mut words = typed.split_ascii_whitespace();
        let first_three = (words.next(), words.next(), words.next());
        let last = words.next().filter(|_| words.next().is_none());
        let task = match first_three {
            (Some("aqua"), None, _) => Task::Aqua,
            (Some("fifteen"), None, _) => Task::Fifteen,
            (Some("treasure"), None, _) => Task::Treasure,
            (Some("solve"), Some("fifteen") | None, None) => Task::SolveFifteen,
            (Some("play"), Some("treasure") | None, None) => Task::PlayTreasure(Player::One),
            (Some("play"), Some("treasure"), Some("--as")) if last == Some("1") => {
                Task::PlayTreasure(Player::One)
            }
            (Some("play"), Some("treasure"), Some("--as")) if last == Some("2") => {
                Task::PlayTreasure(Player::Two)
            }
            (Some(word), ..) if !word.starts_with(|first: char| first.is_ascii_alphabetic()) => {
                let advice = "error: expected a command before this input; type help";
                return self.fail(advice, &mut device.channel);
            }
            other => {
                let info = device.config.info(device.crash);
                match other {
                    (None, ..) => {}
                    (Some("help"), ..) => write!(device.channel, "{HELP}"),
                    (Some("flow"), Some(setting @ ("on" | "off")), None) => {
                        device.channel.set_flow_control(setting == "on");
                        writeln!(device.channel, "XON/XOFF is {setting}");
                    }
                    (Some("flow"), ..) => {
                        writeln!(device.channel, "error: type flow on or flow off")
                    }
                    (Some("info"), None, _) => write!(device.channel, "{info}"),
                    _ => writeln!(device.channel, "error: unknown command; type help"),
                }
                return self.prompt(&mut device.channel);
            }
        };
        if let (Task::PlayTreasure(_), Some(memory)) = (task, NO_GAME) {
            return self.fail(
                format_args!("error: this board has too little {memory} for the game"),
                &mut device.channel,
            );
        }
        self.state = State::Job(Job::new(task));
    }

    /// Starts the game, if the job was to read its maze.
    #[inline(never)]
    fn finish_job<P: Port, L: OutputPin>(&mut self, device: &mut Device<P, L>) {
        let State::Job(job) = &self.state else {
            return;
        };
        let Some((maze, person)) = job.game() else {
            return self.prompt(&mut device.channel);
        };
        match Dialogue::start(maze, person, device) {
            Ok(game) => self.state = State::Game(game),
            Err(stop) => self.stop(stop, &mut device.channel),
        }
    }

    #[inline(never)]
    fn stop<P: Port>(&mut self, stop: Stop, channel: &mut Channel<P>) {
        match stop {
            Stop::Done => self.prompt(channel),
            Stop::Failed => self.state = State::Skipping,
            Stop::Interrupted => self.state = State::Interrupted,
        }
    }

    fn fail<P: Port>(&mut self, message: impl Display, channel: &mut Channel<P>) {
        writeln!(channel, "{message}");
        self.state = State::Skipping;
    }

    fn prompt<P: Port>(&mut self, channel: &mut Channel<P>) {
        self.reset();
        show_prompt(channel);
    }
}

fn show_prompt<P: Port>(channel: &mut Channel<P>) {
    write!(channel, "> ");
}
