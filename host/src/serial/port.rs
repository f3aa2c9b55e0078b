//! A real serial port.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serialport::{ClearBuffer, SerialPort};

use super::{LinkError, Wire};

const POLL: Duration = Duration::from_millis(50);

pub struct Port {
    /// `None` only while this is dropped.
    device: Option<Box<dyn SerialPort>>,
    opened_at: Instant,
    baud: u32,
}

impl Port {
    /// Waits a second for a port that is in use, as its last user may only be closing it.
    pub fn open(path: &str, baud: u32) -> Result<Self, LinkError> {
        let deadline = Instant::now() + Duration::from_secs(1);
        loop {
            match Self::open_now(path, baud, Kind::of(path)) {
                Err(LinkError::InUse) if Instant::now() < deadline => thread::sleep(POLL),
                outcome => return outcome,
            }
        }
    }

    fn open_now(path: &str, baud: u32, kind: Kind) -> Result<Self, LinkError> {
        let device = serialport::new(path, kind.speed(baud, cfg!(target_vendor = "apple")))
            .timeout(POLL)
            // Some USB adapters pass nothing on until DTR is up.
            .dtr_on_open(true)
            .open()
            .map_err(|error| explain(error, path))?;
        if kind == Kind::PseudoTerminal {
            // Closing a clone clears the exclusive flag. An emulator keeps its pseudo-terminal
            // open, so there the flag would outlive a killed process and lock the user out. The
            // file lock stays.
            drop(device.try_clone());
        }
        Ok(Self {
            device: Some(device),
            opened_at: Instant::now(),
            baud,
        })
    }

    fn device(&mut self) -> &mut dyn SerialPort {
        self.device.as_deref_mut().expect("the port is open")
    }
}

/// Linux's `close` waits up to 30 seconds for bytes that the other end does not take.
impl Drop for Port {
    fn drop(&mut self) {
        let _ = self.device().clear(ClearBuffer::Output);
        // A USB driver may be unable to take them back. Then a thread waits, or ends with the program.
        if self
            .device()
            .bytes_to_write()
            .is_ok_and(|unsent| unsent > 0)
        {
            let device = self.device.take();
            let _ = thread::Builder::new().spawn(|| drop(device));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Hardware,
    /// An emulator's port.
    PseudoTerminal,
}

impl Kind {
    /// Goes by the device's name, after any symbolic links: `/dev/pts/3` on Linux and the BSDs, and
    /// `/dev/ttys003` on macOS.
    fn of(path: &str) -> Self {
        // On Windows there are none, and resolving a path would open the port.
        let resolved = cfg!(unix).then(|| fs::canonicalize(path).ok()).flatten();
        let name = resolved.as_deref().and_then(Path::to_str).unwrap_or(path);
        let number = name
            .strip_prefix("/dev/pts/")
            .or_else(|| name.strip_prefix("/dev/ttys"));
        match number.map(str::parse::<u32>) {
            Some(Ok(_)) => Self::PseudoTerminal,
            _ => Self::Hardware,
        }
    }

    /// The speed to ask for. macOS refuses to set one on a pseudo-terminal, and 0 has the library
    /// skip that step. Elsewhere 0 would mean "hang up".
    fn speed(self, baud: u32, on_macos: bool) -> u32 {
        match self {
            Self::PseudoTerminal if on_macos => 0,
            _ => baud,
        }
    }
}

fn explain(error: serialport::Error, path: &str) -> LinkError {
    match error.kind() {
        serialport::ErrorKind::Io(ErrorKind::NotFound) => LinkError::Missing,
        serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => LinkError::Denied,
        // On Windows the library gives this both for a busy port and for a missing one.
        serialport::ErrorKind::NoDevice if is_missing(path) => LinkError::Missing,
        serialport::ErrorKind::NoDevice => LinkError::InUse,
        _ => LinkError::Unusable(error.description),
    }
}

fn is_missing(path: &str) -> bool {
    // Windows keeps its ports under this prefix, which the library adds in the same way.
    let bare = cfg!(windows) && !path.starts_with('\\');
    let prefix = if bare { r"\\.\" } else { "" };
    fs::metadata(format!("{prefix}{path}")).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

/// A write that times out is no failure of the port. On Windows that shows as a write of no bytes.
fn write_or_lose(mut device: impl Write, bytes: &[u8]) -> io::Result<()> {
    match device.write_all(bytes) {
        Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WriteZero) => Ok(()),
        result => result,
    }
}

impl Wire for Port {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        write_or_lose(self.device(), bytes)
    }

    fn receive(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.device().read(buffer) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                Ok(0)
            }
            result => result,
        }
    }

    fn now(&self) -> Duration {
        self.opened_at.elapsed()
    }

    fn transit(&self) -> Duration {
        const BITS: u64 = 2 * 131 * 10;
        Duration::from_secs(BITS) / self.baud.max(1)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use serialport::TTYPort;

    use super::*;
    use crate::serial::BAUD;

    #[test]
    fn pseudo_terminals_are_told_from_hardware() {
        let (_board_end, host_end) = TTYPort::pair().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("board");
        symlink(host_end.name().unwrap(), &link).unwrap();
        for path in [link.to_str().unwrap(), "/dev/ttys003"] {
            assert_eq!(Kind::of(path), Kind::PseudoTerminal, "{path}");
        }
        for path in ["/dev/ttyACM0", "/dev/ttyS0", "/dev/cu.usbmodem1", "COM3"] {
            assert_eq!(Kind::of(path), Kind::Hardware, "{path}");
        }
    }

    #[test]
    fn only_a_pseudo_terminal_on_macos_is_given_no_speed() {
        assert_eq!(Kind::PseudoTerminal.speed(BAUD, true), 0);
        assert_eq!(Kind::PseudoTerminal.speed(BAUD, false), BAUD);
        assert_eq!(Kind::Hardware.speed(BAUD, true), BAUD);
    }

    #[test]
    fn no_device_means_missing_or_busy() {
        let error = || serialport::Error::new(serialport::ErrorKind::NoDevice, "");
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().to_str().unwrap().to_owned();
        assert!(matches!(explain(error(), &path), LinkError::InUse));
        drop(file);
        assert!(matches!(explain(error(), &path), LinkError::Missing));
    }

    #[test]
    fn a_write_of_no_bytes_is_a_time_out() {
        assert!(write_or_lose(&mut [0; 2][..], b"more than fits").is_ok());
    }

    #[test]
    fn closing_discards_what_the_other_end_has_not_taken() {
        // A pseudo-terminal takes 4 KiB, and leaves the rest with the sender.
        let (mut board_end, host_end) = TTYPort::pair().unwrap();
        let mut port = Port::open(&host_end.name().unwrap(), BAUD).unwrap();
        port.send(&[b'x'; 6000]).unwrap();
        drop(port);
        let mut received = Vec::new();
        let _timed_out = board_end.read_to_end(&mut received);
        assert!(received.len() <= 4096, "{}", received.len());
    }

    /// Whether a program that takes no file lock can open a port that we hold as that kind.
    fn others_can_open(kind: Kind) -> bool {
        let (_board_end, host_end) = TTYPort::pair().unwrap();
        let path = host_end.name().unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o666)).unwrap();
        let _port = Port::open_now(&path, BAUD, kind).unwrap();
        let mut other = Command::new("sh");
        // The exclusive flag does not hold root back.
        if rustix::process::geteuid().is_root() {
            other.uid(65534);
        }
        let output = other.args(["-c", ": < $0", &path]).output();
        output.unwrap().status.success()
    }

    #[test]
    fn only_hardware_stays_exclusive() {
        assert!(!others_can_open(Kind::Hardware));
        assert!(others_can_open(Kind::PseudoTerminal));
    }
}
