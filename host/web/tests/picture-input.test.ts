// Odd, bad and damaged pictures, in files and in the saved state.

import { button, expect, heading, notices, openWith, saved } from "./page.ts";
import {
  begin,
  choose,
  corner,
  corners,
  drawn,
  exchange,
  expectNear,
  goToOrder,
  orderShown,
} from "./picture/steps.ts";
import { test, upload } from "./picture/studio.ts";

const SMALL = { drawing: "clouds", rows: 3, columns: 3, seed: 1 } as const;
const RED = [255, 0, 0];
const GREY = [128, 128, 128];

test("a file that cannot be used gets its cause, and the work in hand stays", async ({
  page,
  studio,
}) => {
  const { scrambled } = await studio.shoot(SMALL);
  await begin(page);
  await choose(page, scrambled);
  await corner(page, "Top left").press("Shift+ArrowRight");
  for (const [file, cause] of [
    [upload(Buffer.from("1 2 3"), "text/plain"), "not a picture"],
    [upload(Buffer.alloc(0)), "empty"],
    [upload(scrambled.buffer.subarray(0, 300)), "damaged"],
    [upload(Buffer.from("\0\0\0\x18ftypheic"), "image/heic"), "HEIC"],
    [await studio.plain(20, 20, "image/png"), "20 by 20 pixels, too small"],
    [await studio.plain(8000, 40, "image/png"), "too narrow"],
  ] as const) {
    await choose(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect((await corners(page))[0]).toEqual([0.05, 0]);
});

test("half of a JPEG is refused, or shown as far as it goes", async ({ page, studio }) => {
  const { buffer } = (await studio.shoot(SMALL)).scrambled;
  await begin(page);
  await choose(page, upload(buffer.subarray(0, buffer.length / 2)));
  // Chromium does the first, and Firefox the second.
  const refusal = page.getByRole("alert").filter({ hasText: "damaged" });
  await expect(refusal.or(corner(page, "Top left"))).toBeVisible();
});

test("huge, noisy, transparent and rotated pictures just work", async ({ page, studio }) => {
  const size = async () => {
    const { width, height } = await drawn(page);
    return [width, height];
  };
  await begin(page);
  await choose(page, await studio.plain(12_500, 8000, "image/jpeg"));
  await expect.poll(size).toEqual([1280, 819]);

  await choose(page, await studio.plain(1280, 1280, "image/png", true));
  await expect.poll(size).not.toEqual([1280, 819]);
  expect((await drawn(page)).characters).toBeLessThanOrEqual(450_000);

  await choose(page, await studio.plain(200, 100, "image/png"));
  await expect.poll(size).toEqual([200, 100]);
  expectNear(
    (
      await drawn(page, [
        [0.25, 0.5],
        [0.75, 0.5],
      ])
    ).colours,
    [RED, GREY],
    5,
  );

  // An EXIF segment with one entry, which says to turn the picture a quarter clockwise.
  const exif = "ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  const { buffer } = await studio.plain(200, 100, "image/jpeg");
  const parts = [
    buffer.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    buffer.subarray(2),
  ];
  await choose(page, upload(Buffer.concat(parts)));
  await expect.poll(size).toEqual([100, 200]);
  expectNear(
    (
      await drawn(page, [
        [0.8, 0.25],
        [0.2, 0.75],
      ])
    ).colours,
    [RED, [0, 0, 0]],
    5,
  );
});

test("a tiny picture with nothing in it still gets an order, at the least size", async ({
  page,
  studio,
}) => {
  await begin(page);
  await choose(page, await studio.plain(32, 32, "image/png"));
  await goToOrder(page, 2, 2, 0);
  await button(page, "Done").click();
  await expect(button(page, "Solve")).toBeVisible();
});

test("a reload keeps the picture and its order", async ({ page, studio }) => {
  const shot = await studio.shoot(SMALL);
  await begin(page);
  await choose(page, shot.scrambled);
  await goToOrder(page, 3, 3, shot.blank);
  await exchange(page, 0, 1);
  await page.reload();
  await expect(heading(page)).toHaveText("Put the picture together");
  const [first, second, ...rest] = shot.order;
  expect(await orderShown(page, shot.blank)).toEqual([second, first, ...rest]);
  expect((await drawn(page)).width).toBeGreaterThan(400);
});

/** As version 1 stores it, with a JPEG that is cut short. It must open in every later page. */
const PHOTO = {
  url: "data:image/jpeg;base64,/9j/4AAQ",
  width: 64,
  height: 64,
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
};
const DRAFT = {
  step: "order",
  photo: PHOTO,
  finished: null,
  rows: 2,
  columns: 2,
  blank: 3,
  order: [1, 2, 0, 3],
  unsure: [1],
};

test("a draft of version 1 opens, and a damaged picture in it gets its cause", async ({ page }) => {
  await openWith(page, { picture: saved(DRAFT) });
  await button(page, "Back to your picture").click();
  expect(await orderShown(page, 3)).toEqual(DRAFT.order);
  await expect(page.getByRole("alert")).toContainText("The saved picture is damaged");
});

test("an inconsistent draft is set aside", async ({ browser }) => {
  for (const damage of [
    { photo: { ...PHOTO, url: "photo.jpg" } },
    { photo: { ...PHOTO, corners: PHOTO.corners.toReversed() } },
    { order: [1, 1, 0, 3] },
    { rows: 3 },
    { blank: 4 },
    { blank: null },
    { unsure: [4] },
    { step: "finished" },
  ]) {
    // With storage of its own, so that the last page's final save cannot replace this draft.
    const page = await browser.newPage();
    await openWith(page, { picture: saved({ ...DRAFT, ...damage }) });
    await expect(notices(page)).toContainText("set aside");
    await expect(button(page, "Use a picture")).toBeVisible();
    await page.close();
  }
});
