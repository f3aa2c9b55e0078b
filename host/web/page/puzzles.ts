// The three puzzles, which of them is on show, and the links that open one.

import * as v from "valibot";
import { AquaView } from "./aqua/view.tsx";
import { work as aqua } from "./aqua/work.ts";
import { SlidingView } from "./sliding/view.tsx";
import { work as sliding } from "./sliding/work.ts";
import { PUZZLE_NAMES, type PuzzleName } from "./solver/protocol.ts";
import { parseLink } from "./state/link.ts";
import { causeOf, notify } from "./state/notices.ts";
import { Saved } from "./state/saved.ts";
import { TreasureView } from "./treasure/view.tsx";
import { work as treasure } from "./treasure/work.ts";

export const PUZZLES = {
  sliding: { title: "Sliding", work: sliding, View: SlidingView },
  treasure: { title: "Treasure", work: treasure, View: TreasureView },
  aqua: { title: "Aqua Splash", work: aqua, View: AquaView },
};

export const { state: shown } = new Saved("puzzle", v.picklist(PUZZLE_NAMES), "sliding");

export function show(name: PuzzleName): Promise<void> {
  shown.value = name;
  return PUZZLES[name].work.restore();
}

/** Opens the link in the address, and any that is put there later. */
export async function followLinks(): Promise<void> {
  addEventListener("hashchange", openLink);
  await openLink();
  await show(shown.value);
}

async function openLink(): Promise<void> {
  const { hash } = location;
  if (hash === "") return;
  try {
    const link = parseLink(hash.slice(1));
    await PUZZLES[link.puzzle].work.open(link);
    await show(link.puzzle);
  } catch (error) {
    notify(`This link cannot be opened: ${causeOf(error)}`, { isError: true });
  }
  // Otherwise a reload would open it again, over the work done since.
  if (location.hash === hash) history.replaceState(null, "", location.href.replace(/#.*/, ""));
}
