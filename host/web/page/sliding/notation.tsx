import type { JSX } from "preact";
import { Select } from "../ui/fields.tsx";
import { type SlidingState, work } from "./work.ts";

const NOTATIONS: [SlidingState["notation"], string][] = [
  ["blank", "The way the blank goes"],
  ["tile", "The way the tiles go"],
  ["numbers", "The tiles' numbers"],
];

export function NotationSelect(): JSX.Element {
  return (
    <Select
      label="Notation"
      value={work.state.value.notation}
      options={NOTATIONS}
      onChange={(notation) => work.update({ notation })}
    />
  );
}
