// Every view at both widths and in both schemes, and the page with no pointer and no motion.
// The screenshots are left in test-results, to be looked at.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, cell, command, EASY, expect, expectBoard, heading, open, tab } from "./page.ts";
import { begin, choose, corner, status } from "./picture/steps.ts";
import { PHOTO, test } from "./picture/studio.ts";

const CASES = {
  sliding: "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12",
  treasure: command("gen treasure --size 5 --kind win --min-turns 9 --seed 1"),
  aqua: command("gen aqua --size 7 --kind clear --seed 1 --cases 1"),
};

async function inspect(page: Page, name: string): Promise<void> {
  await expect(heading(page).filter({ hasText: "…" })).toHaveCount(0);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [name, id, nodes[0].html])).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
}

for (const width of [360, 1200]) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${width} ${colorScheme}`, () => {
      test.use({ colorScheme, reducedMotion: "reduce", viewport: { width, height: 800 } });

      test("every view fits, and breaks no rule of accessibility", async ({ page }) => {
        for (const [puzzle, text] of Object.entries(CASES)) {
          await open(page, puzzle, text);
          await expect(tab(page, puzzle)).toHaveAttribute("aria-current", "true");
          if (puzzle === "sliding") {
            await inspect(page, "first");
            await button(page, "Solve").click();
          }
          await expect(button(page, "Next step")).toBeVisible();
          await inspect(page, `${puzzle}-solve`);
          for (const mode of ["edit", "play"]) {
            await tab(page, mode).click();
            await inspect(page, `${puzzle}-${mode}`);
          }
        }
      });

      test("so does every step of a picture puzzle", async ({ page, studio }) => {
        const shot = await studio.shoot(PHOTO);
        await begin(page);
        await inspect(page, "1-choose");
        await choose(page, shot.scrambled);
        await expect(corner(page, "Top left")).toBeVisible();
        await inspect(page, "2-crop");
        await button(page, "Next").click();
        await expect(status(page)).toContainText("The blank is in");
        await expect(page.locator("image[href]")).toBeAttached();
        await inspect(page, "3-blank");
        await button(page, "Next").click();
        await expect(status(page)).toContainText("Suggested");
        await cell(page, 2, 2).click();
        await inspect(page, "4-order");
        await choose(page, shot.finished);
        await expect(corner(page, "Top left")).toBeVisible();
        await inspect(page, "5-finished");
        await page.getByRole("button", { name: /^Match/ }).click();
        await expect(status(page)).toContainText("Matched");
        await button(page, "Done").click();
        await button(page, "Solve").click();
        await expect(heading(page)).toContainText(", proved shortest");
        await inspect(page, "6-solve");
      });
    });
  }
}

test("a board is entered, solved and followed with the keyboard alone", async ({ page }) => {
  async function tabTo(name: string, key = "Tab") {
    const target = page.getByRole("button", { name, exact: true }).or(page.getByLabel(name));
    for (let presses = 0; presses < 40; presses++) {
      if (await target.first().evaluate((element) => element.matches(":focus"))) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${name}`);
  }
  await open(page, "sliding", "1 2/0 3");
  await tabTo("Enter your own");
  await page.keyboard.press("Enter");
  await tabTo("Type or paste");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(EASY);
  await tabTo("Solve this", "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toContainText("proved shortest");
  await tabTo("Next step");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expectBoard(page, "1 2 3/4 5 6/7 8 0");
});

test("the focus goes on to the steps when the button that had it is gone", async ({ page }) => {
  await open(page, "sliding", EASY);
  await button(page, "Solve").press("Enter");
  await expect(button(page, "Next step")).toBeFocused();
});

test("tiles glide, unless the user has asked for less motion", async ({ page }) => {
  await open(page, "sliding", EASY);
  await expect(page.locator(".tile").last()).toHaveCSS("transition-duration", "0.16s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".tile").last()).toHaveCSS("transition-duration", "0s");
});
