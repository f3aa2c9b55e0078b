//! The built command, with a mock board on a pseudo-terminal.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Output};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use serialport::{SerialPort, SerialPortInfo, SerialPortType, TTYPort, UsbPortInfo};
use signal_hook::consts::SIGINT;
use tripuz::serial::{BAUD, Port, Wire, find_board};
use tripuz_core::link::{Info, Reply, Request};
use tripuz_firmware::simulator::Simulator;

use crate::command::{TRIPUZ, complaint, printed, run, tripuz};
use crate::format::frame;
use crate::injector::Injector;
use crate::memory::{Memory, Peer, responder};
use crate::quiz::{MAZE, fifteen_input, shuffled};

struct Terminal {
    board_end: TTYPort,
    path: String,
    _host_end: TTYPort,
}

impl Terminal {
    fn new() -> Self {
        // Not inherited by the commands of other tests, which would keep it from hanging up.
        let (inheritable, host_end) = TTYPort::pair().unwrap();
        let mut board_end = inheritable.try_clone_native().unwrap();
        board_end.set_timeout(Duration::from_millis(2)).unwrap();
        Self {
            board_end,
            path: host_end.name().unwrap(),
            _host_end: host_end,
        }
    }

    fn start(&self, arguments: &str, input: &str) -> Child {
        tripuz(&format!("{arguments} --port {}", self.path), input)
            .spawn()
            .unwrap()
    }

    /// Passes on what has come, and sends the peer's response.
    fn relay(&mut self, peer: &mut impl Peer) -> usize {
        let mut buffer = [0; 512];
        let count = self.board_end.read(&mut buffer).unwrap_or(0);
        let _ = self
            .board_end
            .write_all(&peer.exchange(&buffer[..count], 2));
        count
    }

    fn serve(&mut self, mut child: Child, mut peer: impl Peer) -> Output {
        while child.try_wait().unwrap().is_none() {
            self.relay(&mut peer);
        }
        while self.relay(&mut peer) > 0 {}
        child.wait_with_output().unwrap()
    }
}

fn judge_with(peer: impl Peer) -> Output {
    let mut terminal = Terminal::new();
    terminal.serve(terminal.start("judge treasure", MAZE), peer)
}

#[test]
fn device_describes_the_board() {
    let mut terminal = Terminal::new();
    let text = printed(terminal.serve(terminal.start("device", ""), Simulator::new()));
    assert!(
        text.starts_with(&format!("port: {}\nboard: simulator", terminal.path)),
        "{text}"
    );
    assert!(text.contains("puzzles: aqua fifteen treasure\n"), "{text}");
}

#[test]
fn each_case_is_printed_once_and_in_order_over_a_faulty_wire() {
    let input = fifteen_input(&shuffled(&mut Rng::with_seed(4), 100));
    let mut injector = Injector::new(Memory::new(Simulator::new()), 4, 500);
    let faulty = |bytes: &[u8], _| {
        let (mut wire, mut buffer) = (&mut injector, [0; 512]);
        wire.send(bytes).unwrap();
        let count = wire.receive(&mut buffer).unwrap();
        buffer[..count].to_vec()
    };
    let mut terminal = Terminal::new();
    let output = terminal.serve(terminal.start("judge fifteen", &input), faulty);
    assert_eq!(printed(output), run("judge fifteen", &input));
    assert!(!injector.tally.contains(&0));
}

#[test]
fn a_missing_port() {
    let folder = tempfile::tempdir().unwrap();
    let output = tripuz("device --port", "")
        .arg(folder.path().join("tty"))
        .output();
    assert!(complaint(output.unwrap()).contains("there is no port"));
}

#[test]
fn a_file_that_is_no_port() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = tripuz("device --port", "").arg(file.path()).output();
    assert!(complaint(output.unwrap()).contains("as a serial port"));
}

#[test]
fn a_denied_port() {
    let terminal = Terminal::new();
    fs::set_permissions(&terminal.path, Permissions::from_mode(0o000)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(TRIPUZ);
    // Nothing is denied to root, so then a copy that anybody can reach is run as `nobody`.
    if fs::metadata(&folder).unwrap().uid() == 0 {
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        assert!(
            Command::new("cp")
                .arg(TRIPUZ)
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        command = Command::new(folder.path().join("tripuz"));
        command.uid(65534);
    }
    let output = command.args(["device", "--port", &terminal.path]).output();
    assert!(complaint(output.unwrap()).contains("permission denied"));
}

#[test]
fn a_port_in_use() {
    let terminal = Terminal::new();
    let _first = Port::open(&terminal.path, BAUD).unwrap();
    let output = terminal.start("device", "").wait_with_output();
    assert!(complaint(output.unwrap()).contains("is in use"));
}

#[test]
fn a_silent_port() {
    assert!(complaint(judge_with(|_: &[u8], _| Vec::new())).contains("it is silent"));
}

#[test]
fn a_port_that_only_echoes() {
    let message = complaint(judge_with(|bytes: &[u8], _| bytes.to_vec()));
    assert!(
        message.contains("not from the tripuz firmware"),
        "{message}"
    );
}

#[test]
fn firmware_of_another_version() {
    let board = responder(|request| frame(2, request.sequence(), b"anything"));
    assert!(complaint(judge_with(board)).contains("speaks link version 2"));
}

#[test]
fn a_port_that_is_unplugged_midway() {
    let input = fifteen_input(&shuffled(&mut Rng::with_seed(5), 1000));
    let (mut terminal, mut board) = (Terminal::new(), Simulator::new());
    let child = terminal.start("judge fifteen", &input);
    let mut received = 0;
    while received < 500 {
        received += terminal.relay(&mut board);
    }
    drop(terminal);
    let output = child.wait_with_output().unwrap();
    let answers = String::from_utf8(output.stdout.clone()).unwrap();
    assert!(!answers.is_empty() && run("judge fifteen", &input).starts_with(&answers));
    assert!(complaint(output).contains("was disconnected"));
}

#[test]
fn ctrl_c_cancels_the_boards_search() {
    // A child inherits a signal that is ignored, as in a script's `&`, but not one that is handled.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    let mut terminal = Terminal::new();
    let child = terminal.start("judge treasure", MAZE);
    let (id, mut last) = (child.id().to_string(), Request::Hello);
    let board = responder(|frame| {
        last = Request::decode(frame).unwrap();
        if let Request::Verdict(_) = last {
            Command::new("sh")
                .args(["-c", "kill -INT $0", &id])
                .status()
                .unwrap();
        }
        let info = Reply::Info(Info::new("mock", "", "")).encode(frame.sequence());
        if last == Request::Hello {
            info.as_bytes().to_vec()
        } else {
            Vec::new()
        }
    });
    let output = terminal.serve(child, board);
    assert_eq!((output.status.signal(), last), (Some(2), Request::Cancel));
}

const PICO: (u16, u16) = (0x2e8a, 0x000a);
const DAPLINK: (u16, u16) = (0x0d28, 0x0204);
const ST_LINK: (u16, u16) = (0x0483, 0x374b);
const ADAPTER: (u16, u16) = (0x0403, 0x6001);

/// An entry of the system's list of ports.
fn listed(path: &str, ids: Option<(u16, u16)>) -> SerialPortInfo {
    let usb = ids.map(|(vid, pid)| UsbPortInfo {
        vid,
        pid,
        serial_number: None,
        manufacturer: None,
        product: Some("Thing".into()),
    });
    SerialPortInfo {
        port_name: path.into(),
        port_type: usb.map_or(SerialPortType::Unknown, SerialPortType::UsbPort),
    }
}

/// What `--port auto` makes of that list, with a working board on each of the terminals: the
/// port that it picks or its message, and the bytes that each terminal was sent.
fn auto<const N: usize>(
    ports: &[SerialPortInfo],
    terminals: &mut [Terminal; N],
) -> (Result<String, String>, [usize; N]) {
    let (mut boards, mut sent) = ([(); N].map(|()| Simulator::new()), [0; N]);
    thread::scope(|scope| {
        let search = scope.spawn(|| match find_board(ports, BAUD) {
            Ok(link) => Ok(link.port().to_owned()),
            Err(failure) => Err(failure.to_string()),
        });
        let mut is_last_pass = false;
        while !is_last_pass {
            is_last_pass = search.is_finished();
            for ((terminal, board), sent) in terminals.iter_mut().zip(&mut boards).zip(&mut sent) {
                *sent += terminal.relay(board);
            }
        }
        (search.join().unwrap(), sent)
    })
}

#[test]
fn auto_finds_each_kind_of_board_and_writes_to_no_other_port() {
    for ids in [PICO, DAPLINK, ST_LINK, (0x0483, 0x3752)] {
        let mut terminals = [(); 3].map(|()| Terminal::new());
        let [adapter, board, plain] = terminals.each_ref().map(|each| each.path.clone());
        let ports = [
            listed(&adapter, Some(ADAPTER)),
            listed(&board, Some(ids)),
            listed(&plain, None),
        ];
        let (found, sent) = auto(&ports, &mut terminals);
        assert_eq!(found, Ok(board));
        assert!(matches!(sent, [0, (1..), 0]), "{sent:?}");
    }
}

#[test]
fn auto_passes_over_a_board_with_other_firmware() {
    let (silent, mut terminals) = (Terminal::new(), [Terminal::new()]);
    let board = terminals[0].path.clone();
    let ports = [listed(&silent.path, Some(PICO)), listed(&board, Some(PICO))];
    assert_eq!(auto(&ports, &mut terminals).0, Ok(board));
}

#[test]
fn auto_lists_several_boards_and_picks_none() {
    let mut terminals = [(); 2].map(|()| Terminal::new());
    let [one, two] = terminals.each_ref().map(|each| each.path.clone());
    let ports = [listed(&one, Some(PICO)), listed(&two, Some(DAPLINK))];
    assert_eq!(
        auto(&ports, &mut terminals).0.unwrap_err(),
        format!(
            "found 2 boards; pick one with --port PATH:\n  \
             {one}  Thing (2e8a:000a)\n  {two}  Thing (0d28:0204)"
        )
    );
}

#[test]
fn auto_says_why_each_port_has_no_board() {
    let mut terminals = [(); 2].map(|()| Terminal::new());
    let [adapter, busy] = terminals.each_ref().map(|each| each.path.clone());
    let _holder = Port::open(&busy, BAUD).unwrap();
    let ports = [
        listed(&adapter, Some(ADAPTER)),
        listed(&busy, Some(ST_LINK)),
    ];
    let (found, sent) = auto(&ports, &mut terminals);
    let message = found.unwrap_err();
    for part in [
        "found no board".into(),
        format!("{adapter}  Thing (0403:6001)\n    not tried"),
        format!("{busy}  Thing (0483:374b)\n    {busy} is in use"),
    ] {
        assert!(message.contains(&part), "{message}");
    }
    assert_eq!(sent, [0, 0]);
    let message = auto(&[], &mut terminals).0.unwrap_err();
    assert!(message.contains("no serial ports"), "{message}");
}

#[test]
fn auto_counts_a_board_once_under_both_its_macos_names() {
    let (mut terminals, folder) = (
        [(); 2].map(|()| Terminal::new()),
        tempfile::tempdir().unwrap(),
    );
    let names = ["cu.usbmodem1", "tty.usbmodem1"].map(|name| folder.path().join(name));
    for (terminal, name) in terminals.iter().zip(&names) {
        std::os::unix::fs::symlink(&terminal.path, name).unwrap();
    }
    let ports = names.map(|name| listed(name.to_str().unwrap(), Some(PICO)));
    let (found, sent) = auto(&ports, &mut terminals);
    assert_eq!((found, sent[1]), (Ok(ports[0].port_name.clone()), 0));
}
