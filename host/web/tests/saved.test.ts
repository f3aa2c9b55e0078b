// What a reload keeps, and what happens when storage fails.

import {
  button,
  cell,
  EASY,
  expect,
  expectBoard,
  heading,
  notices,
  open,
  openWith,
  PAGE,
  SMALL_MAZE,
  saved,
  tab,
  test,
} from "./page.ts";

/** As version 1 stores it. It must open in every later page. */
const COMMON = { mode: "solve", typed: null, step: 1, actions: [], milliseconds: 0 };
const SLIDING = {
  ...COMMON,
  text: `${EASY}\n`,
  actions: [{ move: "down" }, "hint", { move: "2" }, "undo"],
  milliseconds: 61_000,
  goal: "blank-last",
  best: { moves: "DR", lowerBound: 2 },
  followed: "DR",
  limit: 60,
  nodes: 1_000_000,
  notation: "numbers",
  picture: null,
  tapped: null,
  showsDraft: false,
};
const TREASURE = { ...COMMON, text: SMALL_MAZE, after: ["M2"], person: 2 };
const AQUA = { ...COMMON, text: "1\n1 1 1\n3\n" };

test("a reload keeps each puzzle's work", async ({ page }) => {
  await open(page, "sliding", EASY);
  await button(page, "Solve").click();
  await button(page, "Next step").click();
  await open(page, "treasure", SMALL_MAZE, { mode: "play" });
  await button(page, "Step south").click();

  await page.reload();
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/player 1, the chest/);
  await tab(page, "Sliding").click();
  await expect(heading(page)).toHaveText("2 moves, proved shortest");
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
});

test("two tabs keep their own work, and a new tab has the latest", async ({ page, context }) => {
  await open(page, "sliding", EASY);
  await page.reload();
  const other = await context.newPage();
  await other.goto(PAGE);
  await expectBoard(other, EASY);
  await open(other, "sliding", "1 2/0 3");
  await expectBoard(other, "1 2/0 3");
  await other.reload();
  await page.reload();
  await expectBoard(page, EASY);
});

test("state of version 1 opens whole", async ({ page }) => {
  const all = { puzzle: "aqua", sliding: SLIDING, treasure: TREASURE, aqua: AQUA };
  await openWith(
    page,
    Object.fromEntries(Object.entries(all).map(([name, state]) => [name, saved(state)])),
  );
  await expectBoard(page, "4");
  await tab(page, "Treasure").click();
  await expect(heading(page)).toHaveText("With player 2 to move, player 1 wins in 2 turns");
  await tab(page, "Sliding").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue("5 8");
  await tab(page, "Play").click();
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await expect(notices(page)).toBeEmpty();
});

for (const [kind, text, cause] of [
  ["cut short", saved(SLIDING).slice(0, 50), "JSON"],
  ["of a later version", saved(SLIDING, 2), "version 2"],
  ["with a wrong field", saved({ ...SLIDING, step: -1 }), "its step is damaged"],
  ["with a picture from elsewhere", saved({ ...SLIDING, picture: "x.jpg" }), "its picture"],
  ["with a bad board", saved({ ...SLIDING, text: "1 2/2 0" }), "line 1, column 5"],
]) {
  test(`state ${kind} is set aside, and the other puzzles keep theirs`, async ({ page }) => {
    await openWith(page, { sliding: text, aqua: saved(AQUA) });
    await expect(notices(page)).toContainText(cause);
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    expect(await page.evaluate("localStorage['tripuz.sliding.unreadable']")).toBe(text);
    await tab(page, "Aqua").click();
    await expectBoard(page, "4");
  });
}

test("saved moves that do not solve the board are never shown", async ({ page }) => {
  await openWith(page, { sliding: saved({ ...SLIDING, followed: "DL" }) });
  await expect(notices(page)).toContainText("do not reach the goal");
  await expectBoard(page, EASY);
  await button(page, "Solve").click();
  await expect(heading(page)).toHaveText("2 moves, proved shortest");
});

for (const [kind, script] of Object.entries({
  refused: `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }`,
  full: `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  }`,
})) {
  test(`the page says so, and works, where storage is ${kind}`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto(PAGE);
    await button(page, "Solve").click();
    await expect(heading(page)).toContainText("moves, proved shortest");
    await expect(notices(page)).toContainText("storage is full or turned off");
  });
}
