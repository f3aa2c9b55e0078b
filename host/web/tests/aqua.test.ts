// The Aqua Splash editor and its answers.

import {
  button,
  cell,
  command,
  copied,
  expect,
  expectBoard,
  heading,
  open,
  paste,
  SMALL_AQUA,
  tab,
  test,
} from "./page.ts";

test("a click gets its verdict and an animation, and every other click its value", async ({
  page,
}) => {
  await open(page, "aqua", SMALL_AQUA);
  await expect(heading(page)).toHaveText(
    "The click on row 1, column 1 leaves 1 blister after 3 seconds",
  );
  await expect(page.locator(".worth")).toHaveText(["1", "1", "4", "1"]);
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/bursts nothing, and leaves 4 blisters/);

  await button(page, "Next step").click();
  await expectBoard(page, "4 0 3/0 0 0/1 0 3");
  await expect(page.locator(".flight")).toHaveCount(4);
  await button(page, "Play the steps").click();
  await expectBoard(page, "0 0 0/0 0 0/3 0 0");

  await cell(page, 3, 1).click();
  await expect(heading(page)).toContainText("bursts nothing");
  await page.getByText("The reasons").click();
  expect(await copied(page, "Copy the output")).toBe("Case 1: No! Please try again ZWC!\n");
});

test("a made-up board has a click that clears it", async ({ page }) => {
  await open(page, "aqua", SMALL_AQUA);
  await tab(page, "Edit").click();
  await page.getByLabel("Size").selectOption({ label: "20" });
  await expect(page.getByRole("gridcell")).toHaveCount(400);
  await button(page, "Another board").click();
  await expect(page.getByRole("gridcell", { name: /^3/ }).nth(10)).toBeAttached();
  await button(page, "Solve this").click();
  await button(page, "Choose a best click").click();
  await expect(heading(page)).toContainText("clears the board");
});

test("a board is edited by pointer and keys, and copied for the judge", async ({ page }) => {
  await open(page, "aqua", SMALL_AQUA);
  await tab(page, "Edit").click();
  await cell(page, 2, 2).click({ clickCount: 2 });
  for (const key of ["ArrowRight", "3", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectBoard(page, "3 0 3/0 2 3/1 0 0");
  const input = await copied(page, "Copy");
  expect(input).toBe("1\n3 1 1\n3 0 3\n0 2 3\n1 0 0\n");
  command("validate aqua", input);
});

test("each case of a judge's input can be chosen", async ({ page }) => {
  await open(page, "aqua", SMALL_AQUA);
  await paste(page, "2\r\n1 1 1\r\n3\r\n2 1 2\r\n1 2\r\n0 3\r\n");
  await expectBoard(page, "3");
  await page.getByLabel("The text has 2 cases").selectOption("Case 2");
  await button(page, "Solve this").click();
  await expect(heading(page)).toContainText("row 1, column 2 bursts nothing");
});
