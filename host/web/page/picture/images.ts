// Between image files and pixels. It runs in the worker.

import { findOutline } from "./analysis/outline.ts";
import { type Cropped, type Pixels, straighten } from "./analysis/tiles.ts";
import { LEAST_SIDE, MOST_CHARACTERS, MOST_SIDE, type Photo } from "./draft.ts";
import type { Order, Size } from "./order.ts";
import { type Extent, extentOf } from "./perspective.ts";

const MOST_MEGABYTES = 100;
const ASSEMBLED_SIDE = 1024;
/** JPEG has no transparency, and on grey both black and white drawings show. */
const BACKDROP = "#808080";

type Canvas = OffscreenCanvasRenderingContext2D;

/** A user's file, upright and small enough to keep. */
export async function load(file: Blob): Promise<Photo> {
  if (file.size === 0) throw new Error("the file is empty");
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(`the file has over ${MOST_MEGABYTES} MB, too much for a picture`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(
      /hei[cf]/.test(file.type)
        ? "this browser cannot open HEIC pictures; save it as a JPEG, or take a screenshot of it"
        : "the file is not a picture that this browser can open, or is damaged or too large; " +
            "use a JPEG, a PNG or a screenshot",
    );
  });
  // Fine noise makes a long JPEG, so such a picture is made smaller until it fits.
  for (let scale = Math.min(1, MOST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.8) {
    const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
    if (Math.min(width, height) < LEAST_SIDE) {
      throw new Error(
        `the picture is ${image.width} by ${image.height} pixels, ` +
          `too ${scale < 1 ? "narrow" : "small"} to show tiles`,
      );
    }
    const canvas = drawn(
      await createImageBitmap(image, {
        resizeWidth: width,
        resizeHeight: height,
        resizeQuality: "high",
      }),
    );
    const url = await jpegOf(canvas);
    if (url.length <= MOST_CHARACTERS)
      return { url, width, height, corners: findOutline(pixelsOf(canvas)) };
  }
}

export async function open({ url, corners }: Photo): Promise<Cropped> {
  try {
    // The page's policy forbids `fetch`, even of a data URL.
    const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) =>
      byte.charCodeAt(0),
    );
    return { pixels: pixelsOf(drawn(await createImageBitmap(new Blob([bytes])))), corners };
  } catch {
    throw new Error("the saved picture is damaged; choose it again");
  }
}

/** The tiles in that order, in the crop's own shape. */
export function assemble(photo: Cropped, { rows, columns }: Size, order: Order): Promise<string> {
  const crop = extentOf(photo.corners, photo.pixels);
  const scale = Math.min(1, ASSEMBLED_SIDE / Math.max(crop.width, crop.height));
  const [wide, tall] = [crop.width / columns, crop.height / rows].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  ) as [number, number];
  const extent = { width: wide * columns, height: tall * rows };
  const tiles = new ImageData(straighten(photo, extent).data, extent.width);
  const cornerOf = (cell: number): [number, number] => [
    (cell % columns) * wide,
    Math.floor(cell / columns) * tall,
  ];
  const canvas = canvasOf(extent);
  for (const [place, cell] of order.entries()) {
    const [[fromX, fromY], [toX, toY]] = [cornerOf(cell), cornerOf(place)];
    canvas.putImageData(tiles, toX - fromX, toY - fromY, fromX, fromY, wide, tall);
  }
  return jpegOf(canvas);
}

function canvasOf({ width, height }: Extent): Canvas {
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (canvas === null) throw new Error("this browser does not let the page draw pictures");
  return canvas;
}

function drawn(image: ImageBitmap): Canvas {
  const canvas = canvasOf(image);
  canvas.fillStyle = BACKDROP;
  canvas.fillRect(0, 0, image.width, image.height);
  canvas.drawImage(image, 0, 0);
  return canvas;
}

function pixelsOf(canvas: Canvas): Pixels {
  const { width, height } = canvas.canvas;
  return { width, height, data: canvas.getImageData(0, 0, width, height).data };
}

async function jpegOf({ canvas }: Canvas): Promise<string> {
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
