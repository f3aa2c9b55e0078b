// What a user does in the steps for a picture, and what they see there.

import type { Page } from "@playwright/test";
import { button, cell, expect, heading, PAGE } from "../page.ts";
import type { Upload } from "./studio.ts";

export async function begin(page: Page): Promise<void> {
  await page.goto(PAGE);
  await button(page, "Use a picture").click();
}

export function choose(page: Page, file: Upload): Promise<void> {
  return page.locator("input[type=file]").setInputFiles(file);
}

/** Pastes or drops a file on the page. */
export async function give(
  page: Page,
  how: "paste" | "drop",
  { buffer, mimeType }: Upload,
): Promise<void> {
  await page.evaluate(
    ([how, base64, type]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "picture", {
          type,
        }),
      );
      const event = new Event(how, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(
        Object.assign(event, { clipboardData: data, dataTransfer: data }),
      );
    },
    [how, buffer.toString("base64"), mimeType],
  );
}

export function status(page: Page) {
  return page.locator(".picture-status").getByRole("status");
}

export function corner(page: Page, name: string) {
  return page.getByRole("slider", { name: `${name} corner` });
}

/** As fractions of the photo. */
export function corners(page: Page): Promise<number[][]> {
  const read = (handles: Element[]) =>
    handles.map(({ ariaValueText }) =>
      (ariaValueText?.match(/[\d.]+/g) ?? []).map((percent) => Number(percent) / 100),
    );
  return page.getByRole("slider").evaluateAll(read);
}

/** From the crop to the order that the edges suggest. */
export async function goToOrder(
  page: Page,
  rows: number,
  columns: number,
  blank: number,
): Promise<void> {
  await expect(heading(page)).toHaveText("Fit the grid to the tiles");
  await page.getByLabel("Rows").selectOption(String(rows));
  await page.getByLabel("Columns").selectOption(String(columns));
  await button(page, "Next").click();
  await cell(page, Math.floor(blank / columns) + 1, (blank % columns) + 1).click();
  await button(page, "Next").click();
  await expect(status(page)).toContainText("Suggested from the edges");
}

export async function match(page: Page, finished: Upload): Promise<void> {
  await choose(page, finished);
  await button(page, "Match the tiles").click();
  await expect(status(page)).toContainText("Matched");
}

export function labels(page: Page): Promise<string[]> {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
}

/** For each place, the photo's cell that is shown there. */
export async function orderShown(page: Page, blank: number): Promise<number[]> {
  return (await labels(page)).map(
    (label) => Number(label.match(/^tile (\d+)/)?.[1] ?? blank + 1) - 1,
  );
}

export async function exchange(page: Page, ...places: [number, number]): Promise<void> {
  for (const place of places) await page.getByRole("gridcell").nth(place).click();
}

/** The photo's tiles that are neither in their own place nor in one that looks the same. */
export function misplaced(
  shown: number[],
  truth: { order: number[]; blank: number; alike: number[][] },
): number[] {
  return shown.filter(
    (tile, place) =>
      tile !== truth.blank && !truth.alike[place].includes(truth.order.indexOf(tile)),
  );
}

/** The size of the first picture that the page draws, and its colours at some fractions of it. */
export function drawn(page: Page, points: number[][] = []) {
  return page.locator("image[href]").evaluate(async (element, points) => {
    const url = element.getAttribute("href") ?? "";
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    pen.drawImage(image, 0, 0);
    const colours = points.map(([x, y]) => [
      ...pen.getImageData(x * width, y * height, 1, 1).data.slice(0, 3),
    ]);
    return { width, height, colours, characters: url.length };
  }, points);
}

export function expectNear(actual: number[][], expected: number[][], tolerance: number): void {
  const errors = expected.flatMap((row, i) =>
    row.map((value, j) => Math.abs(value - actual[i][j])),
  );
  expect(Math.max(...errors)).toBeLessThan(tolerance);
}
