// A sliding board's picture.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Way } from "../solver/protocol.ts";
import { type Cell, CellGrid, type CellHandlers } from "../ui/cell-grid.tsx";
import { place } from "../ui/words.ts";
import { Board } from "../ui/workspace.tsx";
import { cellsOf } from "./tiles.ts";
import { sizeOf, type Tiles } from "./work.ts";

/** A cell's width in the drawing, and the space on each side of its tile. */
const CELL = 100;
const GAP = 3;

const DEGREES: Record<Way, number> = { right: 0, down: 90, left: 180, up: 270 };

interface Props extends CellHandlers {
  label?: string;
  tiles: Tiles;
  goal: Tiles;
  picture?: string | null;
  /** The tiles to stand out, and the way that they are to go. */
  marked?: number[];
  way?: Way;
}

export function SlidingBoard(props: Props): JSX.Element {
  const { label = "Board", tiles, goal, picture, marked = [], way, ...handlers } = props;
  const { rows, columns } = sizeOf(tiles);
  const aspect = usePictureAspect(picture) ?? columns / rows;
  const [width, height] = [columns * CELL, (columns * CELL) / aspect];
  const tall = height / rows;
  const [cells, homes] = [cellsOf(tiles), cellsOf(goal)];
  const shape = { x: GAP, y: GAP, width: CELL - 2 * GAP, height: tall - 2 * GAP, rx: 10 };

  function draw(tile: number): JSX.Element {
    const [row, column] = cells.get(tile) as Cell;
    const [homeRow, homeColumn] = homes.get(tile) ?? [0, 0];
    // The tiles of one row of the goal share a colour, since most people solve a row at a time.
    const style = {
      transform: `translate(${column * CELL}px, ${row * tall}px)`,
      "--hue": 250 - (homeRow * 360) / Math.max(rows + 1, 6),
    };
    const isMarked = marked.includes(tile);
    return (
      <g key={tile} class="tile" style={style} data-marked={isMarked} data-blank={tile === 0}>
        <rect class="face" {...shape} />
        {tile > 0 && picture && (
          <g clip-path="url(#tile)">
            <use href="#picture" x={-homeColumn * CELL} y={-homeRow * tall} />
          </g>
        )}
        {tile > 0 && (
          <text x={picture ? 10 : CELL / 2} y={picture ? 18 : tall / 2}>
            {tile}
          </text>
        )}
        {isMarked && <rect class="ring" {...shape} />}
        {isMarked && way && (
          <path
            class="arrow"
            d="M30-11l13 11l-13 11z"
            transform={`translate(${CELL / 2} ${tall / 2}) rotate(${DEGREES[way]})`}
          />
        )}
      </g>
    );
  }

  function describe([row, column]: Cell): string {
    const tile = tiles[row]?.[column] ?? 0;
    return `${tile || "blank"}, ${place(row, column)}${marked.includes(tile) ? ", marked" : ""}`;
  }

  // An element that changes its place among the others jumps, so they stay in numerical order.
  const numbers = [...cells.keys()].sort((a, b) => a - b);
  const drawing = (
    <g key={`${rows}x${columns}`} class={picture ? "tiles of-picture" : "tiles"}>
      {picture && (
        <defs>
          <image id="picture" href={picture} width={width} height={height} />
          <clipPath id="tile">
            <rect {...shape} x={1} y={1} width={CELL - 2} height={tall - 2} rx={4} />
          </clipPath>
        </defs>
      )}
      {tiles.flatMap((line, row) =>
        line.map((_, column) => (
          <rect
            key={String([row, column])}
            class="socket"
            {...shape}
            transform={`translate(${column * CELL} ${row * tall})`}
          />
        )),
      )}
      {numbers.map(draw)}
    </g>
  );
  return (
    <Board width={width} height={height} drawing={drawing}>
      <CellGrid label={label} rows={rows} columns={columns} describe={describe} {...handlers} />
    </Board>
  );
}

function usePictureAspect(picture: string | null | undefined): number | undefined {
  const [aspect, setAspect] = useState<number>();
  useEffect(() => {
    if (!picture) return;
    const image = Object.assign(new Image(), { src: picture });
    image.onload = () => setAspect(image.width / image.height);
  }, [picture]);
  return picture ? aspect : undefined;
}
