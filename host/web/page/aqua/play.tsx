// The game of finding the click that clears the board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GameButtons, GamePanel } from "../game/controls.tsx";
import { useGame } from "../game/use-game.ts";
import type { Cell } from "../ui/cell-grid.tsx";
import { Button } from "../ui/fields.tsx";
import { Layout } from "../ui/workspace.tsx";
import { AquaBoard } from "./board.tsx";
import { type AquaCase, moveOf, newBoard, work } from "./work.ts";

export function AquaPlay({ current }: { current: AquaCase }): JSX.Element {
  const game = useGame(work, work.subject());
  // What a try has left stays on show until the user has seen it. Only the whole board has a click.
  const [seen, setSeen] = useState<unknown>();
  const isPutBack = seen !== undefined && seen === game.reply;
  const canPutBack = game.frame.click === null && !game.reply?.over && !isPutBack;
  const putBack = () => setSeen(game.reply);

  function tap(cell: Cell): void {
    if (canPutBack) putBack();
    else game.act({ move: moveOf(cell) });
  }

  const stage = (
    <>
      <AquaBoard
        frame={isPutBack ? current.frame : game.frame}
        marked={game.reply?.hinted}
        onPress={tap}
      />
      <GameButtons game={game} />
    </>
  );
  return (
    <Layout stage={stage}>
      <GamePanel game={game}>
        <Button
          kind={canPutBack ? "primary" : undefined}
          isDisabled={!canPutBack}
          onPress={putBack}
        >
          Try again
        </Button>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newBoard(current)}>
          New game
        </Button>
      </GamePanel>
      <p class="note">
        Clear the board with one click. Every try starts from the same board. The arrow keys choose
        a blister, <kbd>Space</kbd> clicks it, <kbd>H</kbd> gives a hint, and <kbd>U</kbd> takes a
        try back.
      </p>
    </Layout>
  );
}
