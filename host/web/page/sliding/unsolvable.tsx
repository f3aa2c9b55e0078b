import type { JSX } from "preact";
import { Button } from "../ui/fields.tsx";
import { sentence } from "../ui/words.ts";
import { GOALS, type SlidingCase, work } from "./work.ts";

/** Why the board cannot reach its goal, and the goals that it can reach. */
export function Unsolvable({ current }: { current: SlidingCase }): JSX.Element | null {
  const { unsolvable } = current.details;
  if (unsolvable === null) return null;
  const { picture, mode } = work.state.value;
  const [cure = "", ...proof] = unsolvable.reason.split("\n");
  const others = GOALS.filter(([name]) => !picture && unsolvable.otherGoals.includes(name));
  return (
    <section class="card warning" role="status">
      <h2>This board cannot be solved</h2>
      <p>{sentence(cure)}.</p>
      <p>{sentence(proof.join(" "))}.</p>
      <div class="buttons">
        {mode !== "edit" && (
          <Button kind="primary" onPress={() => work.update({ mode: "edit" })}>
            Check the tiles
          </Button>
        )}
        {others.map(([goal, words]) => (
          <Button key={goal} onPress={() => work.edit((frame) => frame, { goal })}>
            Use the goal “{words}”
          </Button>
        ))}
      </div>
    </section>
  );
}
