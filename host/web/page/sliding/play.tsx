// A game on a sliding board.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameButtons, GamePanel } from "../game/controls.tsx";
import { useGame } from "../game/use-game.ts";
import type { Subject, Tables, Way } from "../solver/protocol.ts";
import { attempt } from "../state/notices.ts";
import type { Cell } from "../ui/cell-grid.tsx";
import { Button } from "../ui/fields.tsx";
import { ARROWS, useKeys } from "../ui/keys.ts";
import { Layout } from "../ui/workspace.tsx";
import { SlidingBoard } from "./board.tsx";
import { getTables, SMALL_CELLS, tablesNeeded } from "./tables.ts";
import { tilesUpTo } from "./tiles.ts";
import { Unsolvable } from "./unsolvable.tsx";
import { type SlidingCase, shuffle, sizeOf, work } from "./work.ts";

/**
 * On a small board the library searches until it has a proof, which a player cannot wait for on the
 * hardest. These nodes take about two seconds with tables, and a third of one until they are built.
 */
const NODES_WITH_TABLES = 40_000_000;
const NODES_WITHOUT = 2_000_000;

export function SlidingPlay({ current }: { current: SlidingCase }): JSX.Element {
  const game = useGame(work, useSubject(current));
  const { tiles } = game.frame;
  const slide = (way: Way) => () => game.act({ move: way });
  useKeys(({ key }) => ARROWS[key] && slide(ARROWS[key]));

  function tap(cell: Cell): void {
    const pushed = tilesUpTo(tiles, cell);
    if (pushed.length > 0) game.act({ move: pushed.join(" ") });
  }

  const hinted = game.reply?.hinted;
  const stage = (
    <>
      <SlidingBoard
        tiles={tiles}
        goal={current.details.goalTiles}
        picture={work.state.value.picture}
        marked={hinted ? [Number(hinted)] : []}
        onPress={tap}
        leavesKeys
      />
      <GameButtons game={game} />
    </>
  );
  return (
    <Layout stage={stage}>
      <Unsolvable current={current} />
      <GamePanel game={game}>
        <Button onPress={() => shuffle(current)}>New game</Button>
      </GamePanel>
      <p class="note">
        Tap a tile in line with the blank to push it. An arrow key pushes a tile that way,{" "}
        <kbd>H</kbd> gives a hint, and <kbd>U</kbd> takes a move back.
      </p>
    </Layout>
  );
}

function useSubject(current: SlidingCase): Subject {
  const isSmall = sizeOf(current.frame.tiles).cells <= SMALL_CELLS;
  const goal = JSON.stringify(current.details.goalTiles);
  const [last, setLast] = useState<[string, Tables]>();
  useEffect(() => {
    attempt(async () => {
      const subject = work.subject();
      const file = isSmall && (await tablesNeeded(subject));
      if (file) setLast([goal, await getTables(subject, file.name)]);
    });
  }, [goal, isSmall]);

  const tables = last?.[0] === goal ? last[1] : undefined;
  const nodes = tables ? NODES_WITH_TABLES : NODES_WITHOUT;
  const subject = work.subject({ notation: "tile", "max-nodes": isSmall ? nodes : undefined });
  return { ...subject, tables };
}
