//! Lints and links the programs in `firmware/examples`.

use std::fs;

use anyhow::Result;

use crate::image::flash_bytes;
use crate::sysroot::cross_cargo;
use crate::tools::{cargo, output_folder, run, workspace};

/// Each example, and the target that it is built for.
const EXAMPLES: [(&str, &str); 2] = [
    ("riscv-server", "riscv32imc-unknown-none-elf"),
    ("fifteen", "thumbv6m-none-eabi"),
];

/// Prints each one's ELF file, and its size in flash. A warning is an error.
pub fn build() -> Result<()> {
    let folder = workspace().join("firmware/examples");
    run(cargo().current_dir(&folder).args(["fmt", "--check"]))?;
    for (name, target) in EXAMPLES {
        for (subcommand, options) in [("clippy", &["--", "-Dwarnings"][..]), ("build", &[])] {
            run(cross_cargo(subcommand, target, Vec::new())?
                .current_dir(&folder)
                .args(["--locked", "--release", "--package", name])
                .args(options))?;
        }
        let elf = output_folder().join(target).join("release").join(name);
        let bytes = flash_bytes(&fs::read(&elf)?)?;
        println!("{}: {bytes} bytes of flash", elf.display());
    }
    Ok(())
}
