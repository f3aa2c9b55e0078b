// What a photo's cells say by themselves: which is the blank, and which look alike.

import type { Pair, Size } from "../order.ts";
import { at, cheapest, deviation, mean, range, sum } from "./numbers.ts";
import { CHANNELS, type Cropped, cut, interior } from "./tiles.ts";

const SIDE = 24;
const MARGIN = 4;
/** The most that any pixel differs, of 255, between tiles that count as the same. */
const SAME = 10;

/** Each cell's pixels, by channel. */
function faces(photo: Cropped, size: Size): number[][][] {
  const tiles = cut(photo, size, SIDE);
  return range(size.rows * size.columns).map((cell) =>
    CHANNELS.map((c) => interior(tiles, cell, c, MARGIN)),
  );
}

/**
 * The plainest cell. Of several, the one whose colour no other has: a plain sky has many tiles.
 */
export function findBlank(photo: Cropped, size: Size): number {
  const cells = faces(photo, size).map((face) => ({
    colour: face.map(mean),
    detail: sum(face.map(deviation)),
  }));
  return cheapest(range(cells.length), (cell) => {
    const { colour, detail } = at(cells, cell);
    const distances = cells
      .filter((_, other) => other !== cell)
      .map((other) => Math.hypot(...other.colour.map((value, c) => value - at(colour, c))));
    return (detail + 3) / Math.sqrt(Math.min(...distances) + 3);
  });
}

/** The two tiles that look most alike, if the eye could not tell them apart. */
export function findLookAlikes(photo: Cropped, size: Size, blank: number): Pair | null {
  const cells = faces(photo, size).map((face) => face.flat());
  let best: Pair | null = null;
  let least = SAME;
  for (const [a, face] of cells.entries()) {
    for (const [b, other] of cells.slice(0, a).entries()) {
      if (a === blank || b === blank) continue;
      const most = face.reduce(
        (most, value, index) => Math.max(most, Math.abs(value - (other[index] ?? 0))),
        0,
      );
      if (most < least) [least, best] = [most, [b, a]];
    }
  }
  return best;
}
