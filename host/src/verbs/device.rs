//! `tripuz device`

use std::process::ExitCode;

use super::options::Port;
use crate::failure::Failure;
use crate::{console, output, serial};

/// List serial ports, or say what the board on one is and can do
#[derive(clap::Args)]
pub struct Device {
    #[command(flatten)]
    port: Port,
}

impl Device {
    pub fn run(&self) -> Result<ExitCode, Failure> {
        if let Some(port) = &self.port.port {
            let link = serial::connect(port, self.port.baud)?;
            output::print(&format!("port: {}\n{}", link.port(), link.info()))?;
            return Ok(ExitCode::SUCCESS);
        }
        let ports = serial::ports()?;
        if ports.is_empty() {
            console::note(
                "found no serial ports; an emulator's is not listed, so give it with --port",
            );
        }
        for port in &ports {
            output::print(&(serial::describe(port) + "\n"))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
