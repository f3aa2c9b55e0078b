// `cargo xtask web bench`: how soon the page is ready, and its search against the command's.

import type { Page } from "@playwright/test";
import { command, HARD, open, PAGE, test, useNodes } from "../tests/page.ts";

const RUNS = 3;

const shuffled = (size: string) =>
  command(`gen sliding --size ${size} --kind solvable --seed 1 --cases 1`);

/** With the same budget both make the same nodes, so the ratio of the times is that of the speeds. */
const SEARCHES: [string, string, number][] = [
  ["4×4 of 80 moves, IDA*", HARD, 1e12],
  ["4×4, the slowest known, IDA*", "15 12 8 4/0 11 7 3/14 10 6 2/13 9 5 1", 1e12],
  ["5×5, beam", shuffled("5x5"), 13_000_000],
  ["7×7, beam", shuffled("7x7"), 13_000_000],
  ["16×16, beam", shuffled("16x16"), 13_000_000],
];

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

test("the time from opening to a board that can be solved", async ({ browser }) => {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(`window.ready = new Promise((resolve) => {
      const look = () => document.querySelector(".search .primary") && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    })`);
    await page.goto(PAGE);
    times.push(await page.evaluate("ready"));
    await page.close();
  }
  console.log(
    `ready in ${median(times).toFixed(0)} ms; the slowest took ${Math.max(...times).toFixed(0)}`,
  );
});

/** From the request to its reply, so the start of a worker and the import of tables count. */
async function timeSearch(page: Page): Promise<number> {
  await page.evaluate("void (searched = new Promise((resolve) => { onSearched = resolve; }))");
  await page.locator(".search button").click();
  return page.evaluate("searched");
}

test("the search, against the command on one thread", async ({ page }) => {
  test.setTimeout(1_200_000);
  await page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      const start = performance.now();
      const hear = ({ data }) => data.reply && onSearched(performance.now() - start);
      if (request.job === "improve") this.addEventListener("message", hear);
      post.call(this, request);
    };
  }`);
  console.log("| Search | Nodes | Command, ms | Page, ms | Speed |\n|---|--:|--:|--:|--:|");
  for (const [name, board, budget] of SEARCHES) {
    await open(page, "sliding", board);
    await useNodes(page, budget);
    const [ofCommand, ofPage]: number[][] = [[], []];
    let nodes = 0;
    for (let run = 0; run < RUNS; run++) {
      ofPage.push(await timeSearch(page));
      const start = performance.now();
      ({ nodes } = JSON.parse(
        command(`solve sliding --json --threads 1 --max-nodes ${budget}`, board),
      ));
      ofCommand.push(performance.now() - start);
    }
    const [native, web] = [median(ofCommand), median(ofPage)];
    const figures = [nodes, native.toFixed(0), web.toFixed(0), (native / web).toFixed(2)];
    console.log(`| ${name} | ${figures.join(" | ")} |`);
  }
});
