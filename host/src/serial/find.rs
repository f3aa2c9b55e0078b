//! The PC's serial ports, and `--port auto`, which finds the one that has a board.

use std::fmt::Write;

use serialport::{SerialPortInfo, SerialPortType};

use super::link::Link;
use crate::failure::Failure;
use crate::{console, escaped};

/// The word that stands for "the one board that is plugged in".
const AUTO: &str = "auto";

/// The USB vendor and product ids of the supported boards. Other firmware has them too, so they
/// only say which ports may be greeted.
const BOARD_IDS: [(u16, u16); 4] = [
    // Raspberry Pi's id for a serial port on an RP2040: the Pico.
    (0x2e8a, 0x000a),
    // DAPLink: both micro:bits.
    (0x0d28, 0x0204),
    // ST-LINK/V2-1, with its USB drive and without: the Nucleo.
    (0x0483, 0x374b),
    (0x0483, 0x3752),
];

/// Greets the board on `port`, which is a path or `auto`.
pub fn connect(port: &str, baud: u32) -> Result<Link, Failure> {
    if port != AUTO {
        return Link::open(port, baud);
    }
    let link = find_board(&ports()?, baud)?;
    console::note(format_args!("using the board on {}", link.port()));
    Ok(link)
}

/// The PC's serial ports, in order of name. None is opened.
pub fn ports() -> Result<Vec<SerialPortInfo>, Failure> {
    // Without libudev the library looks in sysfs, which a container may lack.
    if cfg!(target_os = "linux") && !std::path::Path::new("/sys/class/tty").is_dir() {
        return Ok(Vec::new());
    }
    let mut ports = serialport::available_ports()
        .map_err(|error| Failure::io("list the serial ports", &error.into()))?;
    ports.sort_by(|a, b| a.port_name.cmp(&b.port_name));
    Ok(ports)
}

/// A port's name, and its USB product and ids if it has them.
pub fn describe(port: &SerialPortInfo) -> String {
    let name = escaped::text(&port.port_name);
    let SerialPortType::UsbPort(usb) = &port.port_type else {
        return name;
    };
    let product = escaped::text(usb.product.as_deref().unwrap_or("USB"));
    format!("{name}  {product} ({:04x}:{:04x})", usb.vid, usb.pid)
}

/// The one board among `ports` that answers a greeting.
///
/// A port without a supported board's USB ids is never opened: it may lead to a modem or a machine
/// that would act on our bytes, or be reset by the opening itself.
pub fn find_board(ports: &[SerialPortInfo], baud: u32) -> Result<Link, Failure> {
    let (mut boards, mut others) = (Vec::new(), String::new());
    for port in ports.iter().filter(|port| !is_second_name(port, ports)) {
        let reason = if has_board_ids(port) {
            match Link::open(&port.port_name, baud) {
                Ok(link) => {
                    boards.push((port, link));
                    continue;
                }
                Err(failure) => failure.to_string(),
            }
        } else {
            "not tried, as it lacks a supported board's USB ids".into()
        };
        write!(others, "\n  {}\n    {reason}", describe(port))?;
    }
    if boards.len() > 1 {
        let mut message = format!("found {} boards; pick one with --port PATH:", boards.len());
        for (port, _) in &boards {
            write!(message, "\n  {}", describe(port))?;
        }
        return Err(Failure::Io(message));
    }
    boards.pop().map(|(_, link)| link).ok_or_else(|| {
        let advice = "give the path of an emulator or of a serial adapter with --port PATH";
        Failure::Io(if others.is_empty() {
            format!("found no board, and no serial ports; check the USB cable, or {advice}")
        } else {
            format!("found no board; {advice}. The ports are:{others}")
        })
    })
}

fn has_board_ids(port: &SerialPortInfo) -> bool {
    matches!(&port.port_type, SerialPortType::UsbPort(usb) if BOARD_IDS.contains(&(usb.vid, usb.pid)))
}

/// macOS lists each device twice: as `/dev/cu.NAME`, and as `/dev/tty.NAME` for incoming calls.
fn is_second_name(port: &SerialPortInfo, ports: &[SerialPortInfo]) -> bool {
    let call_out = port.port_name.replace("/tty.", "/cu.");
    call_out != port.port_name && ports.iter().any(|other| other.port_name == call_out)
}
