// What the page has to tell the user, apart from any one control.

import { signal } from "@preact/signals";
import { Stopped } from "../solver/thread.ts";

export interface Notice {
  text: string;
  isError?: boolean;
  /** A text for the user to copy. */
  copy?: string;
  /** A button beside the text. */
  offer?: { label: string; take(): void };
}

export const notices = signal<Notice[]>([]);

/** An error stays until it is dismissed. Any other notice gives way to the next. */
export function notify(text: string, rest: Omit<Notice, "text"> = {}): void {
  const kept = notices.value.filter((notice) => notice.isError && notice.text !== text);
  notices.value = [...kept, { text, ...rest }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Starts some work, and tells the user if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error) => error instanceof Stopped || notify(causeOf(error), { isError: true }));
}
