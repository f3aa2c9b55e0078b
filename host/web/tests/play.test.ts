// The three games.

import {
  button,
  cell,
  command,
  EASY,
  expect,
  expectBoard,
  heading,
  open,
  SMALL_MAZE,
  test,
} from "./page.ts";

const GAME = { mode: "play" };

test("a sliding board is played by key and mouse, with undo, a hint, a timer and a review", async ({
  page,
}) => {
  await open(page, "sliding", EASY, GAME);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await page.keyboard.press("ArrowDown");
  await expectBoard(page, "1 0 3/4 2 6/7 5 8");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("u");
  await cell(page, 3, 1).click();
  await expect(page.getByRole("status")).toContainText("Tile 7 is not beside the blank");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");

  await cell(page, 3, 2).click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await button(page, "Hint").click();
  await page.getByRole("gridcell", { name: "marked" }).click();
  await expect(heading(page)).toHaveText("Solved in 4 moves; the shortest is 2");

  await button(page, "Review my moves").click();
  const review = page.getByRole("region", { name: "Review" });
  await expect(review).toContainText("1 mistake lost 2 moves");
  await expect(review.getByRole("listitem").first()).toContainText(/Mistake: .*U was best/);

  await button(page, "Restart").click();
  await expectBoard(page, EASY);
  await expect(page.getByRole("timer")).toHaveText("0:00");
});

test("following the hints solves a board that is too large to prove", async ({ page }) => {
  await open(
    page,
    "sliding",
    command("gen sliding --size 6x6 --moves 12 --seed 3 --cases 1"),
    GAME,
  );
  for (let moves = 0; moves < 12; moves++) {
    await expect(heading(page)).toContainText(`${moves} move`);
    await page.keyboard.press("h");
    await page.getByRole("gridcell", { name: "marked" }).click();
  }
  await expect(heading(page)).toHaveText("Solved in 12 moves; the shortest is 12");
});

test("a maze is played by key and button against the solver", async ({ page }) => {
  await open(page, "treasure", SMALL_MAZE, GAME);
  await expect(page.getByRole("status")).toContainText("You can win in 3 turns");
  await page.keyboard.press("f");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("status")).toContainText("S8: player 1 fires north");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(page.locator(".primary")).toHaveAccessibleName("Step south");
  await button(page, "Step south").click();
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/player 1, the chest/);
  await page.keyboard.press("ArrowDown");
  await expect(heading(page)).toHaveText("Player 1 wins");
  await button(page, "Review my moves").click();
  await expect(page.getByText("Player 1 won in 3 turns; player 1 made 0 mistakes")).toBeVisible();

  await page.getByLabel("You are").selectOption("Player 2");
  await expect(heading(page)).toHaveText("Your move, player 2");
});

test("an aqua board is tried until it is cleared", async ({ page }) => {
  await open(page, "aqua", "1\n3 1 1\n3 3 0\n3 2 0\n0 0 0\n", GAME);
  await cell(page, 2, 2).click();
  await expect(heading(page)).toHaveText("Not cleared: try again");
  await expectBoard(page, "3 3 0/3 3 0/0 0 0");
  await button(page, "Try again").click();
  await expectBoard(page, "3 3 0/3 2 0/0 0 0");
  await page.keyboard.press("h");
  await page.getByRole("gridcell", { name: "marked" }).focus();
  await page.keyboard.press("Space");
  await expect(heading(page)).toHaveText("You cleared the board, on try 2");
  await expectBoard(page, "0 0 0/0 0 0/0 0 0");
  await button(page, "Review my moves").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Mistake/, /clears the board/]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 } });

  test("each puzzle is played by touch", async ({ page }) => {
    await open(page, "sliding", "1 2 3/4 5 6/0 7 8", GAME);
    await cell(page, 3, 3).tap();
    await expect(heading(page)).toContainText("Solved in 2 moves");

    await open(page, "treasure", SMALL_MAZE, GAME);
    await expect(heading(page)).toHaveText("Your move, player 1");
    await cell(page, 2, 1).tap();
    await button(page, "Step south").tap();
    await expect(heading(page)).toHaveText("Player 1 wins");

    await open(page, "aqua", "1\n1 1 1\n3\n", GAME);
    await expect(heading(page)).toContainText("Choose a blister");
    await cell(page, 1, 1).tap();
    await expect(heading(page)).toContainText("You cleared the board");
  });
});
