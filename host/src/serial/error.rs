//! What can go wrong between here and a board, and what to tell the user.

use std::io;

use derive_more::From;
use tripuz_core::link::{BAUD, Crash, Refusal, VERSION};

use crate::escaped;
use crate::failure::Failure;

const REFLASH: &str = "flash the firmware of this release";

#[derive(Debug, From)]
pub enum LinkError {
    Missing,
    Denied,
    InUse,
    /// The port would not open for another reason.
    Unusable(String),
    /// The port was open, and has failed.
    #[from]
    Unplugged(io::Error),
    Silent,
    /// Bytes come, but no replies.
    Noise,
    /// The firmware speaks this version of the link.
    Version(u8),
    Refused(Refusal),
    /// The reply is of another kind than the request calls for.
    Mismatched,
    Crashes(Crash),
    StartsOver,
    /// The caller stopped waiting.
    Cancelled,
}

impl LinkError {
    /// The message for the user. `has_answered` is whether the board on `port` ever did.
    pub fn into_failure(self, port: &str, has_answered: bool) -> Failure {
        let port = escaped::text(port);
        Failure::Io(match self {
            Self::Missing => format!("there is no port {port}; `tripuz device` lists the ports"),
            Self::Denied => format!(
                "permission denied for {port}; on Linux, join the group that owns it \
                 (often dialout or uucp) and log in again"
            ),
            Self::InUse => format!("{port} is in use; close the other program that has it open"),
            Self::Unusable(reason) => format!("cannot open {port} as a serial port: {reason}"),
            Self::Unplugged(error) => {
                format!("{port} was disconnected; is it unplugged? ({error})")
            }
            Self::Silent | Self::Noise if has_answered => {
                format!("the board on {port} has stopped answering; check its power and wires")
            }
            Self::Silent => format!(
                "no answer on {port}: it is silent; check the wires, and that the board runs \
                 the tripuz firmware"
            ),
            Self::Noise => format!(
                "no answer on {port}: what it sends is not from the tripuz firmware, \
                 or --baud is wrong (the firmware uses {BAUD})"
            ),
            Self::Version(theirs) => format!(
                "the firmware on {port} speaks link version {theirs}, and this program speaks \
                 version {VERSION}; {REFLASH}"
            ),
            Self::Refused(refusal) => {
                format!("the firmware on {port} refuses the request, as {refusal}; {REFLASH}")
            }
            Self::Mismatched => {
                format!("the firmware on {port} answers another question than was asked; {REFLASH}")
            }
            Self::Crashes(crash) => {
                format!("the board on {port} restarts after {crash} each time it is asked this")
            }
            Self::StartsOver => {
                format!("the board on {port} keeps starting its search again; check its power")
            }
            Self::Cancelled => format!("the search on {port} was cancelled"),
        })
    }
}
