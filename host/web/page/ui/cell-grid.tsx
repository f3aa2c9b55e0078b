// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be stretched over a picture
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows

// The cells of a board, laid unseen over its picture, for the pointer, the keys and a screen reader.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Way } from "../solver/protocol.ts";
import { ARROWS, OFFSETS } from "./keys.ts";
import { range } from "./words.ts";

/** A row and a column, from 0. */
export type Cell = [number, number];

export interface CellHandlers {
  /** A tap, Enter or Space. A tap also gives its place in the cell, from 0 to 1 across and down. */
  onPress?(cell: Cell, spot?: { x: number; y: number }): void;
  /** Gives whether it has used the key. */
  onKey?(cell: Cell, event: KeyboardEvent): boolean;
  onFocus?(cell: Cell): void;
  /** Whether the arrows and Space are left to the page, as they are in a game. */
  leavesKeys?: boolean;
}

interface Props extends CellHandlers {
  label: string;
  rows: number;
  columns: number;
  describe(cell: Cell): string;
}

/** It fills its positioned parent, and is one stop of the Tab key. */
export function CellGrid(props: Props): JSX.Element {
  const { label, rows, columns, describe, onPress, onKey, onFocus, leavesKeys } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const stop = [Math.min(focus[0], rows - 1), Math.min(focus[1], columns - 1)];

  function step([row, column]: Cell, way: Way): void {
    const [down, across] = OFFSETS[way];
    const cell = grid.current?.children[row + down]?.children[column + across];
    (cell as HTMLElement | undefined)?.focus();
  }

  function pressKey(cell: Cell, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    if (!onKey?.(cell, event)) {
      if (leavesKeys) return;
      if (way) step(cell, way);
      else if (onPress && ["Enter", " "].includes(event.key)) onPress(cell);
      else return;
    }
    event.preventDefault();
  }

  function tap(cell: Cell, event: MouseEvent): void {
    const { left, top, width, height } = (event.target as Element).getBoundingClientRect();
    const spot = { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    // A screen reader's click has no place.
    onPress?.(cell, event.detail > 0 ? spot : undefined);
  }

  function note(cell: Cell): void {
    setFocus(cell);
    onFocus?.(cell);
  }

  return (
    <div
      ref={grid}
      class="cell-grid"
      role="grid"
      aria-label={label}
      aria-readonly={onPress === undefined}
    >
      {range(0, rows - 1).map((row) => (
        <div key={row} role="row">
          {range(0, columns - 1).map((column) => (
            <div
              key={column}
              role="gridcell"
              aria-label={describe([row, column])}
              tabIndex={row === stop[0] && column === stop[1] ? 0 : -1}
              onFocus={() => note([row, column])}
              onKeyDown={(event) => pressKey([row, column], event)}
              onClick={(event) => tap([row, column], event)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
