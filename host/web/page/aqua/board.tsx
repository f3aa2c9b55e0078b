// An Aqua Splash board's picture.

import type { JSX } from "preact";
import type { Choice } from "../solver/protocol.ts";
import { type Cell, CellGrid, type CellHandlers } from "../ui/cell-grid.tsx";
import { place } from "../ui/words.ts";
import { Board } from "../ui/workspace.tsx";
import { type AquaFrame, moveOf } from "./work.ts";

const CELL = 100;

/** Of a blister of 1, 2 and 3 drops, and of one that is bursting. */
const RADII = [23, 31, 39, 46];

interface Props extends CellHandlers {
  frame: AquaFrame;
  /** The cell with a ring, as a move. */
  marked?: string | null;
  /** What each click is worth, to be shown on its blister. */
  choices?: Choice[];
}

export function AquaBoard({ frame, marked, choices = [], ...handlers }: Props): JSX.Element {
  const { drops, flights } = frame;
  const size = drops.length;
  const worth = new Map(choices.map((choice) => [choice.move, choice]));
  const centre = ([row, column]: Cell) =>
    `translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL})`;

  function draw(cell: Cell, count: number): JSX.Element {
    const [move, kind] = [moveOf(cell), Math.min(count, RADII.length)];
    const choice = worth.get(move);
    return (
      <g key={move} transform={centre(cell)}>
        <rect
          class="floor"
          data-best={choice?.best}
          x={-48}
          y={-48}
          width={96}
          height={96}
          rx={8}
        />
        {count > 0 && (
          <g class="blister" data-drops={kind}>
            <circle r={RADII[kind - 1]} />
            <text>{count}</text>
          </g>
        )}
        {choice && (
          <text class="worth" x={45} y={33}>
            {choice.value}
          </text>
        )}
        {move === marked && <circle class="ring" r={46} />}
      </g>
    );
  }

  // A new key for each second starts its drops' animation again.
  const drawing = (
    <g class="aqua">
      {drops.flatMap((line, row) => line.map((count, column) => draw([row, column], count)))}
      <g key={String(drops)}>
        {flights.map(({ from, way, cells }) => {
          const [y, x] = way.map((change) => change * cells * CELL);
          return (
            <g key={String([from, way])} class="flight" transform={centre(from)}>
              <line x2={x} y2={y} />
              <circle r={11} style={{ transform: `translate(${x}px, ${y}px)` }} />
            </g>
          );
        })}
      </g>
    </g>
  );

  function describe(cell: Cell): string {
    const count = drops[cell[0]]?.[cell[1]];
    const words = worth.get(moveOf(cell))?.words ?? place(...cell);
    return `${count || "empty"}, ${words}${moveOf(cell) === marked ? ", marked" : ""}`;
  }

  return (
    <Board width={size * CELL} height={size * CELL} drawing={drawing}>
      <CellGrid label="Board" rows={size} columns={size} describe={describe} {...handlers} />
    </Board>
  );
}
