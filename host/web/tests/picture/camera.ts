// Scrambles a drawing and imitates a photo of it. This file runs in the browser.

import { DRAWINGS, type Drawing, type Random, SIDE, seeded } from "./drawings.ts";

export interface Scene {
  drawing: Drawing;
  rows: number;
  columns: number;
  seed: number;
  /** The blank's home; the last cell by default. */
  home?: number;
  /** The width of the dark line between tiles, as a fraction of a tile. */
  groove?: number;
  /** Seen at an angle, on a table, in uneven light. */
  tilted?: boolean;
}

export interface Shot {
  /** JPEG files, in base 64. */
  scrambled: string;
  finished: string;
  /** The puzzle's corners, as fractions of the photo. */
  corners: number[][];
  /** For each place, the photo's cell that belongs there. */
  order: number[];
  blank: number;
  /** For each place, the places that look the same, with itself. */
  alike: number[][];
}

function surface(width: number, height = width) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  pen.imageSmoothingQuality = "high";
  return pen;
}

async function jpeg(source: OffscreenCanvas, side: number, filter: string, quality: number) {
  const pen = surface(side);
  pen.filter = filter;
  pen.drawImage(source, 0, 0, side, side);
  const blob = await pen.canvas.convertToBlob({ type: "image/jpeg", quality });
  return btoa(
    Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(
      "",
    ),
  );
}

/** The place that each cell shows, after random pushes: so the puzzle can be solved. */
function scramble({ rows, columns }: Scene, home: number, random: Random) {
  const shown = [...Array(rows * columns).keys()];
  for (let push = 0, blank = home; push < 40 * shown.length ** 1.5; push++) {
    const [down, right] = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ][Math.floor(random() * 4)];
    const [row, column] = [Math.floor(blank / columns) + down, (blank % columns) + right];
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    const next = row * columns + column;
    [shown[blank], shown[next], blank] = [shown[next], home, next];
  }
  return shown;
}

function tilt(puzzle: OffscreenCanvasRenderingContext2D, random: Random) {
  const side = 800;
  const lean = () => (random() - 0.5) * 2;
  const view = new DOMMatrix()
    .translate(side / 2, side / 2)
    .multiply(new DOMMatrix("perspective(1500px)"))
    .rotate(20 * lean(), 20 * lean(), 6 * lean())
    .translate(-SIDE / 2, -SIDE / 2);
  // The puzzle is flat, so drop the third dimension before inverting.
  Object.assign(view, { m13: 0, m23: 0, m43: 0, m31: 0, m32: 0, m34: 0, m33: 1 });
  const { m11, m21, m41, m12, m22, m42, m14, m24, m44 } = view.inverse();
  const from = puzzle.getImageData(0, 0, SIDE, SIDE).data;
  const to = new ImageData(side, side);
  const table = [112, 92, 76];
  for (let at = 0; at < side * side; at++) {
    const x = (at % side) + 0.5;
    const y = Math.floor(at / side) + 0.5;
    const w = m14 * x + m24 * y + m44;
    const u = Math.floor((m11 * x + m21 * y + m41) / w);
    const v = Math.floor((m12 * x + m22 * y + m42) / w);
    const inside = u >= 0 && u < SIDE && v >= 0 && v < SIDE;
    const light = 1 - (0.1 * x) / side;
    for (let c = 0; c < 3; c++) {
      to.data[at * 4 + c] = light * (inside ? from[(v * SIDE + u) * 4 + c] : table[c]) + 3 * lean();
    }
    to.data[at * 4 + 3] = 255;
  }
  const photo = surface(side);
  photo.putImageData(to, 0, 0);
  const corners = SQUARE.map(([u, v]) => {
    const { x, y, w } = view.transformPoint({ x: u * SIDE, y: v * SIDE });
    return [x / w / side, y / w / side];
  });
  return { photo, corners };
}

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Places are alike if their pixels differ by under 2 in 255, on average. */
function findAlike(picture: OffscreenCanvas, { rows, columns }: Scene) {
  const small = surface(columns * 16, rows * 16);
  small.drawImage(picture, 0, 0, columns * 16, rows * 16);
  const tiles = [...Array(rows * columns).keys()].map(
    (place) =>
      small.getImageData((place % columns) * 16, Math.floor(place / columns) * 16, 16, 16).data,
  );
  const difference = (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
    a.reduce((total, value, at) => total + Math.abs(value - b[at]), 0) / (16 * 16 * 3);
  return tiles.map((tile) =>
    [...tiles.keys()].filter((other) => difference(tile, tiles[other]) < 2),
  );
}

export async function shoot(scene: Scene): Promise<Shot> {
  const { rows, columns, home = rows * columns - 1, groove = 0 } = scene;
  const random = seeded(scene.seed);
  const picture = surface(SIDE);
  DRAWINGS[scene.drawing](picture, random);

  const shown = scramble(scene, home, random);
  const puzzle = surface(SIDE);
  puzzle.fillStyle = "#26221f";
  puzzle.fillRect(0, 0, SIDE, SIDE);
  const [width, height] = [SIDE / columns, SIDE / rows];
  const face = (cell: number): [number, number, number, number] => [
    ((cell % columns) + groove / 2) * width,
    (Math.floor(cell / columns) + groove / 2) * height,
    (1 - groove) * width,
    (1 - groove) * height,
  ];
  for (const [cell, place] of shown.entries()) {
    if (place !== home) puzzle.drawImage(picture.canvas, ...face(place), ...face(cell));
  }
  const { photo, corners } = scene.tilted
    ? tilt(puzzle, random)
    : { photo: puzzle, corners: SQUARE };
  const side = Math.round(photo.canvas.width * (0.75 + random() * 0.5));
  return {
    scrambled: await jpeg(photo.canvas, side, "brightness(0.88) contrast(0.95)", 0.75),
    finished: await jpeg(picture.canvas, Math.round(300 + random() * 150), "none", 0.7),
    corners,
    order: shown.map((_, place) => shown.indexOf(place)),
    blank: shown.indexOf(home),
    alike: findAlike(picture.canvas, scene),
  };
}
