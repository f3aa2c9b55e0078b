//! Asks a board questions, with progress and messages for the user.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use tripuz_core::link::question::{Hello, Question};
use tripuz_core::link::{Info, Reply, Request};
use tripuz_puzzles::solver::Remote;
use tripuz_puzzles::{Error, ErrorKind};

use super::client::{Client, Notice, Wire};
use super::error::LinkError;
use super::port::Port;
use crate::failure::Failure;
use crate::interrupt;
use crate::{console, escaped};

/// A board that has answered.
pub struct Link<W = Port> {
    client: Client<W>,
    info: Info,
    progress: Progress,
}

impl Link {
    pub fn open(port: &str, baud: u32) -> Result<Self, Failure> {
        let wire = Port::open(port, baud).map_err(|error| error.into_failure(port, false))?;
        Self::over(wire, port)
    }
}

impl<W: Wire> Link<W> {
    /// Greets the board at the end of `wire`, which messages will call `port`.
    pub fn over(wire: W, port: &str) -> Result<Self, Failure> {
        let mut client = Client::new(wire);
        let mut progress = Progress::new(port);
        let greeting = client.ask(&Hello.request(), &mut |notice| {
            progress.show(notice);
            true
        });
        match greeting.map(Hello::answer) {
            Ok(Some(info)) => Ok(Self {
                client,
                info,
                progress,
            }),
            Ok(None) => Err(LinkError::Mismatched.into_failure(port, false)),
            Err(error) => Err(error.into_failure(port, false)),
        }
    }

    /// The port's name, as messages print it.
    pub fn port(&self) -> &str {
        &self.progress.port
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The board's answer.
    pub fn ask<Q: Question>(&mut self, question: Q) -> Result<Q::Answer, Error> {
        <dyn Remote>::ask(self, question)
    }

    fn error(&self, error: LinkError) -> Error {
        Error::new(ErrorKind::Solver, error.into_failure(self.port(), true))
    }
}

impl<W: Wire> Remote for Link<W> {
    fn exchange(&mut self, request: &Request) -> Result<Reply, Error> {
        let reply = interrupt::deferred(|| {
            self.client.ask(request, &mut |notice| {
                self.progress.show(notice);
                !interrupt::pressed()
            })
        });
        self.progress.count_answer();
        reply.map_err(|error| self.error(error))
    }

    fn mismatch(&self) -> Error {
        self.error(LinkError::Mismatched)
    }
}

/// A line that says how the board is getting on, once it has been at work for a while.
struct Progress {
    port: String,
    answers: u64,
    searching: Option<Duration>,
    line: Option<ProgressBar>,
    redraw_at: Instant,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(500);
    const PERIOD: Duration = Duration::from_millis(100);

    fn new(port: &str) -> Self {
        Self {
            port: escaped::text(port),
            answers: 0,
            searching: None,
            line: None,
            redraw_at: Instant::now() + Self::DELAY,
        }
    }

    fn count_answer(&mut self) {
        self.answers += 1;
        self.searching = None;
        self.show(Notice::Waiting);
    }

    fn show(&mut self, notice: Notice) {
        let port = &self.port;
        match notice {
            Notice::Waiting => {}
            Notice::Searching(time) => self.searching = Some(time),
            Notice::Restarted(crash) => {
                console::warning(format_args!("the board on {port} restarted after {crash}"));
            }
        }
        if Instant::now() < self.redraw_at {
            return;
        }
        self.redraw_at = Instant::now() + Self::PERIOD;
        let message = match (self.answers, self.searching) {
            (0, None) => format!("{port}: waiting for the board"),
            (answers, None) => format!("{port}: {answers} answered"),
            (answers, Some(time)) => {
                format!(
                    "{port}: {answers} answered, searching for {:.1} s",
                    time.as_secs_f32()
                )
            }
        };
        self.line
            .get_or_insert_with(console::status)
            .set_message(message);
    }
}
