// The order of a picture's tiles, and the board that it makes.

export interface Size {
  rows: number;
  columns: number;
}

/** Of the rows and of the columns. */
export const MOST_TILES = 16;

/** For each place of the finished picture, the photo's cell that belongs there. Both are from 0. */
export type Order = number[];

/** Two of the photo's cells. */
export type Pair = [number, number];

export interface Suggestion {
  order: Order;
  /** The cells whose places are in doubt. */
  unsure: number[];
  /** Exchanges that fit nearly as well, the best first, for when `order` cannot be solved. */
  alternatives: Pair[];
}

/** Every tile where the photo has it. */
export function unchanged({ rows, columns }: Size): Order {
  return Array.from({ length: rows * columns }, (_, cell) => cell);
}

export function exchanged(order: Order, [a, b]: Pair): Order {
  return order.map((cell) => (cell === a ? b : cell === b ? a : cell));
}

/** The whole picture moved by a row or a column. What leaves at one side comes in at the other. */
export function shifted(
  order: Order,
  { rows, columns }: Size,
  [down, across]: [number, number],
): Order {
  return order.map((_, place) => {
    const row = (Math.floor(place / columns) - down + rows) % rows;
    return order[row * columns + ((place - across + columns) % columns)] as number;
  });
}

/** Rows of numbers, with 0 for the blank. */
export interface Numbered {
  board: number[][];
  goal: number[][];
}

/** Numbers the tiles in the finished picture's reading order. */
export function numbered(order: Order, blank: number, size: Size): Numbered {
  const { rows, columns } = size;
  const tiles = order.filter((cell) => cell !== blank);
  const inRows = (cells: number[]): number[][] =>
    Array.from({ length: rows }, (_, row) =>
      cells.slice(row * columns, (row + 1) * columns).map((cell) => tiles.indexOf(cell) + 1),
    );
  return { board: inRows(unchanged(size)), goal: inRows(order) };
}
