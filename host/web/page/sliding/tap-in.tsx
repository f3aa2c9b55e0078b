// Entering a board by tapping the cell of each tile in turn, which needs no keyboard.

import type { JSX } from "preact";
import { attempt } from "../state/notices.ts";
import type { Cell } from "../ui/cell-grid.tsx";
import { Button } from "../ui/fields.tsx";
import { range } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { SlidingBoard } from "./board.tsx";
import { inRows } from "./tiles.ts";
import { type SlidingCase, sizeOf, work } from "./work.ts";

export function TapIn({ current }: { current: SlidingCase }): JSX.Element {
  const { goalTiles } = current.details;
  const { columns, cells } = sizeOf(goalTiles);
  const numbers = goalTiles.flat().filter(Boolean);
  numbers.sort((a, b) => a - b);
  const tilesOf = (tapped: number[]) =>
    inRows(
      range(0, cells - 1).map((cell) => numbers[tapped.indexOf(cell)] ?? 0),
      columns,
    );

  function tap([row, column]: Cell): void {
    const [before, cell] = [work.state.value.tapped ?? [], row * columns + column];
    if (before.includes(cell)) return;
    const tapped = [...before, cell];
    if (tapped.length < numbers.length) work.update({ tapped });
    else attempt(() => work.edit(() => ({ tiles: tilesOf(tapped) })));
  }

  const tapped = work.state.value.tapped ?? [];
  const stage = (
    <>
      <SlidingBoard tiles={tilesOf(tapped)} goal={goalTiles} onPress={tap} />
      <p class="caption" role="status">
        Tap the place of tile {numbers[tapped.length]}
      </p>
      <div class="buttons">
        <Button
          isDisabled={tapped.length === 0}
          onPress={() => work.update({ tapped: tapped.slice(0, -1) })}
        >
          Take one back
        </Button>
        <Button onPress={() => work.update({ tapped: null })}>Cancel</Button>
      </div>
    </>
  );
  return (
    <Layout stage={stage}>
      <h2>Tap your board in</h2>
      <p>Find each tile on your own puzzle, and tap its place here. The last place is the blank.</p>
    </Layout>
  );
}
