// The built file: what it holds, and where it works.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { test as unwatched } from "@playwright/test";
import { button, expect, heading, PAGE, PAGE_PATH, test } from "./page.ts";

/** A static host of the page, which notes each request. */
async function serve() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? "");
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_PATH));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { address, asked, close: () => server.close().closeAllConnections() };
}

test("it works from a static host, with one request", async ({ page }) => {
  const host = await serve();
  await page.goto(`${host.address}/puzzles/#v=1&puzzle=sliding&case=1+2/0+3&end`);
  await button(page, "Solve").click();
  await expect(heading(page)).toHaveText("1 move, proved shortest");
  host.close();
  expect(host.asked).toEqual(["/puzzles/"]);
});

unwatched("its policy lets nothing be sent, and no other script run", async ({ page }) => {
  const host = await serve();
  await page.goto(PAGE);
  const outcome = await page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: address });
    const tries = await Promise.allSettled([fetch(address, { mode: "no-cors" }), image.decode()]);
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
    return [...tries.map(({ status }) => status), "ran" in window];
  }, host.address);
  host.close();
  expect([outcome, host.asked]).toEqual([["rejected", "rejected", false], []]);
});

test("it names no folder of the machine that built it", () => {
  const module = readFileSync(new URL("../bindings/tripuz_web_bg.wasm", import.meta.url));
  for (const folder of [`${homedir()}/`, new URL("../../..", import.meta.url).pathname]) {
    expect([module.includes(folder), readFileSync(PAGE_PATH).includes(folder)]).toEqual([
      false,
      false,
    ]);
  }
});
