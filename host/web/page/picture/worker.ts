// The picture worker. It does one job, and is then ended.

import { countTiles } from "./analysis/grid.ts";
import { orderByEdges } from "./analysis/jigsaw.ts";
import { findBlank, findLookAlikes } from "./analysis/likeness.ts";
import { matchToFinished } from "./analysis/match.ts";
import { assemble, load, open } from "./images.ts";
import { MOST_TILES } from "./order.ts";
import type { JobName, Jobs, Message, Request } from "./protocol.ts";

const USUAL_TILES = 4;

const JOBS: { [J in JobName]: (argument: Jobs[J][0]) => Promise<Jobs[J][1]> } = {
  load,
  async findSize(photo) {
    const cropped = await open(photo);
    const [rows, columns] = [
      countTiles(cropped, "y", MOST_TILES),
      countTiles(cropped, "x", MOST_TILES),
    ];
    return { rows: rows ?? columns ?? USUAL_TILES, columns: columns ?? rows ?? USUAL_TILES };
  },
  findBlank: async ({ photo, ...size }) => findBlank(await open(photo), size),
  findLookAlikes: async ({ photo, blank, ...size }) =>
    findLookAlikes(await open(photo), size, blank),
  orderByEdges: async ({ photo, blank, ...size }) => orderByEdges(await open(photo), size, blank),
  matchToFinished: async ({ photo, finished, blank, ...size }) =>
    matchToFinished(await open(photo), await open(finished), size, blank),
  assemble: async ({ photo, order, ...size }) => assemble(await open(photo), size, order),
};

async function answer<J extends JobName>({ job, argument }: Request<J>): Promise<Message<J>> {
  try {
    return { reply: await JOBS[job](argument) };
  } catch (error) {
    return { refusal: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await answer(data));
