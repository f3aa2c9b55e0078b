//! Framed mode: one reply to each request, with heartbeats while it is worked out.

use embedded_hal::digital::OutputPin;
use tripuz_core::Cancelled;
use tripuz_core::link::{Crash, Refusal, Reply, Request};
use tripuz_core::treasure::{Position, SolveError};

use crate::channel::{Channel, Input};
use crate::device::Device;
use crate::port::{CTRL_C, Port};
use crate::solvers;

const HEARTBEAT_MILLIS: u32 = 100;

/// A treasure request, copied out of its [`Request`].
enum Treasure {
    Verdict(Position),
    Analyse(Position),
}

/// Answers the frame that has just come, or reports the crash `unreported` instead.
pub fn answer<P: Port, L: OutputPin>(device: &mut Device<P, L>, unreported: Option<Crash>) {
    device.show_busy(true);
    if let Some(question) = answer_unless_treasure(device, unreported) {
        answer_treasure(&question, &mut device.channel);
    }
    device.show_busy(false);
}

/// Answers every request but the treasure ones, which it returns. Their solver needs nearly all of
/// a small board's stack, so this function's [`Request`] and [`Reply`] must be off it by then.
#[inline(never)]
fn answer_unless_treasure<P: Port, L: OutputPin>(
    device: &mut Device<P, L>,
    unreported: Option<Crash>,
) -> Option<Treasure> {
    let (config, crash) = (device.config, device.crash);
    let request = decode(&device.channel);
    let mut responder = Responder::new(&mut device.channel);
    let hook = &mut || responder.poll();
    let reply = match (&request, unreported) {
        (Err(refusal), _) => Ok(Reply::Refused(*refusal)),
        (Ok(Request::Hello), _) => Ok(Reply::Info(config.info(crash))),
        (Ok(_), Some(crash)) => Ok(Reply::Restarted(crash)),
        (Ok(request), None) => match *request {
            Request::Cancel => Err(Cancelled),
            Request::Aqua(ref case) => Ok(Reply::Aqua(solvers::aqua(case))),
            Request::WinningClicks(ref grid) => {
                solvers::winning_clicks(grid, hook).map(Reply::WinningClicks)
            }
            Request::Within { board, limit } => {
                solvers::within(board, limit, hook).map(Reply::Within)
            }
            Request::Quick(board) => Ok(Reply::Solution(solvers::quick(board))),
            Request::Shortest { board, max_nodes } => {
                let max_nodes = max_nodes.unwrap_or(config.max_nodes);
                solvers::shortest(board, max_nodes, hook).map(Reply::Solution)
            }
            Request::Verdict(position) => return Some(Treasure::Verdict(position)),
            Request::Analyse(position) => return Some(Treasure::Analyse(position)),
            _ => Ok(Reply::Refused(Refusal::Unknown)),
        },
    };
    responder.reply(|| reply.unwrap_or(Reply::Cancelled));
    None
}

/// Not inlined, so that its buffers are off the stack before a solver starts.
#[inline(never)]
fn decode<P: Port>(channel: &Channel<P>) -> Result<Request, Refusal> {
    Request::decode(channel.frame())
}

fn answer_treasure<P: Port>(question: &Treasure, channel: &mut Channel<P>) {
    let mut responder = Responder::new(channel);
    let unsolved = |error| match error {
        SolveError::Cancelled => Reply::Cancelled,
        _ => Reply::TooLong,
    };
    match question {
        Treasure::Verdict(position) => {
            let verdict = solvers::verdict(position, &mut || responder.poll());
            responder.reply(|| verdict.map_or_else(unsolved, Reply::Verdict));
        }
        Treasure::Analyse(position) => {
            let analysis = solvers::analyse(position, &mut || responder.poll());
            responder.reply(|| analysis.map_or_else(unsolved, Reply::Analysis));
        }
    }
}

/// Sends the replies to one request, and reads the channel while its search runs.
struct Responder<'a, P> {
    channel: &'a mut Channel<P>,
    sequence: u64,
    started_at: u32,
    /// The search's age at the last heartbeat.
    last_heartbeat: u32,
}

impl<'a, P: Port> Responder<'a, P> {
    /// For the request that has just come.
    fn new(channel: &'a mut Channel<P>) -> Self {
        Self {
            sequence: channel.frame().sequence(),
            started_at: channel.port.millis(),
            channel,
            last_heartbeat: 0,
        }
    }

    /// Takes a closure, so that the reply occupies no stack in the caller during the search.
    #[inline(never)]
    fn reply(&mut self, make: impl FnOnce() -> Reply) {
        self.channel.send(make().encode(self.sequence).as_bytes());
    }

    /// The search's hook, which sends the heartbeats. A new request or a person's Ctrl-C stops the
    /// search; a repeat of the same request does not.
    fn poll(&mut self) -> Result<(), Cancelled> {
        while let Some(input) = self.channel.receive() {
            match input {
                Input::Frame if self.channel.frame().sequence() != self.sequence => {
                    self.channel.put_frame_back();
                    return Err(Cancelled);
                }
                Input::Text(CTRL_C) => return Err(Cancelled),
                _ => {}
            }
        }
        let millis = self.channel.port.millis().wrapping_sub(self.started_at);
        if millis.wrapping_sub(self.last_heartbeat) >= HEARTBEAT_MILLIS {
            self.last_heartbeat = millis;
            self.reply(|| Reply::Busy { millis });
        }
        Ok(())
    }
}
