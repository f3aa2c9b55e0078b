// The work in hand on a sliding board.

import * as v from "valibot";
import { PictureDraft } from "../picture/draft.ts";
import type { Case, Options } from "../solver/protocol.ts";
import { quickThread } from "../solver/thread.ts";
import { Saved } from "../state/saved.ts";
import { COMMON, Count, FRESH, Work } from "../state/work.ts";

/** Rows of numbers, with 0 as the blank. */
export type Tiles = number[][];

export interface SlidingFrame {
  tiles: Tiles;
}

export type SlidingCase = Case<
  SlidingFrame,
  {
    /** A goal's name, or a board. */
    goal: string;
    goalTiles: Tiles;
    unsolvable: { reason: string; otherGoals: string[] } | null;
  }
>;

export const USUAL_GOAL = "blank-last";

export const GOALS: [string, string][] = [
  [USUAL_GOAL, "In order, blank last"],
  ["blank-first", "In order, blank first"],
  ["snail", "Spiral"],
  ["picture", "Numbered by place in a picture"],
];

const State = v.object({
  ...COMMON,
  goal: v.string(),
  /** The best that any search has found. */
  best: v.nullable(v.object({ moves: v.string(), lowerBound: Count })),
  /** The solution that is being stepped through. A shorter one does not take its place unasked. */
  followed: v.string(),
  /** A number is seconds. */
  limit: v.union([v.picklist(["auto", "proof", "nodes"]), Count]),
  nodes: Count,
  notation: v.picklist(["blank", "tile", "numbers"]),
  /** The finished picture, if the tiles are its parts. */
  picture: v.nullable(v.pipe(v.string(), v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/))),
  /** While a board is tapped in, the cell of each tile so far, in reading order from 0. */
  tapped: v.nullable(v.array(Count)),
  /** Whether the steps for a picture puzzle are on show, in place of the board. */
  showsDraft: v.boolean(),
});

export type SlidingState = v.InferOutput<typeof State>;

const NO_WORK = { best: null, followed: "", picture: null, tapped: null, showsDraft: false };

export const work: Work<SlidingState, SlidingCase> = new Work<SlidingState, SlidingCase>({
  name: "sliding",
  schema: State,
  fresh: { ...FRESH, ...NO_WORK, goal: USUAL_GOAL, limit: "auto", nodes: 1e6, notation: "blank" },
  size: "4x4",
  options: ({ goal }) => ({ goal }),
  stateFor: ({ details }) => ({ ...NO_WORK, goal: details.goal }),
  read,
});

/** It is saved apart, since it is large and outlasts any one board. */
export const draft = new Saved<PictureDraft | null>("picture", v.nullable(PictureDraft), null)
  .state;

export function sizeOf(tiles: Tiles): { rows: number; columns: number; cells: number } {
  const [rows, columns] = [tiles.length, tiles[0]?.length ?? 0];
  return { rows, columns, cells: rows * columns };
}

export function sizeOption({ frame }: SlidingCase): string {
  const { rows, columns } = sizeOf(frame.tiles);
  return `${rows}x${columns}`;
}

/** Another board of this size, with the same goal and picture. */
export function shuffle(current: SlidingCase): Promise<void> {
  const { picture, goal } = work.state.value;
  return work.makeUp({ size: sizeOption(current) }, goal === "picture" ? {} : { picture });
}

/** The size and the goal on show hold, unless the text has its own. */
async function read(text: string): Promise<SlidingCase[]> {
  const [{ goal }, current] = [work.state.value, work.case.value];
  const readWith = (options: Options) =>
    quickThread<SlidingCase>().ask({ puzzle: "sliding", text, options }, "read", null);
  return readWith({ goal, size: current && sizeOption(current) })
    .catch(() => readWith({ goal }))
    .catch((error) => (goal === "picture" ? Promise.reject(error) : readWith({})));
}
