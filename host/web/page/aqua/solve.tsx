// How a click ends, and what each of the others would leave.

import type { JSX } from "preact";
import { attempt } from "../state/notices.ts";
import { AnswerSteps, Reasons, useAnswer, Verdict } from "../ui/answer.tsx";
import type { Cell } from "../ui/cell-grid.tsx";
import { Button } from "../ui/fields.tsx";
import { Layout } from "../ui/workspace.tsx";
import { AquaBoard } from "./board.tsx";
import { type AquaCase, moveOf, newBoard, work } from "./work.ts";

export function AquaSolve({ current }: { current: AquaCase }): JSX.Element {
  const solved = useAnswer(work);
  const frame = solved.shown?.frame ?? current.frame;
  const choices = solved.reply?.choices ?? [];
  const best = choices.find((choice) => choice.best);

  /** The board is the same, so a game on it goes on. */
  function choose(click: Cell): Promise<void> {
    const { actions, milliseconds } = work.state.value;
    return work.edit((frame) => ({ ...frame, click }), {}, { actions, milliseconds });
  }

  const chooseBest = () => best && choose(best.move.split(" ").map((n) => Number(n) - 1) as Cell);
  const stage = (
    <>
      <AquaBoard
        frame={frame}
        marked={frame.click && moveOf(frame.click)}
        choices={solved.step === 0 ? choices : []}
        onPress={(cell) => attempt(() => choose(cell))}
      />
      <AnswerSteps solved={solved} />
    </>
  );
  return (
    <Layout stage={stage}>
      <Verdict solved={solved} />
      <p class="note">
        A click adds a drop, and a blister of 4 bursts and throws one each way. Tap a blister to try
        it. Its small number is how many blisters it leaves, and the best are on gold.
      </p>
      <div class="buttons">
        <Button isDisabled={best === undefined} onPress={chooseBest}>
          Choose a best click
        </Button>
        <Button onPress={() => work.update({ mode: "edit" })}>Enter your own</Button>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newBoard(current)}>
          Another board
        </Button>
      </div>
      <Reasons solved={solved} />
    </Layout>
  );
}
