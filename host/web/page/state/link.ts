// Links that hold a case. docs/formats.md describes them.

import { PUZZLE_NAMES, type PuzzleName } from "../solver/protocol.ts";

const VERSION = "1";

/** The largest case takes a fifth of this. */
const MOST_CHARACTERS = 16_000;

export interface Link {
  puzzle: PuzzleName;
  text: string;
  /** A sliding board's. */
  goal?: string;
  isGame: boolean;
}

/** The case is in the fragment, which a browser never sends to a server. */
export function writeLink({ puzzle, text, goal, isGame }: Link): string {
  const fields = new URLSearchParams({ v: VERSION, puzzle, case: text });
  if (goal !== undefined) fields.set("goal", goal);
  if (isGame) fields.set("mode", "play");
  return `${location.href.replace(/#.*/, "")}#${fields}&end`;
}

export function parseLink(fragment: string): Link {
  if (fragment.length > MOST_CHARACTERS) {
    throw new Error(`it has over ${MOST_CHARACTERS} characters`);
  }
  const fields = new URLSearchParams(fragment);
  if (!fields.has("v")) throw new Error("it holds no puzzle");
  // Without its end, a link might still be read, as another board or with another goal.
  if (!fields.has("end")) throw new Error("it has been cut short");
  if (fields.get("v") !== VERSION) throw new Error("it is for a newer version of this page");
  const puzzle = PUZZLE_NAMES.find((name) => name === fields.get("puzzle"));
  if (puzzle === undefined) throw new Error("it names no puzzle that this page has");
  return {
    puzzle,
    text: fields.get("case") ?? "",
    goal: fields.get("goal") ?? undefined,
    isGame: fields.get("mode") === "play",
  };
}
