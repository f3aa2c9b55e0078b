//! Gets one reply to each request, over a wire that may lose, damage, repeat or delay anything.

use std::io;
use std::time::Duration;

use tripuz_core::link::{Crash, Decoder, Refusal, Reply, Request};

use super::LinkError;

/// A request is sent again after this long with no reply: three missed heartbeats.
const RETRY: Duration = Duration::from_millis(300);

/// How many attempts in a row may go unanswered. A board that resets on open has that long to start.
const ATTEMPTS: u32 = 12;

/// How often one request may crash the board, and how often its search may start over.
const MAX_CRASHES: u32 = 3;
const MAX_RESTARTS: u32 = 20;

/// Bytes to and from a board, and a clock to wait by.
pub trait Wire {
    /// Sends the bytes, or loses them.
    fn send(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Gives what has come, or 0 if nothing does within some 50 ms.
    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize>;

    /// The time since any start.
    fn now(&self) -> Duration;

    /// How long the longest frame and its reply spend on the wire.
    fn transit(&self) -> Duration;
}

/// What a [`Client`] tells its caller while it waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Nothing new.
    Waiting,
    /// The board has been searching for so long.
    Searching(Duration),
    /// The board has restarted, and is being asked again.
    Restarted(Crash),
}

pub struct Client<W> {
    wire: W,
    decoder: Decoder,
    sequence: u64,
}

impl<W: Wire> Client<W> {
    pub fn new(wire: W) -> Self {
        // A random start keeps the replies to an earlier run from being taken for this one's.
        Self::starting_at(fastrand::u64(..), wire)
    }

    /// A client whose first request has the number after `sequence`.
    pub fn starting_at(sequence: u64, wire: W) -> Self {
        Self {
            wire,
            decoder: Decoder::new(),
            sequence,
        }
    }

    /// The board's answer. `keep_waiting` is called often; if it says no, the search is cancelled.
    pub fn ask(
        &mut self,
        request: &Request,
        keep_waiting: &mut dyn FnMut(Notice) -> bool,
    ) -> Result<Reply, LinkError> {
        self.sequence = self.sequence.wrapping_add(1);
        let frame = request.encode(self.sequence);
        let mut exchange = Exchange::default();
        let mut retry_at = self.wire.now();
        loop {
            if self.wire.now() >= retry_at {
                exchange.count_attempt()?;
                self.wire.send(frame.as_bytes())?;
                retry_at = self.next_retry();
            }
            let mut notice = Notice::Waiting;
            for reply in self.receive(&mut exchange)? {
                match reply {
                    Reply::Busy { millis } => {
                        exchange.count_heartbeat(millis)?;
                        notice = Notice::Searching(Duration::from_millis(millis.into()));
                        retry_at = self.next_retry();
                    }
                    Reply::Restarted(crash) => {
                        exchange.count_crash(crash)?;
                        notice = Notice::Restarted(crash);
                    }
                    // Noise on the wire can look like a person's Ctrl-C.
                    Reply::Cancelled if *request != Request::Cancel => exchange.count_restart()?,
                    Reply::Refused(refusal) => return Err(LinkError::Refused(refusal)),
                    answer => return Ok(answer),
                }
                exchange.unanswered = 0;
            }
            if !keep_waiting(notice) {
                self.sequence = self.sequence.wrapping_add(1);
                self.wire
                    .send(Request::Cancel.encode(self.sequence).as_bytes())?;
                return Err(LinkError::Cancelled);
            }
        }
    }

    fn next_retry(&self) -> Duration {
        self.wire.now() + self.wire.transit() + RETRY
    }

    /// The replies to the present request among what has come.
    fn receive(&mut self, exchange: &mut Exchange) -> Result<Vec<Reply>, LinkError> {
        let mut buffer = [0; 512];
        let count = self.wire.receive(&mut buffer)?;
        exchange.heard_bytes |= count > 0;
        let mut replies = Vec::new();
        for &byte in &buffer[..count] {
            self.decoder.feed(byte);
            if let Some(frame) = self.decoder.frame()
                && frame.sequence() == self.sequence
            {
                match Reply::decode(frame) {
                    Ok(reply) => replies.push(reply),
                    Err(Refusal::Version) => return Err(LinkError::Version(frame.version())),
                    // A port that echoes gives the request back, and later firmware may say more.
                    Err(_) => {}
                }
            }
        }
        Ok(replies)
    }
}

/// Counts what has gone wrong with one request. Each count has a limit, so `ask` always ends.
#[derive(Default)]
struct Exchange {
    unanswered: u32,
    heard_bytes: bool,
    crashes: u32,
    restarts: u32,
    last_heartbeat: Option<u32>,
}

impl Exchange {
    fn count_attempt(&mut self) -> Result<(), LinkError> {
        if self.unanswered == 0 {
            self.heard_bytes = false;
        }
        self.unanswered += 1;
        match (self.unanswered > ATTEMPTS, self.heard_bytes) {
            (false, _) => Ok(()),
            (true, false) => Err(LinkError::Silent),
            (true, true) => Err(LinkError::Noise),
        }
    }

    /// If a retry is followed by a running time no greater than the last, the search has restarted.
    fn count_heartbeat(&mut self, millis: u32) -> Result<(), LinkError> {
        match self.last_heartbeat.replace(millis) {
            Some(last) if millis <= last && self.unanswered > 0 => self.count_restart(),
            _ => Ok(()),
        }
    }

    fn count_restart(&mut self) -> Result<(), LinkError> {
        self.restarts += 1;
        if self.restarts < MAX_RESTARTS {
            Ok(())
        } else {
            Err(LinkError::StartsOver)
        }
    }

    fn count_crash(&mut self, crash: Crash) -> Result<(), LinkError> {
        self.crashes += 1;
        if self.crashes < MAX_CRASHES {
            Ok(())
        } else {
            Err(LinkError::Crashes(crash))
        }
    }
}
