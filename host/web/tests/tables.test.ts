// The pattern tables: which are built, and how they are kept.

import type { Page } from "@playwright/test";
import { button, command, expect, HARD, heading, notices, open, PAGE, test } from "./page.ts";

const USUAL = "fifteen-standard.v1";

/** Does that with the page's own store, and gives the result. */
function withStore(page: Page, use: string): Promise<unknown> {
  return page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open("tripuz");
    opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
    opening.onsuccess = () => {
      const store = opening.result.transaction("tables", "readwrite").objectStore("tables");
      store.${use}.onsuccess = (event) => resolve(event.target.result);
    };
  })`);
}

const storedNames = (page: Page) => withStore(page, "getAllKeys()");

/** Notes the job of each request that the page sends to a worker. */
async function noteJobs(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    window.jobs = [];
    Worker.prototype.postMessage = function (request) { jobs.push(request.job); post.call(this, request); };
  }`);
  return () => page.evaluate("jobs");
}

test("the 4×4 tables are built unasked, kept, checked and deleted", async ({ page }) => {
  const jobs = await noteJobs(page);
  await page.goto(PAGE);
  await expect.poll(() => storedNames(page)).toEqual([USUAL]);
  expect(await jobs()).toContain("buildTables");

  await page.reload();
  await open(page, "sliding", HARD);
  await button(page, "Solve").click();
  await expect(heading(page)).toHaveText("80 moves, proved shortest", { timeout: 120_000 });
  expect(await jobs()).not.toContain("buildTables");

  await withStore(page, `put(new Blob(["${USUAL}\\nnot tables"]), "${USUAL}")`);
  await page.reload();
  await expect(notices(page)).toContainText("The stored tables were damaged");

  await expect.poll(jobs).toContain("buildTables");

  await page.getByRole("button", { name: "Delete its stored tables" }).click();
  await expect(notices(page)).toContainText("deleted");
  expect(await storedNames(page)).toEqual([]);
});

test("larger tables are built only by a button that gives their size", async ({ page }) => {
  const jobs = await noteJobs(page);
  const builds = async () => (await jobs()).filter((job) => job === "buildTables").length;
  await open(page, "sliding", command("gen sliding --size 5x5 --kind solvable --seed 1 --cases 1"));
  await page.getByLabel("Search for").selectOption("1 second");
  await button(page, "Solve").click();
  await expect(button(page, "Search again")).toBeVisible();
  expect(await builds()).toBe(1);

  await page.getByLabel("Search for").selectOption("Until proved; may take hours");
  await page.getByRole("button", { name: /^Search again, with \d{3} MB of tables$/ }).click();
  await expect(page.getByText("Getting the tables for a proof")).toBeVisible();
  await expect.poll(builds).toBe(2);
  await button(page, "Stop").click();
  await expect(heading(page)).toContainText("not proved shortest");
});
