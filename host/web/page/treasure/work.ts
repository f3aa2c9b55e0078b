// The work in hand on a maze.

import * as v from "valibot";
import type { Case } from "../solver/protocol.ts";
import { COMMON, FRESH, Work } from "../state/work.ts";

/** In half cells from the north-west corner, so a cell's centre has two odd numbers. */
export interface Point {
  x: number;
  y: number;
}

/** The centre of the cell that it belongs to, and the middle of the side that it is on. */
export type Wall = [Point, Point];

export interface MazeFrame {
  size: number;
  walls: Wall[];
  players: [Point, Point];
  chest: Point;
  /** A player's number, from 1. */
  carrier: number | null;
  dead: number | null;
  rockets: [boolean, boolean];
  shot: { path: Point[]; hit: boolean } | null;
}

export type MazeCase = Case<MazeFrame>;

const State = v.object({
  ...COMMON,
  /** The moves that are being tried, before the answer. */
  after: v.array(v.string()),
  /** The player that the user is, in a game. */
  person: v.picklist([1, 2]),
});

export const work = new Work<v.InferOutput<typeof State>, MazeCase>({
  name: "treasure",
  schema: State,
  fresh: { ...FRESH, after: [], person: 1 },
  size: "5",
  stateFor: () => ({ after: [] }),
});

/** One of the same size, which the user can win. */
export function newMaze({ frame }: MazeCase): Promise<void> {
  return work.makeUp({ size: String(frame.size), as: work.state.value.person });
}
