// Half of all orders cannot be solved. Which half is the library's to say.

import type { Case, Subject } from "../solver/protocol.ts";
import { quickThread } from "../solver/thread.ts";
import { exchanged, numbered, type Order, type Pair, type Size } from "./order.ts";

type Verdict = Case<unknown, { unsolvable: unknown }>;

/** Any exchange of two tiles mends an order, so only exchanges with the blank are passed over. */
const MOST_TRIES = 16;

export async function isSolvable(order: Order, blank: number, size: Size): Promise<boolean> {
  const { board, goal } = numbered(order, blank, size);
  const subject: Subject = {
    puzzle: "sliding",
    text: JSON.stringify(board),
    options: { goal: JSON.stringify(goal) },
  };
  const [only] = await quickThread<Verdict>().ask(subject, "read", null);
  return only?.details.unsolvable === null;
}

/**
 * The order, after the first of the exchanges that makes it solvable if it needs one and one does.
 */
export async function mended(
  order: Order,
  exchanges: Pair[],
  blank: number,
  size: Size,
): Promise<Order> {
  for (const next of [
    order,
    ...exchanges.slice(0, MOST_TRIES).map((pair) => exchanged(order, pair)),
  ]) {
    if (await isSolvable(next, blank, size)) return next;
  }
  return order;
}
