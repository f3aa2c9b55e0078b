// The editor of an Aqua Splash board.

import type { JSX } from "preact";
import { attempt } from "../state/notices.ts";
import { CaseText } from "../ui/case-text.tsx";
import type { Cell } from "../ui/cell-grid.tsx";
import { EditorButtons } from "../ui/editor-buttons.tsx";
import { Button, Select } from "../ui/fields.tsx";
import { numbersFrom, range } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { AquaBoard } from "./board.tsx";
import { type AquaCase, moveOf, newBoard, work } from "./work.ts";

const DROPS = ["0", "1", "2", "3"];

export function AquaEdit({ current }: { current: AquaCase }): JSX.Element {
  const { frame } = current;
  const size = frame.drops.length;

  function pressKey(cell: Cell, { key }: KeyboardEvent): boolean {
    if (DROPS.includes(key)) change(cell, () => Number(key));
    return DROPS.includes(key);
  }

  const stage = (
    <>
      <AquaBoard
        frame={frame}
        marked={frame.click && moveOf(frame.click)}
        onPress={(cell) => change(cell, (drops) => (drops + 1) % DROPS.length)}
        onKey={pressKey}
      />
      <p class="note">Tap a cell to add a drop, or type 0 to 3 on it.</p>
      <EditorButtons work={work} />
    </>
  );
  return (
    <Layout stage={stage}>
      <div class="fields">
        <Select
          label="Size"
          value={size}
          options={numbersFrom(1, 20)}
          onChange={(size) => redraw(size, (drops) => drops)}
        />
        <Button onPress={() => redraw(size, () => 0)}>Empty it</Button>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newBoard(current)}>
          Another board
        </Button>
      </div>
      <CaseText work={work} label="The board in the judge's format" text={current.text} />
    </Layout>
  );
}

function change(cell: Cell, next: (drops: number) => number): void {
  const size = work.case.value?.frame.drops.length ?? 0;
  attempt(() => redraw(size, (drops, at) => (moveOf(at) === moveOf(cell) ? next(drops) : drops)));
}

/** `next` is given what each cell had, which is 0 for a new one. */
function redraw(size: number, next: (drops: number, cell: Cell) => number): Promise<void> {
  const lines = range(0, size - 1);
  return work.edit(({ drops, click }) => ({
    drops: lines.map((row) =>
      lines.map((column) => next(drops[row]?.[column] ?? 0, [row, column])),
    ),
    click: click?.map((line) => Math.min(line, size - 1)) as Cell,
  }));
}
