// node main.js IMAGE.uf2
//
// Runs a Pico whose USB serial port is descriptor 3 and whose UART0 is descriptor 4. It starts
// halted. Each line of standard input is one of `commands`, with decimal arguments, and gets one
// line in reply. It ends when that input does.

import { readFileSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setImmediate, setTimeout } from 'node:timers/promises';

import { Pico } from './pico.js';
import { Terminal } from './terminal.js';
import { flashContents } from './uf2.js';

/** @import { Cables } from './pico.js' */

/** A longer step would skip some of the firmware's 20 ms ticks. */
const MAX_STEP_NANOS = 20e6;
const IDLE_MILLIS = 2;

const flash = flashContents(readFileSync(process.argv[2]));
/** @type {Cables} */
const cables = { usb: new Terminal(3), uart: new Terminal(4) };
let pico = new Pico(flash, cables);
let isHalted = true;

function reset() {
  const { instructions, chip } = pico;
  pico = new Pico(flash, cables, chip.sram);
  pico.instructions = instructions;
}

/**
 * @param {number} nanos
 * @param {number} [breakpoint]
 * @returns {boolean} Whether the processor is asleep.
 */
function runSlice(nanos, breakpoint) {
  const isAsleep = pico.run(nanos, breakpoint);
  if (pico.isResetting) {
    reset();
  }
  return isAsleep;
}

/** @type {Record<string, (...values: number[]) => string | number | void>} */
const commands = {
  halt() {
    isHalted = true;
  },
  resume() {
    isHalted = false;
  },
  reset,
  unplug() {
    delete cables.usb;
    reset();
  },
  setBaud: (baud) => pico.usbHost?.setBaud(baud),
  loseCompletions: () => pico.usbHost?.loseCompletions(),
  read: (address, length) =>
    Array.from({ length }, (_, offset) => pico.chip.readUint8(address + offset)).join(' '),
  readWord: (address) => pico.chip.readUint32(address) >>> 0,
  writeWord: (address, word) => pico.chip.writeUint32(address, word),
  jumpTo(address) {
    pico.chip.core.PC = address;
    pico.chip.core.waiting = false;
  },
  runTo(address) {
    while (pico.chip.core.PC !== address) {
      runSlice(MAX_STEP_NANOS, address);
    }
  },
  instructions: () => pico.instructions,
  settings() {
    if (pico.rom.isInBootLoader) {
      return 'in the boot loader';
    }
    const { clkSys, uart } = pico.chip;
    return `${clkSys} Hz, ${uart[0].baudRate} baud, USB ${pico.usbHost?.ids ?? 'absent'}`;
  },
};

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [name, ...values] = line.split(' ');
    process.stdout.write(`${commands[name](...values.map(Number)) ?? ''}\n`);
  })
  .on('close', () => process.exit());

for (let last = process.hrtime.bigint(); ; ) {
  const now = process.hrtime.bigint();
  const isIdle = isHalted || runSlice(Math.min(Number(now - last), MAX_STEP_NANOS));
  last = now;
  cables.usb?.exchange();
  cables.uart.exchange();
  await (isIdle ? setTimeout(IDLE_MILLIS) : setImmediate());
}
