// Puts the tiles in order by matching each to a place in the finished picture.

import type { Order, Pair, Size, Suggestion } from "../order.ts";
import { widened } from "../perspective.ts";
import { assign } from "./assignment.ts";
import { alignToGrid, borders } from "./grid.ts";
import { exposedLike, fitLight } from "./light.ts";
import { at, cheapest, Matrix, mean, range, sum } from "./numbers.ts";
import { CHANNELS, type Cropped, cut, type Pixels, straighten, type Tiles } from "./tiles.ts";

/** Light and cameras change a tile's mean colour, so that counts for less than its detail. */
const COLOUR_WEIGHT = 0.3;
/** The squared difference, for one pixel and channel, that JPEG and rounding leave anyway. */
const NOISE = 2;
/** Between look-alike places, the blank's home is the last cell, as it is in most puzzles. */
const USUAL_HOME = 0.3;
/** A match is in doubt if an exchange would raise each tile's cost by less than this. */
const DOUBT = Math.log(1.5);

/** A tile laid on a place. */
interface Comparison {
  /** The mean squared difference of their pixels, apart from that of their mean colours. */
  detail: number;
  /** The place's mean colour less the tile's. */
  colour: number[];
}

interface Match {
  order: Order;
  /** By cell and then place. */
  costs: Matrix;
}

/** The finished picture, with a margin of `reach` pixels so that a tile can shift past its edge. */
interface Places extends Pixels {
  reach: number;
}

export function matchToFinished(
  photo: Cropped,
  finished: Cropped,
  size: Size,
  blank: number,
): Suggestion {
  const { rows, columns } = size;
  const few = rows * columns <= 64;
  // Every tile is compared with every place at every shift, so many tiles get fewer pixels each.
  const [side, reach] = few ? [24, 3] : [12, 2];
  const corners = widened(finished.corners, reach / side / columns, reach / side / rows);
  const extent = { width: columns * side + 2 * reach, height: rows * side + 2 * reach };
  const places = { ...straighten({ ...finished, corners }, extent), reach };
  // With few tiles, lines in the picture itself, such as print, can lead the alignment astray.
  const crops = [alignToGrid(photo, size), ...(few ? [photo] : [])];
  const matches = crops.map((crop) => match(cut(crop, size, side), places, blank));
  const best = cheapest(matches, ({ order, costs }) =>
    sum(order.map((cell, place) => costs.get(cell, place))),
  );
  return withDoubts(best, blank);
}

function match(photo: Tiles, finished: Places, blank: number): Match {
  const { rows, columns, side } = photo;
  const cells = range(rows * columns);
  const [x, y] = [borders(photo, "x"), borders(photo, "y")];
  const margin = Math.min(Math.max(x.start, x.end, y.start, y.end), side / 6);
  const faces = exposedLike(finished, photo, blank, margin);
  const comparisons = faces.map((face) =>
    cells.map((place) =>
      compare(
        face,
        finished,
        (place % columns) * side + margin,
        Math.floor(place / columns) * side + margin,
      ),
    ),
  );
  const comparison = (cell: number, place: number): Comparison => at(at(comparisons, cell), place);

  /** `light` is what to expect of each comparison's colour, by channel and then cell. */
  const matchIn = (light: number[][]): Match => {
    const costs = new Matrix(cells.length, (cell, place) => {
      // The blank fits anywhere, so it gets the place that no tile wants.
      if (cell === blank) return place === cells.length - 1 ? -USUAL_HOME : 0;
      const { detail, colour } = comparison(cell, place);
      const error = mean(colour.map((value, c) => (value - at(at(light, c), cell)) ** 2));
      // By the logarithm, one tile with glare on it cannot push the others out of their places.
      return Math.log(NOISE + detail + COLOUR_WEIGHT * error);
    });
    return { order: assign(costs), costs };
  };
  // The tiles that have detail match in any light, and so show what the light does to plain ones.
  const refined = ({ order }: Match): Match =>
    matchIn(
      CHANNELS.map((c) => {
        const errors = cells.map((cell) => at(comparison(cell, order.indexOf(cell)).colour, c));
        const levels = faces.map((face) => mean(at(face, c)));
        return fitLight(errors, levels, photo, blank);
      }),
    );
  return refined(refined(matchIn(CHANNELS.map(() => cells.map(() => 0)))));
}

/**
 * Compares at the shift from `left` and `top` that fits best, since two crops never quite agree.
 */
function compare(
  face: number[][],
  { data, width, reach }: Places,
  left: number,
  top: number,
): Comparison {
  const inner = Math.round(Math.sqrt(at(face, 0).length));
  const colour = [0, 0, 0];
  let best = { detail: Infinity, colour };
  for (let down = 0; down <= 2 * reach; down++) {
    for (let right = 0; right <= 2 * reach; right++) {
      // A plain tile fits at any shift: let it take none.
      let detail = ((down - reach) ** 2 + (right - reach) ** 2) / reach ** 2;
      for (let c = 0; c < 3 && detail < best.detail; c++) {
        const values = at(face, c);
        let total = 0;
        let squares = 0;
        for (let y = 0; y < inner; y++) {
          const start = ((top + down + y) * width + left + right) * 4 + c;
          for (let x = 0; x < inner; x++) {
            const difference = (data[start + x * 4] ?? 0) - (values[y * inner + x] ?? 0);
            total += difference;
            squares += difference * difference;
          }
        }
        const offset = total / values.length;
        colour[c] = offset;
        detail += (squares / values.length - offset * offset) / 3;
      }
      if (detail < best.detail) best = { detail, colour: [...colour] };
    }
  }
  return best;
}

function withDoubts({ order, costs }: Match, blank: number): Suggestion {
  const close: { pair: Pair; loss: number }[] = [];
  for (const [p, a] of order.entries()) {
    for (const [q, b] of order.slice(0, p).entries()) {
      const both = costs.get(a, q) - costs.get(a, p) + costs.get(b, p) - costs.get(b, q);
      const loss = a === blank || b === blank ? both : both / 2;
      if (loss < DOUBT) close.push({ pair: [a, b], loss });
    }
  }
  const alternatives = close.sort((a, b) => a.loss - b.loss).map(({ pair }) => pair);
  return { order, unsure: [...new Set(alternatives.flat())], alternatives };
}
