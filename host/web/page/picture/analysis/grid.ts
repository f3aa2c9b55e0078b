// Finds the lines between a scrambled puzzle's tiles. Colour changes sharply along the whole of
// such a line, be it a groove or only the meeting of tiles that do not belong together.

import type { Size } from "../order.ts";
import { type Corners, isUsable, mapCorners, projection, WHOLE, widened } from "../perspective.ts";
import { at, deviation, mean, median, range, sum } from "./numbers.ts";
import { type Axis, type Cropped, cut, type Reader, reader, type Tiles } from "./tiles.ts";

/**
 * How sharply a cell's colour changes at `across`. The root favours long edges over strong ones.
 */
function sharpness(read: Reader, side: number, cell: number, across: number): number {
  let total = 0;
  for (let along = 0; along < side; along++) {
    let change = 0;
    for (let c = 0; c < 3; c++) {
      change += Math.abs(read(cell, across, along, c) - read(cell, across - 1, along, c));
    }
    total += Math.sqrt(change);
  }
  return total / side;
}

/** The sharpness from `-reach` to `reach` round the line between a cell and the one before it. */
function profileOf(tiles: Tiles, axis: Axis, cell: number, reach: number): number[] {
  const read = reader(tiles, axis);
  return range(2 * reach + 1).map((index) => sharpness(read, tiles.side, cell, index - reach));
}

/** One search for better corners. Its lengths are pixels, of which a tile has `side`. */
interface Pass {
  side: number;
  /** The furthest that a corner may move, and in what steps. */
  reach: number;
  step: number;
  /** Merges a groove's two edges, so that the grid settles between them. */
  blur: number;
}

const PASSES: Pass[] = [
  { side: 48, reach: 12, step: 2, blur: 1 },
  { side: 64, reach: 4, step: 1, blur: 3 },
];

/**
 * What a move by a tile's side must gain, in deviations of the sharpness: the user's crop wins a
 * tie.
 */
const MOVE_COST = 2.5;

/** A tile's length of one of the grid's lines. */
interface Segment {
  profile: number[];
  /** How far it moves with each corner. */
  shares: [number, number, number, number];
}

/**
 * Smooths with a triangle that reaches `blur` values each way, and so drops as many at each end.
 */
function blurred(profile: number[], blur: number): number[] {
  const weights = range(2 * blur + 1).map(
    (index) => (blur + 1 - Math.abs(index - blur)) / (blur + 1) ** 2,
  );
  return profile
    .slice(2 * blur)
    .map((_, start) => sum(weights.map((weight, index) => weight * at(profile, start + index))));
}

/** The lines across `axis`, with the outline. `ringed` has a ring of cells round the crop. */
function segments(ringed: Tiles, axis: Axis, corners: Corners, { reach, blur }: Pass): Segment[] {
  const [rows, columns] = [ringed.rows - 2, ringed.columns - 2];
  const project = projection(corners);
  return range(ringed.rows * ringed.columns).flatMap((cell): Segment[] => {
    const u = ((cell % ringed.columns) - (axis === "x" ? 1 : 0.5)) / columns;
    const v = (Math.floor(cell / ringed.columns) - (axis === "x" ? 0.5 : 1)) / rows;
    const onPhotosEdge = project(u, v).some((value) => value < 0.005 || value > 0.995);
    if (Math.min(u, v) < 0 || Math.max(u, v) > 1 || onPhotosEdge) return [];
    const profile = blurred(profileOf(ringed, axis, cell, reach + blur), blur);
    return [{ profile, shares: [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v] }];
  });
}

/** How many pixels each corner should move along `axis`, by trying all moves. */
function bestMoves(ringed: Tiles, axis: Axis, corners: Corners, pass: Pass): number[] {
  const { side, reach, step } = pass;
  const seams = segments(ringed, axis, corners, pass);
  const moveCost = (MOVE_COST * sum(seams.map(({ profile }) => deviation(profile)))) / side;
  let best = { score: 0, moves: [0, 0, 0, 0] };
  for (let a = -reach; a <= reach; a += step) {
    for (let b = -reach; b <= reach; b += step) {
      for (let c = -reach; c <= reach; c += step) {
        for (let d = -reach; d <= reach; d += step) {
          let score = -moveCost * (Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d));
          for (const { profile, shares } of seams) {
            const move = a * shares[0] + b * shares[1] + c * shares[2] + d * shares[3];
            score += profile[Math.floor(move + reach + 0.5)] ?? 0;
          }
          if (score > best.score) best = { score, moves: [a, b, c, d] };
        }
      }
    }
  }
  return best.moves;
}

/** Moves a crop that is slightly wrong so that its grid lies on the lines between the tiles. */
export function alignToGrid(photo: Cropped, { rows, columns }: Size): Cropped {
  const corners = PASSES.reduce((corners: Corners, pass) => {
    const project = projection(corners);
    const wider = widened(corners, 1 / columns, 1 / rows);
    const ringed = cut(
      { ...photo, corners: wider },
      { rows: rows + 2, columns: columns + 2 },
      pass.side,
    );
    const [right, down] = [
      bestMoves(ringed, "x", corners, pass),
      bestMoves(ringed, "y", corners, pass),
    ];
    const moved = mapCorners(WHOLE, ([u, v], index) =>
      project(u + at(right, index) / pass.side / columns, v + at(down, index) / pass.side / rows),
    );
    return isUsable(moved) ? moved : corners;
  }, photo.corners);
  return { ...photo, corners };
}

/** How many pixels at the start and at the end of every tile are groove, border or blur. */
export interface Borders {
  start: number;
  end: number;
}

export function borders(tiles: Tiles, axis: Axis): Borders {
  const reach = Math.floor(tiles.side / 4);
  const seams = range(tiles.rows * tiles.columns)
    .filter((cell) => (axis === "x" ? cell % tiles.columns > 0 : cell >= tiles.columns))
    .map((cell) => profileOf(tiles, axis, cell, reach));
  // What all seams share stands out in the mean; the picture's own edges do not.
  const shared = range(2 * reach + 1).map((index) =>
    mean(seams.map((profile) => at(profile, index))),
  );
  const usual = median(shared);
  const limit = usual + 0.45 * (Math.max(...shared) - usual);
  const sharp = range(shared.length).filter((index) => at(shared, index) > limit);
  return {
    start: Math.max(reach, ...sharp) - reach + 1,
    end: reach - Math.min(reach, ...sharp) + 1,
  };
}

/** The number of tiles along `axis`, if evenly spaced lines show it clearly. */
export function countTiles(photo: Cropped, axis: Axis, most: number): number | undefined {
  const side = 384;
  const read = reader(cut(photo, { rows: 1, columns: 1 }, side), axis);
  const profile = range(side).map((across) => sharpness(read, side, 0, Math.max(across, 1)));
  const isLine = (place: number): boolean => {
    const near = (reach: number): number[] =>
      profile.slice(Math.round(place - reach), Math.round(place + reach) + 1);
    return Math.max(...near(3)) > 1.3 * median(near(12)) + 0.5;
  };
  // The most, since the lines of 8 tiles include those of 4 and of 2.
  const count = range(most + 1)
    .reverse()
    .find((count) => range(count - 1).every((line) => isLine(((line + 1) * side) / count)));
  // A single line is too often a part of the picture.
  return count !== undefined && count > 2 ? count : undefined;
}
