// The editor of a sliding board and its goal.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../state/notices.ts";
import { CaseText } from "../ui/case-text.tsx";
import type { Cell } from "../ui/cell-grid.tsx";
import { EditorButtons } from "../ui/editor-buttons.tsx";
import { Button, Problem, Select } from "../ui/fields.tsx";
import { numbersFrom } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { SlidingBoard } from "./board.tsx";
import { NotationSelect } from "./notation.tsx";
import { PictureButton } from "./picture-button.tsx";
import { budgetOf, solve } from "./search.ts";
import { SMALL_CELLS } from "./tables.ts";
import { TapIn } from "./tap-in.tsx";
import { exchanged } from "./tiles.ts";
import { Unsolvable } from "./unsolvable.tsx";
import { GOALS, type SlidingCase, shuffle, sizeOf, sizeOption, USUAL_GOAL, work } from "./work.ts";

const SIDES = numbersFrom(2, 16);
const OWN_GOAL = "own";

export function SlidingEdit({ current }: { current: SlidingCase }): JSX.Element {
  const { tapped, picture, goal } = work.state.value;
  const [isOnGoal, setOnGoal] = useState(false);
  const [pressed, setChosen] = useState<number>();
  useEffect(() => setOnGoal(false), [current.text]);
  if (tapped !== null) return <TapIn current={current} />;

  const { goalTiles } = current.details;
  const tiles = isOnGoal ? goalTiles : current.frame.tiles;
  const { rows, columns } = sizeOf(tiles);
  // The board may have been replaced since the first of two taps.
  const chosen = tiles.flat().find((tile) => tile === pressed);
  const isNamed = GOALS.some(([name]) => name === goal);

  function tap([row, column]: Cell): void {
    const tile = tiles[row]?.[column] ?? 0;
    setChosen(chosen === undefined ? tile : undefined);
    if (chosen === undefined || chosen === tile) return;
    attempt(() =>
      isOnGoal
        ? work.edit((frame) => frame, { goal: JSON.stringify(exchanged(tiles, [[chosen, tile]])) })
        : work.edit(
            (frame) => ({ tiles: exchanged(frame.tiles, [[chosen, tile]]) }),
            {},
            { picture },
          ),
    );
  }

  function setGoal(name: string): Promise<void> | undefined {
    setOnGoal(name === OWN_GOAL);
    return name === OWN_GOAL ? undefined : work.edit((frame) => frame, { goal: name });
  }

  const resize = (rows: number, columns: number) =>
    work.makeUp({ size: `${rows}x${columns}`, goal: isNamed ? goal : USUAL_GOAL });

  const stage = (
    <>
      <SlidingBoard
        label={isOnGoal ? "Goal" : "Board"}
        tiles={tiles}
        goal={goalTiles}
        picture={picture}
        marked={chosen === undefined ? [] : [chosen]}
        onPress={tap}
      />
      <p class="note">
        {isOnGoal && <strong>This is the goal. </strong>}
        Tap two tiles to exchange them.
      </p>
      <EditorButtons work={work} onSolve={solveUnlessCostly} />
    </>
  );
  const hasGoalLine = goal !== USUAL_GOAL && goal !== "picture";
  return (
    <Layout stage={stage}>
      <Unsolvable current={current} />
      <section class="card">
        <div class="fields">
          <Select label="Rows" value={rows} options={SIDES} onChange={(n) => resize(n, columns)} />
          <Select
            label="Columns"
            value={columns}
            options={SIDES}
            onChange={(n) => resize(rows, n)}
          />
          <Select
            label="Goal"
            value={isNamed && !isOnGoal ? goal : OWN_GOAL}
            options={[...GOALS, [OWN_GOAL, "My own"]]}
            onChange={setGoal}
          />
        </div>
        <div class="buttons">
          <Button onPress={() => work.update({ tapped: [] })}>Tap a board in</Button>
          <PictureButton />
          <Button onPress={() => shuffle(current)}>Shuffle</Button>
          {(isOnGoal || !isNamed) && (
            <Button onPress={() => setOnGoal(!isOnGoal)}>
              {isOnGoal ? "Edit the board" : "Edit the goal"}
            </Button>
          )}
        </div>
      </section>
      <CaseText
        work={work}
        label="Type or paste a board, with 0 for the blank"
        text={(hasGoalLine ? `goal: ${goal}\n` : "") + current.text.replaceAll("/", "\n")}
      />
      <Scramble current={current} />
    </Layout>
  );
}

/** A search that may build large tables is left to the button that gives their size. */
function solveUnlessCostly(): Promise<void> | undefined {
  const { cells } = sizeOf((work.case.value as SlidingCase).frame.tiles);
  const isCheap = cells <= SMALL_CELLS || budgetOf(work.state.value, cells).seconds !== undefined;
  return isCheap ? solve() : undefined;
}

function Scramble({ current }: { current: SlidingCase }): JSX.Element {
  const [scramble, setScramble] = useState("");
  const [problem, setProblem] = useState<string>();
  const { notation, picture } = work.state.value;
  const apply = () =>
    work.makeUp({ scramble, notation, size: sizeOption(current) }, { picture }).then(
      () => setProblem(undefined),
      (error: Error) => setProblem(error.message),
    );
  return (
    <details class="card">
      <summary>Make the board from a scramble</summary>
      <label class="field">
        <span>Scramble: moves from the goal</span>
        <input
          spellcheck={false}
          value={scramble}
          onInput={({ currentTarget }) => setScramble(currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <div class="fields">
        <NotationSelect />
        <Button onPress={apply}>Scramble</Button>
      </div>
    </details>
  );
}
