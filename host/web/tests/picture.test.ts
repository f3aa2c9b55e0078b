// The steps from a photo of a picture puzzle to its solution.

import type { Page } from "@playwright/test";
import {
  button,
  cell,
  EASY,
  expect,
  expectBoard,
  heading,
  notices,
  numbers,
  open,
} from "./page.ts";
import {
  begin,
  choose,
  corner,
  corners,
  drawn,
  exchange,
  expectNear,
  give,
  goToOrder,
  labels,
  match,
  misplaced,
  orderShown,
  status,
} from "./picture/steps.ts";
import { PHOTO, test } from "./picture/studio.ts";

const SMALL = { drawing: "clouds", rows: 3, columns: 3, seed: 1 } as const;

const warning = (page: Page) => page.getByText("Your puzzle cannot reach this order");

test("a photo taken at an angle gets its crop, size, blank and order, and is solved", async ({
  page,
  studio,
}) => {
  const shot = await studio.shoot({ ...PHOTO, drawing: "gradient", rows: 3, home: 5 });
  await begin(page);
  await choose(page, shot.scrambled);
  await expect(page.getByLabel("Rows").locator(":checked")).toHaveText("3");
  await expect(page.getByLabel("Columns").locator(":checked")).toHaveText("4");
  expectNear(await corners(page), shot.corners, 0.01);
  await button(page, "Next").click();
  await expect(page.getByRole("gridcell").nth(shot.blank)).toHaveAccessibleName(/^blank/);
  await button(page, "Next").click();
  await match(page, shot.finished);
  expect(await orderShown(page, shot.blank)).toEqual(shot.order);

  await button(page, "Done").click();
  await expect(heading(page)).toHaveText("Solve a 3×4 sliding puzzle");
  const goal = [1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11];
  const board = goal.map((_, cell) => goal[shot.order.indexOf(cell)]);
  expect((await numbers(page)).split(/[ /]/).map(Number)).toEqual(board);
  // The gradient's red grows to the right, and its green downwards.
  const { colours } = await drawn(
    page,
    [0.1, 0.4, 0.6, 0.9].map((x) => [x, 0.1 + 0.8 * Math.round(x)]),
  );
  const [reds, greens] = [0, 1].map((channel) => colours.map((colour) => colour[channel]));
  expect(reds).toEqual(reds.toSorted((a, b) => a - b));
  expect(greens[2] - greens[1]).toBeGreaterThan(80);
  await button(page, "Solve").click();
  await expect(heading(page)).toContainText(/shortest|optimal/);
  await button(page, "Last step").click();
  await expectBoard(page, "1 2 3 4/5 0 6 7/8 9 10 11");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 600, height: 900 } });

  test("corners move by mouse, touch and key, and a rough crop is good enough", async ({
    page,
    studio,
    browserName,
  }) => {
    const shot = await studio.shoot({ ...PHOTO, drawing: "mosaic" });
    await begin(page);
    await choose(page, shot.scrambled);
    await button(page, "Use all of it").click();
    const box = await page.locator(".corners").boundingBox();
    if (box === null) throw new Error("the photo is not on show");
    const onScreen = ([x, y]: number[]) => ({
      x: box.x + x * box.width,
      y: box.y + y * box.height,
    });
    const rough = shot.corners.map(([x, y], index) => [
      x + 0.015,
      y + (index % 2 ? 0.015 : -0.015),
    ]);
    for (const [index, start] of (await corners(page)).entries()) {
      const [from, to] = [onScreen(start), onScreen(rough[index])];
      // Only Chromium's protocol can drag a finger.
      if (index === 0 && browserName === "chromium") {
        const session = await page.context().newCDPSession(page);
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
      }
    }
    expectNear(await corners(page), rough, 0.004);
    await corner(page, "Top left").press("Shift+ArrowRight");
    await corner(page, "Top left").press("ArrowDown");
    expectNear(await corners(page), [[rough[0][0] + 0.05, rough[0][1] + 0.005]], 0.004);
    await corner(page, "Top left").press("Shift+ArrowLeft");

    await goToOrder(page, 4, 4, shot.blank);
    expect(await orderShown(page, shot.blank)).toEqual(shot.order);
    await match(page, shot.finished);
    expect(await orderShown(page, shot.blank)).toEqual(shot.order);
  });
});

test("a corner cannot cross the others or leave the photo", async ({ page, studio }) => {
  await begin(page);
  await choose(page, (await studio.shoot(SMALL)).scrambled);
  await corner(page, "Top left").press("ArrowUp");
  for (let press = 0; press < 22; press++) await page.keyboard.press("Shift+ArrowRight");
  expect((await corners(page))[0]).toEqual([0.95, 0]);
});

test("the order is changed by hand and undone, and one that cannot be reached is mended", async ({
  page,
  studio,
}) => {
  const shot = await studio.shoot(SMALL);
  await begin(page);
  await choose(page, shot.scrambled);
  await goToOrder(page, 3, 3, shot.blank);
  const [a, b, c, d, e, f, g, h, i] = shot.order;
  await button(page, "Shift right").click();
  expect(await orderShown(page, shot.blank)).toEqual([c, a, b, f, d, e, i, g, h]);
  await button(page, "Shift up").click();
  expect(await orderShown(page, shot.blank)).toEqual([f, d, e, i, g, h, c, a, b]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await exchange(page, 0, 4);
  await button(page, "Back").click();
  await button(page, "Back").click();
  await page.getByLabel("Rows").selectOption("4");
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(heading(page)).toHaveText("Put the picture together");
  expect(await orderShown(page, shot.blank)).toEqual([e, b, c, d, a, f, g, h, i]);
  await expect(warning(page)).toBeVisible();

  await button(page, "Done").click();
  await expect(page.getByText("This board cannot be solved")).toBeVisible();
  await button(page, "Back to your picture").click();
  await exchange(page, 4, 0);
  await button(page, "Done").click();
  await expect(button(page, "Solve")).toBeVisible();
});

test("look-alike tiles are marked, and any order of them can be solved", async ({
  page,
  studio,
}) => {
  const shot = await studio.shoot({ drawing: "emblem", rows: 4, columns: 4, seed: 3 });
  await begin(page);
  await choose(page, shot.scrambled);
  await goToOrder(page, 4, 4, shot.blank);
  await match(page, shot.finished);
  const marked = (await labels(page)).map((label) => label.includes("uncertain"));
  expect([0, 3, 12, 5, 6, 9, 10].map((place) => marked[place])).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  for (const _ of ["as matched", "with two exchanged"]) {
    await button(page, "Done").click();
    await expect(button(page, "Solve")).toBeVisible();
    await button(page, "Back to your picture").click();
    expect(misplaced(await orderShown(page, shot.blank), shot)).toEqual([]);
    await exchange(page, 0, 3);
  }
});

test("a picture is pasted on the board or dropped, and the one before can be had back", async ({
  page,
  studio,
}) => {
  const rows = page.getByLabel("Rows").locator(":checked");
  await open(page, "sliding", EASY);
  await give(page, "paste", (await studio.shoot(SMALL)).scrambled);
  await expect(rows).toHaveText("3");
  await give(page, "drop", (await studio.shoot({ ...SMALL, rows: 5 })).scrambled);
  await expect(rows).toHaveText("5");
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await expect(rows).toHaveText("3");
  await button(page, "Forget this picture and start again").click();
  await button(page, "Close the picture").click();
  await expectBoard(page, EASY);
  await expect(button(page, "Use a picture")).toBeVisible();
});

test("a picture is put in order with the keyboard alone", async ({ page, studio }) => {
  async function press(name: string) {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if (await button(page, name).evaluate((element) => element.matches(":focus")))
        return page.keyboard.press("Enter");
    }
    throw new Error(`Tab does not reach ${name}`);
  }
  const shot = await studio.shoot(SMALL);
  await begin(page);
  await expect(heading(page)).toBeFocused();
  const chooser = page.waitForEvent("filechooser");
  await press("Choose a picture");
  await (await chooser).setFiles(shot.scrambled);
  await expect(page.getByRole("heading", { name: "Fit the grid" })).toBeFocused();
  await press("Next");
  await expect(status(page)).toContainText("The blank is in");
  await press("Next");
  await expect(status(page)).toContainText("Suggested");
  for (const key of ["Tab", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, 1, 2)).toHaveAccessibleName(`tile ${shot.order[0] + 1}, row 1, column 2`);
  await press("Undo");
  await press("Done");
  await expect(button(page, "Solve")).toBeVisible();
});
