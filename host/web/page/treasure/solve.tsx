// A maze's verdict, one best game, and what each move is worth.

import type { JSX } from "preact";
import { AnswerSteps, Reasons, useAnswer, Verdict } from "../ui/answer.tsx";
import { Button } from "../ui/fields.tsx";
import { sentence } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { Maze } from "./maze.tsx";
import { type MazeCase, newMaze, work } from "./work.ts";

export function TreasureSolve({ current }: { current: MazeCase }): JSX.Element {
  const { after } = work.state.value;
  const solved = useAnswer(work, { after: after.join(" "), "all-moves": true });
  const tryMoves = (after: string[]) => work.update({ after, step: 0 });
  const stage = (
    <>
      <Maze frame={solved.shown?.frame ?? current.frame} />
      <AnswerSteps solved={solved} />
    </>
  );
  return (
    <Layout stage={stage}>
      <Verdict solved={solved} />
      <p class="note">
        Two players take turns. Carry the chest out through a gap in the border, or shoot the other
        player. Each has one rocket, which can also break a wall.
      </p>
      <div class="buttons">
        <Button onPress={() => work.update({ mode: "edit" })}>Enter your own</Button>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newMaze(current)}>
          Another maze
        </Button>
      </div>
      <section class="card" aria-label="What each move is worth">
        <h3>What each move is worth{after.length > 0 && ` after ${after.join(" ")}`}</h3>
        <ul class="choices">
          {solved.reply?.choices.map(({ move, words, value, best }, index) => (
            <li key={index} data-best={best}>
              <Button isDisabled={solved.isBusy} onPress={() => tryMoves([...after, move])}>
                <code>{move}</code> <span>{sentence(words)}</span>{" "}
                <strong>
                  {value}
                  {best && <small> best</small>}
                </strong>
              </Button>
            </li>
          ))}
        </ul>
        <div class="buttons">
          <Button isDisabled={after.length === 0} onPress={() => tryMoves(after.slice(0, -1))}>
            Take one back
          </Button>
          <span class="note">Choose a move to see what follows.</span>
        </div>
      </section>
      <Reasons solved={solved} />
    </Layout>
  );
}
