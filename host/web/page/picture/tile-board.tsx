// The photo's tiles, laid out in some order.

import type { JSX } from "preact";
import { type Cell, CellGrid } from "../ui/cell-grid.tsx";
import { Problem } from "../ui/fields.tsx";
import { place as placeInWords } from "../ui/words.ts";
import { Board } from "../ui/workspace.tsx";
import type { PictureDraft } from "./draft.ts";
import { puzzleOf, useReply } from "./jobs.ts";
import { type Order, unchanged } from "./order.ts";
import { extentOf } from "./perspective.ts";

/** A cell's width in the drawing. */
const CELL = 100;

interface Props {
  label: string;
  draft: PictureDraft;
  order: Order;
  /** These, and the cell that is pressed, are the photo's cells. */
  unsure?: number[];
  chosen?: number;
  onPress(cell: number): void;
}

export function TileBoard({
  label,
  draft,
  order,
  unsure = [],
  chosen,
  onPress,
}: Props): JSX.Element {
  const { photo, rows, columns, blank } = draft;
  const { reply: url, problem } = useReply("assemble", {
    ...puzzleOf(draft),
    order: unchanged(draft),
  });
  const crop = extentOf(photo.corners, photo);
  const [width, height] = [columns * CELL, (columns * CELL * crop.height) / crop.width];
  const tall = height / rows;
  const cornerOf = (cell: number): [number, number] => [
    (cell % columns) * CELL,
    Math.floor(cell / columns) * tall,
  ];
  const cellAt = ([row, column]: Cell): number => order[row * columns + column] as number;

  function draw(cell: number): JSX.Element {
    const [[photoX, photoY], [x, y]] = [cornerOf(cell), cornerOf(order.indexOf(cell))];
    return (
      <g key={cell} class="tile" style={{ transform: `translate(${x}px, ${y}px)` }}>
        <g clip-path="url(#photo-cell)">
          <use href="#photo" x={-photoX} y={-photoY} />
        </g>
        {cell === blank && (
          <g class="blank">
            <rect x={4} y={4} width={CELL - 8} height={Math.max(0, tall - 8)} rx={8} />
            <text x={CELL / 2} y={tall / 2}>
              Blank
            </text>
          </g>
        )}
        {unsure.includes(cell) && (
          <g class="unsure" transform="translate(82 18)">
            <circle r={12} />
            <text>?</text>
          </g>
        )}
        {cell === chosen && (
          <g class="chosen">
            <path class="edge" d={`M4 4H${CELL - 4}V${tall - 4}H4Z`} />
            <path d={`M4 4H${CELL - 4}V${tall - 4}H4Z`} />
          </g>
        )}
      </g>
    );
  }

  function describe(at: Cell): string {
    const cell = cellAt(at);
    const marks = `${unsure.includes(cell) ? ", uncertain" : ""}${cell === chosen ? ", chosen" : ""}`;
    return `${cell === blank ? "blank" : `tile ${cell + 1}`}, ${placeInWords(...at)}${marks}`;
  }

  const drawing = (
    <g class="photo-tiles">
      <defs>
        <image id="photo" href={url} width={width} height={height} preserveAspectRatio="none" />
        <clipPath id="photo-cell">
          <rect width={CELL} height={tall} />
        </clipPath>
      </defs>
      {unchanged(draft).map(draw)}
    </g>
  );
  return (
    <>
      <Board width={width} height={height} drawing={drawing}>
        <CellGrid
          label={label}
          rows={rows}
          columns={columns}
          describe={describe}
          onPress={(at) => onPress(cellAt(at))}
        />
      </Board>
      <Problem text={problem} />
    </>
  );
}
