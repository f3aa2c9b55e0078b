//! What a board says about itself.

use core::fmt::{self, Write};

use arrayvec::ArrayVec;
use derive_more::Display;

use crate::link::field::{Field, Fields, one_byte};
use crate::link::frame::Writer;

/// What a board is and can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    pub(super) board: Name,
    pub(super) firmware: Name,
    pub(super) heuristic: Name,
    /// Bit `k` is set if the board knows the request whose first byte is `k`.
    pub(super) kinds: u64,
    /// The processor's clock.
    pub clock_mhz: u16,
    /// The 15-puzzle search's budget, where a request gives none.
    pub max_nodes: u64,
    /// Why the board last started, unless it was by power or the reset button.
    pub crash: Option<Crash>,
}

impl Field for Info {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&self.board);
        out.put(&self.firmware);
        out.put(&self.heuristic);
        out.put(&self.kinds);
        out.put(&self.clock_mhz);
        out.put(&self.max_nodes);
        out.put(&self.crash);
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let info = Self {
            board: Field::take(fields)?,
            firmware: Field::take(fields)?,
            heuristic: Field::take(fields)?,
            kinds: Field::take(fields)?,
            clock_mhz: Field::take(fields)?,
            max_nodes: Field::take(fields)?,
            crash: Field::take(fields)?,
        };
        // Later firmware may add fields at the end.
        fields.0 = &[];
        Some(info)
    }
}

/// Printable ASCII, so that no board can send control codes to the user's terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name(ArrayVec<u8, 24>);

impl Name {
    pub fn new(text: &[u8]) -> Self {
        let mut name = ArrayVec::new();
        for &byte in text.iter().filter(|byte| (b' '..=b'~').contains(byte)) {
            let _ = name.try_push(byte);
        }
        Self(name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&byte| f.write_char(byte.into()))
    }
}

impl Field for Name {
    fn put(&self, out: &mut Writer<'_>) {
        out.put(&(self.0.len() as u8));
        out.write(&self.0);
    }

    fn take(fields: &mut Fields<'_>) -> Option<Self> {
        let length = u8::take(fields)?;
        fields.bytes(length.into()).map(Self::new)
    }
}

/// What made a board restart itself. It prints as `a panic` or `a fault`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Crash {
    /// The firmware found one of its own invariants broken.
    #[display("a panic")]
    Panic = 1,
    /// The processor faulted, as it does when the stack overflows.
    #[display("a fault")]
    Fault = 2,
}

one_byte!(Crash: [Self::Panic, Self::Fault], |crash| crash as u8);
