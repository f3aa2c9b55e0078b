// The work in hand on an Aqua Splash board.

import * as v from "valibot";
import type { Case } from "../solver/protocol.ts";
import { COMMON, type Common, FRESH, Work } from "../state/work.ts";
import type { Cell } from "../ui/cell-grid.tsx";

export interface AquaFrame {
  /** A blister of 4 or more is bursting. */
  drops: number[][];
  click: Cell | null;
  /** `way` is the change of row and of column, and `cells` how far the drop goes. */
  flights: { from: Cell; way: [number, number]; cells: number }[];
}

export type AquaCase = Case<AquaFrame>;

export const work = new Work<Common, AquaCase>({
  name: "aqua",
  schema: v.object(COMMON),
  fresh: FRESH,
  size: "7",
});

/** One of the same size, which a click can clear. */
export function newBoard({ frame }: AquaCase): Promise<void> {
  return work.makeUp({ size: String(frame.drops.length) });
}

/** A click as the library writes it. */
export function moveOf([row, column]: Cell): string {
  return `${row + 1} ${column + 1}`;
}
