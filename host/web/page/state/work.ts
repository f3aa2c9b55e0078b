// The work in hand on one puzzle: its case, and all that the user has done with it.

import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Case, Options, PuzzleName, Subject } from "../solver/protocol.ts";
import { Failure, quickThread, Thread } from "../solver/thread.ts";
import { type Link, writeLink } from "./link.ts";
import { causeOf, notify } from "./notices.ts";
import { Saved } from "./saved.ts";

/** Thousands of cases fit, and a text box with more makes typing slow. */
export const MOST_CHARACTERS = 200_000;

const UNDO_DEPTH = 100;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The fields that every puzzle's saved state has. */
export const COMMON = {
  mode: v.picklist(["solve", "edit", "play"]),
  /** The case. It is empty until one is made up. */
  text: v.string(),
  /** What is in the text box, if that is not the case. */
  typed: v.nullable(v.string()),
  /** The step of the solution that is on show. */
  step: Count,
  actions: v.array(v.union([v.picklist(["hint", "undo"]), v.object({ move: v.string() })])),
  milliseconds: Count,
};

export type Common = v.InferOutput<v.ObjectSchema<typeof COMMON, undefined>>;

export const NEW_GAME = { actions: [], milliseconds: 0 };
const NEW_CASE = { typed: null, step: 0, ...NEW_GAME };
export const FRESH: Common = { mode: "solve", text: "", ...NEW_CASE };

/** What differs between the puzzles. */
export interface Puzzle<S, C> {
  name: PuzzleName;
  schema: v.GenericSchema<unknown, S>;
  fresh: S;
  /** Of the first case. */
  size: string;
  /** The options that go with the state's text. */
  options?(state: S): Options;
  /** The puzzle's own fields, once this is the case. */
  stateFor?(next: C): Partial<S>;
  /** Reads what the user has typed, if that takes more than the library's reader. */
  read?(text: string): Promise<C[]>;
}

export class Work<S extends Common = Common, C extends Case = Case> {
  readonly state: Signal<S>;
  /** The state's text, as the library reads it. */
  readonly case = signal<C | undefined>(undefined);
  /** The cases in the text box, or why it has none. */
  readonly typedCases = signal<C[] | string>([]);
  readonly earlier = signal<[S, C][]>([]);
  readonly isMakingUp = signal(false);
  readonly #puzzle: Puzzle<S, C>;
  readonly #saved: Saved<S>;
  readonly #maker = new Thread<C>();
  #restored: Promise<void> | undefined;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(puzzle: Puzzle<S, C>) {
    this.#puzzle = puzzle;
    this.#saved = new Saved(puzzle.name, puzzle.schema, puzzle.fresh);
    this.state = this.#saved.state;
  }

  subject(options: Options = {}, text = this.state.value.text): Subject {
    const { name, options: own } = this.#puzzle;
    return { puzzle: name, text, options: { ...own?.(this.state.value), ...options } };
  }

  update(changes: Partial<S> | Partial<Common>): void {
    this.state.value = { ...this.state.value, ...changes };
  }

  /** Reads the saved case, or makes up the first. */
  async restore(): Promise<void> {
    await this.#readSaved();
    if (this.case.value === undefined) await this.makeUp({ size: this.#puzzle.size });
  }

  /** Starts on another case. `undo` brings back the one before, with all its work. */
  replace(next: C, changes: Partial<S> | Partial<Common> = {}): void {
    batch(() => {
      const before = this.case.value;
      if (before !== undefined) {
        this.earlier.value = [...this.earlier.value.slice(-UNDO_DEPTH), [this.state.value, before]];
      }
      this.update({ ...NEW_CASE, text: next.text, ...this.#puzzle.stateFor?.(next), ...changes });
      this.case.value = next;
      this.typedCases.value = [];
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(() => {
      const last = this.earlier.value.at(-1);
      if (last === undefined) return;
      batch(() => {
        [this.state.value, this.case.value] = last;
        this.earlier.value = this.earlier.value.slice(0, -1);
        this.typedCases.value = [];
      });
    });
  }

  /** Waits until every change that has been asked for is in the case. */
  async settle(): Promise<void> {
    await this.#lastChange;
  }

  async makeUp(options: Options, changes: Partial<S> = {}): Promise<void> {
    if (this.isMakingUp.value) return;
    this.isMakingUp.value = true;
    try {
      const seed = Math.floor(Math.random() * 2 ** 32);
      await this.#inTurn(async () => {
        this.replace(await this.#maker.ask(this.subject(options), "makeUp", seed), changes);
      });
    } finally {
      this.isMakingUp.value = false;
    }
  }

  /** Changes the case by its frame. */
  edit(
    change: (frame: C["frame"]) => Partial<C["frame"]>,
    options: Options = {},
    changes: Partial<S> = {},
  ): Promise<void> {
    return this.#inTurn(async () => {
      const frame = change((this.case.value as C).frame);
      this.replace(await quickThread<C>().ask(this.subject(options), "edit", frame), changes);
    });
  }

  /** Takes the first case in a text. A text that is refused stays in the box, to be mended. */
  read(text: string): Promise<boolean> {
    return this.#inTurn(() => this.#read(text));
  }

  async #read(text: string): Promise<boolean> {
    const fits = text.length <= MOST_CHARACTERS;
    try {
      if (!fits) throw new Error(`the text has over ${MOST_CHARACTERS} characters; paste a part`);
      const cases = await (this.#puzzle.read?.(text) ?? this.#casesIn(this.subject({}, text)));
      if (cases[0] === undefined) throw new Error("the text has no case in it");
      this.replace(cases[0], cases.length > 1 ? { typed: text, mode: "edit" } : {});
      this.typedCases.value = cases;
      return true;
    } catch (error) {
      this.update({ mode: "edit", ...(fits && { typed: text }) });
      this.typedCases.value = causeOf(error);
      return false;
    }
  }

  link(): string {
    const { puzzle, text, options } = this.subject();
    const isGame = this.state.value.mode === "play";
    return writeLink({ puzzle, text, goal: options.goal, isGame });
  }

  async open({ puzzle, text, goal, isGame }: Link): Promise<void> {
    await this.#readSaved();
    await this.#inTurn(async () => {
      const next = await this.#onlyCase({ puzzle, text, options: { goal } });
      this.replace(next, { mode: isGame ? "play" : "solve" });
    });
    this.offerUndo("The link's puzzle has taken the place of yours.");
  }

  offerUndo(text: string): void {
    const [state, before] = this.earlier.value.at(-1) ?? [];
    if (before) notify(text, { offer: { label: "Undo", take: () => this.replace(before, state) } });
  }

  /** Changes wait for one another, so that quick actions keep their order and none is lost. */
  #inTurn<T>(change: () => T | Promise<T>): Promise<T> {
    const result = this.#lastChange.then(change);
    // The caller hears of a failure, and the next change goes ahead.
    this.#lastChange = result.catch(() => {});
    return result;
  }

  #readSaved(): Promise<void> {
    this.#restored ??= (async () => {
      if (this.state.value.text === "") return;
      try {
        this.case.value = await this.#onlyCase(this.subject());
      } catch (error) {
        if (error instanceof Failure) throw error;
        this.#saved.setAside(error);
      }
    })();
    return this.#restored;
  }

  #casesIn(subject: Subject): Promise<C[]> {
    return quickThread<C>().ask(subject, "read", null);
  }

  async #onlyCase(subject: Subject): Promise<C> {
    const [only, ...others] = await this.#casesIn(subject);
    if (only === undefined || others.length > 0) throw new Error("it must hold exactly one case");
    return only;
  }
}
