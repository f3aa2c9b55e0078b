// Makes the tests' picture files, in a page apart from the one under test.

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { test as base } from "../page.ts";
import type { Scene, Shot } from "./camera.ts";

/** As a phone takes it. */
export const PHOTO = {
  drawing: "landscape",
  rows: 4,
  columns: 4,
  seed: 2,
  tilted: true,
  groove: 0.04,
} as const;

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function upload(buffer: Buffer, mimeType = "image/jpeg"): Upload {
  return { name: mimeType.replace("/", "."), mimeType, buffer };
}

export class Studio {
  constructor(readonly page: Page) {}

  async shoot(scene: Scene) {
    const shot: Shot = await this.page.evaluate(`camera.shoot(${JSON.stringify(scene)})`);
    const [scrambled, finished] = [shot.scrambled, shot.finished].map((file) =>
      upload(Buffer.from(file, "base64")),
    );
    return { ...shot, scrambled, finished };
  }

  /** A file with its left half red, and the rest transparent or noise. */
  async plain(width: number, height: number, type: string, hasNoise = false): Promise<Upload> {
    const url = await this.page.evaluate(
      ({ width, height, type, hasNoise }) => {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
        if (hasNoise) {
          const noise = pen.createImageData(width, height);
          let state = 1;
          for (let at = 0; at < noise.data.length; at++) {
            state = (state * 48_271) % 2_147_483_647;
            noise.data[at] = state % 256;
          }
          pen.putImageData(noise, 0, 0);
        }
        pen.fillStyle = "#f00";
        pen.fillRect(0, 0, width / 2, height);
        return canvas.toDataURL(type);
      },
      { width, height, type, hasNoise },
    );
    return upload(Buffer.from(url.split(",")[1], "base64"), type);
  }
}

export const test = base.extend<object, { studio: Studio }>({
  studio: [
    async ({ browser }, use) => {
      const entryPoints = [fileURLToPath(new URL("camera.ts", import.meta.url))];
      const { outputFiles } = buildSync({
        entryPoints,
        bundle: true,
        globalName: "camera",
        write: false,
      });
      const page = await browser.newPage();
      await page.addScriptTag({ content: outputFiles[0].text });
      await use(new Studio(page));
      await page.close();
    },
    { scope: "worker" },
  ],
});
