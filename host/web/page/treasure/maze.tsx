// A maze's picture.

import type { JSX } from "preact";
import { type Cell, CellGrid, type CellHandlers } from "../ui/cell-grid.tsx";
import { place, range } from "../ui/words.ts";
import { Board } from "../ui/workspace.tsx";
import { centreOf, hasWall, isSame, PIECES, piecesOf, SIDES } from "./points.ts";
import type { MazeFrame, Point, Wall } from "./work.ts";

/** Half a cell in the drawing, which is a point's unit. */
const HALF = 50;

interface Props extends CellHandlers {
  frame: MazeFrame;
  chosen?: Cell;
}

export function Maze({ frame, chosen, ...handlers }: Props): JSX.Element {
  const { size, walls, players, chest, carrier, dead, rockets, shot } = frame;
  const cells = range(0, size * size - 1).map((i): Cell => [Math.floor(i / size), i % size]);
  // One who escapes stops with the whole piece still in the picture.
  const inside = (half: number) => Math.max(0.4, Math.min(2 * size - 0.4, half)) * HALF;
  const at = ({ x, y }: Point) => ({ transform: `translate(${inside(x)}px, ${inside(y)}px)` });
  const end = shot?.path.at(-1);

  const drawing = (
    <g key={size} class="maze">
      {cells.map((cell) => (
        <rect
          key={String(cell)}
          class="floor"
          data-marked={String(cell) === String(chosen)}
          style={at(centreOf(cell))}
          x={-48}
          y={-48}
          width={96}
          height={96}
          rx={6}
        />
      ))}
      <path class="walls" d={walls.map(line).join("")} />
      {carrier === null && <g style={at(chest)}>{chestShape()}</g>}
      {shot && (
        <polyline
          class="shot"
          points={shot.path.map(({ x, y }) => [x * HALF, y * HALF]).join(" ")}
        />
      )}
      {players.map((point, index) => (
        <g key={PIECES[index]} class="player" style={at(point)} data-dead={dead === index + 1}>
          {/* The two differ in shape as well as in colour. */}
          {index === 0 ? <circle r={27} /> : <rect x={-25} y={-25} width={50} height={50} rx={6} />}
          <text>{index + 1}</text>
          {rockets[index] && (
            <path class="rocket" d="M-26-42q10 10 7 27l7 12h-28l7-12q-3-17 7-27z" />
          )}
          {carrier === index + 1 && <g transform="translate(22 24) scale(.6)">{chestShape()}</g>}
        </g>
      ))}
      {shot?.hit && end && (
        <path
          class="blast"
          transform={`translate(${end.x * HALF} ${end.y * HALF}) scale(2.6)`}
          d="M0-9l2 5 5-3-2 5 4 2-4 2 2 5-5-3-2 5-2-5-5 3 2-5-4-2 4-2-2-5 5 3z"
        />
      )}
    </g>
  );

  function describe(cell: Cell): string {
    const pieces = piecesOf(frame).flatMap((at, i) =>
      isSame(at, centreOf(cell)) ? PIECES[i] : [],
    );
    const sides = SIDES.filter(({ way }) => hasWall(frame, cell, way));
    return [...pieces, place(...cell), ...sides.map(({ name }) => `wall ${name}`)].join(", ");
  }

  return (
    <Board width={2 * HALF * size} height={2 * HALF * size} drawing={drawing}>
      <CellGrid label="Maze" rows={size} columns={size} describe={describe} {...handlers} />
    </Board>
  );
}

function chestShape(): JSX.Element {
  return <path class="chest" d="M-25 18v-23q0-15 15-15h20q15 0 15 15v23zm0-20h50m-25-5v12" />;
}

/** A wall stands just inside its own cell, so that both of a pair can be seen. */
function line([cell, side]: Wall): string {
  const [across, down] = [side.x - cell.x, side.y - cell.y].map((way) => way * 0.9 * HALF) as Cell;
  const [x, y] = [cell.x * HALF + across, cell.y * HALF + down];
  return `M${x - down} ${y - across}L${x + down} ${y + across}`;
}
