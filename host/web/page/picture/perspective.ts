// The geometry of a crop: four corners, and the perspective that they imply.

/** A place in a photo, as fractions of its width and height. */
export type Point = [x: number, y: number];

/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

export const WHOLE: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export function mapCorners(
  corners: Corners,
  map: (corner: Point, index: number) => Point,
): Corners {
  return [map(corners[0], 0), map(corners[1], 1), map(corners[2], 2), map(corners[3], 3)];
}

/** The nearest point that is in the photo. */
export function clamped([x, y]: Point): Point {
  return [Math.min(1, Math.max(0, x)), Math.min(1, Math.max(0, y))];
}

/** Whether a rectangle could look like this: convex, not mirrored, and not a sliver. */
export function isUsable(corners: Corners): boolean {
  return corners.every(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4] as Point;
    const [lastX, lastY] = corners[(index + 3) % 4] as Point;
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 0.002;
  });
}

/** The homography from the unit square to `corners`. */
export function projection(corners: Corners): (u: number, v: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  // Both are 0 for a parallelogram, which has no perspective.
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  const [d, e] = [y1 - y0 + g * y1, y3 - y0 + h * y3];
  return (u, v) => {
    const w = g * u + h * v + 1;
    return [(a * u + b * v + x0) / w, (d * u + e * v + y0) / w];
  };
}

/** The crop with a margin on every side, given as fractions of its own width and height. */
export function widened(corners: Corners, across: number, down: number): Corners {
  const project = projection(corners);
  return mapCorners(WHOLE, ([u, v]) => project(u ? 1 + across : -across, v ? 1 + down : -down));
}

export interface Extent {
  width: number;
  height: number;
}

/** A crop's size in pixels: the means of its opposite sides. */
export function extentOf(corners: Corners, photo: Extent): Extent {
  const side = (from: Point, to: Point): number =>
    Math.hypot((to[0] - from[0]) * photo.width, (to[1] - from[1]) * photo.height);
  const [a, b, c, d] = corners;
  return { width: (side(a, b) + side(d, c)) / 2, height: (side(a, d) + side(b, c)) / 2 };
}
