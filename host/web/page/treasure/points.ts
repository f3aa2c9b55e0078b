// Places in a maze's frame.

import type { Way } from "../solver/protocol.ts";
import type { Cell } from "../ui/cell-grid.tsx";
import { OFFSETS } from "../ui/keys.ts";
import type { MazeFrame, Point, Wall } from "./work.ts";

/** Each way, with its point of the compass, and its digit in a move's code. */
export const SIDES: { way: Way; name: string; digit: number }[] = [
  { way: "left", name: "west", digit: 4 },
  { way: "up", name: "north", digit: 8 },
  { way: "down", name: "south", digit: 2 },
  { way: "right", name: "east", digit: 6 },
];

export const PIECES = ["player 1", "player 2", "the chest"];

export function centreOf([row, column]: Cell): Point {
  return { x: 2 * column + 1, y: 2 * row + 1 };
}

export function isSame(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function wallOf(cell: Cell, way: Way): Wall {
  const [centre, [down, across]] = [centreOf(cell), OFFSETS[way]];
  return [centre, { x: centre.x + across, y: centre.y + down }];
}

export function without(walls: Wall[], [cell, side]: Wall): Wall[] {
  return walls.filter((wall) => !(isSame(wall[0], cell) && isSame(wall[1], side)));
}

export function hasWall({ walls }: MazeFrame, cell: Cell, way: Way): boolean {
  return without(walls, wallOf(cell, way)).length < walls.length;
}

/** In the order of `PIECES`. */
export function piecesOf({ players, chest }: MazeFrame): Point[] {
  return [...players, chest];
}
