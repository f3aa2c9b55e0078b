// What every test shares: the built page, opened from a file, and the command to hold it against.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const PAGE_PATH = setting("TRIPUZ_PAGE");
export const PAGE = pathToFileURL(PAGE_PATH).href;

export const EASY = "1 2 3/4 0 6/7 5 8";
/** It needs 80 moves. */
export const HARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
/** Player 1 takes the chest and leaves by the south. */
export const SMALL_MAZE = "2\n.-..-.\n|1||2|\n......\n......\n|*...|\n....-.\n";
export const SMALL_AQUA = "1\n3 1 1\n3 0 3\n0 0 0\n1 0 3\n";

function setting(name: string): string {
  const value = process.env[name];
  if (value === undefined) throw new Error(`${name} is not set: run cargo xtask web test`);
  return value;
}

/** Every test also fails if the page throws, breaks its policy or asks for anything. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(`it asked for ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function command(words: string, input = ""): string {
  return execFileSync(setting("TRIPUZ"), words.split(" "), { input, stdio: "pipe" }).toString();
}

/** Opens a case by a link of version 1. */
export async function open(page: Page, puzzle: string, text: string, more = {}): Promise<void> {
  await page.goto(`${PAGE}#${new URLSearchParams({ v: "1", puzzle, case: text, ...more })}&end`);
  // Until the link has left the address, the board on show may be the one before.
  await expect.poll(() => page.evaluate("location.hash")).toBe("");
  await expect(page.getByRole("grid")).toBeVisible();
}

/** From the next opening on, each job reaches its worker late, as on a slow phone. */
export async function slowWorkers(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => post.apply(this, message), 400);
    };
  });
}

export const saved = (state: unknown, version = 1) => JSON.stringify({ version, state });

/** Opens the page as a new tab would, with these values in its storage. */
export async function openWith(page: Page, stored: Record<string, string>): Promise<void> {
  await page.addInitScript((stored) => {
    // Firefox also runs this in the empty page, which has no storage.
    if (location.protocol !== "file:") return;
    sessionStorage.clear();
    for (const [name, text] of Object.entries(stored)) localStorage.setItem(`tripuz.${name}`, text);
  }, stored);
  await page.goto(PAGE);
}

/** Never a tab, which would be pressed in place of a button of its name that is yet to appear. */
export function button(page: Page, name: string): Locator {
  const named = page.getByRole("main").getByRole("button", { name, exact: true });
  return named.and(page.locator(":not(nav *)")).last();
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole("navigation").getByRole("button", { name });
}

export function heading(page: Page): Locator {
  return page.getByRole("heading", { level: 2 }).first();
}

export function notices(page: Page): Locator {
  return page.getByRole("region", { name: "Notices" });
}

/** Both numbers are from 1. */
export function cell(page: Page, row: number, column: number): Locator {
  return page
    .getByRole("row")
    .nth(row - 1)
    .getByRole("gridcell")
    .nth(column - 1);
}

/** A sliding or aqua board as a screen reader has it, written as `1 2/3 0`. */
export function numbers(page: Page): Promise<string> {
  return page.getByRole("row").evaluateAll((rows) => {
    const number = (cell: Element) => Number.parseInt(cell.ariaLabel ?? "", 10) || 0;
    return rows.map((row) => Array.from(row.children, number).join(" ")).join("/");
  });
}

export function expectBoard(page: Page, board: string): Promise<void> {
  return expect.poll(() => numbers(page)).toBe(board);
}

/** Pastes where the focus is. Not every browser lets a test fill the real clipboard. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new Event("paste", { bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData }));
  }, text);
}

/** What that button puts on the clipboard. */
export async function copied(page: Page, name: string): Promise<string> {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
  });
  await button(page, name).click();
  await expect(notices(page)).toContainText("Copied");
  return page.evaluate("copied");
}

export async function useNodes(page: Page, nodes: number): Promise<void> {
  await page.getByLabel("Search for").selectOption("A number of nodes");
  // In Firefox, `fill` adds to a number, and does not replace it.
  await page.getByRole("spinbutton", { name: "Nodes" }).selectText();
  await page.keyboard.type(String(nodes));
  await page.keyboard.press("Tab");
}
