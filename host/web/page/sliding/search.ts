// The search for the board in hand. Each better solution goes straight into the saved state.

import { signal } from "@preact/signals";
import type { Found, Options, Progress, Subject, Tables } from "../solver/protocol.ts";
import { Stopped, Thread } from "../solver/thread.ts";
import { getTables, ready, SMALL_CELLS, stopBuilding, tablesNeeded } from "./tables.ts";
import { type SlidingCase, type SlidingState, sizeOf, work } from "./work.ts";

/** For the first answer, which needs no tables. They take a few hundredths of a second. */
const FIRST_NODES = 200_000;

/** What "automatic" gives a board that is too large for a quick proof. */
export const USUAL_SECONDS = 10;

/** Past this, a board has no tables, and so a search for its proof would never end. */
export const PROVABLE_CELLS = 25;

const NOTHING: Found = { moves: "", lowerBound: 0 };

export const running = signal<Search | undefined>(undefined);

// What a search finds is for its own board alone.
work.case.subscribe(() => running.peek()?.stop());

/** The limit on the search, as the command's options. With neither, it ends only in a proof. */
export function budgetOf({ limit, nodes }: SlidingState, cells: number): Options {
  if (limit === "nodes") return { "max-nodes": nodes };
  if (typeof limit === "number") return { seconds: limit };
  const mostCells = limit === "proof" ? PROVABLE_CELLS : SMALL_CELLS;
  return cells <= mostCells ? {} : { seconds: USUAL_SECONDS };
}

function isProved(found: Found | null): boolean {
  return found !== null && found.moves.length === found.lowerBound;
}

export async function solve(): Promise<void> {
  running.value?.stop();
  const { frame, details } = work.case.value as SlidingCase;
  if (details.unsolvable) return;
  const search = new Search(sizeOf(frame.tiles).cells);
  running.value = search;
  await search.run().finally(() => search.stop());
}

class Search {
  readonly nodes = signal(0);
  /** The name of the tables that it waits for. */
  readonly awaits = signal<string | undefined>(undefined);
  readonly #cells: number;
  readonly #thread = new Thread();

  constructor(cells: number) {
    this.#cells = cells;
  }

  async run(): Promise<void> {
    const subject = work.subject(budgetOf(work.state.value, this.#cells));
    if (subject.options["max-nodes"] !== undefined) {
      // It starts from nothing, as the command does, so that the two give the same moves.
      work.update({ best: null, followed: "", step: 0 });
    } else {
      await this.#improve(work.subject({ "max-nodes": FIRST_NODES }));
      if (isProved(work.state.value.best)) return;
    }
    await this.#improve({ ...subject, tables: await this.#tables(subject) });
  }

  stop(): void {
    if (running.peek() !== this) return;
    running.value = undefined;
    this.#thread.stop();
    const name = this.awaits.peek();
    if (name !== undefined && this.#cells > SMALL_CELLS) stopBuilding(name);
  }

  async #tables(subject: Subject): Promise<Tables | undefined> {
    const file = await tablesNeeded(subject);
    if (file === null) return undefined;
    // A budget of time has none to wait in, and large tables take seconds to import.
    if (subject.options.seconds !== undefined) {
      return this.#cells <= SMALL_CELLS ? ready.value[file.name] : undefined;
    }
    this.#checkRunning();
    this.awaits.value = file.name;
    const tables = await getTables(subject, file.name);
    this.awaits.value = undefined;
    return tables;
  }

  async #improve(subject: Subject): Promise<void> {
    this.#checkRunning();
    const known = work.state.value.best ?? NOTHING;
    this.#keep(await this.#thread.ask(subject, "improve", known, (news) => this.#keep(news)));
  }

  #checkRunning(): void {
    if (running.value !== this) throw new Stopped();
  }

  #keep({ moves, lowerBound = 0, nodes }: Progress): void {
    if (nodes !== undefined) this.nodes.value = nodes;
    const { best, followed, step } = work.state.value;
    const isShorter = moves !== undefined && (best === null || moves.length < best.moves.length);
    if (isShorter) {
      work.update({
        best: { moves, lowerBound: Math.max(lowerBound, best?.lowerBound ?? 0) },
        followed: step === 0 ? moves : followed,
      });
    } else if (best !== null && lowerBound > best.lowerBound) {
      work.update({ best: { ...best, lowerBound } });
    }
  }
}
