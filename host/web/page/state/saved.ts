// State that a reload keeps. docs/formats.md describes what is stored.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { download } from "./download.ts";
import { causeOf, notify } from "./notices.ts";

const VERSION = 1;

/** A save can have a picture in it, so a run of changes is saved once. */
const DELAY_MS = 300;

/**
 * A tab's own copy comes first, so that two tabs keep their own work. The other is for a new tab.
 * Even naming a storage throws where it is refused.
 */
const STORAGES = [() => sessionStorage, () => localStorage];

const Envelope = v.object({ version: v.number(), state: v.unknown() });

let hasWarned = false;

export class Saved<T> {
  readonly state: Signal<T>;
  readonly #key: string;
  readonly #fresh: T;
  readonly #stored: string | undefined;
  /** 0 while there is nothing to save. */
  #timer = 0;

  constructor(name: string, schema: v.GenericSchema<unknown, T>, fresh: T) {
    this.#key = `tripuz.${name}`;
    this.#fresh = fresh;
    this.#stored = read(this.#key);
    this.state = signal(fresh);
    try {
      if (this.#stored !== undefined) this.state.value = parse(this.#stored, schema);
    } catch (error) {
      this.setAside(error);
    }
    this.state.subscribe(() => {
      this.#timer ||= window.setTimeout(() => this.#save(), DELAY_MS);
    });
    // A phone may end a hidden page with no other warning.
    addEventListener("visibilitychange", () => this.#save());
    addEventListener("pagehide", () => this.#save());
  }

  /** Starts afresh, and keeps what was stored under another key. */
  setAside(error: unknown): void {
    const stored = this.#stored ?? "";
    write(`${this.#key}.unreadable`, stored);
    this.state.value = this.#fresh;
    const take = () => download(`${this.#key}.json`, "application/json", stored);
    notify(`Your saved work cannot be opened, and has been set aside: ${causeOf(error)}`, {
      isError: true,
      offer: { label: "Save a copy", take },
    });
  }

  #save(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    write(this.#key, JSON.stringify({ version: VERSION, state: this.state.peek() }));
  }
}

function parse<T>(stored: string, schema: v.GenericSchema<unknown, T>): T {
  const { version, state } = v.parse(Envelope, JSON.parse(stored));
  if (version !== VERSION) throw new Error(`it is of version ${version}, for a newer page`);
  const result = v.safeParse(schema, state, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`its ${v.getDotPath(result.issues[0]) ?? "value"} is damaged`);
}

function read(key: string): string | undefined {
  for (const storage of STORAGES) {
    try {
      const text = storage().getItem(key);
      if (text !== null) return text;
    } catch {
      // The first save says so.
    }
  }
  return undefined;
}

function write(key: string, text: string): void {
  for (const storage of STORAGES) {
    try {
      storage().setItem(key, text);
    } catch {
      if (hasWarned) continue;
      hasWarned = true;
      notify(
        "This browser's storage is full or turned off, so your work may not outlast this page. " +
          "Copy a link to keep a puzzle.",
        { isError: true },
      );
    }
  }
}
