// A PC's USB host, with a CDC serial driver.
//
// The host in rp2040js leaves out the status stage of a control transfer, without which this
// firmware does not enumerate, and it cannot stop reading. This one is also as awkward as real
// ones: it echoes just after opening the port, as Linux does, and it meets the chip's erratum E15.

import { TextDecoder } from 'node:util';

/** @import { RP2040 } from 'rp2040js' */
/** @import { Terminal } from './terminal.js' */

const PACKET_SIZE = 64;
/** About what a full-speed bus takes over one packet. */
const PACKET_MICROS = 50;

/** How long the program that opens the port takes to turn the echo off. */
const ECHO_NANOS = 50e6;
/** A longer packet from the device can hang it behind a Raspberry Pi 4. */
const E15_BYTES = 50;

const IN = 0x80;
const CLASS_INTERFACE = 0x21;
const SET_ADDRESS = 5;
const GET_DESCRIPTOR = 6;
const SET_CONFIGURATION = 9;
const SET_LINE_CODING = 0x20;
const SET_CONTROL_LINE_STATE = 0x22;
const DTR_AND_RTS = 3;
const DEVICE = 1;
const CONFIGURATION = 2;
const STRING = 3;
const ENGLISH = 0x409;
const ENDPOINT = 5;
const BULK = 2;

/** In the controller's RAM, the words that hand each endpoint's IN and OUT buffers over. */
const BUFFER_CONTROLS = 0x80;
const AVAILABLE = 1 << 10;
const USB_MUXING = 0x74;
const TO_DIGITAL_PAD = 1 << 2;

/**
 * A control transfer. It fetches up to `length` bytes, or sends that many from `sent`.
 * @typedef {{
 *   type: number, request: number, value: number, index?: number, length: number, sent?: number[]
 * }} Setup
 */

export class UsbHost {
  /** The device's vendor and product ids and its serial number, once it has enumerated. */
  ids = '';
  #usb;
  #terminal;
  #timer;
  #clock;
  #settle;
  #echoEnd = Infinity;
  #script = this.#enumerate();
  /** @type {{ setup: Setup, data: number[] } | undefined} */
  #control;
  /** @type {{ in: number, out: number } | undefined} */
  #bulk;
  /**
   * The OUT endpoints that have a buffer ready.
   * @type {Set<number>}
   */
  #receiving = new Set();
  /**
   * Fetches the packet that the device has ready, if it has one.
   * @type {(() => void) | undefined}
   */
  #fetch;

  /**
   * @param {RP2040} chip
   * @param {Terminal} terminal
   */
  constructor(chip, terminal) {
    const usb = (this.#usb = chip.usbCtrl);
    this.#terminal = terminal;
    this.#clock = chip.clock;
    this.#timer = chip.clock.createAlarm(() => this.poll());
    this.#settle = chip.clock.createAlarm(() => this.#sendSetup());

    usb.onUSBEnabled = () => {
      // The only way to have rp2040js report a connection before the bus reset, as a chip does.
      usb.writeUint32(USB_MUXING, TO_DIGITAL_PAD);
      usb.resetDevice();
    };
    usb.onResetReceived = () => this.#advance([]);
    usb.onEndpointWrite = (endpoint, packet) => {
      if (endpoint !== 0) {
        this.#takeDataPacket(packet);
      } else if (this.#control && this.#takeControlPacket(this.#control, packet)) {
        this.#advance(this.#control.data);
      }
    };
    usb.onEndpointRead = (endpoint) => {
      const sent = endpoint === 0 && this.#control?.setup.sent?.splice(0);
      if (sent && sent.length > 0) {
        usb.endpointReadDone(0, Uint8Array.from(sent), PACKET_MICROS);
      }
      this.#receiving.add(endpoint);
      this.#timer.schedule(PACKET_MICROS * 1000);
    };

    // rp2040js would send each packet at once. A real one waits until the host asks for it.
    const transfer = usb.DPRAMUpdated.bind(usb);
    usb.DPRAMUpdated = (offset, value) => {
      if (this.#bulk && offset === BUFFER_CONTROLS + 8 * this.#bulk.in && value & AVAILABLE) {
        this.#fetch = () => transfer(offset, value);
        this.#timer.schedule(PACKET_MICROS * 1000);
      } else {
        transfer(offset, value);
      }
    };
  }

  /** Until this ends, the program that opens the port sends nothing of its own. */
  get #isEchoing() {
    return this.#clock.nanos < this.#echoEnd;
  }

  /** Moves up to one packet of serial data each way. */
  poll() {
    const { input, isBackedUp } = this.#terminal;
    if (this.#fetch && !isBackedUp) {
      const fetch = this.#fetch;
      this.#fetch = undefined;
      fetch();
    }
    if (!this.#isEchoing && this.#bulk && input.length > 0 && this.#receiving.delete(this.#bulk.out)) {
      this.#usb.endpointReadDone(this.#bulk.out, Uint8Array.from(input.splice(0, PACKET_SIZE)));
    }
  }

  /** @param {number} baud */
  setBaud(baud) {
    const sent = [baud, baud >> 8, baud >> 16, baud >> 24, 0, 0, 8];
    const setup = { type: CLASS_INTERFACE, request: SET_LINE_CODING, value: 0, length: 7, sent };
    this.#control = { setup, data: [] };
    this.#sendSetup();
  }

  /** From now on the device is not told that its packets have gone, as when its HAL misses that. */
  loseCompletions() {
    const indicate = this.#usb['indicateBufferReady'].bind(this.#usb);
    this.#usb['indicateBufferReady'] = (/** @type {number} */ endpoint, /** @type {boolean} */ out) => {
      if (out || endpoint !== this.#bulk?.in) {
        indicate(endpoint, out);
      }
    };
  }

  /**
   * Starts the script's next transfer.
   * @param {number[]} data What the last one fetched.
   */
  #advance(data) {
    const step = this.#script.next(data);
    this.#control = step.done ? undefined : { setup: step.value, data: [] };
    this.#settle.schedule(1_000_000);
  }

  /** @param {Uint8Array} packet */
  #takeDataPacket(packet) {
    if (packet.length > E15_BYTES) {
      throw new Error(`a packet of ${packet.length} bytes can meet the erratum E15`);
    }
    this.#terminal.output.push(...packet);
    if (this.#isEchoing) {
      this.#terminal.input.push(...packet);
    }
  }

  /**
   * Yields each control transfer in turn, and is given its data.
   * @returns {Generator<Setup, void, number[]>}
   */
  *#enumerate() {
    const describe = (/** @type {number} */ kind, /** @type {number} */ length) => ({
      type: IN,
      request: GET_DESCRIPTOR,
      value: kind << 8,
      length,
    });
    yield { type: 0, request: SET_ADDRESS, value: 1, length: 0 };
    const device = yield describe(DEVICE, 18);
    const header = yield describe(CONFIGURATION, 9);
    this.#bulk = bulkEndpoints(yield describe(CONFIGURATION, header[2]));
    const value = (STRING << 8) | device[16];
    const text = device[16] ? yield { ...describe(STRING, 255), value, index: ENGLISH } : [];
    const serial = new TextDecoder('utf-16le').decode(Uint8Array.from(text.slice(2)));
    yield { type: 0, request: SET_CONFIGURATION, value: 1, length: 0 };
    yield { type: CLASS_INTERFACE, request: SET_CONTROL_LINE_STATE, value: DTR_AND_RTS, length: 0 };
    const id = (/** @type {number} */ at) => device[at] | (device[at + 1] << 8);
    const ids = [id(8), id(10)].map((word) => word.toString(16).padStart(4, '0')).join(':');
    this.ids = `${ids} ${serial}`;
    this.#echoEnd = this.#clock.nanos + ECHO_NANOS;
  }

  #sendSetup() {
    if (this.#control) {
      const { type, request, value, index = 0, length } = this.#control.setup;
      const words = [value, index, length].flatMap((word) => [word, word >> 8]);
      this.#usb.sendSetupPacket(Uint8Array.of(type, request, ...words));
    }
  }

  /**
   * @param {{ setup: Setup, data: number[] }} control
   * @param {Uint8Array} packet
   * @returns {boolean} Whether the transfer is complete.
   */
  #takeControlPacket({ setup, data }, packet) {
    data.push(...packet);
    if (packet.length === PACKET_SIZE && data.length < setup.length) {
      return false;
    }
    if (setup.type & IN) {
      // The status stage.
      this.#usb.endpointReadDone(0, new Uint8Array(0), PACKET_MICROS);
    }
    return true;
  }
}

/**
 * @param {number[]} descriptors A configuration's, each starting with its length and its kind.
 * @returns {{ in: number, out: number }}
 */
function bulkEndpoints(descriptors) {
  const endpoints = { in: 0, out: 0 };
  for (let at = 0; at < descriptors.length; at += descriptors[at]) {
    const [kind, address, attributes] = descriptors.slice(at + 1);
    if (kind === ENDPOINT && attributes === BULK) {
      endpoints[address & IN ? 'in' : 'out'] = address & ~IN;
    }
  }
  return endpoints;
}
