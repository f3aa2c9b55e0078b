// Allows for the light and the camera, which differ between a photo and the finished picture.

import type { Size } from "../order.ts";
import { at, deviation, mean, range, sum } from "./numbers.ts";
import { CHANNELS, interior, type Pixels, type Tiles } from "./tiles.ts";

/** Each cell's interior, by channel, scaled to the finished picture's mean and deviation. */
export function exposedLike(
  finished: Pixels,
  photo: Tiles,
  blank: number,
  margin: number,
): number[][][] {
  const cells = range(photo.rows * photo.columns);
  const exposures = CHANNELS.map((c) => {
    const from = cells.flatMap((cell) => (cell === blank ? [] : interior(photo, cell, c, margin)));
    const to = range(finished.width * finished.height).map((pixel) =>
      at(finished.data, pixel * 4 + c),
    );
    const gain = (deviation(to) + 1) / (deviation(from) + 1);
    return { gain, offset: mean(to) - gain * mean(from) };
  });
  return cells.map((cell) =>
    exposures.map(({ gain, offset }, c) =>
      interior(photo, cell, c, margin).map((value) => value * gain + offset),
    ),
  );
}

/**
 * The part of each tile's error in one channel that light explains: an offset, and a gain that
 * changes evenly across the photo. `levels` are the tiles' mean values in that channel.
 */
export function fitLight(
  errors: number[],
  levels: number[],
  { rows, columns }: Size,
  blank: number,
): number[] {
  const usual = mean(levels);
  // With under two cells for each term, the fit would explain a wrong match too.
  const terms = [
    levels.map(() => 1),
    levels.map((level) => level - usual),
    levels.map((level, cell) => level * ((cell % columns) - (columns - 1) / 2)),
    levels.map((level, cell) => level * (Math.floor(cell / columns) - (rows - 1) / 2)),
  ].slice(0, errors.length >> 1);
  const dot = (a: number[], b: number[]): number =>
    sum(a.map((value, cell) => (cell === blank ? 0 : value * at(b, cell))));
  // Least squares, by four rounds of coordinate descent.
  let unexplained = errors;
  for (const term of range(4).flatMap(() => terms)) {
    const weight = dot(unexplained, term) / (dot(term, term) + 1);
    unexplained = unexplained.map((error, cell) => error - weight * at(term, cell));
  }
  return errors.map((error, cell) => error - at(unexplained, cell));
}
