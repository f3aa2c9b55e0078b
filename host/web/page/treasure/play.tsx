// A game against the solver.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GameButtons, GamePanel } from "../game/controls.tsx";
import { useGame } from "../game/use-game.ts";
import type { Way } from "../solver/protocol.ts";
import { NEW_GAME } from "../state/work.ts";
import type { Cell } from "../ui/cell-grid.tsx";
import { Button, Select } from "../ui/fields.tsx";
import { ARROWS, OFFSETS, useKeys } from "../ui/keys.ts";
import { Layout } from "../ui/workspace.tsx";
import { Maze } from "./maze.tsx";
import { centreOf, SIDES } from "./points.ts";
import { type MazeCase, newMaze, type Point, work } from "./work.ts";

const PLAYERS: [1 | 2, string][] = [
  [1, "Player 1"],
  [2, "Player 2"],
];

export function TreasurePlay({ current }: { current: MazeCase }): JSX.Element {
  const { person } = work.state.value;
  const game = useGame(work, work.subject({ as: person }));
  const [isAiming, setAiming] = useState(false);
  const codeOf = (way: Way) =>
    `${isAiming ? "S" : "M"}${SIDES.find((side) => side.way === way)?.digit}`;

  function play(move: string): void {
    game.act({ move });
    setAiming(false);
  }

  /** A tap in line with the player goes that way. */
  function tap(cell: Cell): void {
    const [from, to] = [game.frame.players[person - 1] as Point, centreOf(cell)];
    const offset = String([Math.sign(to.y - from.y), Math.sign(to.x - from.x)]);
    const side = SIDES.find(({ way }) => String(OFFSETS[way]) === offset);
    if (side) play(codeOf(side.way));
  }

  const [aim, pass] = [() => setAiming(!isAiming), () => play("M5")];
  useKeys(({ key }) => {
    const way = ARROWS[key];
    return way ? () => play(codeOf(way)) : { f: aim, p: pass, " ": pass }[key.toLowerCase()];
  });

  const hinted = game.reply?.hinted;
  const kindOf = (isHinted: boolean | undefined) => (isHinted ? "primary" : undefined);
  const stage = (
    <>
      <Maze frame={game.frame} onPress={tap} leavesKeys />
      <div class="transport">
        {SIDES.map(({ way, name }) => (
          <Button
            key={way}
            icon={way}
            label={`${isAiming ? "Fire" : "Step"} ${name}`}
            kind={kindOf(hinted === codeOf(way))}
            onPress={() => play(codeOf(way))}
          />
        ))}
        <Button
          kind={kindOf(!isAiming && hinted?.startsWith("S"))}
          isPressed={isAiming}
          onPress={aim}
        >
          Aim
        </Button>
        <Button kind={kindOf(hinted === "M5")} onPress={pass}>
          Pass
        </Button>
      </div>
      <GameButtons game={game} />
    </>
  );
  return (
    <Layout stage={stage}>
      <GamePanel game={game}>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newMaze(current)}>
          New game
        </Button>
      </GamePanel>
      <p class="note">
        Carry the chest out through a gap in the border, or shoot the other player. To fire your one
        rocket, aim and then choose a way. The arrow keys step, <kbd>F</kbd> aims, <kbd>P</kbd>{" "}
        passes, <kbd>H</kbd> gives a hint, and <kbd>U</kbd> takes a move back.
      </p>
      <div class="fields">
        <Select
          label="You are"
          value={person}
          options={PLAYERS}
          onChange={(person) => work.update({ person, ...NEW_GAME })}
        />
      </div>
    </Layout>
  );
}
