// The third step: which cell of the photo is empty.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/fields.tsx";
import { place } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { puzzleOf, run, useTask } from "./jobs.ts";
import { unchanged } from "./order.ts";
import { Heading, Status, type StepProps } from "./parts.tsx";
import { TileBoard } from "./tile-board.tsx";

export function BlankStep({ draft, update }: StepProps): JSX.Element {
  const { blank, columns } = draft;
  const task = useTask();
  useEffect(() => {
    if (blank !== null) return;
    task.start("Looking for the blank", async (signal) =>
      update({ blank: await run("findBlank", puzzleOf(draft), signal) }),
    );
  }, []);

  function mark(cell: number): void {
    task.stop();
    update({ blank: cell });
  }

  const where =
    blank === null ? "" : `The blank is in ${place(Math.floor(blank / columns), blank % columns)}.`;
  return (
    <>
      <Heading title="Mark the blank">
        That is the gap that the tiles slide into. If the wrong cell is marked, tap the right one.
      </Heading>
      <Layout
        stage={
          <TileBoard label="Your puzzle" draft={draft} order={unchanged(draft)} onPress={mark} />
        }
      >
        <section class="card">
          <Status task={task} idle={where} />
          <div class="buttons">
            <Button onPress={() => update({ step: "crop" })}>Back</Button>
            <Button
              kind="primary"
              isDisabled={blank === null}
              onPress={() => update({ step: "order" })}
            >
              Next
            </Button>
          </div>
        </section>
      </Layout>
    </>
  );
}
