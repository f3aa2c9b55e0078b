// In place of the boot ROM's routines that the firmware calls, and of the flash chip's unique id.

/** @import { RP2040 } from 'rp2040js' */

export const ROM_END = 0x4000;
/** The header's word that holds the address of the routine that looks the others up. */
const LOOKUP_POINTER = 0x18;
const LOOKUP = 0x100;
/** Each routine's two-letter code, with an address for it. */
const ROUTINES = new Map([
  ['IF', 0x110],
  ['EX', 0x120],
  ['FC', 0x130],
  ['UB', 0x140],
]);
const THUMB = 1;

const FLASH = { start: 0x1000_0000, end: 0x1400_0000 };
const SSI = 0x1800_0000;
const SSIENR = 0x08;
const DR0 = 0x60;
const IO_QSPI = 0x4001_8000;
const SS_CTRL = 0x0c;
const FORCED_LOW = 2 << 8;

const READ_UNIQUE_ID = 0x4b;
/** What comes back for that command, for four bytes of nothing, and for eight more. */
const UNIQUE_ID_REPLY = [0xff, 0xff, 0xff, 0xff, 0xff, 0xe6, 0x60, 0x01, 0x23, 0x45, 0x67, 0x89, 0xab];

export class Rom {
  /** Whether the firmware has restarted the chip as a USB drive. */
  isInBootLoader = false;
  #core;
  /** Whether code can run from flash. */
  #isXipOn = true;
  /**
   * The bytes sent since the flash chip was selected, if it is.
   * @type {number[] | undefined}
   */
  #sent;

  /** @param {RP2040} chip */
  constructor(chip) {
    this.#core = chip.core;
    chip.bootrom[LOOKUP_POINTER / 4] = LOOKUP | THUMB;

    const pins = chip.findPeripheral(IO_QSPI);
    pins.writeUint32 = (offset, value) => {
      if (offset === SS_CTRL) {
        this.#sent = value === FORCED_LOW && !this.#isXipOn ? [] : undefined;
      }
    };
    const ssi = chip.findPeripheral(SSI);
    const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)];
    ssi.readUint32 = (offset) =>
      offset === DR0 && this.#sent?.[0] === READ_UNIQUE_ID
        ? UNIQUE_ID_REPLY[this.#sent.length - 1]
        : read(offset);
    ssi.writeUint32 = (offset, value) => {
      if (offset === DR0) {
        this.#sent?.push(value);
      }
      // Only the second-stage loader enables the controller.
      this.#isXipOn ||= offset === SSIENR && value === 1;
      write(offset, value);
    };
  }

  /** Throws if the next instruction is in flash while that cannot be read. */
  checkFetch() {
    const { PC } = this.#core;
    if (!this.#isXipOn && PC >= FLASH.start && PC < FLASH.end) {
      throw new Error(`the image runs from flash at ${PC.toString(16)} while it talks to that chip`);
    }
  }

  /** Does the work of the routine that the processor has just called, and returns from it. */
  call() {
    const { registers, PC, LR } = this.#core;
    if (PC === LOOKUP) {
      const code = String.fromCharCode(registers[1] & 0xff, registers[1] >> 8);
      registers[0] = (ROUTINES.get(code) ?? 0) | THUMB;
    } else if (![...ROUTINES.values()].includes(PC)) {
      throw new Error(`the image calls a part of the boot ROM that is absent, from ${LR.toString(16)}`);
    }
    this.#isXipOn &&= PC !== ROUTINES.get('EX');
    this.isInBootLoader = PC === ROUTINES.get('UB');
    this.#core.PC = LR & ~THUMB;
  }
}
