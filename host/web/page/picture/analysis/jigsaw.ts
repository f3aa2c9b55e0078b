// Puts the tiles in order by their edges alone: greedy placement, refined by a local search.

import {
  exchanged,
  type Order,
  type Pair,
  type Size,
  type Suggestion,
  unchanged,
} from "../order.ts";
import { alignToGrid } from "./grid.ts";
import { at, cheapest, range, sum } from "./numbers.ts";
import { grow, type Jigsaw } from "./placement.ts";
import { scoreSeams } from "./seams.ts";
import { type Cropped, cut } from "./tiles.ts";

const SIDE = 64;
/** Tiles placed in all attempts together. A count, unlike a time, gives every device one answer. */
const MOST_PLACEMENTS = 40_000;
const ATTEMPTS_PER_TILE = 32;
const MOST_EXCHANGES = 16;
/** The search goes on from an order that is worse by about this much, to leave a local optimum. */
const TEMPERATURE = 2;
/** The evidence for the blank's home being the last cell, as it is in most puzzles. */
const USUAL_HOME = 2;
/** A tile is in doubt if some exchange loses less evidence than this. */
const DOUBT = 4;

interface Exchange {
  pair: Pair;
  loss: number;
}

export function orderByEdges(photo: Cropped, size: Size, blank: number): Suggestion {
  const seams = scoreSeams(cut(alignToGrid(photo, size), size, SIDE), blank);
  const jigsaw = { rows: size.rows, columns: size.columns, blank, seams };
  const order = polished(jigsaw, search(jigsaw));
  const close = exchanges(jigsaw, order).filter(({ loss }) => loss < DOUBT);
  const alternatives = close.sort((a, b) => a.loss - b.loss).map(({ pair }) => pair);
  const misfits = order.filter((_, place) => evidenceAt(jigsaw, order, place) < 0);
  return { order, unsure: [...new Set([...alternatives.flat(), ...misfits])], alternatives };
}

/** Again and again, keeps a part of the order and grows the rest anew. */
function search(jigsaw: Jigsaw): Order {
  const count = jigsaw.rows * jigsaw.columns;
  const attempts = Math.min(MOST_PLACEMENTS / count, ATTEMPTS_PER_TILE * count);
  const random = seededRandom();
  let current = { order: unchanged(jigsaw), evidence: -Infinity };
  let best = current;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const order = grow(jigsaw, current.order, partToKeep(jigsaw, current.order, random));
    const next = { order, evidence: evidenceFor(jigsaw, order) };
    if (next.evidence > current.evidence + TEMPERATURE * Math.log(random())) current = next;
    if (next.evidence > best.evidence) best = next;
  }
  return best.order;
}

/** The places that good seams join to a random one, most often within a random rectangle. */
function partToKeep(jigsaw: Jigsaw, order: Order, random: () => number): number[] {
  const { rows, columns, blank } = jigsaw;
  const pick = (count: number): number => Math.floor(random() * count);
  const start = order.indexOf((blank + 1 + pick(order.length - 1)) % order.length);
  const [row, column] = [Math.floor(start / columns), start % columns];
  const isWhole = random() < 0.3;
  const [top, bottom] = isWhole ? [0, rows - 1] : [pick(row + 1), row + pick(rows - row)];
  const [left, right] = isWhole
    ? [0, columns - 1]
    : [pick(column + 1), column + pick(columns - column)];
  const isInside = (place: number): boolean =>
    place >= top * columns &&
    place < (bottom + 1) * columns &&
    place % columns >= left &&
    place % columns <= right;
  // No seam has more evidence than the logarithm of the count.
  const needed = random() * Math.log(order.length);
  const kept = new Set([start]);
  for (const place of kept) {
    for (const other of neighbours(jigsaw, place)) {
      if (isInside(other) && seamBetween(jigsaw, order, place, other) > needed) kept.add(other);
    }
  }
  return [...kept];
}

/** Makes the best exchange of two tiles for as long as one gains. */
function polished(jigsaw: Jigsaw, start: Order): Order {
  let order = start;
  for (let count = 0; count < MOST_EXCHANGES; count++) {
    const best = cheapest(exchanges(jigsaw, order), ({ loss }) => loss);
    if (best.loss > -1e-6) break;
    order = exchanged(order, best.pair);
  }
  return order;
}

function exchanges(jigsaw: Jigsaw, order: Order): Exchange[] {
  const changed = [...order];
  const ofBoth = (order: Order, p: number, q: number): number =>
    evidenceAt(jigsaw, order, p) + evidenceAt(jigsaw, order, q, p);
  return order.flatMap((a, p) =>
    order.slice(0, p).map((b, q): Exchange => {
      [changed[p], changed[q]] = [b, a];
      const loss = ofBoth(order, p, q) - ofBoth(changed, p, q);
      [changed[p], changed[q]] = [a, b];
      return { pair: [a, b], loss };
    }),
  );
}

function neighbours({ rows, columns }: Size, place: number): number[] {
  const places: number[] = [];
  if (place % columns > 0) places.push(place - 1);
  if (place % columns < columns - 1) places.push(place + 1);
  if (place >= columns) places.push(place - columns);
  if (place < (rows - 1) * columns) places.push(place + columns);
  return places;
}

function seamBetween({ seams }: Jigsaw, order: Order, p: number, q: number): number {
  const axis = Math.abs(p - q) === 1 ? seams.x : seams.y;
  return axis.get(at(order, Math.min(p, q)), at(order, Math.max(p, q)));
}

/** The evidence for the cell at `place`, but for its seam with the place `counted`. */
function evidenceAt(jigsaw: Jigsaw, order: Order, place: number, counted?: number): number {
  let total = place === order.length - 1 && order[place] === jigsaw.blank ? USUAL_HOME : 0;
  for (const other of neighbours(jigsaw, place)) {
    if (other !== counted) total += seamBetween(jigsaw, order, place, other);
  }
  return total;
}

function evidenceFor(jigsaw: Jigsaw, order: Order): number {
  // Each seam is met from both of its sides, but the blank's home only once.
  const total = sum(range(order.length).map((place) => evidenceAt(jigsaw, order, place)));
  return (total + (order.at(-1) === jigsaw.blank ? USUAL_HOME : 0)) / 2;
}

/** Numbers between 0 and 1, from the Lehmer generator MINSTD. */
function seededRandom(): () => number {
  let state = 123_456_789;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
