// Links, and the pastes and links that are refused.

import {
  button,
  copied,
  EASY,
  expect,
  expectBoard,
  heading,
  notices,
  open,
  PAGE,
  paste,
  SMALL_AQUA,
  SMALL_MAZE,
  tab,
  test,
} from "./page.ts";

test("a link of version 1 opens its case, and is written the same again", async ({ page }) => {
  const link = `${PAGE}#v=1&puzzle=sliding&case=1+2+3%2F0+8+4%2F7+6+5%0A&goal=snail&mode=play&end`;
  await page.goto(link);
  await expect(heading(page)).toHaveText("0 moves so far; the shortest is 1");
  expect(await copied(page, "Copy link")).toBe(link);
});

test("a copied link carries a maze or an aqua board to another browser", async ({
  page,
  browser,
}) => {
  for (const [puzzle, text] of Object.entries({ treasure: SMALL_MAZE, aqua: SMALL_AQUA })) {
    await open(page, puzzle, text);
    await expect(heading(page)).toContainText(puzzle === "aqua" ? "The click" : "Player 1");
    const other = await browser.newPage();
    await other.goto(await copied(page, "Copy link"));
    await expect(heading(other)).toHaveText(await heading(page).innerText());
    await other.close();
  }
});

test("a link that takes the place of a game can be undone", async ({ page }) => {
  await open(page, "sliding", EASY, { mode: "play" });
  await page.keyboard.press("ArrowUp");
  await open(page, "sliding", "1 2/0 3");
  await expectBoard(page, "1 2/0 3");
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
});

test("a bad link gets its cause, and changes nothing", async ({ page }) => {
  await open(page, "sliding", EASY);
  for (const [fragment, cause] of [
    ["v=1&puzzle=sliding&case=1+2+3%2F4+0+5", "it has been cut short"],
    ["v=2&puzzle=sliding&case=1+2%2F0+3&end", "for a newer version"],
    ["v=1&puzzle=constructor&case=1&end", "it names no puzzle"],
    ["v=1&puzzle=sliding&case=1+2%2F2+0&end", "line 1, column 5"],
    ["v=1&puzzle=sliding&case=1+2%2F0+3&goal=up&end", "the goal is blank-last"],
    ["v=1&puzzle=treasure&case=%FF%&end", "line 1"],
    ["v=1&puzzle=aqua&end", "cannot be opened"],
    [`v=1&puzzle=sliding&case=${"1+".repeat(50_000)}&end`, "over 16000 characters"],
    ["top", "it holds no puzzle"],
  ]) {
    await page.goto(`${PAGE}#${fragment}`);
    await expect(notices(page)).toContainText(cause);
    await button(page, "Dismiss").click();
    await expectBoard(page, EASY);
  }
});

test("a bad paste gets its place and cause, stays text, and stays to be mended", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await open(page, "sliding", EASY);
  const markup = "1 2/0 <img>";
  await paste(page, markup);
  await expect(page.getByRole("alert")).toContainText(/Line 1, column 7.*<img>/);
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.locator("img")).toHaveCount(0);

  await paste(page, "1 ".repeat(5_000_000));
  await expect(page.getByRole("alert")).toContainText("over 200000 characters");
  await expectBoard(page, EASY);
  await page.reload();
  await expect(page.getByLabel("Type or paste")).toHaveValue(markup);

  await tab(page, "Treasure").click();
  await expect(page.getByRole("grid", { name: "Maze" })).toBeVisible();
  await paste(page, SMALL_MAZE.replace("*", "."));
  await expect(page.getByRole("alert")).toContainText("chest");
});

test("without a clipboard, the text is shown to be copied", async ({ page }) => {
  await page.addInitScript("delete Navigator.prototype.clipboard");
  await open(page, "sliding", EASY);
  await button(page, "Copy link").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/#v=1&puzzle=sliding/);
});
