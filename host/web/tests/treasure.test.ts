// The maze's editor and its answers.

import { readFileSync } from "node:fs";
import {
  button,
  cell,
  command,
  copied,
  expect,
  heading,
  open,
  paste,
  SMALL_MAZE,
  tab,
  test,
} from "./page.ts";

const SAMPLE = readFileSync(new URL("../../../samples/treasure.txt", import.meta.url), "utf8");

test("a pasted maze gets the verdict, its reasons, each move's value and an animation", async ({
  page,
}) => {
  await open(page, "treasure", SMALL_MAZE);
  await paste(page, SAMPLE);
  await expect(heading(page)).toHaveText("Player 1 wins in 15 turns");

  const { moves } = JSON.parse(command("solve treasure --all-moves --json", SAMPLE));
  const choices = page.getByRole("listitem");
  await expect(choices.locator("code")).toHaveText(moves.map(({ move }: { move: string }) => move));
  await expect(choices.first()).toHaveText("M8 Player 1 steps north wins in 15 best");
  await expect(choices.last()).toContainText("loses in 1");

  await page.getByText("The reasons").click();
  const reasons = command("solve treasure --all-moves", SAMPLE).replace("Case 1: ", "");
  await expect(page.locator("pre").first()).toHaveText(reasons);
  expect(await copied(page, "Copy the output")).toBe("Win 15\nM8\n");

  await page.getByLabel("Speed").selectOption("Very fast");
  await button(page, "Play the steps").click();
  await expect(page.getByRole("region", { name: "Steps" })).toContainText(
    "15. M8: player 1 steps north and leaves the maze with the chest",
  );

  await page.getByRole("button", { name: "M5 Player 1 passes" }).click();
  await expect(heading(page)).toContainText("With player 2 to move");
  await button(page, "Take one back").click();
  await expect(heading(page)).toHaveText("Player 1 wins in 15 turns");
});

test("the animation is saved as the command's SVG", async ({ page }) => {
  await open(page, "treasure", SMALL_MAZE);
  await page.getByText("The reasons").click();
  const download = page.waitForEvent("download");
  await button(page, "Save the animation").click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toBe(command("show treasure --svg -", SMALL_MAZE));
});

test("a maze is edited by pointer, buttons and keys, and copied for the judge", async ({
  page,
}) => {
  await open(page, "treasure", SMALL_MAZE);
  await tab(page, "Edit").click();
  await button(page, "No walls").click();
  await page.getByLabel("Size").selectOption({ label: "3" });
  await expect(page.getByRole("gridcell")).toHaveCount(9);

  await cell(page, 1, 1).click({ position: { x: 60, y: 4 } });
  await cell(page, 3, 3).click();
  await button(page, "Player 2").click();
  await button(page, "East wall").click();
  await cell(page, 2, 2).focus();
  for (const key of ["c", "Shift+ArrowDown", "ArrowLeft", "Shift+ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(cell(page, 2, 1)).toHaveAccessibleName("row 2, column 1, wall west");
  await expect(cell(page, 2, 2)).toHaveAccessibleName("the chest, row 2, column 2, wall south");

  const maze = await copied(page, "Copy");
  const rows = [
    ".-.......",
    ".1.......",
    ".........",
    ".........",
    "|...*....",
    "....-....",
    ".........",
    ".......2|",
    ".........",
  ];
  expect(maze.replaceAll(" ", ".")).toBe(`3\n${rows.join("\n")}\n`);
  command("validate treasure", maze);

  // The pieces that a smaller maze would leave outside move into it.
  await page.getByLabel("Size").selectOption({ label: "2" });
  await expect(page.getByRole("gridcell", { name: /player|chest/ })).toHaveCount(3);
});
