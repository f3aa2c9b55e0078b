// The last step: the order of the tiles, by hand, from their edges or from the finished picture.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Way } from "../solver/protocol.ts";
import { attempt } from "../state/notices.ts";
import { Button } from "../ui/fields.tsx";
import { OFFSETS } from "../ui/keys.ts";
import { Layout } from "../ui/workspace.tsx";
import type { Photo } from "./draft.ts";
import { FileButton } from "./file-input.tsx";
import { FinishedStep } from "./finished-step.tsx";
import { puzzleOf, run, useReply, useTask } from "./jobs.ts";
import {
  exchanged,
  type Numbered,
  numbered,
  type Order,
  type Suggestion,
  shifted,
  unchanged,
} from "./order.ts";
import { Heading, Status, type StepProps } from "./parts.tsx";
import { isSolvable, mended } from "./solvable.ts";
import { TileBoard } from "./tile-board.tsx";

const WAYS: Way[] = ["left", "up", "down", "right"];

export interface PictureResult extends Numbered {
  /** The finished picture, made of the photo's own tiles, as a JPEG's data URL. */
  picture: string;
}

interface Props extends StepProps {
  blank: number;
  onDone(result: PictureResult): unknown;
}

export function OrderStep({ draft, update, blank, onDone }: Props): JSX.Element {
  const { finished, unsure } = draft;
  const order = draft.order ?? unchanged(draft);
  const puzzle = { ...puzzleOf(draft), blank };
  const task = useTask();
  const [chosen, setChosen] = useState<number>();
  const [earlier, setEarlier] = useState<{ order: Order; unsure: number[] }[]>([]);
  const [report, setReport] = useState("");
  const { reply: lookAlikes } = useReply("findLookAlikes", puzzle);
  const canBeSolved = useSolvable(draft, blank);

  function arrange(next: Order, doubts: number[], words: string): void {
    setEarlier([...earlier, { order, unsure }]);
    setChosen(undefined);
    setReport(words);
    update({ order: next, unsure: doubts });
  }

  /** The user's own change comes before a suggestion that is still on its way. */
  function arrangeByHand(next: Order, settled: number[], words: string): void {
    task.stop();
    arrange(
      next,
      unsure.filter((cell) => !settled.includes(cell)),
      words,
    );
  }

  function tap(cell: number): void {
    if (chosen === undefined || chosen === cell) setChosen(chosen === cell ? undefined : cell);
    else arrangeByHand(exchanged(order, [chosen, cell]), [chosen, cell], "Exchanged.");
  }

  function undo(): void {
    task.stop();
    update({ ...earlier.at(-1) });
    setEarlier(earlier.slice(0, -1));
    setReport("Undone.");
  }

  async function adopt(suggestion: Suggestion, words: string, signal: AbortSignal): Promise<void> {
    const next = await mended(suggestion.order, suggestion.alternatives, blank, draft);
    signal.throwIfAborted();
    const count = suggestion.unsure.length;
    arrange(
      next,
      suggestion.unsure,
      count > 0 ? `${words} Look closely at the ${count} marked “?”.` : words,
    );
  }

  function suggest(): void {
    task.start("Comparing the tiles' edges", async (signal) =>
      adopt(
        await run("orderByEdges", puzzle, signal),
        "Suggested from the edges, which can mislead.",
        signal,
      ),
    );
  }

  function loadFinished(file: File): void {
    task.start("Opening the picture", async (signal) =>
      update({ finished: await run("load", file, signal), step: "finished" }),
    );
  }

  function match(finished: Photo): void {
    update({ step: "order" });
    task.start("Matching the tiles", async (signal) =>
      adopt(
        await run("matchToFinished", { ...puzzle, finished }, signal),
        "Matched to the finished picture.",
        signal,
      ),
    );
  }

  function finish(): void {
    task.start("Putting the picture together", async (signal) => {
      const pair =
        lookAlikes === undefined ? await run("findLookAlikes", puzzle, signal) : lookAlikes;
      const last = await mended(order, pair ? [pair] : [], blank, draft);
      const picture = await run("assemble", { ...puzzleOf(draft), order: last }, signal);
      update({ order: last });
      await onDone({ ...numbered(last, blank, draft), picture });
    });
  }

  useEffect(() => {
    if (draft.order === null) suggest();
  }, []);

  if (draft.step === "finished" && finished) {
    return (
      <FinishedStep
        draft={draft}
        update={update}
        finished={finished}
        task={task}
        onFile={loadFinished}
        onMatch={() => match(finished)}
      />
    );
  }
  const stage = (
    <>
      <TileBoard
        label="Finished picture"
        draft={draft}
        order={order}
        unsure={unsure}
        chosen={chosen}
        onPress={tap}
      />
      <Status task={task} idle={report} />
      <div class="buttons">
        <Button onPress={() => update({ step: "blank" })}>Back</Button>
        <Button isDisabled={earlier.length === 0} onPress={undo}>
          Undo
        </Button>
        <Button kind="primary" isDisabled={task.doing !== undefined} onPress={finish}>
          Done
        </Button>
      </div>
    </>
  );
  return (
    <>
      <Heading title="Put the picture together">
        Tap two tiles to exchange them, until the picture is right and the blank is where it ends
        up.
      </Heading>
      <Layout stage={stage}>
        {canBeSolved === false && lookAlikes === null && (
          <section class="card warning" role="status">
            <h3>Your puzzle cannot reach this order</h3>
            <p>
              Most likely two tiles are in each other's places, or the blank ends up somewhere else.
            </p>
          </section>
        )}
        <section class="card">
          <h3>Do you have the finished picture?</h3>
          <p class="note">
            A photo of the box, or a screenshot of the preview, is the surest way to place the
            tiles.
          </p>
          <div class="buttons">
            <FileButton onFile={loadFinished}>Choose the finished picture</FileButton>
            {finished && (
              <Button onPress={() => update({ step: "finished" })}>Crop and match again</Button>
            )}
          </div>
        </section>
        <section class="card">
          <h3>Without it</h3>
          <div class="buttons">
            <Button onPress={suggest}>Suggest from the edges</Button>
          </div>
          <p class="note">If the picture is right but off centre, shift all of it.</p>
          <div class="buttons">
            {WAYS.map((way) => (
              <Button
                key={way}
                icon={way}
                label={`Shift ${way}`}
                onPress={() =>
                  arrangeByHand(shifted(order, draft, OFFSETS[way]), [], `Shifted ${way}.`)
                }
              />
            ))}
          </div>
        </section>
      </Layout>
    </>
  );
}

/** Until the library answers, this is its answer for the order before. */
function useSolvable(draft: StepProps["draft"], blank: number): boolean | undefined {
  const [verdict, setVerdict] = useState<boolean>();
  const { order } = draft;
  useEffect(() => {
    if (order) attempt(async () => setVerdict(await isSolvable(order, blank, draft)));
  }, [order, blank]);
  return verdict;
}
