// A photo's pixels, straightened and cut into cells.

import type { Size } from "../order.ts";
import { type Corners, type Extent, extentOf, projection } from "../perspective.ts";

/** Four bytes a pixel, as in `ImageData`. */
export interface Pixels extends Extent {
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Cropped {
  pixels: Pixels;
  corners: Corners;
}

/** A straightened picture whose cells are `side` pixels square, whatever their real shape. */
export interface Tiles extends Size, Pixels {
  side: number;
}

export const CHANNELS = [0, 1, 2];

/** Each way, for one pixel. It bounds the work on a crop that reaches far outside the photo. */
const MOST_SAMPLES = 8;

/**
 * The crop as seen square-on. Each pixel is a mean of samples, so that fine detail cannot alias.
 */
export function straighten({ pixels, corners }: Cropped, { width, height }: Extent): Pixels {
  const project = projection(corners);
  const crop = extentOf(corners, pixels);
  const samples = (shrink: number): number => Math.min(Math.ceil(shrink), MOST_SAMPLES);
  const [across, down] = [samples(crop.width / width), samples(crop.height / height)];
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const total = new Float64Array(3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      total.fill(0);
      for (let j = 0.5; j < down; j++) {
        for (let i = 0.5; i < across; i++) {
          const point = project((x + i / across) / width, (y + j / down) / height);
          addSample(total, pixels, point[0], point[1]);
        }
      }
      for (let c = 0; c < 3; c++) data[(y * width + x) * 4 + c] = (total[c] ?? 0) / (across * down);
    }
  }
  return { width, height, data };
}

/** Adds the colour at a point to `total`, by bilinear interpolation. */
function addSample(
  total: Float64Array,
  { width, height, data }: Pixels,
  u: number,
  v: number,
): void {
  const x = Math.min(Math.max(u * width - 0.5, 0), width - 1.001);
  const y = Math.min(Math.max(v * height - 0.5, 0), height - 1.001);
  const right = x - Math.floor(x);
  const below = y - Math.floor(y);
  const top = (Math.floor(y) * width + Math.floor(x)) * 4;
  const bottom = top + width * 4;
  for (let c = 0; c < 3; c++) {
    const upper = (data[top + c] ?? 0) * (1 - right) + (data[top + 4 + c] ?? 0) * right;
    const lower = (data[bottom + c] ?? 0) * (1 - right) + (data[bottom + 4 + c] ?? 0) * right;
    total[c] = (total[c] ?? 0) + upper * (1 - below) + lower * below;
  }
}

export function cut(photo: Cropped, { rows, columns }: Size, side: number): Tiles {
  const pixels = straighten(photo, { width: columns * side, height: rows * side });
  return { ...pixels, rows, columns, side };
}

/** The direction in which a seam is crossed: "x" from a tile to the one on its right. */
export type Axis = "x" | "y";

/** Reads a cell's pixel. `across` may be negative, which reads the cell before it. */
export type Reader = (cell: number, across: number, along: number, channel: number) => number;

/** Lets the code for seams be written once for both axes. With "x", `across` is x and `along` y. */
export function reader({ data, width, columns, side }: Tiles, axis: Axis): Reader {
  const [acrossStep, alongStep] = axis === "x" ? [1, width] : [width, 1];
  return (cell, across, along, channel) => {
    const origin = (Math.floor(cell / columns) * width + (cell % columns)) * side;
    return data[(origin + across * acrossStep + along * alongStep) * 4 + channel] ?? 0;
  };
}

/** One channel of a cell, without a margin that may hold a groove or some of the next tile. */
export function interior(tiles: Tiles, cell: number, channel: number, margin: number): number[] {
  const read = reader(tiles, "x");
  const values: number[] = [];
  for (let y = margin; y < tiles.side - margin; y++) {
    for (let x = margin; x < tiles.side - margin; x++) values.push(read(cell, x, y, channel));
  }
  return values;
}
