// Keys and pastes that are meant for the page, and not for one of its controls.

import { useLayoutEffect } from "preact/hooks";
import type { Way } from "../solver/protocol.ts";

export const ARROWS: Record<string, Way | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

/** The change of row and of column. */
export const OFFSETS: Record<Way, [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.matches(selector);
}

/** `actionFor` gives what a key does, if anything. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  useListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    const presses = event.key === " " && isIn(event, "button, summary");
    if (isTaken || presses || isIn(event, "input, select, textarea")) return;
    const action = actionFor(event);
    if (action === undefined) return;
    event.preventDefault();
    action();
  });
}

export function usePaste(onPaste: (data: DataTransfer) => void): void {
  useListener("paste", (event) => {
    if (event.clipboardData && !isIn(event, "input, textarea")) onPaste(event.clipboardData);
  });
}

function useListener<K extends keyof DocumentEventMap>(
  name: K,
  listener: (event: DocumentEventMap[K]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener);
    return () => document.removeEventListener(name, listener);
  });
}
