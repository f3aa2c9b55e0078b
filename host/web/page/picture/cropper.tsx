// A photo with a crop to move by its corners, and the tiles' grid drawn in perspective.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ARROWS, OFFSETS } from "../ui/keys.ts";
import { range } from "../ui/words.ts";
import { Board } from "../ui/workspace.tsx";
import type { Photo } from "./draft.ts";
import type { Size } from "./order.ts";
import {
  type Corners,
  clamped,
  isUsable,
  mapCorners,
  type Point,
  projection,
} from "./perspective.ts";

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];

/** An arrow key's move, as a fraction of the photo, without Shift and with it. */
const [SMALL_STEP, LARGE_STEP] = [0.005, 0.05];

interface Props {
  photo: Photo;
  size: Size;
  onChange(photo: Photo): void;
}

export function Cropper({ photo, size: { rows, columns }, onChange }: Props): JSX.Element {
  const { url, width, height } = photo;
  // The draft is large to save, so it hears only where a drag ends.
  const [dragged, setDragged] = useState<Corners>();
  const corners = dragged ?? photo.corners;
  const area = useRef<HTMLDivElement>(null);
  /** From the pointer to the corner, so that a finger need not hide the place that it aims at. */
  const grip = useRef<Point | undefined>(undefined);

  function moved(index: number, to: Point): Corners {
    const next = mapCorners(corners, (corner, other) => (other === index ? clamped(to) : corner));
    return isUsable(next) ? next : corners;
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = (area.current as HTMLElement).getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  function press([x, y]: Point, event: PointerEvent): void {
    const [pointerX, pointerY] = pointOf(event);
    grip.current = [x - pointerX, y - pointerY];
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function drag(index: number, event: PointerEvent): void {
    const [x, y] = pointOf(event);
    if (grip.current) setDragged(moved(index, [x + grip.current[0], y + grip.current[1]]));
  }

  function release(): void {
    grip.current = undefined;
    setDragged(undefined);
    onChange({ ...photo, corners });
  }

  function pressKey(index: number, [x, y]: Point, event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    if (way === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [[down, across], step] = [OFFSETS[way], event.shiftKey ? LARGE_STEP : SMALL_STEP];
    onChange({ ...photo, corners: moved(index, [x + across * step, y + down * step]) });
  }

  const project = projection(corners);
  const inPixels = ([x, y]: Point): string => `${x * width} ${y * height}`;
  const line = (from: Point, to: Point): string => `M${inPixels(from)}L${inPixels(to)}`;
  const grid = [
    ...range(0, rows).map((row) => line(project(0, row / rows), project(1, row / rows))),
    ...range(0, columns).map((column) =>
      line(project(column / columns, 0), project(column / columns, 1)),
    ),
  ].join("");
  const drawing = (
    <>
      <image href={url} width={width} height={height} />
      <path class="outside" d={`M0 0H${width}V${height}H0ZM${corners.map(inPixels).join("L")}Z`} />
      <path class="lines edge" d={grid} />
      <path class="lines" d={grid} />
    </>
  );
  const percent = (fraction: number): number => Math.round(fraction * 1000) / 10;
  return (
    <div class="cropper">
      <Board width={width} height={height} drawing={drawing}>
        <div ref={area} class="corners">
          {corners.map(([x, y], index) => (
            // A screen reader passes the arrow keys on to a slider, and not to a button.
            <div
              key={NAMES[index]}
              role="slider"
              tabIndex={0}
              aria-label={`${NAMES[index]} corner`}
              aria-valuenow={percent(x)}
              aria-valuetext={`${percent(x)}% across, ${percent(y)}% down`}
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              onPointerDown={(event) => press([x, y], event)}
              onPointerMove={(event) => drag(index, event)}
              onLostPointerCapture={release}
              onKeyDown={(event) => pressKey(index, [x, y], event)}
            />
          ))}
        </div>
      </Board>
    </div>
  );
}
