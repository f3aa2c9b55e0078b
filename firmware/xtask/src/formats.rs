//! The files that loaders take.

use anyhow::Result;
use ihex::Record;
use uftwo::{Block, Flags, Uf2File};

use crate::boards::Drive;

/// A way to write the contents of flash to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    IntelHex,
    Uf2 { family: u32 },
}

impl Format {
    /// The one that a drive takes.
    pub const fn of(drive: Drive) -> Self {
        match drive {
            Drive::Uf2 { family, .. } => Self::Uf2 { family },
            Drive::DapLink { .. } | Drive::StLink { .. } => Self::IntelHex,
        }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::IntelHex => "hex",
            Self::Uf2 { .. } => "uf2",
        }
    }

    /// The file that puts `flash` at the address `origin`.
    pub(crate) fn encode(self, origin: u32, flash: &[u8]) -> Result<Vec<u8>> {
        Ok(match self {
            Self::IntelHex => intel_hex(origin, flash)?.into_bytes(),
            Self::Uf2 { family } => uf2(origin, flash, family),
        })
    }
}

/// One unbroken run of aligned 16-byte records, which even a simple loader takes.
fn intel_hex(origin: u32, flash: &[u8]) -> Result<String> {
    let mut records = Vec::new();
    for (address, chunk) in (origin..).step_by(16).zip(flash.chunks(16)) {
        let (page, offset) = ((address >> 16) as u16, address as u16);
        if offset == 0 || address == origin {
            records.push(Record::ExtendedLinearAddress(page));
        }
        records.push(Record::Data {
            offset,
            value: chunk.to_vec(),
        });
    }
    records.push(Record::EndOfFile);
    Ok(ihex::create_object_file_representation(&records)?)
}

/// A block for each page of flash. The RP2040's ROM ignores a block that holds more or less.
fn uf2(origin: u32, flash: &[u8], family: u32) -> Vec<u8> {
    const PAGE: usize = 256;
    let count = flash.len().div_ceil(PAGE);
    let mut file = Uf2File::new();
    for (index, page) in flash.chunks(PAGE).enumerate() {
        file.push_block(Block {
            flags: Flags::FamilyId,
            board_family_id_or_file_size: family,
            data_len: PAGE as u32,
            ..Block::new(index, count, page, origin as usize + index * PAGE)
        });
    }
    file.to_bytes()
}
