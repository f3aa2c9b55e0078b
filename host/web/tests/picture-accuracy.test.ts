// How often the page puts the tiles of a rescaled JPEG in order. It prints its figures.

import { assign } from "../page/picture/analysis/assignment.ts";
import { Matrix, range, sum } from "../page/picture/analysis/numbers.ts";
import { button, expect, notices } from "./page.ts";
import { DRAWINGS, type Drawing, seeded } from "./picture/drawings.ts";
import { begin, choose, goToOrder, match, misplaced, orderShown } from "./picture/steps.ts";
import { test } from "./picture/studio.ts";

const NAMES = Object.keys(DRAWINGS) as Drawing[];

/** For the edges alone: of puzzles that are wholly right, and of the share of tiles. */
const FLOOR = { puzzles: 7, tiles: 0.7 };

for (const side of [4, 5]) {
  test(`at ${side}×${side}, matching places every distinct tile, and the edges place most`, async ({
    page,
    studio,
  }) => {
    const wrongByEdges: number[] = [];
    await begin(page);
    for (const [index, drawing] of NAMES.entries()) {
      const home = index % 4 === 3 ? index : undefined;
      const shot = await studio.shoot({
        drawing,
        rows: side,
        columns: side,
        seed: side * 1000 + index,
        home,
      });
      await choose(page, shot.scrambled);
      // The offer to bring back the picture before shows that this one is open.
      if (index > 0) await notices(page).getByRole("button", { name: "Dismiss" }).click();
      await goToOrder(page, side, side, shot.blank);
      wrongByEdges.push(misplaced(await orderShown(page, shot.blank), shot).length);
      await match(page, shot.finished);
      expect.soft(misplaced(await orderShown(page, shot.blank), shot), drawing).toEqual([]);
      await button(page, "Back").click();
      await button(page, "Back").click();
    }
    const puzzles = wrongByEdges.filter((wrong) => wrong === 0).length;
    const tiles = 1 - sum(wrongByEdges) / (NAMES.length * (side * side - 1));
    const failures = NAMES.filter((_, index) => wrongByEdges[index] > 0);
    console.log(
      `By the edges alone at ${side}×${side}: ${puzzles} of ${NAMES.length} puzzles and ` +
        `${Math.round(tiles * 100)}% of tiles are right. Wrong: ${failures.join(", ")}.`,
    );
    expect(puzzles).toBeGreaterThanOrEqual(FLOOR.puzzles);
    expect(tiles).toBeGreaterThanOrEqual(FLOOR.tiles);
  });
}

test("the largest puzzle is matched too", async ({ page, studio }) => {
  const shot = await studio.shoot({ drawing: "clouds", rows: 16, columns: 16, seed: 16 });
  await begin(page);
  await choose(page, shot.scrambled);
  await expect(page.getByLabel("Rows").locator(":checked")).toHaveText("16");
  await goToOrder(page, 16, 16, shot.blank);
  await match(page, shot.finished);
  expect(await orderShown(page, shot.blank)).toEqual(shot.order);
});

test("the assignment of tiles to places costs as little as the best of all orders", () => {
  const random = seeded(1);
  const least = (costs: Matrix, rows: number[]): number =>
    rows.length === 0
      ? 0
      : Math.min(
          ...rows.map(
            (row) =>
              costs.get(row, rows.length - 1) +
              least(
                costs,
                rows.filter((other) => other !== row),
              ),
          ),
        );
  for (const round of range(120)) {
    const costs = new Matrix(1 + (round % 6), () => Math.floor(random() * 12) - 3);
    const rows = assign(costs);
    expect(rows.toSorted()).toEqual(range(costs.size));
    expect(sum(rows.map((row, column) => costs.get(row, column)))).toBe(least(costs, rows));
  }
});
