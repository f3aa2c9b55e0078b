// Suggests a crop where the puzzle lies on a plain background.

import { type Corners, clamped, isUsable, mapCorners, type Point, WHOLE } from "../perspective.ts";
import { at, cheapest, median, range } from "./numbers.ts";
import { type Axis, CHANNELS, cut, type Pixels, reader } from "./tiles.ts";

const SIDE = 256;
/** The difference from the background's colour, over all channels, that is no longer noise. */
const CONTRAST = 36;

/** A side of the puzzle, in pixels: `across = offset + slope * along`. */
interface Line {
  offset: number;
  slope: number;
}

/** The puzzle's corners, or the whole photo's unless four straight sides are plain to see. */
export function findOutline(pixels: Pixels): Corners {
  const small = cut({ pixels, corners: WHOLE }, { rows: 1, columns: 1 }, SIDE);
  const findSide = (axis: Axis, inwards: number[]): Line | undefined => {
    const read = reader(small, axis);
    const edge = at(inwards, 0);
    const background = CHANNELS.map((c) =>
      median(range(SIDE).map((along) => read(0, edge, along, c))),
    );
    const differs = (across: number, along: number): boolean =>
      background.reduce((all, value, c) => all + Math.abs(read(0, across, along, c) - value), 0) >
      CONTRAST;
    if (range(SIDE).filter((along) => differs(edge, along)).length > SIDE / 20) return undefined;
    const points = range(SIDE).flatMap((along): Point[] => {
      const across = inwards.find((across) => differs(across, along));
      return across === undefined ? [] : [[along + 0.5, across + (edge === 0 ? 0.25 : 0.75)]];
    });
    return fitLine(points);
  };
  const [forwards, backwards] = [range(SIDE), range(SIDE).reverse()];
  const [left, right] = [findSide("x", forwards), findSide("x", backwards)];
  const [top, bottom] = [findSide("y", forwards), findSide("y", backwards)];
  if (!left || !right || !top || !bottom) return WHOLE;
  const corners = mapCorners(WHOLE, ([u, v]) => crossing(u ? right : left, v ? bottom : top));
  return isUsable(corners) ? corners : WHOLE;
}

/** The line that most points lie on, if there is one. The rest may be the blank, or a caption. */
function fitLine(points: Point[]): Line | undefined {
  if (points.length < SIDE / 5) return undefined;
  const apart = Math.floor(points.length / 2);
  const lines = points.slice(apart).map(([along, across], index): Line => {
    const [firstAlong, firstAcross] = at(points, index);
    const slope = (across - firstAcross) / (along - firstAlong);
    return { offset: across - slope * along, slope };
  });
  const misses = ({ offset, slope }: Line): number =>
    points.reduce(
      (all, [along, across]) => all + Math.min(1, (offset + slope * along - across) ** 2 / 2),
      0,
    );
  const best = cheapest(lines, misses);
  return misses(best) < 0.45 * points.length && Math.abs(best.slope) < 0.5 ? best : undefined;
}

function crossing(upright: Line, level: Line): Point {
  const x = (upright.offset + upright.slope * level.offset) / (1 - upright.slope * level.slope);
  return clamped([x / SIDE, (level.offset + level.slope * x) / SIDE]);
}
