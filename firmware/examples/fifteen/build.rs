//! Makes the tables on the PC. Their bytes are the same on every machine.

use std::path::PathBuf;
use std::{env, fs, io};

use tripuz_core::fifteen::{Partition, Patterns, Staged};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));

    let partition = Partition::FOURS;
    let mut patterns = vec![0; partition.table_len()];
    let mut scratch = vec![0; partition.scratch_len()];
    Patterns::build(&partition, &mut patterns, &mut scratch, |_, _| ());
    fs::write(out.join("patterns.bin"), patterns)?;

    let mut staged = vec![0; Staged::TABLE_LEN];
    Staged::build(&mut staged, &mut vec![0; Staged::SCRATCH_LEN]);
    fs::write(out.join("staged.bin"), staged)
}
