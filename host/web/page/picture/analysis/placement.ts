// Greedy placement: grows a picture from some placed tiles, taking the surest step first.

import type { Order, Size } from "../order.ts";
import { at } from "./numbers.ts";
import type { Seams } from "./seams.ts";

export interface Jigsaw extends Size {
  blank: number;
  seams: Seams;
}

/**
 * Completes the picture round the places `kept` of `order`. The frame is not fixed until the tiles
 * span it, so the kept part may end up elsewhere. The place that is left over is the blank's home.
 */
export function grow({ rows, columns, blank, seams }: Jigsaw, order: Order, kept: number[]): Order {
  // The table has room for the picture to grow by a whole frame each way.
  const width = 3 * columns;
  const table = new Map<number, number>();
  /** The empty spots beside placed tiles, with the evidence for each tile there. */
  const frontier = new Map<number, Float64Array>();
  let loose = order.filter((cell, place) => cell !== blank && !kept.includes(place));
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];

  const addEvidence = (spot: number, evidenceFor: (tile: number) => number): void => {
    if (table.has(spot)) return;
    const evidence = frontier.get(spot) ?? new Float64Array(order.length);
    for (const tile of loose) evidence[tile] = (evidence[tile] ?? 0) + evidenceFor(tile);
    frontier.set(spot, evidence);
  };
  const put = (tile: number, spot: number): void => {
    top = Math.min(top, Math.floor(spot / width));
    bottom = Math.max(bottom, Math.floor(spot / width));
    left = Math.min(left, spot % width);
    right = Math.max(right, spot % width);
    table.set(spot, tile);
    frontier.delete(spot);
    addEvidence(spot + 1, (next) => seams.x.get(tile, next));
    addEvidence(spot - 1, (next) => seams.x.get(next, tile));
    addEvidence(spot + width, (next) => seams.y.get(tile, next));
    addEvidence(spot - width, (next) => seams.y.get(next, tile));
  };
  const fitsFrame = (row: number, column: number): boolean =>
    row > bottom - rows && row < top + rows && column > right - columns && column < left + columns;
  /** Where a place is, if the frame's top left is at that row and column. */
  const spotOf = (place: number, row: number, column: number): number =>
    (row + Math.floor(place / columns)) * width + column + (place % columns);

  for (const place of kept) put(at(order, place), spotOf(place, rows, columns));
  while (loose.length > 0) {
    let best = { value: -Infinity, tile: 0, spot: 0 };
    for (const [spot, evidence] of frontier) {
      if (!fitsFrame(Math.floor(spot / width), spot % width)) continue;
      for (const tile of loose) {
        const value = evidence[tile] ?? 0;
        if (value > best.value) best = { value, tile, spot };
      }
    }
    loose = loose.filter((tile) => tile !== best.tile);
    put(best.tile, best.spot);
  }
  return order.map((_, place) => table.get(spotOf(place, top, left)) ?? blank);
}
