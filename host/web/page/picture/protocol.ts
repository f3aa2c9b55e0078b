// What the page and the picture worker exchange.

import type { Photo } from "./draft.ts";
import type { Order, Pair, Size, Suggestion } from "./order.ts";

export interface Puzzle extends Size {
  photo: Photo;
}

/** Each job, with what it is given and its reply. */
export interface Jobs {
  /** The photo comes with a suggested crop. */
  load: [Blob, Photo];
  findSize: [Photo, Size];
  findBlank: [Puzzle, number];
  findLookAlikes: [Puzzle & { blank: number }, Pair | null];
  orderByEdges: [Puzzle & { blank: number }, Suggestion];
  matchToFinished: [Puzzle & { blank: number; finished: Photo }, Suggestion];
  /** The straightened tiles in that order, as a JPEG's data URL. */
  assemble: [Puzzle & { order: Order }, string];
}

export type JobName = keyof Jobs;

export interface Request<J extends JobName = JobName> {
  job: J;
  argument: Jobs[J][0];
}

export type Message<J extends JobName = JobName> = { reply: Jobs[J][1] } | { refusal: string };
