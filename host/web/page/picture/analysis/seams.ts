// Scores how well one tile's edge continues into another's. As in Mahalanobis gradient
// compatibility, the step in colour across the seam should be like the steps just inside each
// tile, and may differ from them by as much as they vary.

import { type Borders, borders } from "./grid.ts";
import { at, Matrix, mean, range, sum } from "./numbers.ts";
import { type Axis, reader, type Tiles } from "./tiles.ts";

/**
 * `get(a, b)` is the evidence that `b` follows `a` along the axis: above 0 for, below 0 against.
 */
export type Seams = Record<Axis, Matrix>;

/**
 * Brightness and two differences of colour vary nearly independently, as red, green and blue do
 * not.
 */
const COMPONENTS = [
  { red: 1 / 3, green: 1 / 3, blue: 1 / 3, noise: 2 },
  { red: 1 / 2, green: 0, blue: -1 / 2, noise: 0.8 },
  { red: -1 / 4, green: 1 / 2, blue: -1 / 4, noise: 0.8 },
];

/** The share of a tile's last step that is expected to go on across the seam. */
const CARRY = 0.7;
/** An error of more spreads than this adds little more misfit: an object may end at the seam. */
const OUTLIER = 2.7;
/** How fast a seam's likelihood falls with its misfit. */
const STEEPNESS = 13;
/** Limits the evidence against any one seam. */
const LEAST_ODDS = 0.02;

/** One component along one side of a tile. */
interface Strip {
  /** The outermost pixels that are picture. */
  values: number[];
  /** What they would be on the other side of the seam. */
  expected: number[];
  /** How far those may be out. */
  spread: number;
}

export function scoreSeams(tiles: Tiles, blank: number): Seams {
  const [x, y] = [borders(tiles, "x"), borders(tiles, "y")];
  return {
    x: evidence(misfits(tiles, "x", x, y), blank),
    y: evidence(misfits(tiles, "y", y, x), blank),
  };
}

function misfits(tiles: Tiles, axis: Axis, across: Borders, along: Borders): Matrix {
  const read = reader(tiles, axis);
  const pixels = range(tiles.side - along.end).slice(along.start);
  // The wider the groove to bridge, the longer the step that is measured.
  const depth = Math.ceil((across.start + across.end + 1) / 2);
  const edge = (cell: number, outermost: number, inwards: number): Strip[] =>
    COMPONENTS.map(({ red, green, blue, noise }) => {
      const line = (offset: number): number[] =>
        pixels.map(
          (pixel) =>
            red * read(cell, offset, pixel, 0) +
            green * read(cell, offset, pixel, 1) +
            blue * read(cell, offset, pixel, 2),
        );
      const values = line(outermost);
      const steps = line(outermost + inwards * depth).map(
        (inner, index) => at(values, index) - inner,
      );
      const expected = values.map((value, index) => value + CARRY * at(steps, index));
      return { values, expected, spread: noise + mean(steps.map(Math.abs)) };
    });
  const cells = range(tiles.rows * tiles.columns);
  const starts = cells.map((cell) => edge(cell, across.start, 1));
  const ends = cells.map((cell) => edge(cell, tiles.side - 1 - across.end, -1));
  return new Matrix(cells.length, (a, b) =>
    mean(
      at(ends, a).map((end, component) => {
        const start = at(at(starts, b), component);
        return misfit(end, start) + misfit(start, end);
      }),
    ),
  );
}

function misfit({ expected, spread }: Strip, { values }: Strip): number {
  const scale = 1 / (OUTLIER * spread) ** 2;
  let total = 0;
  for (let index = 1; index < values.length - 1; index++) {
    const wanted = expected[index] ?? 0;
    // A slanting line comes out of a groove a little to one side.
    const error = Math.min(
      Math.abs((values[index - 1] ?? 0) - wanted),
      Math.abs((values[index] ?? 0) - wanted),
      Math.abs((values[index + 1] ?? 0) - wanted),
    );
    total += Math.log(1 + scale * error * error);
  }
  return total / values.length;
}

/**
 * Weighs each seam against its rivals for the same two edges. Best buddies, which prefer each other
 * to all others, score highest; a plain edge fits many tiles, and so says little.
 */
function evidence(misfits: Matrix, blank: number): Matrix {
  const cells = range(misfits.size);
  const likelihood = new Matrix(cells.length, (a, b) =>
    a === b || a === blank || b === blank ? 0 : Math.exp(-STEEPNESS * misfits.get(a, b)),
  );
  const after = cells.map((a) => sum(cells.map((b) => likelihood.get(a, b))));
  const before = cells.map((b) => sum(cells.map((a) => likelihood.get(a, b))));
  return new Matrix(cells.length, (a, b) => {
    if (a === blank || b === blank) return 0;
    const share = likelihood.get(a, b) / Math.sqrt(at(after, a)) / Math.sqrt(at(before, b));
    return Math.log(LEAST_ODDS + share * cells.length);
  });
}
