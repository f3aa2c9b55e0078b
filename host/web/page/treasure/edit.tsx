// The editor of a maze.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Way } from "../solver/protocol.ts";
import { attempt } from "../state/notices.ts";
import { CaseText } from "../ui/case-text.tsx";
import type { Cell } from "../ui/cell-grid.tsx";
import { EditorButtons } from "../ui/editor-buttons.tsx";
import { Button, Select } from "../ui/fields.tsx";
import { ARROWS, OFFSETS } from "../ui/keys.ts";
import { numbersFrom, place, range, sentence } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { Maze } from "./maze.tsx";
import { centreOf, hasWall, isSame, PIECES, piecesOf, SIDES, wallOf, without } from "./points.ts";
import { type MazeCase, type MazeFrame, newMaze, type Point, work } from "./work.ts";

/** A tap this far from a cell's centre, as a share of the cell, is on its wall. */
const WALL_REACH = 0.28;

/** In the order of `PIECES`. */
const PIECE_KEYS = ["1", "2", "c"];

export function TreasureEdit({ current }: { current: MazeCase }): JSX.Element {
  const { frame } = current;
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const chosen = focus.map((line) => Math.min(line, frame.size - 1)) as Cell;

  function tap(cell: Cell, { x, y } = { x: 0.5, y: 0.5 }): void {
    setFocus(cell);
    const reach = (way: Way) => OFFSETS[way][0] * (y - 0.5) + OFFSETS[way][1] * (x - 0.5);
    const [nearest] = SIDES.map(({ way }) => way).sort((a, b) => reach(b) - reach(a));
    if (nearest && reach(nearest) > WALL_REACH) attempt(() => toggleWall(cell, nearest));
  }

  function pressKey(cell: Cell, { key, shiftKey }: KeyboardEvent): boolean {
    const [way, piece] = [shiftKey && ARROWS[key], PIECE_KEYS.indexOf(key.toLowerCase())];
    if (way) attempt(() => toggleWall(cell, way));
    else if (piece >= 0) attempt(() => movePiece(piece, cell));
    return Boolean(way) || piece >= 0;
  }

  const stage = (
    <>
      <Maze frame={frame} chosen={chosen} onPress={tap} onKey={pressKey} onFocus={setFocus} />
      <p class="note">Tap a cell's edge for a wall, or its middle to choose it.</p>
      <EditorButtons work={work} />
    </>
  );
  return (
    <Layout stage={stage}>
      <section class="card">
        <h2>{sentence(place(...chosen))}</h2>
        <div class="buttons">
          {SIDES.map(({ way, name }) => (
            <Button
              key={way}
              isPressed={hasWall(frame, chosen, way)}
              onPress={() => toggleWall(chosen, way)}
            >
              {sentence(name)} wall
            </Button>
          ))}
        </div>
        <div class="buttons">
          {piecesOf(frame).map((point, piece) => (
            <Button
              key={PIECES[piece]}
              isPressed={isSame(point, centreOf(chosen))}
              onPress={() => movePiece(piece, chosen)}
            >
              {sentence(PIECES[piece] ?? "")}
            </Button>
          ))}
        </div>
        <p class="note">
          On the maze, <kbd>Shift</kbd> and an arrow key make or remove a wall, and <kbd>1</kbd>,{" "}
          <kbd>2</kbd> and <kbd>C</kbd> place the pieces.
        </p>
      </section>
      <div class="fields">
        <Select label="Size" value={frame.size} options={numbersFrom(2, 6)} onChange={resize} />
        <Button onPress={() => work.edit((frame) => ({ ...frame, walls: [] }))}>No walls</Button>
        <Button isDisabled={work.isMakingUp.value} onPress={() => newMaze(current)}>
          Another maze
        </Button>
      </div>
      <CaseText work={work} label="The maze in the judge's format" text={current.text} />
    </Layout>
  );
}

function toggleWall(cell: Cell, way: Way): Promise<void> {
  return work.edit((frame) => {
    const wall = wallOf(cell, way);
    const walls = hasWall(frame, cell, way) ? without(frame.walls, wall) : [...frame.walls, wall];
    return { ...frame, walls };
  });
}

/** A piece that is in the way takes the cell that this one leaves. */
function movePiece(piece: number, cell: Cell): Promise<void> {
  return work.edit((frame) => {
    const [pieces, to] = [piecesOf(frame), centreOf(cell)];
    const from = pieces[piece] as Point;
    const moved = (at: Point) => (at === from ? to : isSame(at, to) ? from : at);
    return withPieces(frame, pieces.map(moved));
  });
}

/** A piece that would be left outside takes a free cell. */
function resize(size: number): Promise<void> {
  return work.edit((frame) => {
    const pieces = piecesOf(frame);
    const cells = range(0, size * size - 1).map((i) => centreOf([Math.floor(i / size), i % size]));
    const free = cells.filter((cell) => !pieces.some((at) => isSame(at, cell)));
    const kept = (at: Point) => (Math.max(at.x, at.y) < 2 * size ? at : (free.pop() as Point));
    return withPieces({ ...frame, size }, pieces.map(kept));
  });
}

function withPieces(frame: MazeFrame, pieces: Point[]): MazeFrame {
  const [one, two, chest] = pieces as [Point, Point, Point];
  return { ...frame, players: [one, two], chest };
}
