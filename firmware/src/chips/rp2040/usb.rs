//! A USB serial port (CDC-ACM), which needs no driver on Linux, macOS or Windows 10.

use core::fmt::Write;

use heapless::String;
use rp2040_hal::clocks::UsbClock;
use rp2040_hal::pac::{RESETS, USBCTRL_DPRAM, USBCTRL_REGS};
use rp2040_hal::usb::UsbBus;
use usb_device::bus::UsbBusAllocator;
use usb_device::prelude::*;
use usbd_serial::{SerialPort, USB_CLASS_CDC};

use super::flash_id;
use crate::port::LineFault;
use crate::runtime::millis;
use crate::serial::Driver;

/// Raspberry Pi's ids for a plain serial port on an RP2040, which it lets any such device share.
/// Tools that see them expect what the Pico SDK has: a serial number, and [`BOOT_LOADER_BAUD`].
const IDS: UsbVidPid = UsbVidPid(0x2e8a, 0x000a);

/// Setting the port to this speed restarts the chip as a USB drive, as its BOOTSEL button does.
const BOOT_LOADER_BAUD: u32 = 1200;

/// The host's request must be acknowledged before that.
const RESTART_MILLIS: u32 = 60;

/// Linux echoes what it receives until the program that has opened the port turns that off. So
/// output waits this long after an opening, or the banner would come back as input.
const OPENING_MILLIS: u32 = 200;

/// The size of the buffer that packets are sent from. Erratum E15 hangs the controller behind a
/// Raspberry Pi 4's USB host, but only with packets of over 50 bytes.
const PACKET_BYTES: usize = 48;

pub struct Usb {
    device: UsbDevice<'static, UsbBus>,
    port: SerialPort<'static, UsbBus, [u8; 128], [u8; PACKET_BYTES]>,
    /// When the host raised DTR, as it does on opening the port.
    opened_at: Option<u32>,
    /// Whether a program is ready for output. Some never raise DTR, so any input shows that too.
    has_reader: bool,
    restart_asked_at: Option<u32>,
}

impl Usb {
    pub fn new(
        controller: (USBCTRL_REGS, USBCTRL_DPRAM),
        clock: UsbClock,
        resets: &mut RESETS,
    ) -> Self {
        // No pin is set up to sense the cable's power, so the controller is told that it is there.
        let bus = UsbBus::new(controller.0, controller.1, clock, true, resets);
        let bus = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus));
        let bus = &*bus.expect("this is the first use");
        let port = SerialPort::new_with_store(bus, [0; 128], [0; PACKET_BYTES]);
        let serial_number = cortex_m::singleton!(: String<16> = String::new());
        let serial_number = serial_number.expect("this is the first use");
        write!(serial_number, "{:016X}", flash_id::read()).expect("16 digits fit");
        let names = StringDescriptors::default()
            .manufacturer("tripuz")
            .product("tripuz")
            .serial_number(serial_number);
        let device = UsbDeviceBuilder::new(bus, IDS)
            .strings(&[names])
            .and_then(|builder| builder.max_packet_size_0(64))
            .expect("one language and 64 bytes are allowed")
            .device_class(USB_CLASS_CDC)
            .build();
        Self {
            device,
            port,
            opened_at: None,
            has_reader: false,
            restart_asked_at: None,
        }
    }

    /// Acts on the host's opening and closing of the port, and on the speed that it has set.
    fn follow_host(&mut self) {
        let age = |since: &mut Option<u32>| millis().wrapping_sub(*since.get_or_insert(millis()));
        if self.port.dtr() {
            self.has_reader |= age(&mut self.opened_at) >= OPENING_MILLIS;
        } else if self.opened_at.take().is_some() {
            self.has_reader = false;
        }
        // A tool may put the old speed back as it closes the port.
        let is_asked = self.restart_asked_at.is_some()
            || self.port.line_coding().data_rate() == BOOT_LOADER_BAUD;
        if is_asked && age(&mut self.restart_asked_at) >= RESTART_MILLIS {
            rp2040_hal::rom_data::reset_to_usb_boot(0, 0);
        }
    }

    fn is_configured(&self) -> bool {
        self.device.state() == UsbDeviceState::Configured
    }
}

impl Driver for Usb {
    const CAN_STALL: bool = true;

    fn poll(&mut self) {
        self.device.poll(&mut [&mut self.port]);
        self.follow_host();
        // The port sends more when a packet completes, but the HAL can miss that event.
        if self.is_configured() {
            let _ = self.port.flush();
        }
    }

    fn read(&mut self) -> Option<Result<u8, LineFault>> {
        let mut byte = [0];
        let has_byte = self.port.read(&mut byte) == Ok(1);
        self.has_reader |= has_byte;
        has_byte.then_some(Ok(byte[0]))
    }

    /// The host keeps what the device has no room for.
    fn has_overrun(&self) -> bool {
        false
    }

    fn write(&mut self, byte: u8) -> bool {
        self.has_reader && self.is_configured() && self.port.write(&[byte]) == Ok(1)
    }
}
