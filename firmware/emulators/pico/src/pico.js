// A Pico from one reset to the next: the chip, in place of its boot ROM, and its two serial ports.

import { Simulator } from 'rp2040js';

import { Faults, correctInterrupts } from './processor.js';
import { ROM_END, Rom } from './rom.js';
import { UsbHost } from './usb-host.js';

/** @import { Terminal } from './terminal.js' */

const RAM_START = 0x2000_0000;
/** Where the boot ROM puts the second-stage loader, which is the first 256 bytes of flash. */
const BOOT2 = 0x2004_1f00;
const BOOT2_SIZE = 256;

const WATCHDOG = 0x4005_8000;
const PSM_WDSEL = 0x4001_0008;
/** Everything but the two oscillators. */
const WHOLE_CHIP = 0x1fffc;
const UARTRSR = 0x04;
const UARTFR = 0x18;
const RX_FULL = 1 << 6;

/** Some milliseconds of the PC's time, after which the ports are served. */
const SLICE = 50_000;

/** @typedef {{ usb?: Terminal, uart: Terminal }} Cables */

export class Pico {
  instructions = 0;
  /** Whether the watchdog has asked for a reset. */
  isResetting = false;
  #clock;
  #faults;
  #uartCable;

  /**
   * @param {Uint8Array} flash
   * @param {Cables} cables
   * @param {Uint8Array} [ram] What the last run left there.
   */
  constructor(flash, cables, ram) {
    const { rp2040: chip, clock } = new Simulator();
    this.chip = chip;
    this.#clock = clock;
    chip.flash.set(flash);
    chip.sram.set(ram ?? []);
    correctInterrupts(chip);
    this.#faults = new Faults(chip);
    this.rom = new Rom(chip);

    const onWatchdogTrigger = () => {
      this.isResetting = (chip.readUint32(PSM_WDSEL) & WHOLE_CHIP) === WHOLE_CHIP;
    };
    Object.assign(chip.findPeripheral(WATCHDOG), { onWatchdogTrigger });

    this.usbHost = cables.usb && new UsbHost(chip, cables.usb);
    const cable = (this.#uartCable = cables.uart);
    chip.uart[0].onByte = (byte) => {
      // A UART sends whether or not anything listens.
      if (!cable.isBackedUp) {
        cable.output.push(byte);
      }
    };
    // rp2040js lacks the register of receive errors, and reads it as all ones.
    const read = chip.uart[0].readUint32.bind(chip.uart[0]);
    chip.uart[0].readUint32 = (offset) => (offset === UARTRSR ? 0 : read(offset));
    this.#boot();
  }

  /**
   * Runs for a slice of instructions, or until the processor sleeps with nothing due.
   *
   * The emulator is about a tenth as fast as the chip. Its clock is moved on by `nanos` all the
   * same, so that the firmware's heartbeats and timeouts keep to the PC's clock.
   *
   * @param {number} nanos How long it is since the last slice.
   * @param {number} [breakpoint] An address to stop at.
   * @returns {boolean} Whether the processor is asleep.
   */
  run(nanos, breakpoint) {
    const { core } = this.chip;
    const clock = this.#clock;
    const end = clock.nanos + nanos;
    const cycleNanos = 1e9 / this.chip.clkSys;
    this.usbHost?.poll();
    this.#feedUart();
    for (let left = SLICE; left > 0 && !this.isResetting && core.PC !== breakpoint; ) {
      if (this.rom.isInBootLoader) {
        return true;
      }
      if (core.waiting && core.checkForInterrupts()) {
        core.waiting = false;
      }
      if (!core.waiting) {
        clock.tick(this.#step() * cycleNanos);
        left--;
      } else if (clock.nanos < end) {
        clock.tick(Math.max(1, Math.min(clock.nanosToNextAlarm || Infinity, end - clock.nanos)));
      } else if (!this.#feedUart()) {
        return true;
      }
    }
    clock.tick(Math.max(0, end - clock.nanos));
    return false;
  }

  /** @returns {number} The cycles that one instruction took. */
  #step() {
    const { core } = this.chip;
    if (core.PC < ROM_END) {
      this.rom.call();
      return 1;
    }
    this.rom.checkFetch();
    const cycles = core.executeInstruction();
    this.instructions++;
    if (this.#faults.isPending) {
      this.#faults.take();
    }
    return cycles;
  }

  /**
   * Fills the UART's FIFO, and holds the rest back.
   * @returns {boolean} Whether it took a byte.
   */
  #feedUart() {
    const [uart] = this.chip.uart;
    const { input } = this.#uartCable;
    let count = 0;
    while (count < input.length && uart.enabled && !(uart.readUint32(UARTFR) & RX_FULL)) {
      uart.feedByte(input[count++]);
    }
    input.splice(0, count);
    return count > 0;
  }

  /** Does the boot ROM's job: checks the second-stage loader, copies it to RAM and jumps to it. */
  #boot() {
    const { core, flash, flashView, sram } = this.chip;
    if (crc32(flash.subarray(0, BOOT2_SIZE - 4)) !== flashView.getInt32(BOOT2_SIZE - 4, true)) {
      throw new Error('the second-stage loader fails its CRC');
    }
    sram.set(flash.subarray(0, BOOT2_SIZE), BOOT2 - RAM_START);
    core.PC = core.SP = BOOT2;
    // This tells the loader to go on to the image, and not to return.
    core.LR = 0;
  }
}

/**
 * CRC-32/MPEG-2.
 * @param {Uint8Array} bytes
 * @returns {number}
 */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc << 1) ^ (crc < 0 ? 0x04c1_1db7 : 0);
    }
  }
  return crc;
}
