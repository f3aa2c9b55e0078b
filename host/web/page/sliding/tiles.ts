// Where tiles are drawn. Whether a move is allowed is the library's to say.

import type { Cell } from "../ui/cell-grid.tsx";
import { range } from "../ui/words.ts";
import { sizeOf, type Tiles } from "./work.ts";

export function inRows(cells: number[], columns: number): Tiles {
  const row = (index: number) => cells.slice(index * columns, (index + 1) * columns);
  return range(0, cells.length / columns - 1).map(row);
}

export function cellsOf(tiles: Tiles): Map<number, Cell> {
  const entries = tiles.flatMap((line, row) =>
    line.map((tile, column): [number, Cell] => [tile, [row, column]]),
  );
  return new Map(entries);
}

/** The board after each of those pairs has changed places, in turn. */
export function exchanged(tiles: Tiles, pairs: [number, number][]): Tiles {
  const cells = tiles.flat();
  for (const [one, other] of pairs) {
    const [first, second] = [cells.indexOf(one), cells.indexOf(other)];
    [cells[first], cells[second]] = [other, one];
  }
  return inRows(cells, sizeOf(tiles).columns);
}

/** The tiles from beside the blank up to that cell, if the two are in line. Otherwise its own. */
export function tilesUpTo(tiles: Tiles, [row, column]: Cell): number[] {
  const [blankRow, blankColumn] = cellsOf(tiles).get(0) as Cell;
  const [down, across] = [row - blankRow, column - blankColumn];
  if (down !== 0 && across !== 0) return [tiles[row]?.[column] ?? 0];
  const tileAt = (cells: number) =>
    tiles[blankRow + cells * Math.sign(down)]?.[blankColumn + cells * Math.sign(across)] ?? 0;
  return range(1, Math.abs(down + across)).map(tileAt);
}
